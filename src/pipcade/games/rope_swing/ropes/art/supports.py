"""What the ropes hang from. Each is anchored at the knot, and the bank hides its foot."""

import cmath
import math

from pipcade.art import Picture, Sprite, grid

from ...art.oak import LEAF_TONES, barked, leaves
from ...art.tools import blob, curve, edged, layered, stroke

_SIZE, _KNOT = (96, 200), (66, 56)


def _tree() -> Picture:
    wood = Picture(*_SIZE)
    stroke(wood, curve([(24, 200), (26, 150), (23, 100), (28, 60), (30, 30)], 4), 8, 4.5, "bark")
    stroke(wood, curve([(26, 78), (42, 60), (66, 54), (86, 46)], 4), 4, 1.4, "bark")
    stroke(wood, curve([(25, 64), (14, 44), (10, 30)], 4), 3, 2, "bark")
    barked(wood)
    for y in range(84, 190, 22):
        wood.rect(21 + y % 3, y, 1, 12, "clay").rect(24 + y % 3, y + 7, 1, 10, "umber")
    return edged(wood, "umber")


def _leaning_tree() -> Picture:
    """An older one, forked, with an owl in its hollow."""
    wood = Picture(*_SIZE)
    trunk = curve([(14, 200), (13, 160), (20, 124), (17, 92), (30, 62), (44, 34)], 4)
    stroke(wood, trunk, 10, 4, "bark")
    stroke(wood, curve([(32, 60), (48, 53), (66, 54), (84, 44)], 4), 3.6, 1.4, "bark")
    stroke(wood, curve([(17, 94), (6, 66), (12, 36)], 4), 4, 2, "bark")
    barked(wood).ellipse(14, 106, 11, 16, "umber").ellipse(16, 111, 7, 10, "ochre")
    wood.stamp(grid("ww.ww\nwkywk"), 17, 113).line([(11, 140), (9, 176)], "clay")
    return edged(wood.line([(18, 136), (15, 182)], "umber"), "umber")


def _beam(picture: Picture, x: int, y: int, wide: int, tall: int) -> None:
    picture.rect(x, y, wide, tall, "bark").rect(x, y, wide - 2, tall - 2, "clay")
    picture.rect(x, y, *((wide - 2, 1) if wide > tall else (1, tall)), "ochre")


def _birch() -> Picture:
    """With a sack of flour on a peg."""
    wood = Picture(*_SIZE)
    trunk = curve([(18, 200), (21, 140), (27, 90), (28, 30)], 4)
    limb = curve([(26, 88), (42, 64), (66, 54), (84, 42)], 4)
    for shift, colour in ((0, "silver"), (-1.2, "white")):
        stroke(wood, [(x + shift, y) for x, y in trunk], 6 + shift, 3.4 + shift, colour)
        stroke(wood, [(x, y + shift) for x, y in limb], 3.2 + shift, 1.8 + shift, colour)
    for n, (x, y) in enumerate(trunk[:-2]):
        wood.rect(round(x) - 4 + n % 2 * 4, round(y), 4, 2, "dusk")
    wood.rect(40, 64, 2, 3, "dusk").rect(8, 112, 12, 2, "bark")
    wood.ellipse(3, 117, 13, 16, "sand").ellipse(3, 117, 10, 13, "cream").rect(7, 113, 4, 5, "sand")
    return edged(wood, "umber")


def _lamp() -> Picture:
    iron = Picture(*_SIZE).ellipse(24, 55, 22, 22, "night").ellipse(26, 57, 18, 18, "clear")
    iron.ellipse(44, 55, 11, 11, "night").ellipse(46, 57, 7, 7, "clear")
    iron.rect(21, 40, 5, 160, "night").rect(21, 40, 1, 160, "slate").rect(14, 52, 58, 3, "night")
    iron.rect(14, 52, 58, 1, "slate")
    for y in (42, 82, 128):
        iron.rect(19, y, 9, 3, "night").rect(19, y, 4, 1, "ash")
    iron.polygon([(15, 24), (31, 24), (27, 40), (19, 40)], "night")
    iron.polygon([(17, 26), (29, 26), (26, 38), (20, 38)], "gold").rect(22, 29, 3, 7, "white")
    iron.polygon([(13, 24), (23, 15), (33, 24)], "night").rect(22, 11, 3, 5, "night")
    return (
        iron.rect(26, 88, 13, 24, "red")
        .rect(26, 88, 13, 2, "night")
        .stamp(grid("..Y..\n.YYY.\nYYYYY\n.YYY.\n..Y.."), 30, 96)
        .polygon([(27, 112), (32, 107), (37, 112)], "clear")
    )


def _pine() -> Picture:
    """It leans out over the water, with its needles in flat tiers."""
    wood = Picture(*_SIZE)
    stroke(wood, curve([(12, 200), (17, 150), (12, 104), (26, 62), (42, 22)], 4), 6, 2, "bark")
    stroke(wood, curve([(28, 58), (46, 51), (66, 54), (84, 47)], 3), 2.8, 1.2, "bark")
    barked(wood)
    for x, y, half in ((42, 10, 17), (26, 28, 22), (58, 27, 19), (75, 42, 18), (14, 62, 12)):
        hem = [(x + n, y + 5 + n // 3 % 2 * 3) for n in range(half, -half - 1, -3)]
        crown = [(x - half // 2, y - 4), (x - 2, y - 8), (x + half // 2, y - 3)]
        wood.polygon([*crown, *hem], "pine")
        wood.polygon([*crown, (x + half // 2, y + 1), (x - half + 2, y + 4)], "moss")
        wood.line([(x - half + 4, y + 1), *crown[:2]], "grass", 2)
    return edged(wood)


def _signal_mast() -> Picture:
    """Dressed with flags. Nothing slants under the yard, where it could be taken for the rope."""
    wood = Picture(*_SIZE).rect(26, 8, 5, 192, "silver").rect(26, 8, 3, 192, "white")
    _beam(wood, 2, 52, 72, 4)
    for y in (44, 96, 102):
        wood.rect(25, y, 7, 3, "navy")
    wood.ellipse(20, 122, 17, 17, "white").rect(26, 122, 5, 17, "red").rect(20, 128, 17, 5, "red")
    wood.ellipse(25, 127, 7, 7, "slate").polygon([(30, 2), (48, 6), (30, 11)], "red")
    wood = edged(wood.rect(27, 1, 2, 8, "gold"), "umber")
    wood.line([(3, 51), (28, 14), (72, 51)], "umber")
    for n, colour in enumerate(("gold", "red", "white", "blue")):
        x, y = 35 + 8 * n, 20 + 7 * n
        wood.polygon([(x, y), (x + 6, y + 5), (x, y + 10)], colour)
    return wood


def _watermill() -> Picture:
    """For the low ropes of the mill race. Its wheel is drawn apart, as it turns."""
    mill = Picture(*_SIZE)
    _masonry(mill, 3, 92, 42, 108, "silver ash slate")
    mill.rect(3, 34, 42, 58, "sand").rect(3, 34, 37, 58, "cream")
    mill.polygon([(1, 38), (24, 8), (47, 38)], "maroon").polygon(
        [(9, 38), (24, 18), (39, 38)], "cream"
    )
    for box in ((3, 37, 42, 2), (3, 62, 42, 2), (3, 90, 42, 3), (3, 37, 2, 54), (43, 37, 2, 54)):
        mill.rect(*box, "bark")
    for x in (10, 28):
        mill.rect(x, 44, 10, 12, "bark").rect(x + 1, 45, 8, 10, "blue").rect(x + 1, 45, 3, 4, "ice")
        mill.rect(x - 1, 56, 12, 3, "red")
    mill.line([(5, 89), (24, 64), (42, 89)], "bark", 2).rect(22, 26, 5, 6, "bark")
    _beam(mill, 44, 51, 27, 5)
    return edged(mill.polygon([(45, 50), (45, 38), (74, 50)], "red"), "umber")


def _wheel(turn: float) -> Picture:
    wheel = Picture(53, 53).ellipse(5, 5, 43, 43, "clay").ellipse(9, 9, 35, 35, "clear")
    for n in range(12):
        tip = cmath.rect(24, (n + turn) * math.tau / 12)
        stroke(wheel, [(26, 26), (26 + tip.real, 26 + tip.imag)], 0.4, 1.4, "ochre")
    return edged(wheel, "umber").ellipse(22, 22, 9, 9, "umber").ellipse(24, 24, 4, 4, "gold")


def _crag() -> Picture:
    """The cliff that a waterfall comes down, which repeats."""
    crag = Picture(76, 78)
    for n, (left, right) in enumerate(((4, 70), (1, 73), (7, 75), (3, 68), (9, 72), (2, 74))):
        crag.rect(left, 13 * n, right - left, 13, "night").rect(left + 1, 13 * n, 30, 12, "slate")
        crag.rect(46, 13 * n, right - 47, 12, "dusk").rect(
            left + 1, 13 * n, 5 + n * 5 % 7, 11, "ash"
        )
        crag.rect(left + 1, 13 * n, 14 * (n % 2), 2, "grass")
    return crag


def _overhangs() -> list[Picture]:
    """For the high line: a limb, a beam and a spur of rock, which come down from above."""
    limb, beam, spur = (Picture(80, 60) for _ in range(3))
    stroke(limb, curve([(8, 0), (20, 34), (40, 52), (62, 50)], 4), 5, 1.4, "bark")
    beam.line([(14, 0), (38, 50)], "bark", 4).line([(66, 0), (42, 50)], "bark", 4)
    _beam(beam, 36, 0, 8, 56)
    spur.polygon(
        [(2, 0), (14, 22), (24, 26), (38, 56), (43, 56), (52, 34), (60, 30), (76, 0)], "dusk"
    )
    spur.polygon([(2, 0), (14, 22), (24, 26), (38, 56), (40, 30), (30, 14), (34, 0)], "slate")
    return [edged(barked(limb), "umber"), edged(beam, "umber"), edged(spur)]


def _masonry(picture: Picture, x: int, y: int, wide: int, tall: int, tones: str) -> None:
    light, body, shade = tones.split()
    picture.rect(x, y, wide, tall, body).rect(x, y, 2, tall, light)
    for row in range(y + 5, y + tall, 6):
        for left in range(x + 3 + row // 6 % 2 * 6, x + wide - 8, 12):
            picture.rect(left, row, 8, 1, shade)
    picture.rect(x + wide - 5, y, 5, tall, shade)


def _windmill() -> Picture:
    mill = Picture(64, 160).polygon([(2, 160), (17, 26), (46, 26), (61, 160)], "silver")
    mill.polygon([(2, 160), (17, 26), (38, 26), (46, 160)], "white")
    mill.ellipse(14, 2, 36, 46, "maroon").ellipse(14, 2, 30, 40, "red").rect(
        12, 26, 40, 24, "clear"
    )
    mill.polygon([(15, 50), (17, 26), (46, 26), (48, 50)], "silver")
    mill.polygon([(15, 50), (17, 28), (38, 28), (39, 50)], "white").rect(12, 24, 40, 3, "umber")
    for y in (48, 72):
        mill.rect(27, y, 8, 11, "umber").rect(28, y + 1, 6, 9, "blue").rect(28, y + 1, 2, 4, "ice")
    mill.rect(2, 100, 60, 3, "bark").rect(2, 92, 60, 1, "bark").rect(25, 112, 13, 48, "bark")
    for x in range(2, 63, 6):
        mill.rect(x, 92, 1, 8, "bark")
    return edged(mill, "umber")


def _granary() -> Picture:
    """Its beam is as high as the hoist goes."""
    barn = Picture(84, 200).rect(4, 22, 44, 178, "maroon").rect(4, 22, 38, 178, "red")
    barn.polygon([(0, 24), (26, 2), (52, 24)], "umber").polygon([(8, 24), (26, 8), (44, 24)], "red")
    for x in range(9, 42, 6):
        barn.rect(x, 26, 1, 174, "maroon")
    for y in (42, 92, 142):
        barn.rect(14, y, 20, 24, "cream").rect(16, y + 2, 16, 20, "umber").rect(
            16, y + 15, 16, 7, "gold"
        )
    _beam(barn, 40, 26, 40, 6)
    blob(barn, 74, 35, 5, "slate")
    blob(barn, 74, 35, 2, "silver")
    return edged(barn, "umber")


def _belfry() -> Picture:
    tower = Picture(48, 220)
    _masonry(tower, 6, 40, 36, 180, "peach pink orchid")
    tower.polygon([(1, 42), (24, 1), (46, 42)], "pine").polygon(
        [(1, 41), (24, 1), (27, 41)], "teal"
    )
    tower.ellipse(11, 46, 26, 24, "night").rect(11, 58, 26, 22, "night").rect(3, 80, 42, 3, "peach")
    return edged(tower)


def _gatehouse() -> Picture:
    """The tower is solid down to the anchor. The arch that bears it stands well back."""
    gate = Picture(148, 260)
    _masonry(gate, 1, 128, 146, 132, "ochre clay bark")
    gate.ellipse(9, 153, 130, 96, "sand").ellipse(14, 158, 120, 90, "clear").rect(
        14, 204, 120, 56, "clear"
    )
    gate.rect(9, 204, 5, 56, "ochre").rect(134, 204, 5, 56, "bark").rect(1, 124, 146, 4, "sand")
    for x in range(1, 146, 12):
        gate.rect(x, 119, 7, 5, "ochre")
    _masonry(gate, 52, 0, 44, 156, "cream sand ochre")
    for y in (34, 78):
        gate.ellipse(67, y, 12, 12, "umber").rect(67, y + 6, 12, 14, "umber").rect(
            69, y + 5, 8, 13, "amber"
        )
        gate.rect(72, y + 4, 2, 14, "umber")
    gate.rect(49, 116, 50, 5, "clay").rect(49, 116, 50, 2, "cream").rect(
        49, 147, 50, 13, "ink"
    ).rect(50, 148, 48, 11, "white")
    for x in range(50, 98, 16):
        gate.polygon([(x, 158), (x + 6, 148), (x + 13, 148), (x + 7, 158)], "red")
    return edged(gate)


def _crane() -> Picture:
    crane = Picture(214, 170)
    for y in range(30, 170, 14):
        crane.line([(26, y), (39, y + 7), (26, y + 14)], "flame")
    for x in range(4, 200, 14):
        crane.line([(x, 32), (x + 7, 23), (x + 14, 32)], "flame")
    for x, y, wide, tall in ((24, 8, 3, 162), (38, 8, 3, 162), (2, 31, 208, 3), (8, 21, 196, 2)):
        crane.rect(x, y, wide, tall, "flame").rect(x, y, wide - 1, tall - 1, "amber")
    crane.rect(2, 34, 15, 14, "slate").rect(21, 36, 24, 18, "red").rect(32, 39, 11, 8, "ice")
    return edged(crane.rect(24, 6, 17, 3, "amber"), "umber").line([(41, 7), (150, 20)], "umber")


def _sails() -> Picture:
    """The canvas on a rolling mast, whose knot is at the yard."""
    sails = Picture(60, 116)
    for top, half, tall in ((4, 14, 20), (34, 22, 34), (76, 27, 32)):
        sails.rect(30 - half, top, 2 * half, tall, "sand").rect(
            30 - half, top, 2 * half - 6, tall, "cream"
        )
        sails.ellipse(30 - half, top + tall - 5, 2 * half, 10, "clear")
        for x in range(30 - half + 8, 30 + half - 6, 9):
            sails.rect(x, top, 1, tall - 7, "sand")
        sails.rect(28 - half, top - 2, 2 * half + 4, 2, "bark")
    return edged(sails, "umber")


_CROWN = ((78, 30, 20, 13), (18, 34, 16, 12), (54, 18, 26, 15), (26, 20, 20, 14), (46, 36, 22, 11))

SPRITES = {
    "support": Sprite(_tree(), _birch(), _lamp(), _pine(), _signal_mast(), anchor=_KNOT),
    "old-tree": Sprite(_leaning_tree(), anchor=_KNOT),
    "watermill": Sprite(_watermill(), anchor=_KNOT),
    "wheel": Sprite(*(_wheel(n / 3) for n in range(3)), anchor=(26, 26)),
    "crag": Sprite(_crag()),
    "foliage": layered(leaves(104, 54, _CROWN), LEAF_TONES, (80, 66)),
    "overhang": Sprite(*_overhangs(), anchor=(40, 54)),
    "windmill": Sprite(_windmill(), anchor=(32, 20)),
    "granary": Sprite(_granary(), anchor=(74, 96)),
    "belfry": Sprite(_belfry(), anchor=(24, 88)),
    "gatehouse": Sprite(_gatehouse(), anchor=(74, 160)),
    "crane": Sprite(_crane(), anchor=(70, 38)),
    "canvas": Sprite(_sails(), anchor=(30, 34)),
}
