"""The far wall of each floor, and what grows on it. The scene mirrors each wall's left half."""

from collections.abc import Sequence
from itertools import pairwise

from pipcade.art import Picture, Sprite, grid
from pipcade.engine import noise

from ...art.masonry import FRET, Ramp, Sprites, bevelled, boss, bricks, moss, slab, standing, vine
from ...levels import FLOOR, WIDTH

_HALF = WIDTH // 2
_UNSEEN = 32  # the ceiling always hides this much of a wall, and blank rows cost no download


def _bands(colours: Sequence[tuple[int, str]]) -> Picture:
    """Haze: each colour from its y down, combed into the one above."""
    wall = Picture(_HALF, FLOOR)
    for y, colour in colours:
        wall.rect(0, y, _HALF, FLOOR, colour).rect(0, y - 2, _HALF, 1, colour)
        wall.rect(0, y - 6, _HALF, 1, colour)
    return wall


def _root(spine: Sequence[tuple[int, int, int]], ramp: Ramp) -> Picture:
    """A tapering root through (x, y, radius) points."""
    shape = Picture(_HALF, FLOOR + 8)
    points = [tuple(map(float, point)) for point in spine]
    for _ in range(3):  # Chaikin's corner cutting
        cuts = [
            tuple(a + (b - a) * share for a, b in zip(one, other))
            for one, other in pairwise(points)
            for share in (0.25, 0.75)
        ]
        points = [points[0], *cuts, points[-1]]
    for (x, y, radius), (x1, y1, _) in pairwise(points):
        shape.line([(round(x), round(y)), (round(x1), round(y1))], "white", round(2 * radius))
        size = round(2 * radius)
        shape.ellipse(round(x - radius), round(y - radius), size, size, "white")
    return bevelled(shape, ramp, 3)


def _roots() -> Picture:
    wall = _bands(((0, "ink"), (62, "night"), (98, "pine"), (140, "moss"), (184, "grass")))
    for x, wide in ((20, 5), (44, 8)):  # a buried colonnade
        wall.rect(x, 104, wide, 114, "pine").rect(x - 2, 196, wide + 4, 22, "pine")
    wall.rect(0, 204, _HALF, 14, "pine")
    for x, length in ((30, 128), (52, 96), (70, 84), (92, 100), (110, 78)):
        wall.rect(x, 0, 3, length - 24, "night").rect(x + 1, 0, 1, length, "night")

    # The king's throne, his collar and his hands.
    stone: Ramp = "knpM"
    wall.stamp(bricks(66, 116, "knnp", (22, 12)), 56, 102)
    slab(wall, 52, 94, 76, 12, stone)
    for x in range(56, _HALF, 8):
        wall.stamp(grid(FRET, **{"#": "night"}), x, 97)
    boss(wall, 64, 150, 112, 46, stone).ellipse(76, 152, 88, 32, "night")
    for x, y in ((78, 176), (91, 182), (106, 185)):
        boss(wall, x, y, 9, 8, "kpTC")
    slab(wall, 50, 200, 80, 19, stone)
    for x in (52, 60, 68, 76):
        slab(wall, x, 188, 9, 22, stone)

    wood: Ramp = "kubt"
    wall.stamp(_root(((14, 150, 7), (30, 190, 6), (34, 212, 5), (62, 220, 2)), wood), 0, 0)
    wall.stamp(_root(((4, 0, 14), (22, 70, 11), (4, 140, 11), (16, 220, 13)), wood), 0, 0)
    wall.stamp(_root(((16, 84, 6), (44, 86, 5), (70, 96, 3), (96, 91, 1)), wood), 0, 0)
    for points in (((16, 100), (13, 120), (13, 132)), ((14, 176), (16, 196), (21, 212))):
        wall.line(points, "umber")
    moss(wall, 28, 81, 26, "pMG")
    for x, y, length in ((38, 90, 42), (60, 106, 26)):
        vine(wall, x, y, length, "pMG")
    for x, y in ((20, 146), (18, 156)):  # bracket fungus
        wall.rect(x, y, 9, 2, "cyan").rect(x, y - 1, 6, 1, "ice").rect(x, y + 2, 6, 1, "teal")
    return wall


def _vault() -> Picture:
    wall = _bands(((0, "ink"), (56, "night"), (92, "navy")))
    stone: Ramp = "knNB"
    wall.stamp(bricks(_HALF, 108, "knNN", (20, 12)), 0, 92)
    # An aqueduct's arch, with others behind it.
    wall.ellipse(14, 110, 52, 52, "ink").rect(14, 136, 52, 64, "ink")
    wall.ellipse(16, 112, 48, 48, "blue").rect(16, 136, 48, 64, "blue")
    wall.ellipse(18, 114, 44, 44, "navy").rect(18, 136, 44, 64, "navy")
    wall.rect(18, 172, 44, 28, "teal")
    for x in (26, 52):
        wall.rect(x, 160, 3, 40, "navy")
    for x in (8, 60):
        slab(slab(wall, x, 140, 12, 62, stone), x - 2, 134, 16, 8, stone)
    slab(slab(wall, 30, 98, 20, 12, "kdsg"), 32, 108, 16, 6, "kdsg")
    slab(wall, -2, 86, 126, 9, stone)
    for x, length in ((8, 84), (24, 66), (50, 78), (76, 60), (100, 72)):
        wall.polygon([(x - 7, 30), (x + 7, 30), (x, length)], "night")

    # The frog's haunches and feet.
    skin: Ramp = "kNpT"
    boss(wall, 78, 140, 84, 62, skin)
    wall.stamp(bevelled(Picture(26, 40).ellipse(0, 0, 26, 40, "white"), skin, 3), 66, 160)
    for y in (178, 184, 190):
        wall.rect(104, y, 16, 1, "navy")
    for x in (84, 92, 100):
        boss(wall, x, 190, 9, 11, skin)
    wall.rect(0, 200, _HALF, 18, "navy").rect(0, 200, _HALF, 1, "blue")
    for x, length in ((18, 22), (56, 34)):
        vine(wall, x, 95, length, "pTC")
    return wall


def _forge() -> Picture:
    wall = _bands(((0, "ink"), (58, "night"), (96, "umber"), (140, "maroon"), (192, "red")))
    iron: Ramp = "knds"
    for x, top, wide in ((12, 150, 10), (24, 168, 26), (50, 132, 7)):  # far chimneys
        wall.rect(x, top, wide, FLOOR, "umber").rect(x - 1, top, wide + 2, 3, "umber")
    for x in (27, 47):
        wall.rect(x, 174, 2, 4, "flame")
    for x, length in ((18, 132), (72, 84), (100, 76)):
        for y in range(0, length, 6):
            wall.rect(x, y, 3, 5, "dusk").rect(x + 1, y + 1, 1, 3, "ink").dot(x + 1, y + 5, "slate")
    wall.line([(19, 132), (19, 137), (22, 140), (25, 137)], "slate", 2)
    # A crucible that never empties.
    wall.rect(39, 0, 2, 90, "dusk")
    pot = Picture(30, 26).ellipse(0, -10, 30, 36, "white")
    slab(wall.stamp(bevelled(pot, iron, 3), 24, 88), 22, 84, 36, 7, iron)
    wall.rect(35, 102, 10, 12, "ink").rect(36, 104, 8, 10, "amber")

    # The furnace, with ribs for a grate.
    wall.stamp(bricks(64, 110, "knud", (16, 8)), 58, 98)
    slab(slab(wall, 54, 92, 72, 9, iron), 54, 100, 9, 104, iron)
    for y in range(106, 200, 12):
        wall.rect(57, y, 2, 2, "ash")
    wall.rect(76, 168, 44, 34, "ink").gradient(78, 170, 42, 32, ["umber", "maroon", "red", "flame"])
    for y, x in ((172, 72), (182, 76), (192, 82)):
        slab(wall, x, y, 46, 6, "kdsg")
    for y in range(168, 200, 8):
        slab(wall, 113, y, 14, 9, "kdsg")
    return wall


def _lava() -> Picture:
    lava = Picture(48, 18, "maroon").rect(0, 0, 48, 1, "amber").rect(0, 1, 48, 2, "flame")
    lava.rect(0, 3, 48, 3, "red").rect(0, 11, 48, 7, "umber")
    for x, y, w in ((4, 2, 9), (28, 5, 12), (14, 10, 10), (36, 12, 6)):
        lava.rect(x, y, w, 1, "amber" if y < 4 else "red" if y < 8 else "maroon")
    return lava


def _mushrooms(cap: Ramp, sizes: Sequence[tuple[int, int, int]]) -> Picture:
    """Each is (x, the width of its cap, its height)."""
    clump = Picture(32, 32)
    for x, wide, tall in sizes:
        clump.rect(x + wide // 2 - 1, 32 - tall + 4, 3, tall, "slate")
        clump.rect(x + wide // 2 - 1, 32 - tall + 4, 1, tall, "ash")
        dome = boss(Picture(wide, wide // 2), 0, 0, wide, wide - 2, cap)
        dome.rect(1, wide // 2 - 1, wide - 2, 1, cap[1]).rect(wide // 3, 2, 2, 1, cap[3])
        clump.stamp(dome, x, 32 - tall)
    return clump


def _fern() -> Picture:
    fern = Picture(32, 32)
    for dx, tall in ((-13, 9), (12, 11), (-7, 16), (5, 18)):
        fern.polygon([(15, 31), (16 + dx // 3, 34 - tall), (16 + dx, 31 - tall), (17, 31)], "moss")
        fern.line([(16 + dx // 3, 34 - tall), (16 + dx, 31 - tall)], "grass")
    return fern


def _crystals(ramp: Ramp) -> Picture:
    line, shadow, face, light = ramp
    cluster = Picture(32, 32)
    for x, top, wide in ((4, 18, 8), (19, 14, 8), (10, 5, 10)):
        middle = x + wide // 2
        cluster.polygon(
            [(x, 31), (x, top + 4), (middle, top), (x + wide, top + 4), (x + wide, 31)], line
        )
        cluster.polygon([(x + 1, 31), (x + 1, top + 4), (middle, top + 1), (middle, 31)], face)
        cluster.rect(middle, top + 4, wide // 2, 30, shadow).rect(x + 1, top + 5, 1, 6, light)
    return cluster


def _reeds() -> Picture:
    reeds = Picture(32, 32).ellipse(14, 25, 17, 5, "moss").rect(20, 23, 5, 3, "pink")
    for x, top in ((4, 12), (8, 6), (12, 15)):
        reeds.rect(x, top, 1, 32, "teal").rect(x, top, 2, 6, "bark")
    return reeds


def _anvil() -> Picture:
    shape = Picture(28, 15).polygon([(0, 0), (27, 0), (27, 4), (19, 7), (10, 7)], "white")
    shape.rect(12, 6, 7, 6, "white").rect(8, 11, 15, 4, "white")
    return Picture(32, 32).stamp(bevelled(shape, "kndg"), 1, 15)


def _ingots() -> Picture:
    stack = Picture(32, 32)
    for x, y in ((3, 26), (15, 26), (9, 21)):
        slab(stack, x, y, 13, 6, "kmrf")
    return stack


def _brazier() -> Picture:
    brazier = Picture(32, 32).polygon([(11, 16), (13, 8), (16, 12), (19, 6), (21, 16)], "flame")
    brazier.polygon([(14, 16), (16, 12), (18, 16)], "gold")
    return slab(slab(brazier, 13, 20, 7, 13, "knds"), 8, 16, 17, 6, "knds")


def _motes(mote: Picture) -> Picture:
    air = Picture(88, 80)
    for nth in range(3):
        air.stamp(mote, nth * 29 + noise(nth) % 12, nth * 47 % 70)
    return air


def sprites() -> Sprites:
    return {
        "cave": Sprite(
            *(wall().rect(0, 0, _HALF, _UNSEEN, "ink") for wall in (_roots, _vault, _forge))
        ),
        "lava": _lava(),
        "prop": standing(
            _fern(),
            _mushrooms("kpTC", ((2, 18, 24), (18, 12, 13))),
            _mushrooms("kPOK", ((10, 16, 18), (1, 10, 10))),
            _reeds(),
            _crystals("kBSI"),
            _crystals("kPOK"),
            _anvil(),
            _ingots(),
            _brazier(),
        ),
        "motes": Sprite(
            _motes(grid(".M.\nMLM\n.M.")),
            _motes(grid(".SS.\nS..B\nS..B\n.BB.")),
            _motes(grid("y\nf")),
            _motes(grid(".K.K.\nKwKKO\nKKKKO\n.KKO.\n..O..")),
        ),
    }
