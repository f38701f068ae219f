"""The showground from above: twelve arenas, from noon at the gate to night at the pasture."""

import math
import random
from itertools import pairwise

from pipcade.art import Map, Picture, Sprite, grid

from . import land, props, stands, things

_WIDTH, _HEIGHT = 192, 520
_PASTURE = 92
_SUNSET, _NIGHT = 372, 232  # the rows at which they begin
_STOPS = (
    *((44, 482), (140, 470), (148, 414), (50, 412)),
    *((42, 346), (138, 338), (150, 280), (54, 274)),
    *((42, 204), (144, 200), (150, 142), (60, 136)),
)
# (ground, its light, its shade, the trail) at noon, at sunset and at night.
_GROUNDS = (
    ("sand", "cream", "ochre", "cream"),
    ("clay", "ochre", "bark", "ochre"),
    ("dusk", "slate", "night", "slate"),
)
# What each arena is known for: (sprite, x, the y of its foot).
_PROPS = (
    *(("cactus", 12, 458), ("apple", 174, 500), ("apple", 183, 506), ("lasso", 102, 446)),
    *(("mud", 96, 402), ("mud", 16, 392), ("golden apple", 88, 366), ("hat", 176, 368)),
    *(("barrel", 106, 306), ("barrel", 92, 312), ("boot", 14, 304), ("horseshoe", 96, 226)),
    *(("hat", 98, 180), ("cactus", 100, 514), ("cactus", 180, 246), ("cow", 132, 80)),
    ("cow", 36, 82),
)
_TUFT = "x.x.x\n.xxx."
_ROCK = "..lll..\n.lgggs.\nlggggss\n.sssss."
_SAGUARO = """
    ...LG...
    ...LG...
    L..LG...
    LG.LG.LG
    LGGLG.LG
    .GGLGGGM
    ...LGMM.
    ...LM...
    ...LM...
    ...GM...
"""
_SPRITES = land.SPRITES | props.SPRITES | stands.SPRITES | things.SPRITES


def _frame(name: str, which: int = 0) -> Picture:
    found = _SPRITES[name]
    assert isinstance(found, Picture | Sprite)
    return found.frames[which] if isinstance(found, Sprite) else found


def _hour(y: float) -> int:
    return (y < _SUNSET) + (y < _NIGHT)


def _ground(luck: random.Random) -> Picture:
    picture = Picture(_WIDTH, _HEIGHT, "sand").rect(0, 0, _WIDTH, _SUNSET, "clay")
    picture.rect(0, 0, _WIDTH, _NIGHT, "dusk")
    picture.gradient(0, _SUNSET - 12, _WIDTH, 36, ("clay", "ochre", "sand"))
    picture.gradient(0, _NIGHT - 12, _WIDTH, 36, ("dusk", "bark", "clay"))
    for _ in range(420):
        x, y = luck.randrange(_WIDTH), luck.randrange(_PASTURE, _HEIGHT)
        picture.rect(x, y, luck.randrange(2, 7), 1, luck.choice(_GROUNDS[_hour(y)][1:3]))
    for _ in range(70):
        x, y = luck.randrange(_WIDTH), luck.randrange(_PASTURE, _HEIGHT)
        tuft = grid(_TUFT, x=("grass", "moss", "pine")[_hour(y)])
        picture.stamp(grid(_ROCK) if luck.random() < 0.2 else tuft, x, y)
    return picture


def _trail(picture: Picture) -> None:
    points: list[tuple[int, int]] = []
    for (x, y), (x2, y2) in pairwise([(30, _HEIGHT + 4), *_STOPS, (96, _PASTURE - 4)]):
        turning = abs(x2 - x) < 30
        for step in range(40):
            along, bow = step / 40, math.sin(math.pi * step / 40)
            across = x + (x2 - x) * along + turning * bow * (22 if x > 96 else -18)
            points.append((round(across), round(y + (y2 - y) * along + (not turning) * bow * 7)))
    for radius, part in ((7, 2), (6, 3)):
        for x, y in points:
            colour = _GROUNDS[_hour(y)][part]
            picture.ellipse(x - radius, y - radius + 1, 2 * radius, 2 * radius - 2, colour)
    for step, (x, y) in enumerate(points[::3]):
        colour = ("clay", "bark", "night")[_hour(y)]
        picture.rect(x - 2, y - 2 + step % 2 * 3, 1, 2, colour)
        picture.rect(x, y - 2 + step % 2 * 3, 1, 2, colour)


def _arena(picture: Picture, x: int, y: int) -> None:
    """A ring of rails round raked dirt, floodlit at night."""
    hour = _hour(y)
    dirt, raked = (("ochre", "sand"), ("sand", "cream"), ("sand", "cream"))[hour]
    picture.ellipse(x - 27, y - 14, 58, 36, _GROUNDS[hour][2])
    picture.ellipse(x - 27, y - 16, 54, 34, dirt).ellipse(x - 20, y - 11, 40, 24, raked)
    picture.ellipse(x - 19, y - 10, 38, 22, dirt)
    rail = Picture(56, 36).ellipse(0, 0, 56, 36, "white").ellipse(1, 1, 54, 34, "clear")
    shade = rail.recoloured(white="umber")
    picture.stamp(shade, x - 28, y - 18).stamp(rail.recoloured(white="red"), x - 28, y - 19)
    picture.stamp(shade, x - 28, y - 21).stamp(rail, x - 28, y - 22)
    for post in range(12):
        angle = math.tau * (post + 0.5) / 12
        left, foot = round(x + 27.5 * math.cos(angle)) - 1, round(y + 1 + 17.5 * math.sin(angle))
        picture.rect(left - 1, foot - 8, 4, 9, "umber").rect(left, foot - 7, 2, 7, "ochre")
        picture.rect(left, foot - 7, 2, 1, "cream")


def _tent(colour: str, shade: str) -> Picture:
    tent = (
        Picture(30, 30).polygon([(14, 6), (29, 18), (0, 18)], "white").rect(2, 18, 26, 11, "white")
    )

    def stripe(x: int, y: int, under: str) -> str | None:
        if under == "clear":
            return None
        band = (x - 2) // 4 if y > 18 else math.floor((x - 14.5) * 3.4 / max(1, y - 5))
        dark = x > 20 or y == 19
        return (shade if dark else colour) if band % 2 else "silver" if dark else None

    tent.paint(stripe).polygon([(14, 20), (18, 28), (10, 28)], "umber")
    return tent.rect(14, 0, 1, 7, "cream").rect(15, 0, 4, 3, "gold").outlined("umber")


def _bunting(picture: Picture, left: int, right: int, y: int) -> None:
    colours = ("red", "white", "gold", "cyan", "orchid")
    for x in range(left, right):
        sag = y + round(6 * math.sin(math.pi * (x - left) / (right - left)))
        picture.dot(x, sag, "umber")
        if (x - left) % 7 == 3:
            picture.stamp(grid("xxxxx\nxxxxx\n.xxx.\n..x..", x=colours[x // 7 % 5]), x - 2, sag + 1)
    for x in (left, right):
        picture.rect(x - 2, y - 2, 4, 20, "umber").rect(x - 1, y - 1, 2, 18, "ochre")
        picture.rect(x - 1, y - 1, 2, 2, "gold")


def _lamp(picture: Picture, x: int, y: int) -> None:
    picture.rect(x - 1, y - 26, 3, 27, "ink").rect(x, y - 26, 1, 26, "ash")
    picture.rect(x - 7, y - 33, 15, 8, "ink").rect(x - 6, y - 32, 13, 6, "slate")
    for left in (x - 5, x - 1, x + 3):
        picture.rect(left, y - 31, 3, 4, "cream").rect(left, y - 31, 2, 3, "white")


def _showground() -> Picture:
    luck = random.Random(4)
    picture = _ground(luck)
    picture.stamp(_frame("far view", 2).cropped(30, 0, _WIDTH, _PASTURE), 0, 0)
    _trail(picture)
    crowd = _frame("stand").cropped(0, 10, 84, 36).cropped(0, 14, 84, 22)
    picture.stamp(crowd, -8, _PASTURE - 8).stamp(crowd, 116, _PASTURE - 8)
    for x, y in _STOPS:
        _arena(picture, x, y)
    _bunting(picture, 76, 116, _PASTURE - 10)
    _bunting(picture, 116, 186, 376)
    _bunting(picture, 70, 140, 236)
    for x, y in ((10, 176), (182, 180), (106, 150)):
        _lamp(picture, x, y)
    picture.stamp(_tent("red", "maroon"), 52, 424).stamp(_tent("blue", "navy"), 124, 488)
    picture.stamp(_tent("orchid", "plum"), 48, 290).stamp(_tent("teal", "pine"), 56, 152)
    for x, y in ((182, 318), (6, 252), (72, 506), (6, 494), (152, 236), (8, 116), (60, 372)):
        picture.stamp(grid(_SAGUARO).outlined("pine"), x, y)
    for name, x, y in _PROPS:
        prop = _frame(name)
        picture.stamp(prop, x - prop.width // 2, y - prop.height)
    return picture


MAP = Map(_showground(), _STOPS, "bull side")
