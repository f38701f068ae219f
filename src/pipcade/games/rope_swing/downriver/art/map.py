"""The river from above: out of the orchard at the top, and down to the sea."""

import math
import random
from itertools import pairwise

from pipcade.art import Map, Picture, grid

from ...art import folk, village, water
from ...art.tools import blob, edged
from ...ropes.art import creatures, fittings, land
from ..stretches import PER_REACH, STRETCHES

_WIDTH, _TOP, _STEP = 192, 92, 40
_HEIGHT = _TOP + _STEP * len(STRETCHES) + 40
_SEA = _TOP + _STEP * 28
_STOPS = tuple(
    (96 + round(44 * math.sin(n * math.pi / 3 - 1)), _TOP + _STEP * n)
    for n in range(len(STRETCHES))
)
# By reach: the ground, its light and its shade; the shore; and the water with its light.
_TONES = (
    "grass lime moss sand sky ice",
    "amber gold ochre cream sky ice",
    "ash silver slate dusk blue sky",
    "dusk slate night night teal cyan",
    "sand cream ochre white blue sky",
)
_MILL = """
    cc.......cc
    .cc.....cc.
    ..cc.r.cc..
    ...ccrcc...
    ....rur....
    ...ccwcc...
    ..ccwwlcc..
    .ccwwwllcc.
    cc.wwwll.cc
    ...wwwll...
    ..wwwulll..
    ..wwwulll..
"""
_BOAT = """
    .....b......
    ....wbc.....
    ...wwbcc....
    ..wwwbccc...
    .wwwwbcccc..
    .....b......
    rrrrrrrrrrrm
    .mmmmmmmmmm.
"""


def _reach(y: float) -> int:
    return max(0, min(len(_TONES) - 1, int((y - _TOP + _STEP / 2) // (_STEP * PER_REACH))))


def _river(y: int) -> tuple[float, float]:
    """Its middle and half its width."""
    half = 7 + min(y, 110) / 8 + max(0, y - _SEA + 170) ** 2 / 230
    return 96 + 40 * math.sin((y - _TOP) / _STEP * math.pi / 3 - 1), half + 1.5 * math.sin(y / 6)


def _ground() -> Picture:
    picture = Picture(_WIDTH, _HEIGHT)
    for y in range(_HEIGHT):
        for x in range(0, _WIDTH, 4):
            body, light = _TONES[_reach(y + 5 * math.sin(x / 13))].split()[:2]
            swell = math.sin(x / 17 + y / 23) + math.sin(y / 7 - x / 29)
            picture.rect(x - y % 2, y, 5, 1, light if swell > 1.55 else body)
        _, _, shade, shore, deep, _ = _TONES[_reach(y + y % 2 * 8)].split()
        middle, half = _river(y)
        for more, colour in ((5, shade), (4, shore), (0, deep)):
            picture.rect(round(middle - half - more), y, round(2 * (half + more)), 1, colour)
    return picture


def _landmark(reach: int, luck: random.Random) -> Picture:
    if reach == 0:
        tones = luck.choice(("moss grass lime", "orchid pink white", "moss grass lime"))
        return land.bush(luck.choice((5, 6)), *tones.split()).outlined("pine")
    if reach == 1:
        birch = land.bush(5, "maroon", "red", "flame")
        rick = Picture(11, 8).ellipse(0, 0, 11, 18, "sand").ellipse(0, 0, 8, 15, "cream")
        return luck.choice((birch, rick, rick, grid(_MILL))).outlined("umber")
    if reach == 3:
        crag = Picture(26, 22).polygon([(0, 22), (11, 0), (25, 22)], "slate")
        crag.polygon([(0, 22), (11, 0), (10, 10), (14, 22)], "ash")
        return luck.choice(
            (crag, land.fir(18, "pine", "moss"), land.fir(14, "pine", "moss"))
        ).outlined()
    wall = luck.choice(("peach", "cream", "pink", "white", "ice"))
    roof = luck.choice(("red", "teal", "maroon"))
    return land.house(16, luck.choice((12, 14, 24)), wall, "slate", roof, "amber").outlined("night")


def _valley() -> Picture:
    picture, luck = _ground(), random.Random(4)
    for y in range(50, _HEIGHT, 3):
        (middle, half), x = _river(y), luck.randrange(_WIDTH)
        tones = _TONES[_reach(y)].split()
        wet = abs(x + 3 - middle) < half - 4
        if wet or abs(x - middle) > half + 8:
            picture.rect(x, y, 6 if wet else 2, 1, tones[5 if wet else 2])
    picture.gradient(0, 0, _WIDTH, 44, ("sky", "ice", "white"))
    picture.stamp(village.FAR_SHORE.cropped(30, 0, _WIDTH, 60), 0, -8)
    for y in range(68, _SEA, 7):
        for x in (luck.randrange(_WIDTH) for _ in range(3)):
            if all(abs(x - _river(y - up)[0]) > _river(y)[1] + 17 for up in (0, 14)):
                part = _landmark(_reach(y - 4), luck)
                picture.stamp(part, x - part.width // 2, y - part.height)
    for (x, y), (x2, y2) in pairwise(_STOPS):
        for step in (3, 4, 5):
            across, down = x + (x2 - x) * step // 6, y + (y2 - y) * step // 6
            blob(picture, across, down, 1.4, "white")
    boat = edged(grid(_BOAT).cropped(-1, -1, 14, 10), "navy")
    for x, y in ((20, 10), (150, -20), (168, 44), (30, 80), (140, 96)):
        picture.stamp(boat, x, _SEA + y)
    for sprite, x, y in (
        (folk.SPRITES["frog"], 50, 60),
        (water.SPRITES["lilies"], 98, 250),
        (creatures.SPRITES["goose"], 20, 690),
        (creatures.SPRITES["gull"], 10, _SEA - 40),
        (fittings.SPRITES["hat"], 88, _HEIGHT - 40),
    ):
        picture.stamp(sprite.frames[0], x, y)
    return picture


MAP = Map(_valley(), _STOPS, "cheer")
