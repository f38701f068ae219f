"""The great oak and the bank that it grows on."""

import math
import random
from collections.abc import Sequence

from pipcade.art import Picture, Sprite, grid

from .tools import Point, curve, edged, layered, stroke

LEAF_TONES = "pine moss grass lime"
_TUFTS = (
    "..xx.x..\n.xxxxxx.\nxxxxxxxx\n.xxxxxxx\nxxxxxxx.\n.x.xx.x.",
    "..x.xx..\nxxxxxxx.\n.xxxxxxx\nxxxxxxx.\n.xxxx.xx\n..xx....",
    "...xx...\n.xxxxxx.\nxxxxxxxx\nxxxxxxx.\n.xx.xxx.\n.....x..",
)
# (x, y, half width, half height), from the back to the front.
_CROWN = (
    (186, 0, 24, 14),
    (160, 14, 26, 15),
    (112, 30, 24, 14),
    (128, 4, 30, 18),
    (62, 34, 28, 15),
    (2, 48, 24, 15),
    (84, 10, 30, 19),
    (22, 26, 26, 17),
    (40, 0, 30, 16),
    (0, 2, 22, 16),
)


def leaves(width: int, height: int, lobes: Sequence[tuple[int, int, int, int]]) -> Picture:
    """Clumps of leaves, each lit from the upper left."""
    picture, luck = Picture(width, height), random.Random(5)
    tufts = [[grid(tuft, x=tone) for tuft in _TUFTS] for tone in LEAF_TONES.split()]
    for x, y, wide, tall in lobes:
        for tone, (size, shift) in enumerate(((1, 0), (0.86, 0.17), (0.62, 0.36), (0.3, 0.56))):
            cx, cy, rx, ry = x - wide * shift * 0.6, y - tall * shift, wide * size, tall * size
            core = (round(cx - rx + 2), round(cy - ry + 2), round(2 * rx - 4), round(2 * ry - 4))
            if tone < 3 and core[3] > 0:
                picture.ellipse(*core, LEAF_TONES.split()[tone])
            around = round((rx + ry) * 0.5)
            for tuft in range(around):
                angle, out = math.tau * tuft / around, luck.uniform(0.75, 1.05)
                left, top = cx + rx * out * math.cos(angle), cy + ry * out * math.sin(angle)
                picture.stamp(luck.choice(tufts[tone]), round(left) - 4, round(top) - 3)
    return picture


def _limb(picture: Picture, points: Sequence[Point], first: float, last: float) -> None:
    stroke(picture, curve(points, 4), first, last, "bark")


def barked(wood: Picture) -> Picture:
    def shade(x: int, y: int, colour: str) -> str | None:
        if colour != "bark":
            return None
        if wood_at(x + 1, y + 2) == "clear" or (y > 60 and wood_at(x + 4, y) == "clear"):
            return "umber"
        return "clay" if wood_at(x, y - 1) == "clear" else None

    shape = wood.copied()

    def wood_at(x: int, y: int) -> str:
        return shape.at(x, max(y, 0))

    return wood.paint(shade)


def _trunk() -> Picture:
    wood = Picture(200, 196)
    _limb(wood, [(6, 184), (7, 150), (5, 110), (9, 70), (14, 44)], 15, 11)
    _limb(wood, [(10, 158), (16, 178), (33, 190)], 9, 2)
    _limb(wood, [(12, 62), (34, 42), (70, 30), (110, 27), (150, 18), (192, 14)], 9, 1)
    _limb(wood, [(12, 50), (20, 20), (36, -4)], 8, 4)
    _limb(wood, [(8, 50), (0, 20), (-2, -4)], 6, 4)
    _limb(wood, [(52, 34), (70, 14), (96, -2)], 4, 2)
    _limb(wood, [(104, 27), (122, 10), (146, 0)], 2.5, 1)
    for twig in (
        [(84, 28), (100, 40), (122, 43)],
        [(138, 21), (154, 29), (174, 29)],
        [(160, 16), (172, 6), (188, 1)],
        [(70, 14), (64, 5), (66, -2)],
        [(80, 7), (96, 13), (108, 11)],
        [(22, 18), (38, 17), (50, 7)],
    ):
        _limb(wood, twig, 1.8, 0.6)
    barked(wood)
    luck = random.Random(3)
    for top in range(58, 176, 13):  # furrows, with a lit ridge beside each
        for x in (1 + top % 2 * 3, 9 + top % 2 * 3):
            long, bend = luck.randint(12, 20), luck.choice((-1, 0, 1))
            furrow = [(x, top), (x + bend, top + long // 2), (x + bend, top + long)]
            wood.line(furrow, "umber")
            if x < 10:
                wood.line([(left + 1, y + 1) for left, y in furrow], "clay")
    wood.ellipse(2, 128, 11, 15, "clay").ellipse(3, 129, 10, 14, "umber")
    return edged(wood.ellipse(4, 131, 7, 10, "ink"), "umber")


def _bough() -> Picture:
    """The limb that holds the rope, drawn lower for a shorter one."""
    wood = Picture(112, 44)
    _limb(wood, [(17, 33), (30, 23), (50, 18), (70, 17), (88, 13), (104, 6)], 6, 1.2)
    _limb(wood, [(80, 15), (92, 19), (102, 18)], 1.5, 0.6)
    wood = edged(barked(wood), "umber")
    wood.rect(0, 0, 15, 44, "clear")
    knot = grid(
        """
        .uuuuu.
        ucacaou
        uaoaotu
        uaoaotu
        uaoaotu
        uaoaotu
        uototbu
        .ucaou.
        .uaotu.
        ..uuu..
        """
    )
    return wood.stamp(knot, 67, 13)


def _bank() -> tuple[Picture, Picture]:
    """The earth and the turf of the near bank, and of the shore along the bottom of the board."""
    earth, turf, luck = Picture(52, 76), Picture(240, 82), random.Random(8)
    face = curve([(34, 12), (36, 20), (33, 30), (37, 42), (41, 52), (46, 66), (50, 76)], 4)
    earth.polygon([(0, 10), *((round(x), round(y)) for x, y in face), (0, 76)], "clay")
    shape = earth.copied()

    def strata(x: int, y: int, colour: str) -> str | None:
        level = y + 2 * math.sin(x / 5) - x / 6
        dark = shape.at(x + 4, y - 1) == "clear" or level < 19 or 34 < level < 37 or 48 < level < 50
        return "bark" if colour == "clay" and dark else None

    earth.paint(strata)
    for root in ([(6, 12), (10, 26), (7, 38)], [(20, 12), (22, 24), (29, 32)]):
        stroke(earth, curve(root, 4), 2, 0.6, "umber")
    for x, y in ((15, 42), (27, 47), (3, 55), (20, 58)):
        earth.stamp(grid(".aao.\naooob\n.bbb."), x, y)
    rock = grid("...lllg...\n.llllgggs.\nllgggggsss\nlggggsssds\n.sssssddd.").outlined("dusk")
    earth = edged(earth, "umber").stamp(rock, 32, 46).stamp(rock, 38, 56)

    for x in range(39):
        top = 9 + max(0, x - 24) ** 2 // 22
        hem = top + 6 + (0, 2, 3, 1, 0, 2, 1)[x % 7] - max(0, x - 34)
        turf.rect(x, top, 1, hem - top + 1, "moss").rect(x, top, 1, hem - top - 1, "grass")
        turf.rect(x, top - (x % 5 == 1), 1, 2 + (x % 5 in (1, 3)), "lime")
    for x in range(240):
        top = round(72 + 1.6 * math.sin(x / 17) - 7 * math.exp(-((x / 42) ** 2)))
        turf.rect(x, top, 1, 20, "grass").rect(x, top - (x % 6 == 0), 1, 2, "lime")
        turf.rect(x, top + 6 + (0, 1, -1, 1, 2, 0, -2, 1)[x % 8], 1, 20, "moss")
    for x in (3, 7, 12, 17, 44, 48, 222, 227, 231, 236):  # rushes
        tall, bend = luck.randint(12, 24), luck.choice((-2, 1, 3))
        turf.line([(x, 76), (x, 76 - tall // 2), (x + bend, 74 - tall)], "moss")
        turf.line([(x + 1, 76), (x + 1, 76 - tall // 2)], "grass")
        turf.line([(x - 1, 76), (x - 2, 68), (x - 4, 80 - tall * 3 // 4)], "lime")
        if tall > 16:
            turf.rect(x + bend - (bend > 0), 73 - tall, 2, 5, "moss")
    return earth, turf


_EARTH, _TURF = _bank()
_SPRIG = leaves(40, 28, ((24, 10, 11, 6), (14, 16, 9, 6)))

SPRITES = {
    "trunk": Sprite(_trunk()),
    "crown": layered(leaves(216, 68, _CROWN), LEAF_TONES),
    "bough": Sprite(_bough(), anchor=(70, 21)),
    "sprig": layered(_SPRIG, LEAF_TONES, (-18, 28)),
    "earth": Sprite(_EARTH, anchor=(0, 9)),
    "turf": layered(_TURF, "moss grass lime", (0, 9)),
}
