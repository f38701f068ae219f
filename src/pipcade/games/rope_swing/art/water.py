"""What lies in the river: the spit, its flag, and the splash."""

import math

from pipcade.art import Picture, Sprite, grid

from ..looks import SNOW, TURF
from .tools import blob, curve, edged, stroke

_FLOWERS = (("white", "gold"), ("flame", "amber"), ("white", "white"))
_DEPTH = 46  # of the spit, from its tip to the shore
_SIDE = 12  # how far into the spit each side's sprite reaches
_FLARE = 14  # and how far it spreads out to meet the shore


def _seasons(picture: Picture, anchor: tuple[int, int] = (0, 0)) -> Sprite:
    """A frame for each kind of ground."""
    frames = []
    for ground, (turf, (petal, heart)) in enumerate(zip(TURF, _FLOWERS)):
        shadow, grass, light = turf.split()
        beach = {"sand": "silver", "ochre": "ash", "clay": "slate"} if ground == SNOW else {}
        swaps = dict(moss=shadow, grass=grass, lime=light, pink=petal, gold=heart, **beach)
        frames.append(picture.recoloured(**swaps))
    return Sprite(*frames, anchor=anchor)


def _meadow() -> Picture:
    """The middle of the spit, which repeats to any width."""
    picture = Picture(32, _DEPTH)
    for x in range(32):
        top = 1 + (5 < x < 15) + (8 < x < 12) + (22 < x < 27)
        picture.rect(x, top, 1, 1, "white").rect(x, top + 1, 1, 3, "sand")
        top = 5 - (0, 2, 0, 1, 0, 0, 3, 1, 0, 0, 1)[x % 11]
        picture.rect(x, top, 1, _DEPTH, "grass").rect(x, top, 1, 6 - top, "lime")
    for x, y, long in ((2, 9, 9), (19, 12, 7), (7, 22, 10), (22, 31, 8)):
        picture.rect(x, y, long, 1, "lime").rect(x + 3, y + 1, long - 2, 1, "lime")
    for x, y in ((3, 15), (21, 20), (10, 29), (2, 37)):
        picture.stamp(grid("M.M.M\n.MMM."), x, y)
    for x, y in ((14, 15), (27, 25), (16, 36)):
        picture.stamp(grid(".K.\nKYK\n.M."), x, y)
    return picture


def _side(coast: tuple[int, ...]) -> Picture:
    """A shore of the spit, drawn as the left one. `coast` is each row's inset from the window."""
    picture = _meadow().cropped(0, 0, _FLARE + _SIDE, _DEPTH)

    def land(x: int, y: int) -> bool:
        return y > 0 and (y > len(coast) or x >= _FLARE + coast[y - 1])

    def shore(x: int, y: int, colour: str) -> str | None:
        if y > len(coast):
            return "clear" if x < _FLARE else None
        if land(x, y):
            inland = land(x - 3, y) and land(x - 1, y - 2) and land(x - 1, y + 1)
            return None if inland or (y < 3 and x > _FLARE + 8) else "sand"
        if land(x, y - 1) or land(x, y - 2):  # a bank that faces us
            return "clay"
        return "white" if land(x + 1, y) or land(x, y + 1) or land(x + 2, y - 3) else "clear"

    return picture.paint(shore)


# fmt: off
_NEAR_COAST = (
    9, 6, 3, 1, 0, 0, 0, 0, 0, 1, 2, 4, 6, 7, 7, 7, 7, 6, 4, 1, -2,
    -4, -5, -5, -5, -4, -2, 0, 1, 1, 1, 0, -2, -5, -8, -10, -11, -12, -13, -13, -13, -13,
)
_FAR_COAST = (
    10, 7, 4, 2, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 3, 4, 5, 5, 5, 5,
    5, 5, 5, 4, 3, 1, -2, -4, -5, -5, -5, -4, -4, -5, -8, -10, -12, -13, -13, -13, -13,
)
# fmt: on


def _flag(frame: int) -> Picture:
    picture = Picture(15, 28).rect(1, 2, 1, 25, "white")
    for x in range(11):
        half = 3.6 * (1 - x / 11.5)
        middle = 6 + math.sin(x / 2 - frame * math.tau / 3) * x / 8
        top, bottom = round(middle - half), round(middle + half)
        picture.rect(2 + x, top, 1, bottom - top + 1, "red").dot(2 + x, top, "flame")
    target = Picture(24, 32).ellipse(0, 25, 15, 6, "cream").ellipse(3, 26, 9, 4, "red")
    return target.stamp(edged(picture.dot(1, 1, "gold"), "umber"), 6, 0)


# For each frame of the splash: its height, how far it has opened, and how much is still joined.
_SPLASH = ((0.5, 0.6, 7), (0.9, 0.75, 7), (1, 0.9, 5), (0.75, 1.1, 5), (0.3, 1.2, 4))
_JETS = ((25, 21), (17, 37), (8, 48), (0, 57))
_SPRAY = (("blue", 1, 0), ("ice", 0, 0), ("white", -1.6, -0.6))


def _splash(frame: int) -> Picture:
    """The right half of a crown of water that shoots up, opens and falls back."""
    picture, ground = Picture(36, 68), 62
    rise, spread, joined = _SPLASH[frame]
    for colour, grow, shift in _SPRAY:
        for out, tall in _JETS:
            x, y = out * spread + shift, ground - tall * rise
            path = curve([(out * 0.3, ground), (x / 2, ground - tall * rise * 0.6), (x, y)], 3)
            stroke(picture, path[:joined], 4.4 + grow, max(0.1, 1.4 + grow), colour)
            blob(picture, x, y - 2 * (frame > 1), 3.2 - frame * 0.3 + grow, colour)
    picture.rect(0, ground + 1, 36, 6, "clear")
    for x in range(0, 14 + 3 * frame, 5):
        blob(picture, x, ground + 1, 3.3, "ice")
        blob(picture, x, ground, 2.8, "white")
    return picture


def _ring(frame: int) -> Picture:
    wide, tall = 14 + 9 * frame, 5 + 2 * frame
    picture = Picture(52, 15)
    left, top = 26 - wide // 2, 7 - tall // 2
    picture.ellipse(left, top, wide, tall, "ice" if frame > 1 else "white")
    picture.ellipse(left + 2, top + 1, wide - 4, tall - 2, "clear")
    return picture.paint(lambda x, y, _: "clear" if frame > 2 and x // 3 % 2 else None)


_BUOY = """
    ...uuu...
    ..uwrru..
    .uwrrrmu.
    .uwwwwlu.
    .urrrrmu.
    IwuuuuuwI
    .IIwwwII.
"""
_LILIES = """
    .....K.K..............
    ....KwKwK.............
    ..GGOKYKOG............
    GLLGGOOOGGGM....GLGG..
    .MGGGGG..GM...GLGG.GGM
    ...MMMMM.......MMMMM..
"""
_FLOES = """
    ......................
    .....wwwwww...........
    ..wwwwwwwwwwwI........
    wwwwwwwwwwwwII...wwww.
    .SIIwwwwwIIIS...IwwwII
    ..SSIIIIISSS.....SSSS.
"""

SPRITES = {
    "spit": _seasons(_meadow()),
    "near-side": _seasons(_side(_NEAR_COAST), (_FLARE, 0)),
    "far-side": _seasons(_side(_FAR_COAST).flipped(), (_SIDE - 1, 0)),
    "flag": Sprite(*map(_flag, range(3)), anchor=(7, 27)),
    "splash": Sprite(*map(_splash, range(len(_SPLASH))), anchor=(0, 62)),
    "ring": Sprite(*map(_ring, range(5)), anchor=(26, 7)),
    "buoy": Sprite(grid(_BUOY), anchor=(4, 5)),
    "lilies": Sprite(grid(_LILIES), grid(_FLOES)),
}
