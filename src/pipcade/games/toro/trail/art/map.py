"""The whole way from above: the town at the foot, and the herd's valley at the top."""

import math
import random
from itertools import pairwise

from pipcade.art import Map, Picture

from ...country.art import SPRITES
from ...country.art.floors import TURF
from ...country.art.parts import frame_of
from ...country.scene.props import BUILDINGS, SCENERY
from ..trails import PER_REGION, TRAILS
from . import valley

_WIDTH = 192
_VALLEY, _REGION = 110, 264  # their heights
_HEIGHT = _VALLEY + 4 * _REGION
# Within a region, from its top. Every other region is mirrored, so that the way winds on.
_STOPS = ((40, 232), (128, 226), (152, 150), (64, 146), (40, 56), (140, 44))
_CROSSING = 182  # the y of each region's road, line, river or gorge
_PATHS = (("sand", "ochre"), ("cream", "clay"), ("ash", "slate"), ("sand", "clay"))
_FLOORS = (("road", 0), ("rails", 0), ("water", 0), ("chasm", 0))
# (sprite, frame, x, the y of its foot)
_SIGHTS = (
    (("wagon", 0, 50, 206), ("horse", 0, 71, 205), ("mule", 0, 104, 206), ("sheep", 0, 88, 264)),
    (("express", 0, 4, 207), ("signal", 1, 128, 186), ("lever", 0, 176, 256)),
    (("ferry", 0, 64, 208), ("gator", 1, 84, 262), ("crate", 0, 176, 256)),
    (("steer", 0, 90, 262), ("boulder", 0, 176, 256), ("ledge", 0, 60, 210)),
)
_EVERYWHERE = (("pen", 0, 88, 50), ("cowboy", 0, 172, 44))
_HOUSES = ((32, 136), (162, 126))
_PLANTS = ((10, 30), (124, 96), (12, 176), (108, 178), (182, 180), (8, 262), (70, 24), (184, 74))


def _frame(name: str, which: int) -> Picture:
    return frame_of(SPRITES[name], which)


def _place(region: int, x: int, y: int) -> tuple[int, int]:
    return _WIDTH - x if region % 2 else x, _HEIGHT - (region + 1) * _REGION + y


def _ground(picture: Picture, region: int, luck: random.Random) -> None:
    top, turf = _place(region, 0, 0)[1], _frame("turf", region)
    for y in range(top + _REGION - turf.height, top - turf.height, -turf.height):
        for x in range(-luck.randrange(turf.width), _WIDTH, turf.width):
            picture.stamp(turf, x, y)
    floor = _frame(*_FLOORS[region])
    for x in range(0, _WIDTH, 28):
        picture.stamp(floor.cropped(x % floor.width, 0, 28, 28), x, top + _CROSSING)
        picture.stamp(_frame("bank", region), x, top + _CROSSING)
        picture.stamp(_frame("verge", region), x, top + _CROSSING + 26)


def _path(picture: Picture, stops: list[tuple[int, int]]) -> None:
    points = []
    for (x, y), (x2, y2) in pairwise([(30, _HEIGHT + 4), *stops, (83, _VALLEY - 12)]):
        level, between = abs(y2 - y) < 20, abs(x2 - x) < 30 and abs(y2 - y) > 80
        for step in range(40):
            along, bow = step / 40, math.sin(math.pi * step / 40)
            across = x + (x2 - x) * along + between * bow * (96 - (x + x2) / 2)  # past the houses
            points.append((round(across), round(y + (y2 - y) * along + level * bow * 7)))
    for radius, part in ((7, 1), (6, 0)):
        for x, y in points + stops:
            colour = _PATHS[min(3, max(0, _HEIGHT - y) // _REGION)][part]
            wide = radius + 8 * ((x, y) in stops)
            picture.ellipse(x - wide, y - wide * 3 // 4, 2 * wide, wide * 3 // 2, colour)
    for step, (x, y) in enumerate(points[::3]):
        for toe in (-2, 0):
            picture.rect(x + toe, y - 2 + step % 2 * 3, 1, 2, "clay")


def _whole_way() -> tuple[Picture, list[tuple[int, int]]]:
    picture, luck = Picture(_WIDTH, _HEIGHT), random.Random(5)
    stops = [
        _place(level // PER_REGION, *_STOPS[level % PER_REGION]) for level in range(len(TRAILS))
    ]
    for region in range(4):
        _ground(picture, region, luck)
    picture.rect(0, 0, _WIDTH, _VALLEY, "lime")
    for x in range(0, _WIDTH, 28):
        picture.stamp(_frame("sky", 3), x, 0)
    picture.stamp(frame_of(valley.SPRITES["valley"], 0), -30, 6)
    for region in range(4):
        ramp = (TURF[region + 1][1], TURF[region][1])
        picture.gradient(0, _place(region, 0, -14)[1], _WIDTH, 22, ramp)
    _path(picture, stops)
    things = [(92, 40, _frame("herd cow", 0)), (88, 140, _frame("herd cow", 3).flipped())]
    things += [(98, x, _frame("calf down", 0)) for x in (64, 112, 164)]
    for region, sights in enumerate(_SIGHTS):
        plants = [("scenery", SCENERY[region][n % 4], x, y) for n, (x, y) in enumerate(_PLANTS)]
        houses = [("building", BUILDINGS[region][n], *at) for n, at in enumerate(_HOUSES)]
        for name, which, x, y in (*sights, *houses, *plants, *_EVERYWHERE):
            thing = _frame(name, which)
            facing = thing.flipped() if region % 2 and name == "express" else thing
            things.append((*_place(region, x, y)[::-1], facing))
    for y, x, thing in sorted(things, key=lambda thing: thing[0]):
        picture.stamp(thing, x - thing.width // 2, y - thing.height)
    return picture, stops


_PICTURE, _PLACES = _whole_way()
MAP = Map(_PICTURE, tuple(_PLACES), "bull side")
