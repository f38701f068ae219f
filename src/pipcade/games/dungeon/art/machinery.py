"""The ceiling, what drives it, the door in it and the clock in the floor."""

import math

from pipcade.art import Picture, Sprite, grid

from .masonry import STEEL, Sprites, bevelled, boss, bricks, centred, slab

_SEGMENTS = (
    "abcdef",
    "bc",
    "abdeg",
    "abcdg",
    "bcfg",
    "acdfg",
    "acdefg",
    "abc",
    "abcdefg",
    "abcdfg",
)

SKULL = """
    .wwwwwl.
    wwwwwwll
    wkkwwkkl
    wkkwwkkl
    wwwkkwll
    .wwwwll.
    .wkwwkl.
"""
_DOWN = "..CCCC..\n..CCCC..\n..CCCC..\nCCCCCCCC\n.CCCCCC.\n..CCCC..\n...CC..."
_CHEVRON = "....ww....\n...wwww...\n..wwwwww..\n.www..www.\nwww....www"


def _digit(number: int, w: int, h: int, stroke: int, colour: str) -> Picture:
    half = (h + stroke) // 2
    bars = {
        "a": (0, 0, w, stroke),
        "b": (w - stroke, 0, stroke, half),
        "c": (w - stroke, h - half, stroke, half),
        "d": (0, h - stroke, w, stroke),
        "e": (0, h - half, stroke, half),
        "f": (0, 0, stroke, half),
        "g": (0, h - half, w, stroke),
    }
    digit = Picture(w, h)
    for segment in _SEGMENTS[number]:
        digit.rect(*bars[segment], colour)
    return digit


def _numeral(number: int) -> Picture:
    """The last three seconds, writ large."""
    digit = _digit(number, 20, 30, 6, "white")
    if number == 1:
        digit = Picture(20, 30).rect(7, 0, 6, 30, "white").rect(2, 0, 6, 6, "white")
        digit.rect(1, 24, 18, 6, "white")
    return bevelled(digit, "kfyc", 2).outlined(corners=True)


def _shaft() -> Picture:
    """What lies behind the door: a way up into the light."""
    shaft = Picture(24, 20).gradient(0, 0, 24, 20, ["white", "ice", "cyan", "teal"])
    return shaft.stamp(grid(_CHEVRON).recoloured(white="pine"), 7, 5).rect(10, 8, 4, 8, "pine")


def _gear(size: int, teeth: int, turn: float, ramp: str) -> Picture:
    middle, shape = (size - 1) / 2, Picture(size, size)
    corners = []
    for corner in range(teeth * 4):
        angle = (corner / 4 + turn) * math.tau / teeth
        reach = middle - (0 if corner % 4 < 2 else 4)
        corners.append(
            (round(middle + math.cos(angle) * reach), round(middle + math.sin(angle) * reach))
        )
    gear = bevelled(shape.polygon(corners, "white"), ramp)
    gear.ellipse(9, 9, size - 16, size - 16, ramp[1]).ellipse(10, 10, size - 18, size - 18, ramp[0])
    gear.ellipse(13, 13, size - 24, size - 24, ramp[1])
    return boss(gear, size // 2 - 4, size // 2 - 4, 10, 10, ramp)


def _loft() -> Picture:
    """The dark space over the ceiling: girders and pipes."""
    loft = Picture(72, 48, "ink")
    loft.line([(0, 0), (47, 47)], "night", 3).line([(47, 0), (0, 47)], "night", 3)
    loft.rect(0, 0, 72, 5, "night").rect(0, 0, 72, 1, "dusk").rect(47, 0, 5, 48, "night")
    for x in range(3, 72, 8):
        loft.dot(x, 2, "dusk")
    loft.rect(57, 0, 5, 48, "pine").rect(58, 0, 1, 48, "teal").rect(56, 22, 7, 3, "dusk")
    return loft.rect(65, 0, 2, 48, "umber").rect(64, 34, 4, 2, "bark")


def _banded(colours: str, h: int) -> Picture:
    return grid("\n".join([colours] * h))


def _cylinder() -> Picture:
    barrel = Picture(24, 64).stamp(_banded("kbtoaaoootttttbbbuuk", 64), 2, 0)
    for y in (8, 32, 57):
        barrel.stamp(_banded("ksglwlllggggggssssssdddk", 7), 0, y)
        barrel.rect(0, y, 24, 1, "ink").rect(0, y + 6, 24, 1, "ink")
        for x in (5, 11, 17):
            barrel.rect(x, y + 3, 2, 1, "dusk")
    return barrel.rect(9, 42, 6, 12, "ink").rect(10, 43, 4, 10, "teal").rect(10, 46, 3, 7, "cyan")


def _clock() -> Picture:
    case = slab(Picture(48, 17), 0, 0, 48, 17, "kdsg").rect(3, 2, 42, 13, "ink")
    return case.dot(1, 8, "cyan").dot(46, 8, "cyan")


def _shutter() -> Picture:
    leaf = Picture(12, 20, "slate").rect(0, 0, 12, 1, "silver").rect(11, 0, 1, 20, "dusk")
    leaf.rect(0, 1, 1, 19, "ash").rect(0, 16, 12, 4, "ink").rect(0, 15, 12, 1, "dusk")
    for y in range(3):
        leaf.rect(3 - y, 17 + y, 3, 1, "amber").rect(9 - y, 17 + y, 3, 1, "amber")
    return leaf.dot(3, 3, "silver").dot(8, 3, "silver")


def _gate() -> Picture:
    """One panel of the great door that opens the story."""
    gate = slab(slab(Picture(60, 60), 0, 0, 60, 60, "knds"), 8, 8, 44, 44, "nsdn")
    for x in (4, 54):
        for y in (4, 54):
            gate.rect(x, y, 2, 2, "ash")
    gate.line([(0, 30), (16, 30), (26, 20), (36, 20), (46, 30), (59, 30)], "teal")
    return gate.rect(29, 18, 5, 5, "teal").rect(30, 19, 3, 3, "cyan")


def _gate_edge() -> Picture:
    edge = Picture(12, 12, "ink")
    for y in range(12):
        for x in range(1, 11):
            edge.dot(x, y, "amber" if (x + y) % 12 < 6 else "night")
    return edge


def sprites() -> Sprites:
    arrow = grid(_CHEVRON)
    jamb = slab(Picture(5, 24), 0, 0, 5, 24, "ksgl").rect(1, 7, 3, 10, "ink")
    lock = Picture(16, 11).rect(0, 0, 16, 11, "ink").stamp(arrow.recoloured(white="red"), 3, 3)
    backdrop = bricks(72, 48, "kknk")
    backdrop.line([(0, 23), (20, 23), (32, 35), (52, 35), (64, 23), (71, 23)], "pine")
    return {
        "loft": _loft(),
        "gear": centred(*(_gear(46, 10, turn / 3, "kubt") for turn in range(3))),
        "cylinder": Sprite(_cylinder(), anchor=(12, 64)),
        "rod": _banded("kglwllgssk", 8),
        "rod-foot": Sprite(
            slab(slab(Picture(24, 9), 5, 0, 14, 6, STEEL), 0, 4, 24, 6, "ksgl"), anchor=(12, 9)
        ),
        "shutter": _shutter(),
        "jamb": Sprite(
            *(jamb.copied().rect(2, 8, 1, 8, lamp) for lamp in ("red", "lime")), anchor=(2, 0)
        ),
        "lock": centred(lock),
        "shaft": _shaft(),
        "way-up": Picture(24, 40).stamp(arrow.recoloured(white="cyan"), 7, 3),
        "clock": Sprite(_clock(), anchor=(24, 0)),
        "digit": Sprite(*(_digit(number, 7, 11, 2, "white") for number in range(10))),
        "omen": Sprite(grid(_DOWN), grid(SKULL)),
        "numeral": centred(*(_numeral(number) for number in (1, 2, 3))),
        "gate": _gate(),
        "gate-edge": _gate_edge(),
        "backdrop": backdrop.rect(41, 34, 3, 3, "pine").dot(42, 35, "teal"),
    }
