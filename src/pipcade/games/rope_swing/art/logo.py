"""The logo, written in rope, and the tile behind the page."""

import math
from collections.abc import Sequence
from itertools import pairwise

from pipcade.art import Picture, Sprite, grid

from . import folk
from .tools import Point, curve, edged

# Each stroke is a length of rope, laid over those before it.
_STROKES: tuple[Sequence[Point], ...] = (
    [(12, 10), (11, 26), (9, 43)],  # R
    [(5, 13), (14, 7), (25, 9), (27, 18), (21, 24), (15, 25), (21, 31), (25, 40), (30, 44)],
    [(42, 23), (35, 26), (33, 35), (39, 41), (46, 37), (48, 28), (42, 23)],  # o
    [(57, 22), (56, 38), (54, 55)],  # p
    [(58, 27), (65, 22), (71, 27), (69, 37), (60, 40)],
    [(79, 32), (87, 31), (90, 25), (84, 21), (78, 27), (79, 38), (86, 41), (92, 37)],  # e
)
_MORE: tuple[Sequence[Point], ...] = (
    [(24, 12), (17, 7), (8, 10), (7, 19), (15, 25), (22, 32), (20, 41), (11, 44), (3, 39)],  # S
    [(30, 22), (31, 34), (35, 41), (39, 35), (41, 27)],  # w
    [(41, 27), (43, 36), (47, 41), (52, 33), (53, 22)],
    [(62, 24), (61, 33), (61, 41)],  # i
    [(71, 22), (70, 32), (70, 41)],  # n
    [(72, 28), (78, 22), (84, 26), (83, 34), (84, 41)],
    [(105, 25), (98, 22), (92, 28), (93, 37), (99, 39), (105, 34)],  # g
    [(107, 21), (106, 36), (105, 48), (97, 56), (80, 55), (58, 51), (36, 52), (20, 55)],
)
_RADIUS = 2.8
_TWIST = 5.5


def _rope(size: tuple[int, int], points: Sequence[Point]) -> Picture:
    nearest: dict[tuple[int, int], tuple[float, float, complex]] = {}
    along = 0.0
    for a, b in pairwise(complex(*point) for point in curve(points, 14)):
        heading = (b - a) / abs(b - a)
        for y in range(int(a.imag) - 4, int(a.imag) + 5):
            for x in range(int(a.real) - 4, int(a.real) + 5):
                off = complex(x, y) - a
                if abs(off) < nearest.get((x, y), (_RADIUS,))[0]:
                    local = off / heading
                    nearest[x, y] = (abs(off), along + local.real + local.imag * 0.9, off)
        along += abs(b - a)
    picture = Picture(*size)
    for (x, y), (_, strand, off) in nearest.items():
        light = -(off.real + off.imag * 1.4) / math.hypot(1, 1.4)
        groove = strand % _TWIST < 1.3
        tone = 0 if groove else 1 + (light > -1.2)
        picture.dot(x, y, ("ochre", "sand", "cream")[tone])
    return edged(picture, "umber")


_LEAF = """
    .......LL..
    ....L.LLGG.
    ...LLLLGGG.
    .L.LLLMGG..
    .LLLLMGGGG.
    .LLLMGGGG..
    ..LMGGG....
    ..MGGGG....
    .b.........
    b..........
"""


def _logo() -> Picture:
    size = (200, 72)
    logo = Picture(*size)
    leaf = grid(_LEAF).outlined("pine")
    logo.stamp(leaf, 26, 0).stamp(leaf.flipped(), 112 - 22, 2)
    for strokes, left, top, squeeze in ((_STROKES, 2, 3, 0.9), (_MORE, 92, 6, 0.94)):
        for points in strokes:
            logo.stamp(_rope(size, [(left + x * squeeze, top + y) for x, y in points]), 0, 0)
    logo.stamp(folk.SPRITES["apple"].frames[0], 146, 13)
    shadow = logo.copied().paint(lambda x, y, colour: None if colour == "clear" else "umber")
    return edged(Picture(*size).stamp(shadow, 0, 2).stamp(logo, 0, 0), "umber")


def _backdrop() -> Picture:
    leaf = grid(_LEAF, L="pine", G="pine", M="ink", b="pine")
    acorn = grid("..n..\n.nnn.\nnnnnn\n.....\n.nnn.\n.nnn.\n..n..")
    tile = Picture(64, 64, "ink").stamp(leaf, 6, 8).stamp(leaf.turned(1), 40, 38)
    return tile.stamp(acorn, 42, 10).stamp(acorn.turned(3), 10, 42)


SPRITES = {"logo": Sprite(_logo()), "backdrop": Sprite(_backdrop())}
