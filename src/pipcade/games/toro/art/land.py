"""The far view and the ground. Sprites with three frames show noon, sunset and night."""

import math
import random

from pipcade.art import Picture, Sprite, grid

from ..grid import CELL, FENCE_Y, WIDTH
from ..scene.rodeo import LAMPS
from .brush import centred, lit

_SKIES = (
    ("blue", "sky", "sky", "ice"),
    ("plum", "orchid", "flame", "amber"),
    ("ink", "night", "navy", "navy"),
)
_MESAS = (("peach", "ochre", "clay"), ("maroon", "plum", "dusk"), ("slate", "dusk", "night"))
_GREENS = (("lime", "grass", "moss"), ("lime", "grass", "moss"), ("grass", "moss", "pine"))
_HORIZON = 44
_BARN = grid("""
    ....wwwssssss...
    ..wwrrrwwssssss.
    .wrrrurrrwssssss
    wrrrrrrrrrwsssss
    .rrwwwwwrrmmmmm.
    .rrwwuwwrrmYmYm.
    .rrwuwuwrrmmmmm.
    .rrwwuwwrrmmmmm.
""")


def _sky(hour: int) -> Picture:
    sky = Picture(WIDTH, FENCE_Y).gradient(0, 0, WIDTH, _HORIZON + 2, _SKIES[hour])
    if hour == 0:
        sky.ellipse(216, 4, 17, 17, "cream").ellipse(218, 6, 13, 13, "white")
    elif hour == 1:
        sky.ellipse(108, 20, 36, 36, "gold").ellipse(112, 24, 28, 28, "cream")
        sky.rect(100, 35, 52, 1, "amber").rect(100, 38, 52, 2, "amber")
    else:
        luck = random.Random(3)
        for _ in range(36):
            sky.dot(luck.randrange(WIDTH), luck.randrange(34), luck.choice(("ice", "slate", "ash")))
        moon = Picture(13, 13).ellipse(0, 0, 13, 13, "cream").ellipse(4, -2, 12, 12, "clear")
        sky.stamp(moon, 146, 4)
    return sky


def _mesas(land: Picture, light: str, base: str, dark: str) -> None:
    for left, width, top in ((-6, 34, 23), (42, 8, 20), (54, 22, 28), (172, 14, 27), (204, 38, 21)):
        right, foot = left + width, _HORIZON + 4
        outline = [(left - 12, foot), (left - 2, top + 12), (left, top), (right, top)]
        land.polygon([*outline, (right + 2, top + 12), (right + 12, foot)], base)
        shade = [(right - width // 4, top + 1), (right, top), (right + 2, top + 12)]
        land.polygon([*shade, (right + 12, foot), (right - width // 4 + 3, foot)], dark)
        land.rect(left, top, width, 1, light).rect(left - 1, top + 8, width * 2 // 3, 1, dark)


def _tree(light: str, base: str, dark: str) -> Picture:
    crown = Picture(26, 26)
    for x, y, size in ((0, 6, 13), (12, 6, 14), (5, 0, 16), (6, 8, 13)):
        crown.stamp(
            lit(Picture(size, size).ellipse(0, 0, size, size, base), base, light, dark), x, y
        )
    for x, y in ((5, 11), (11, 4), (20, 11), (13, 14), (16, 7)):
        crown.rect(x, y, 2, 2, "red").dot(x, y, "pink")
    return Picture(26, 27).rect(11, 16, 4, 11, "bark").stamp(crown, 0, 0).outlined("pine")


def _floodlight() -> Picture:
    mast = Picture(22, 56).rect(10, 10, 2, 46, "slate").rect(10, 10, 1, 46, "ash")
    mast.rect(1, 0, 20, 13, "ink").rect(2, 1, 18, 11, "slate")
    for x in (3, 9, 15):
        for y in (2, 7):
            mast.rect(x, y, 4, 4, "cream").rect(x, y, 3, 3, "white")
    return mast


def _far_view(hour: int) -> Picture:
    land = _sky(hour)
    _mesas(land, *_MESAS[hour])
    light, base, dark = _GREENS[hour]
    for top, swell, phase, colour, rim in ((43, 2, 0, dark, base), (51, 3, 2, base, light)):
        for x in range(WIDTH):
            y = top + round(swell * math.sin(x / 19 + phase))
            land.rect(x, y, 1, FENCE_Y, colour).dot(x, y, rim)
    # The meadow behind the gate rolls in bands of light, and is lit even at night.
    for top, colour in ((62, "grass"), (70, "lime"), (73, "grass"), (84, "lime"), (88, "grass")):
        for x in range(80, 172):
            land.rect(x, top + round(2 * math.sin(x / 13 + top)), 1, FENCE_Y, colour)
    luck = random.Random(8)
    for x in range(82, 170, 9):
        for y in range(58, FENCE_Y - 2, 8):
            tuft = grid(luck.choice(("L.L\nLLL\nMMM", "L.L.L\n.LLL.\n.MMM.", "M.M\n.M.")))
            land.stamp(tuft, x + luck.randrange(7), y + luck.randrange(5))
    for x, y, petal in (
        (97, 76, "w"),
        (108, 86, "K"),
        (146, 82, "w"),
        (156, 70, "K"),
        (124, 66, "w"),
    ):
        land.stamp(grid(".p.\npYp\n.p.", p=petal), x, y)
    land.stamp(_tree(light, base, dark), 86, 42).stamp(_BARN, 54, 48)
    if hour == 2:
        for x in LAMPS:
            land.stamp(_floodlight(), x - 11, 8)
    return land


def _dirt(base: str, light: str, dark: str) -> Picture:
    """Two rows deep, raked along the way that things travel, with a peg at each square's corner."""
    dirt = Picture(3 * CELL, 2 * CELL, base)
    luck = random.Random(5)
    for _ in range(26):
        x, y = luck.randrange(dirt.width - 8), luck.randrange(dirt.height)
        dirt.rect(x, y, luck.randrange(2, 8), 1, luck.choice((light, light, dark)))
    for x, y in ((9, 19), (52, 8), (70, 45), (31, 38)):
        dirt.rect(x, y, 2, 1, light).rect(x, y + 1, 3, 1, dark)
    for y in (0, CELL):
        dirt.rect(0, y, dirt.width, 1, dark).rect(0, y + 1, dirt.width, 1, light)
        for x in range(0, dirt.width + 1, CELL):
            dirt.rect(x - 3, y, 6, 2, base).rect(x - 1, y, 2, 2, dark)
    return dirt


def _straw() -> Picture:
    straw = Picture(2 * CELL, CELL + 8, "ochre").rect(0, 0, 2 * CELL, 2, "white")
    luck = random.Random(2)
    for _ in range(34):
        x, y = luck.randrange(straw.width - 4), luck.randrange(4, straw.height)
        colour = luck.choice(("gold", "sand", "sand", "clay"))
        straw.line([(x, y), (x + 3, y + luck.randrange(-1, 2))], colour)
    return straw


def _cloud() -> Picture:
    cloud = Picture(44, 11)
    for x, y, w, h in ((0, 6, 16, 8), (8, 1, 16, 14), (19, 3, 14, 12), (28, 6, 16, 8)):
        cloud.ellipse(x, y, w, h, "white")
    return lit(cloud, "white", "white", "ice")


_COW = """
    ................c...c.
    ...............KwwwwwY
    ...wwwwwwwwwww.nwwwwYfY
    ..wwwnnnwwwwwwwwwkwkwY
    .wwwnnnnnwwwnnwwwwwww.
    w.wwwnnnwwwnnnwwKKKKK.
    w.wwwwwwwwwwnwwYKmKmK.
    n.nnwwwwwwwwwwwy.KKK..
    ..nnwwwwwnnwwll.......
    ..lllKKllnnllll.......
    ..ww.KK.....ww........
    ..ww........ww........
    ..ss........ss........
"""


def _cow(nod: int) -> Picture:
    cow = grid(_COW)
    head = cow.cropped(15, 0, 8, 8)
    return cow.rect(15, 0, 8, 8, "clear").stamp(head, 15, nod).outlined("pine").flipped()


_CLOUDS = Picture(WIDTH, 20).stamp(_cloud(), 60, 0).stamp(_cloud().flipped(), 200, 8)

SPRITES = {
    "far view": Sprite(*(_far_view(hour) for hour in range(3))),
    "clouds": Sprite(
        _CLOUDS,
        _CLOUDS.recoloured(white="pink", ice="peach"),
    ),
    "cow": centred(_cow(0), _cow(1)),
    "dirt": _dirt("sand", "cream", "ochre"),
    "beam": Sprite(
        Picture(200, 240)
        .polygon([(0, 0), (18, 0), (199, 199), (0, 199)], "cream")
        .ellipse(0, 160, 200, 80, "cream"),
        anchor=(9, 0),
    ),
    "straw": _straw(),
}
