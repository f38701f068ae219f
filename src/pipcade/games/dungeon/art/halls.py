"""The three halls, of four rooms each: the temple, the cistern and the furnace."""

from collections.abc import Sequence
from dataclasses import dataclass

from pipcade.art import Picture, Sprite, grid

from ..levels import FLOOR, HEIGHT, WIDTH
from .masonry import (
    STEEL,
    Ramp,
    Sprites,
    bevelled,
    boss,
    bricks,
    circuit,
    mirrored,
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
_FRET = "######.#\n#....#.#\n#.##.#.#\n#.####.#\n#......#\n########"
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
    view = Picture(_ARCH_W, _ARCH_H).gradient(0, 0, _ARCH_W, _ARCH_H, [glow[0], *glow])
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


def _idol(ramp: Ramp) -> Picture:
    """A king's head with a feathered crown."""
    head = Picture(88, 108)
    for x, top in ((6, 16), (70, 16), (17, 8), (59, 8), (28, 3), (48, 3), (37, 0)):
        wide = 14 if top == 0 else 12
        slab(head, x, top, wide, 34, ramp).rect(x + wide // 2 - 1, top + 5, 2, 14, ramp[1])
    for x in (0, 72):
        slab(head, x + 3, 60, 10, 26, ramp).rect(x + 7, 68, 2, 12, ramp[1])
        boss(head, x, 46, 16, 18, ramp).ellipse(x + 5, 52, 6, 6, "teal")
    slab(slab(head, 8, 96, 72, 13, ramp), 13, 34, 62, 64, ramp).rect(69, 40, 4, 56, ramp[1])
    slab(head, 6, 26, 76, 12, ramp)
    for x in range(12, 76, 8):
        head.stamp(grid(_FRET, **{"#": ramp[1]}), x, 29)
    head.rect(14, 38, 60, 3, ramp[1])
    for x in (18, 49):
        head.rect(x, 48, 21, 13, ramp[1]).rect(x + 2, 49, 17, 9, "ink")
        slab(head, x - 1, 43, 23, 7, ramp)
    nose = Picture(18, 24).polygon(
        [(6, 0), (11, 0), (13, 16), (17, 19), (17, 23), (0, 23), (0, 19), (4, 16)], "w"
    )
    head.stamp(bevelled(nose, ramp, 3), 34, 47)
    slab(head, 23, 75, 42, 18, ramp).rect(27, 79, 34, 10, "ink")
    for x in range(28, 60, 6):
        head.rect(x, 79, 5, 6 if x in (28, 52) else 3, ramp[3]).rect(x + 2, 87, 4, 2, ramp[2])
    for x, way in ((22, -1), (65, 1)):
        circuit(head, [(x, 61), (x, 65), (x + 3 * way, 68), (x + 3 * way, 84)], ramp[0], "teal")
    return head


def _frog(ramp: Ramp) -> Picture:
    """The rain god, who spits into a basin."""
    frog = Picture(88, 108)
    boss(frog, 2, 4, 84, 84, ramp).ellipse(9, 11, 70, 70, ramp[0])
    half = Picture(38, 50).ellipse(0, 12, 76, 38, "w").ellipse(9, 0, 24, 26, "w")
    frog.stamp(bevelled(mirrored(half), ramp, 3), 5, 38)
    for x in (19, 51):
        frog.ellipse(x - 1, 44, 19, 17, ramp[1]).ellipse(x, 46, 17, 14, "ink")
    frog.line([(11, 68), (20, 73), (32, 75), (55, 75), (67, 73), (76, 68)], "ink", 2)
    frog.ellipse(33, 71, 22, 11, "ink").rect(39, 64, 2, 2, "ink").rect(47, 64, 2, 2, "ink")
    for x, y in ((14, 62), (70, 62), (24, 66), (62, 66), (42, 55)):
        frog.rect(x, y, 3, 2, ramp[1])
    for x, top in ((30, 24), (42, 17), (54, 24)):
        circuit(frog, [(x + 1, 39 if top > 20 else 49), (x + 1, top)], "ink", "teal")
    for x in (4, 66):
        for toe in (0, 6, 12):
            boss(frog, x + toe, 87, 7, 12, ramp)
    return slab(slab(frog, 8, 100, 72, 9, ramp), 0, 95, 88, 7, ramp)


def _skull(ramp: Ramp) -> Picture:
    """The furnace door."""
    skull = Picture(88, 108)
    horn = Picture(24, 40).polygon(
        [(3, 0), (8, 14), (15, 21), (23, 23), (18, 38), (6, 31), (0, 16)], "w"
    )
    skull.stamp(bevelled(horn, ramp, 2), 0, 2).stamp(bevelled(horn.flipped(), ramp, 2), 62, 2)
    slab(skull, 22, 72, 44, 37, ramp).gradient(26, 80, 36, 22, ["ink", "maroon", "red", "flame"])
    half = (
        Picture(34, 66)
        .ellipse(0, 0, 68, 58, "w")
        .rect(3, 34, 31, 20, "w")
        .rect(14, 50, 20, 14, "w")
    )
    skull.stamp(bevelled(mirrored(half), ramp, 4), 9, 16)
    socket = Picture(24, 20).polygon(
        [(0, 1), (6, 0), (22, 8), (21, 15), (13, 19), (4, 18), (0, 12)], "k"
    )
    skull.stamp(socket, 17, 43).stamp(socket.flipped(), 47, 43)
    skull.polygon([(43, 61), (44, 61), (49, 72), (44, 70), (43, 70), (38, 72)], "ink")
    for x in range(24, 62, 8):
        slab(slab(skull, x, 76, 8, 11, ramp), x, 98, 8, 8, ramp)
    circuit(skull, [(44, 17), (44, 33)], "ink", "teal")
    for x, way in ((33, 1), (55, -1)):
        circuit(skull, [(x - 4 * way, 21), (x - 4 * way, 27), (x, 31), (x, 37)], "ink", "teal")
    return skull


def _back_wall(hall: Hall, idol: Picture, seed: int) -> Picture:
    wall = bricks(WIDTH, FLOOR, hall.wall, seed=seed)
    wall.rect(0, 95, WIDTH, 12, hall.wall[0]).rect(0, 96, WIDTH, 9, hall.wall[2])
    wall.rect(0, 96, WIDTH, 1, hall.wall[3])
    for x in range(0, WIDTH, 8):
        wall.stamp(grid(_FRET, **{"#": hall.wall[0]}), x, 98)
    arch = _arch(hall)
    wall.stamp(arch, 12, FLOOR - arch.height).stamp(arch, 176, FLOOR - arch.height)
    wall.stamp(idol, 76, FLOOR - idol.height)
    for side in (1, -1):
        for points in (
            [(50, 107), (50, 120), (50, 138)],
            [(82, 126), (82, 118), (74, 110), (60, 110)],
            [(0, 95), (0, 83), (12, 71), (48, 71), (60, 59), (60, 47)],
            [(108, 83), (84, 83), (72, 71)],
        ):
            circuit(wall, [(120 + side * x, y) for x, y in points], hall.wall[0], "teal")
        wall.stamp(grid(_SCONCE), 115 + side * 50, 160)
    if hall.growth:
        for x, y, w in (
            (22, 127, 20),
            (84, 137, 16),
            (140, 137, 14),
            (196, 127, 18),
            (44, 96, 26),
            (150, 96, 34),
            (180, 151, 8),
            (12, 187, 8),
        ):
            moss(wall, x, y, w, hall.growth)
        lush = 2 if hall is _CISTERN else 1
        for x, length in ((19, 26), (57, 14), (160, 20), (182, 11), (219, 30))[:: 3 - lush]:
            vine(wall, x, 100, length * lush, hall.growth)
    return wall


def _floor(hall: Hall) -> Picture:
    floor = Picture(48, HEIGHT - FLOOR, "ink")
    floor.stamp(bricks(48, 16, hall.wall, (24, 8)), 0, 6)
    return slab(slab(floor, 0, -1, 25, 7, hall.near), 24, -1, 25, 7, hall.near)


def _side(hall: Hall) -> Picture:
    """A pier, with the rack that the ceiling runs down."""
    side = slab(slab(Picture(12, 32), -1, 0, 11, 17, hall.near), -1, 16, 11, 17, hall.near)
    side.rect(8, 0, 3, 32, "ink").rect(8, 0, 1, 32, "slate")
    for y in range(0, 32, 4):
        side.rect(9, y, 2, 2, "ash").rect(11, y, 1, 3, "ink")
    side.rect(3, 4, 3, 9, hall.near[0]).rect(4, 5, 1, 7, "cyan")
    if hall.growth:
        moss(side, 0, 17, 7, hall.growth, 4)
    return side


def _ceiling(hall: Hall) -> Picture:
    beam = slab(Picture(48, 24), 0, 0, 49, 18, hall.near)
    for x in (4, 12, 20, 28, 36):
        beam.stamp(grid(_FRET, **{"#": hall.near[1]}), x, 3)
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
    idols = [carve(hall.carving) for carve, hall in zip((_idol, _frog, _skull), halls)]
    return {
        "hall": Sprite(*map(_back_wall, halls, idols, range(3))),
        "floor": Sprite(*map(_floor, halls)),
        "pier-left": Sprite(*map(_side, halls)),
        "pier-right": Sprite(*(_side(hall).flipped() for hall in halls)),
        "ceiling": Sprite(*map(_ceiling, halls)),
        "stream": Sprite(_stream("BSI"), _stream("rfy")),
    }
