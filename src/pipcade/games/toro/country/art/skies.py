"""What lies beyond the horizon in each region, and what drifts across it."""

import random

from pipcade.art import Picture, Sprite, grid

from ...grid import WIDTH
from ..scene import HORIZON
from .parts import Ramp

_Mesa = tuple[int, int, int]  # its left, its width and its top
_HUES = (
    ("blue", "sky", "sky", "ice"),
    ("plum", "orchid", "flame", "amber"),
    ("ink", "night", "navy", "blue"),
    ("sky", "ice", "pink", "peach", "cream"),
)


def _clear() -> Picture:
    return Picture(WIDTH, HORIZON)


def _mesas(sky: Picture, ramp: Ramp, *mesas: _Mesa) -> Picture:
    light, base, dark = ramp
    for left, width, top in mesas:
        right, waist = left + width, (top + HORIZON) // 2
        side = [(right, top), (right + 2, waist), (right + 12, HORIZON)]
        sky.polygon([(left - 12, HORIZON), (left - 2, waist), (left, top), *side], base)
        edge = right - width // 4
        sky.polygon([(edge, top), *side, (edge + 3, HORIZON)], dark)
        sky.rect(left, top, width, 1, light).rect(left - 1, top + 7, width * 2 // 3, 1, dark)
    return sky


def _noon() -> Picture:
    sky = _clear()
    sky.ellipse(206, 4, 17, 17, "cream").ellipse(208, 6, 13, 13, "white")
    _mesas(sky, ("cream", "peach", "ochre"), (-6, 30, 24), (38, 7, 20), (222, 36, 27))
    fronts = ((72, 17, 37, "pink"), (91, 14, 34, "sand"), (106, 15, 38, "teal"))
    for x, wide, top, paint in (*fronts, (137, 16, 35, "ochre"), (155, 18, 38, "pink")):
        sky.rect(x, top, wide, 16, paint).rect(x + 3, top - 3, wide - 6, 3, paint)
        sky.rect(x + 2, top - 3, wide - 4, 1, "white").rect(x + 3, top, wide - 6, 2, "cream")
        sky.rect(x + 2, top + 5, 3, 4, "slate").rect(x + wide - 5, top + 5, 3, 4, "slate")
    sky.rect(124, 29, 9, 20, "white").polygon([(123, 29), (128, 18), (133, 29)], "clay")
    sky.rect(127, 32, 3, 4, "slate").rect(131, 30, 2, 18, "silver")
    sky.line([(180, HORIZON), (183, 28), (186, HORIZON)], "slate")
    return sky.stamp(grid("s..s..s\n.s.s.s.\n..sss..\nsssssss\n..sss..\n.s.s.s.\ns..s..s"), 180, 24)


def _sunset() -> Picture:
    sky = _clear()
    sky.ellipse(102, 14, 48, 48, "gold").ellipse(107, 19, 38, 38, "cream")
    sky.rect(96, 33, 60, 1, "amber").rect(96, 37, 60, 2, "amber").rect(96, 42, 60, 2, "amber")
    _mesas(sky, ("pink", "maroon", "plum"), (-8, 40, 22), (176, 10, 20), (208, 50, 25))
    sky.rect(32, 32, 52, 2, "umber")  # a far viaduct
    for x in range(36, 84, 9):
        sky.line([(x, 34), (x + 8, HORIZON)], "umber").line([(x + 8, 34), (x, HORIZON)], "umber")
    sky.stamp(grid("...........uu...u.\nuuuu.uuuu..uuuuuu.\nuYYu.uYYu.uuuuuuuu"), 46, 29)
    return _mesas(sky, ("pink", "maroon", "plum"), (82, 6, 32))


def _moonlight() -> Picture:
    sky, luck = _clear(), random.Random(3)
    for _ in range(18):
        sky.dot(luck.randrange(WIDTH), luck.randrange(30), luck.choice(("white", "ice", "ash")))
    sky.ellipse(164, 3, 30, 30, "slate").ellipse(167, 6, 24, 24, "cream")
    sky.ellipse(168, 7, 20, 20, "white").ellipse(173, 12, 5, 4, "cream")
    sky.ellipse(180, 19, 6, 5, "sand").ellipse(172, 21, 3, 3, "cream")
    _mesas(sky, ("ash", "dusk", "night"), (28, 26, 24), (100, 8, 28))
    for x in (*range(-4, 26, 8), *range(70, 92, 9), *range(124, 156, 8), *range(198, 256, 8)):
        top = (26, 34, 30)[x % 3]
        sky.polygon([(x, top), (x + 6, HORIZON), (x - 6, HORIZON)], "pine")
        sky.line([(x, top), (x - 2, top + 6)], "teal")
    return sky


def _dawn() -> Picture:
    sky = _clear()
    sky.ellipse(110, 30, 32, 32, "gold").ellipse(113, 33, 26, 26, "white")
    _mesas(sky, ("peach", "pink", "pink"), (66, 22, 30), (160, 14, 27))
    ramp = ("peach", "orchid", "plum")
    _mesas(sky, ramp, (-10, 36, 8), (44, 7, 17), (190, 62, 12))
    return sky.ellipse(200, 22, 28, 50, "clear")


def _flock(flap: int) -> Picture:
    flock = Picture(WIDTH, 12)
    for x, y, beat in ((20, 0, 0), (31, 5, 1), (12, 7, 1)):
        flock.stamp(grid(("u...u\n.uuu.", ".....\nuu.uu\n..u..")[(flap + beat) % 2]), x, y)
    return flock


def _dust() -> Picture:
    dust, luck = Picture(126, 28), random.Random(6)
    for _ in range(12):
        x, y = luck.randrange(100), luck.randrange(28)
        dust.rect(x, y, luck.randrange(4, 26), 1, luck.choice(("cream", "white", "clay")))
    return dust


SPRITES: dict[str, Picture | Sprite] = {
    "sky": Sprite(*(Picture(28, HORIZON).gradient(0, 0, 28, HORIZON, hues) for hues in _HUES)),
    "skyline": Sprite(_noon(), _sunset(), _moonlight(), _dawn()),
    "flock": Sprite(_flock(0), _flock(1)),
    "sandstorm": _dust(),
    "firefly": Sprite(*(grid(it) for it in (".L.\nLwL\n.L.", "...\n.Y.\n...", "...\n.G.\n..."))),
}
