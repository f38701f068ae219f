"""The river's year: from blossom in the meadows, up past the harvest, to the frozen hills."""

import math
import random
from functools import cache
from itertools import pairwise

from pipcade.art import Map, Picture, Sprite, grid

from . import folk, sky, village, water
from .tools import blob

_WIDTH, _HEIGHT = 192, 440
_HORIZON = 58
_STOPS = (
    (40, 404),
    (150, 364),
    (42, 322),
    (152, 278),
    (40, 236),
    (150, 192),
    (42, 148),
    (146, 100),
)
# From its first row down: the grass, its light and its shade; the water's; and the leaves'.
_SEASONS = (
    (0, "ice white sky", "sky ice blue", "white silver teal"),
    (126, "pine moss night", "navy blue night", "moss pine night"),
    (172, "moss grass pine", "teal sky pine", "grass moss pine"),
    (256, "ochre sand clay", "blue sky navy", "amber flame maroon"),
    (340, "grass lime moss", "sky ice blue", "lime grass moss"),
    (384, "grass lime moss", "sky ice blue", "white pink orchid"),
)
_GRASS, _WATER, _LEAVES = 1, 2, 3
_DITHER = (0, 4, 2, 6, 3, 7, 1, 5)
_FIR = """
    ....w....
    ...wwl...
    ...TTp...
    ..wwwll..
    ..TTTpp..
    .wwwwlll.
    .TTTTppp.
    wwwwwllll
    TTTTTpppp
    ....u....
    ....u....
"""
_COTTAGE = """
    ...........tb...
    ....rrrrrrrtbm..
    ...rcrrrrrrrrmm.
    ..rcccrmmmmmmmmm
    .rccYccrrrrrrrrm
    rcccccccrmmmmmmm
    .cccccccaaaaaaa.
    .ccbbcccaYYaYYa.
    .ccbbcccaYYaYYa.
    .ccbbcccaaaaaaa.
"""
_STOOK = "..Y..\n.YYy.\n.Yyt.\nYYyyt\nYyytt"
# (sprite, x, y)
_AFLOAT = (("ducks", 72, 392), ("lilies", 84, 352), ("frog", 76, 414), ("lilies", 92, 372))
_SPRITES = folk.SPRITES | sky.SPRITES | village.SPRITES | water.SPRITES


def _frame(name: str) -> Picture:
    found = _SPRITES[name]
    return found.frames[0] if isinstance(found, Sprite) else found


def _colours(part: int, x: int, y: int) -> list[str]:
    """Seasons meet along a wavy, dithered line."""
    return _season(part, y + round(4 * math.sin(x / 13)) + _DITHER[x % 2 + y % 4 * 2] - 4)


@cache
def _season(part: int, row: int) -> list[str]:
    return str([season for season in _SEASONS if season[0] <= row][-1][part]).split()


@cache
def _river(y: int) -> tuple[float, float]:
    """Its middle and half its width. It bends away from each stop."""
    return 96 + 13 * math.cos((y - 404) * math.tau / 86), 11 + (y - _HORIZON) / 27


def _land(x: int, y: int, _: str) -> str | None:
    if y < _HORIZON:
        return None
    middle, half = _river(y)
    inland = abs(x - middle) - half
    if inland < 0:
        body, light, shade = _colours(_WATER, x, y)
        return (shade if x < middle else light) if inland > -2.5 else body
    body, light, shade = _colours(_GRASS, x, y)
    if inland < 3:
        return shade if inland >= 2 else "white" if y < 126 else "bark" if y < 172 else "sand"
    swell = math.sin(x / 17 + y / 23) + math.sin(y / 7 - x / 29)
    return light if swell > 1.55 + (x + y) % 2 * 0.12 else body


def _night_sky(picture: Picture, luck: random.Random) -> None:
    picture.gradient(0, 0, _WIDTH, _HORIZON, ("ink", "night", "navy", "navy"))
    for _ in range(40):
        picture.dot(luck.randrange(_WIDTH), luck.randrange(40), luck.choice(("ice", "slate")))
    picture.stamp(_frame("aurora"), -6, -4).stamp(_frame("moon"), 162, 5)
    for x, top in ((10, 30), (176, 32), (56, 24), (134, 28), (96, 38)):
        foot, half = _HORIZON, (_HORIZON - top) * 4 // 3
        picture.polygon([(x - half, foot), (x, top), (x + half, foot)], "sky")
        picture.polygon([(x - half, foot), (x, top), (x - 2, top + 12), (x + 5, foot)], "ice")
        cap = [(x - 12, top + 9), (x, top), (x + 1, top + 11), (x - 3, top + 8), (x - 7, top + 12)]
        picture.polygon(cap, "white")


def _tree(picture: Picture, x: int, y: int, size: int) -> None:
    """Its foot is at (x, y)."""
    picture.ellipse(x - size + 2, y - 2, 2 * size + 2, 5, _colours(_GRASS, x, y)[2])
    if y < 126 and size < 9:
        picture.stamp(grid(_FIR).outlined("navy"), x - 5, y - 11)
        return
    light, body, shade = _colours(_LEAVES, x, y)
    tree = Picture(4 * size, 4 * size)
    middle, stout = 2 * size, size // 3 + 1
    tree.rect(middle - stout // 2, middle, stout, size * 3 // 2, "bark")
    tree.rect(middle - stout // 2, middle, 1, size * 3 // 2, "clay")
    for dx, dy, part in ((0, -0.55, 0.7), (-0.55, 0, 0.62), (0.55, 0, 0.62), (0, 0.1, 0.55)):
        across, down, radius = middle + dx * size, middle + dy * size, part * size
        blob(tree, across, down, radius, shade)
        blob(tree, across - 0.6, down - 1.2, radius - 1, body)
        blob(tree, across - radius / 3, down - radius / 2.2, radius / 2.8, light)
    edge = "ink" if y < 172 else "pine" if y < 256 else "umber"
    picture.stamp(tree.outlined(edge), x - middle - 1, y - size * 7 // 2)


def _rope_oak(picture: Picture, x: int, y: int) -> None:
    """On the bank beside a stop, with its rope out over the water."""
    side = 1 if x < _WIDTH // 2 else -1
    x, y = x + 25 * side, y - 3
    picture.line([(x, y - 13), (x + 17 * side, y - 21)], "umber", 4)
    picture.line([(x, y - 13), (x + 16 * side, y - 21)], "bark", 2)
    for shift, colour in ((1, "umber"), (0, "cream")):
        picture.line([(x + 15 * side + shift, y - 20), (x + 19 * side + shift, y - 5)], colour)
    picture.rect(x + 19 * side - 1, y - 5, 3, 3, "ochre")
    _tree(picture, x, y, 11)


def _leaps(picture: Picture) -> None:
    for (x, y), (x2, y2) in pairwise(_STOPS):
        for step in range(2, 17):
            along = step / 18
            across = round(x + (x2 - x) * along)
            down = round(y + (y2 - y) * along**1.6)
            picture.rect(across - 2, down - 2, 4, 4, "ink").rect(across - 1, down - 1, 2, 2, "gold")


def _is_free(x: int, y: int) -> bool:
    middle, half = _river(y)
    clear = all(abs(x - across) > 24 or not -14 < y - down < 40 for across, down in _STOPS)
    return clear and abs(x - middle) > half + 22


def _sights(picture: Picture) -> None:
    """What each river is named for."""
    cottage = grid(_COTTAGE)
    for row in range(3):
        for x in range(138 + row * 4, 186, 10):
            picture.stamp(grid(_STOOK).outlined("bark"), x, 306 + row * 8)
    middle, half = _river(270)
    left, wide = round(middle - half), round(2 * half)
    picture.rect(left - 2, 266, wide + 4, 4, "umber").rect(left - 2, 266, wide + 4, 2, "ash")
    for x in range(left, left + wide):
        picture.rect(x, 270, 1, 3 + x * 7 % 4, "white" if x % 3 else "ice")
    for x, y, w in ((62, 240, 52), (86, 222, 56), (0, 206, 36), (140, 236, 44)):
        mist = Picture(w, 9).ellipse(0, 3, w, 6, "silver").ellipse(w // 4, 0, w // 2, 7, "silver")
        picture.stamp(mist.paint(lambda x, y, _: "clear" if (x + y) % 2 else None), x, y)
    picture.stamp(cottage.outlined("umber"), 40, 186).stamp(_frame("wheel"), 58, 180)
    for x, y in ((96, 140), (108, 152), (92, 158), (124, 138)):
        picture.rect(x + 2, y + 10, 5, 1, "amber").rect(x + 3, y + 12, 3, 1, "flame")
        picture.stamp(_frame("lantern"), x, y)
    snowy = cottage.recoloured(red="white", maroon="silver").outlined("navy")
    picture.stamp(snowy, 22, 72).stamp(snowy, 44, 66).stamp(
        _frame("crowd").cropped(0, 0, 48, 20), 12, 88
    )
    for x, y in ((146, 136), (166, 144), (24, 272), (150, 410), (30, 358)):
        picture.stamp(cottage.outlined("umber"), x, y)
    for name, x, y in _AFLOAT:
        picture.stamp(_frame(name), x + 12, y)


def _valley() -> Picture:
    luck = random.Random(6)
    picture = Picture(_WIDTH, _HEIGHT).paint(_land)
    _night_sky(picture, luck)
    for _ in range(620):
        x, y = luck.randrange(_WIDTH), luck.randrange(_HORIZON + 2, _HEIGHT)
        middle, half = _river(y)
        if abs(x + 2 - middle) < half - 5:
            picture.rect(x, y, luck.randrange(2, 6), 1, _colours(_WATER, x, y)[1])
        elif abs(x - middle) > half + 6 and y > 340 and luck.random() < 0.4:
            picture.dot(x, y, luck.choice(("white", "pink", "gold"))).dot(x, y + 1, "moss")
        elif abs(x - middle) > half + 6:
            shade = _colours(_GRASS, x, y)[2]
            picture.dot(x, y, shade).dot(x + 1, y + 1, shade).dot(x + 2, y, shade)
    for y in range(_HORIZON + 8, _HEIGHT + 8, 9):
        for x in (luck.randrange(-2, 16), luck.randrange(176, 194)):
            if _is_free(x, y):
                _tree(picture, x, y, luck.randrange(6, 9))
    _sights(picture)
    for x, y in _STOPS:
        _rope_oak(picture, x, y)
    _leaps(picture)
    return picture


MAP = Map(_valley(), _STOPS, "cheer")
