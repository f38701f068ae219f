"""The ground, in tiles a row deep. Safe ground has tufts, and ground that is not has ruts."""

import random

from pipcade.art import Picture, Sprite, grid

from ...grid import CELL
from .parts import Ramp, standing

_WIDE = 3 * CELL
TURF = (
    ("lime", "grass", "moss"),
    ("gold", "amber", "clay"),
    ("teal", "moss", "pine"),
    ("cream", "peach", "ochre"),
    ("gold", "lime", "grass"),  # the meadow
)
_BANKS = (("clay", "bark"), ("clay", "umber"), ("dusk", "night"), ("flame", "maroon"))
_SAND = ("cream", "sand", "ochre")
_OCHRE = ("sand", "ochre", "clay")
_CLAY = ("ochre", "clay", "bark")
_ROADS = (_SAND, _CLAY, ("clay", "bark", "umber"), _CLAY)
_TUFTS = (
    "x..x..\n.x.x.x\n.xxxx.\n..ddd.",
    "d.d.d\n.ddd.",
    ".x\nxx",
    "..d..\nd.d.d\nd.d.d\n.ddd.",
    "dd.",
)


def _flecked(ramp: Ramp, seed: int, count: int = 12, longest: int = 7) -> Picture:
    light, base, dark = ramp
    floor, luck = Picture(_WIDE, CELL, base), random.Random(seed)
    for _ in range(count):
        x, y = luck.randrange(_WIDE - longest), luck.randrange(2, CELL - 2)
        floor.rect(x, y, luck.randrange(2, longest), 1, luck.choice((light, dark)))
    return floor


def _turf(ramp: Ramp) -> Picture:
    light, base, dark = ramp
    turf, luck = Picture(_WIDE, CELL, base), random.Random(7)
    for x in range(0, _WIDE - 9, 10):
        tuft = grid(_TUFTS[x // 10 % len(_TUFTS)], x=light, d=dark)
        turf.stamp(tuft, x + luck.randrange(3), luck.randrange(1, CELL - 5))
    return turf


def _bank(region: int) -> Picture:
    """The near edge of safe ground, which stands a little above the next row."""
    (_, base, dark), (earth, shade) = TURF[region], _BANKS[region]
    bank = Picture(CELL, 6).rect(0, 0, CELL, 4, earth).rect(0, 4, CELL, 1, shade)
    for x, length in ((0, 5), (8, 3), (14, 7), (24, 2)):
        bank.rect(x, 0, length + 2, 2, dark).rect(x, 0, length, 1, base).rect(
            x + 1, 2, length, 1, dark
        )
    return bank


def _verge(region: int) -> Picture:
    """Its far edge."""
    light, base, _ = TURF[region]
    return grid(
        "..x......x.x.......x....x...\nxxbxx.xxxbxbxx..xxxbxxxxbxx.\nbbbbbxbbbbbbbbxxbbbbbbbbbbbx",
        x=light,
        b=base,
    )


def _road(ramp: Ramp) -> Picture:
    light, base, dark = ramp
    road = _flecked(ramp, 3, 9, 5)
    for y, breaks in ((12, (10, 51)), (23, (30, 72))):
        road.rect(0, y, _WIDE, 1, dark).rect(0, y + 1, _WIDE, 1, light)
        for x in breaks:
            road.rect(x, y, 9, 2, base)
    return road.stamp(grid("ll.\nddd", l=light, d=dark), 40, 5)


def _track(floor: Picture, light: str, wood: str) -> Picture:
    for x in range(3, _WIDE, 12):
        floor.rect(x, 9, 5, 17, wood).rect(x, 9, 5, 1, light)
    for y in (12, 22):
        floor.rect(0, y, _WIDE, 1, "peach").rect(0, y + 1, _WIDE, 1, "slate")
    return floor


def _depths() -> Picture:
    """A long way down: wisps of mist."""
    deep = Picture(_WIDE, CELL, "night")
    for x, y, wide in ((4, 20, 22), (38, 7, 16), (58, 23, 14)):
        deep.rect(x, y, wide, 2, "dusk").rect(x + 4, y - 1, wide // 2, 1, "plum")
    return deep


def _cliff() -> Picture:
    """The rock under whatever stands above a drop, losing the light as it goes down."""
    cliff = Picture(CELL, CELL)
    for x, wide, sag in ((0, 9, 2), (9, 11, 5), (20, 8, 0)):
        for depth, colour in ((19, "dusk"), (13, "plum"), (7, "maroon")):
            cliff.rect(x, 0, wide, depth + sag, colour)
        cliff.rect(x + wide - 1, 0, 1, 22 + sag, "night")
    return cliff


def _trestle() -> Picture:
    """Too dark and too open to be taken for a floor."""
    deep = Picture(CELL, CELL, "ink").line([(0, 0), (27, 27)], "night", 2)
    deep.line([(27, 0), (0, 27)], "night", 2).rect(0, 0, 3, CELL, "dusk")
    return (
        deep.rect(0, 26, CELL, 1, "orchid").rect(0, 27, CELL, 1, "plum").rect(0, 8, CELL, 1, "plum")
    )


def _water(ramp: Ramp, glint: str, phase: int) -> Picture:
    light, base, dark = ramp
    water = Picture(_WIDE, CELL, base)
    for place, (x, y) in enumerate(((3, 5), (24, 17), (38, 8), (55, 23), (66, 12), (9, 24))):
        swell = (place + phase) % 3
        water.rect(x - swell, y, 8 + 2 * swell, 1, light).rect(x + 3, y + 1, 9, 1, dark)
        water.rect(x + 3, y - 1, 3, 1, glint if swell == 2 else light)
    return water


def _shallows() -> Picture:
    water = Picture(2 * CELL, CELL, "teal")
    for x, y in ((4, 3), (32, 15)):
        water.stamp(grid("CC...\n.CC..\n..CC.\n...CI\n..CC.\n.CC..\nCC..."), x + 12, y + 1)
        water.rect(x, y + 4, 9, 1, "cyan").rect(x - 3, y + 7, 8, 1, "blue")
    for x, y in ((10, 20), (36, 5), (50, 9), (21, 24)):
        water.stamp(grid(".SS.\nBBBB"), x, y)
    return water


def _dunes() -> Picture:
    sand = Picture(CELL, CELL, "sand")
    for x, y in ((2, 2), (16, 16)):
        sand.stamp(grid("co...\n.cco.\n..cco\n...co\n...co\n..cco\n.cco.\nco..."), x, y)
    return sand


def _boards(ramp: Ramp) -> Picture:
    light, base, dark = ramp
    floor = Picture(2 * CELL, CELL, base)
    for y, joint in zip(range(0, CELL, 7), (8, 36, 22, 49), strict=True):
        floor.rect(0, y + 6, 2 * CELL, 1, dark).rect(joint, y, 1, 6, dark)
        floor.rect(joint + 1, y, 6, 1, light).dot(joint - 2, y + 3, dark).dot(
            joint + 2, y + 3, dark
        )
    return floor


def _chequers(light: str, dark: str, size: int, height: int) -> Picture:
    return Picture(2 * size, height, light).paint(
        lambda x, y, _: dark if (x // size + y // size) % 2 else None
    )


def _carpet() -> Picture:
    carpet = Picture(14, CELL, "orchid").rect(0, 0, 14, 2, "plum").rect(0, 26, 14, 2, "plum")
    carpet.rect(0, 3, 14, 1, "pink").rect(0, 24, 14, 1, "pink")
    return carpet.stamp(grid("..P..\n.PKP.\nPK.KP\n.PKP.\n..P.."), 4, 11)


_LITTER = (  # three for each region, and for the meadow
    ".w...\nwYw.w\n.wM.M", ".K.\nKYK\n.M.", ".ll.\nlggs",
    "c.c.c\n.ccc.\n..t..", ".r.\nrYr\n.t.", ".hh..\nhttbb",
    ".CC.\nCICC\n.ll.", ".I.\nIwI\n.p.", "T...T\n.T.T.\n.TTT.",
    "w.....w\n.wwwww.\n..kwk..\n..www..", "G.G.G\n.GMG.", ".cc..\nctttb",
    ".w...\nwYw.w\n.wG.G", ".K.\nKYK\n.G.", ".S.\nSwS\n.G.",
)  # fmt: skip

SPRITES = {
    "turf": Sprite(*map(_turf, TURF)),
    "bank": Sprite(*map(_bank, range(4))),
    "verge": Sprite(*map(_verge, range(4))),
    "road": Sprite(*map(_road, _ROADS)),
    "rails": _track(_flecked(_CLAY, 5, 22, 4), "ochre", "bark"),
    "trestle": _trestle(),
    "chasm": _depths(),
    "cliff": _cliff(),
    "water": Sprite(*(_water(("blue", "navy", "night"), "ice", phase) for phase in range(3))),
    "shallows": Sprite(_shallows(), _shallows().flipped()),
    "dunes": Sprite(_dunes(), _dunes().flipped()),
    "boards": Sprite(*(_boards(ramp) for ramp in (_OCHRE, _SAND, _CLAY))),
    "shop": _chequers("cream", "sand", 14, CELL),
    "carpet": _carpet(),
    "line": _chequers("white", "night", 4, 8),
    "patch": Picture(58, 14).ellipse(0, 4, 38, 10, "white").ellipse(20, 0, 38, 10, "white"),
    "litter": standing(*map(grid, _LITTER), foot=0),
}
