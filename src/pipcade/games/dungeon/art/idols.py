"""The great face on each hall's back wall. Only its left half is drawn: the scene mirrors it."""

from pipcade.art import Picture, grid

from .masonry import FRET, Ramp, bevelled, boss, circuit, slab

_JADE: Ramp = "kpMG"
_SIZE = (44, 108)
# Shapes run on past the right edge, so that no line is drawn down the middle of the face.


def king(crown: Ramp) -> Picture:
    """A king with a crown of jade feathers. His face is dark, so the hero shows against it."""
    ramp: Ramp = "kubt"
    line, shadow, face, light = ramp
    head = Picture(*_SIZE)
    for x, top, wide in ((6, 16, 12), (17, 8, 12), (28, 3, 12), (37, 0, 14)):
        slab(head, x, top, wide, 30 - top, _JADE).rect(x + wide // 2 - 1, top + 5, 2, 14, "pine")
    slab(head, 3, 60, 10, 26, ramp).rect(7, 68, 2, 12, shadow)
    boss(head, 0, 46, 16, 18, crown).ellipse(5, 52, 6, 6, "teal")
    slab(slab(slab(head, 8, 96, 72, 13, ramp), 13, 34, 62, 64, ramp), 6, 26, 76, 12, crown)
    for x in range(12, 44, 8):
        head.stamp(grid(FRET, **{"#": crown[1]}), x, 29)
    head.rect(14, 38, 60, 3, shadow).rect(18, 48, 21, 13, shadow).rect(20, 49, 17, 9, "ink")
    slab(head, 17, 43, 23, 7, ramp)
    nose = Picture(18, 24).polygon([(6, 0), (17, 0), (17, 23), (0, 23), (0, 19), (4, 16)], "white")
    head.stamp(bevelled(nose, ramp, 3), 34, 47)
    slab(head, 23, 75, 42, 18, ramp).rect(27, 79, 34, 10, "ink")
    for x, tooth in ((28, 6), (33, 3), (39, 3)):
        head.rect(x, 79, 4, tooth, light).rect(x + 2, 87, 4, 2, face)
    circuit(head, [(22, 61), (22, 65), (19, 68), (19, 84)], line, "teal")
    return head


def frog(ramp: Ramp) -> Picture:
    """The rain god, who spits into a basin."""
    line, shadow, _, _ = ramp
    god = boss(Picture(*_SIZE), 2, 4, 84, 84, ramp).ellipse(9, 11, 70, 70, line)
    head = Picture(48, 50).ellipse(0, 12, 76, 38, "white").ellipse(9, 0, 24, 26, "white")
    god.stamp(bevelled(head, ramp, 3), 5, 38)
    god.ellipse(18, 44, 19, 17, shadow).ellipse(19, 46, 17, 14, "ink")
    god.line([(11, 68), (20, 73), (32, 75)], "ink", 2).ellipse(33, 71, 22, 11, "ink")
    god.rect(39, 64, 2, 2, "ink")
    for x, y in ((14, 62), (24, 66), (42, 55)):
        god.rect(x, y, 3, 2, shadow)
    circuit(god, [(28, 38), (28, 26)], "ink", "teal")
    circuit(god, [(40, 49), (40, 19)], "ink", "teal")
    for x in (4, 10, 16):
        boss(god, x, 87, 7, 12, ramp)
    return slab(slab(god, 8, 100, 72, 9, ramp), 0, 95, 88, 7, ramp)


def skull(ramp: Ramp) -> Picture:
    """The furnace door."""
    horn = [(3, 0), (8, 14), (15, 21), (23, 23), (18, 38), (6, 31), (0, 16)]
    door = Picture(*_SIZE).stamp(bevelled(Picture(24, 40).polygon(horn, "white"), ramp, 2), 0, 2)
    slab(door, 22, 72, 44, 37, ramp).gradient(26, 80, 18, 22, ["ink", "maroon", "maroon", "red"])
    bone = Picture(44, 66).ellipse(0, 0, 68, 58, "white")
    bone.rect(3, 34, 41, 20, "white").rect(14, 50, 30, 14, "white")
    door.stamp(bevelled(bone, ramp, 4), 9, 16)
    door.polygon([(17, 44), (23, 43), (39, 51), (38, 58), (30, 62), (21, 61), (17, 55)], "ink")
    door.polygon([(43, 61), (43, 70), (38, 72)], "ink")
    for x in (24, 32, 40):
        slab(slab(door, x, 76, 8, 11, ramp), x, 98, 8, 8, ramp)
    circuit(door, [(40, 18), (40, 31)], "ink", "teal")
    circuit(door, [(27, 22), (27, 27), (31, 31), (31, 37)], "ink", "teal")
    return door
