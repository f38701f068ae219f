"""The three halls, of four rooms each: the temple, the cistern and the furnace."""

from collections.abc import Sequence
from dataclasses import dataclass

from pipcade.art import Picture, Sprite, grid

from ..levels import FLOOR, HEIGHT, WIDTH
from .idols import frog, king, skull
from .masonry import (
    FRET,
    STEEL,
    Ramp,
    Sprites,
    bricks,
    circuit,
    moss,
    slab,
    vine,
)


@dataclass(frozen=True)
class Hall:
    wall: Ramp
    carving: Ramp  # pillars and the idol
    near: Ramp  # the floor, the side walls and the ceiling
    distance: Sequence[str]  # through the arches: from the top down, then two rows of pillars
    growth: str


_TEMPLE = Hall("uubt", "ubto", "utoa", "nNTkn", "pMG")
_CISTERN = Hall("knpT", "kpTS", "nsgl", "kNBkn", "pMG")
_FURNACE = Hall("knds", "kdsg", "kubt", "umfku", "")

_ARCH_W, _ARCH_H = 40, 84
_WIRES = (
    ((70, 107), (70, 138)),
    ((38, 126), (38, 118), (46, 110), (60, 110)),
    ((119, 95), (119, 83), (107, 71), (72, 71), (60, 59), (60, 47)),
    ((12, 83), (36, 83), (48, 71)),
)
_SCONCE = """
    klllggggssk
    .kggsssddk.
    ..ksTCTdk..
    ...kgsdk...
    ....ksk....
    ....kgk....
    ...kgsdk...
    ....kkk....
"""


def _arch(hall: Hall) -> Picture:
    """A stepped opening, and the halls that lie beyond it."""
    *glow, near, far = hall.distance
    view = Picture(_ARCH_W, _ARCH_H, glow[0]).rect(0, 44, _ARCH_W, 40, glow[1])
    view.rect(0, 64, _ARCH_W, 20, glow[2]).rect(0, 61, _ARCH_W, 1, glow[2])
    for x in range(1, _ARCH_W, 13):
        view.rect(x, 30, 4, 54, far).rect(x - 2, 30, 8, 4, far).rect(x - 1, 72, 6, 3, far)
    view.rect(0, 0, _ARCH_W, 30, far).rect(0, 75, _ARCH_W, 9, far)
    for x in (-3, 33):
        view.rect(x, 0, 10, 84, near).rect(x - 3, 20, 16, 5, near).rect(x - 2, 76, 14, 8, near)
    view.rect(0, 0, _ARCH_W, 20, near).rect(0, 81, _ARCH_W, 3, near)
    if hall is not _TEMPLE:  # a spout for the stream that the scene pours
        slab(slab(view, 10, 4, 20, 12, STEEL), 12, 15, 16, 5, STEEL)
    arch = Picture(_ARCH_W + 12, _ARCH_H + 8).stamp(view, 6, 8)
    for y in range(32, _ARCH_H + 8, 12):
        slab(slab(arch, 0, y, 8, 13, hall.carving), _ARCH_W + 4, y, 8, 13, hall.carving)
    for step in range(3):
        y, reach = 24 - step * 8, 11 + step * 4
        arch.rect(0, y, step * 3, 9, "clear").rect(52 - step * 3, y, step * 3, 9, "clear")
        for x in (step * 3, 52 - reach):
            slab(arch, x, y, reach - step * 3, 9, hall.carving)
    arch.rect(0, 0, 9, 8, "clear")
    return slab(arch, 12, 0, 28, 9, hall.carving).rect(24, 3, 4, 3, "teal")


def _back_wall(hall: Hall, idol: Picture, seed: int) -> Picture:
    """The left half, lit by its own torch. The scene mirrors it, which halves the download."""
    middle = WIDTH // 2
    wall = bricks(middle, FLOOR, hall.wall, seed=seed)
    wall.rect(0, 95, middle, 12, hall.wall[0]).rect(0, 96, middle, 9, hall.wall[2])
    wall.rect(0, 96, middle, 1, hall.wall[3])
    for x in range(0, middle, 8):
        wall.stamp(grid(FRET, **{"#": hall.wall[0]}), x, 98)
    arch = _arch(hall)
    wall.stamp(arch, 12, FLOOR - arch.height).stamp(idol, middle - idol.width, FLOOR - idol.height)
    for points in _WIRES:
        circuit(wall, points, hall.wall[0], "teal")
    wall.stamp(grid(_SCONCE), 65, 160)
    if hall.growth:
        for x, y, w in ((22, 127, 20), (84, 137, 16), (44, 96, 26), (12, 187, 8)):
            moss(wall, x, y, w, hall.growth)
        for x, length in ((19, 52), (57, 28), (88, 16)) if hall is _CISTERN else ((19, 26),):
            vine(wall, x, 100, length, hall.growth)
    return wall


def paving(hall: Hall) -> Picture:
    floor = Picture(48, HEIGHT - FLOOR, "ink")
    floor.stamp(bricks(48, 16, hall.wall, (24, 8)), 0, 6)
    return slab(slab(floor, 0, -1, 25, 7, hall.near), 24, -1, 25, 7, hall.near)


def pier(hall: Hall) -> Picture:
    """A pier, with the rack that the ceiling runs down."""
    side = slab(slab(Picture(12, 32), -1, 0, 11, 17, hall.near), -1, 16, 11, 17, hall.near)
    side.rect(8, 0, 3, 32, "ink").rect(8, 0, 1, 32, "slate")
    for y in range(0, 32, 4):
        side.rect(9, y, 2, 2, "ash").rect(11, y, 1, 3, "ink")
    side.rect(3, 4, 3, 9, hall.near[0]).rect(4, 5, 1, 7, "cyan")
    if hall.growth:
        moss(side, 0, 17, 7, hall.growth, 4)
    return side


def ceiling(hall: Hall) -> Picture:
    beam = slab(Picture(48, 24), 0, 0, 49, 18, hall.near)
    for x in (4, 12, 20, 28, 36):
        beam.stamp(grid(FRET, **{"#": hall.near[1]}), x, 3)
    beam.rect(0, 11, 48, 3, hall.near[0]).rect(0, 12, 48, 1, "teal").rect(18, 12, 12, 1, "cyan")
    beam.rect(0, 17, 48, 7, "ink").rect(0, 18, 48, 1, "ash")
    for x in range(0, 48, 8):
        beam.polygon([(x, 19), (x + 6, 19), (x + 3, 23)], "slate")
        beam.line([(x, 19), (x + 3, 23)], "silver")
    if hall.growth:
        moss(beam, 30, 1, 14, hall.growth, 4)
    return beam


def _stream(colours: Sequence[str]) -> Picture:
    dark, mid, light = colours
    stream = Picture(12, 16, mid).rect(0, 0, 1, 16, dark).rect(10, 0, 2, 16, dark)
    for x, y in ((2, 1), (5, 9), (8, 4)):
        stream.rect(x, y, 1, 6, light).rect(x + 1, (y + 8) % 14, 1, 4, dark)
    return stream


def sprites() -> Sprites:
    halls = (_TEMPLE, _CISTERN, _FURNACE)
    idols = (king(_TEMPLE.carving), frog(_CISTERN.carving), skull(_FURNACE.carving))
    return {
        "hall": Sprite(*map(_back_wall, halls, idols, range(3))),
        "floor": Sprite(*map(paving, halls)),
        "pier-left": Sprite(*map(pier, halls)),
        "pier-right": Sprite(*(pier(hall).flipped() for hall in halls)),
        "ceiling": Sprite(*map(ceiling, halls)),
        "stream": Sprite(_stream("BSI"), _stream("rfy")),
    }
