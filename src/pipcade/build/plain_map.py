"""The map of a mode that has drawn none: a climb over islands in the sky, in its theme."""

import math
import random
from itertools import pairwise

from ..art import Map, Picture, Theme, grid

_WIDTH = 192
_SHORTEST = 320  # fills an upright phone
_COLUMNS = (38, 96, 154)
_ROW = 68  # from one row of islands to the next
_RISE = 9  # from one island to the next in its row
_ABOVE, _BELOW = 58, 50
_FLAG = """
    wxxxx...
    lxxxxxxx
    lxxxxxx.
    lxxxxxxx
    l...xxx.
    l.......
    l.......
    l.......
    l.......
    l.......
    l.......
"""
_TREE = """
    ...l...
    ..lxx..
    ..xxd..
    .lxxxd.
    ..xxd..
    .lxxxd.
    lxxxddd
    ...b...
    ...b...
"""


def plain_map(levels: int, theme: Theme) -> Map:
    """It names no hero."""
    climbs = [at // 3 * _ROW + at % 3 * _RISE for at in range(levels)]
    height = max(_SHORTEST, climbs[-1] + _ABOVE + _BELOW)
    foot = (height + climbs[-1] + _ABOVE - _BELOW) // 2
    xs = [_COLUMNS[at % 3 if at // 3 % 2 == 0 else 2 - at % 3] for at in range(levels)]
    stops = [
        (x if levels > 1 else _WIDTH // 2, foot - up) for x, up in zip(xs, climbs, strict=True)
    ]
    luck = random.Random(levels)
    picture = _sky(height, luck)
    for start, end in pairwise(stops):
        _steps(picture, start, end, theme.accent)
    for x, y in reversed(stops):
        picture.stamp(_island(theme, luck), x - 23, y - 18)
    x, y = stops[-1]
    picture.stamp(grid(_FLAG, x=theme.accent).outlined(), x + 12, y - 12)
    return Map(picture, stops, "")


def _sky(height: int, luck: random.Random) -> Picture:
    sky = Picture(_WIDTH, height, "night").gradient(0, 0, _WIDTH, 40, ("ink", "night"))
    sky.gradient(0, height - 64, _WIDTH, 64, ("night", "navy"))
    for _ in range(height // 3):
        x, y = luck.randrange(_WIDTH), luck.randrange(height)
        if luck.random() < 0.1:
            sky.rect(x - 1, y, 3, 1, "slate").rect(x, y - 1, 1, 3, "slate").dot(x, y, "white")
        else:
            sky.dot(x, y, luck.choice(("dusk", "slate", "ash")))
    sky.stamp(Picture(17, 17).ellipse(0, 0, 17, 17, "cream").ellipse(5, -3, 16, 16, "clear"), 8, 8)
    for top, light, body in ((24, "slate", "dusk"), (12, "ash", "slate")):
        for x in range(-12, _WIDTH, 19):
            y = height - top + luck.randrange(7)
            sky.ellipse(x, y, 30, 30, light).ellipse(x + 1, y + 2, 30, 30, body)
    return sky


def _steps(picture: Picture, start: tuple[int, int], end: tuple[int, int], colour: str) -> None:
    """Stepping stones, which swing out to the side where the way turns."""
    (x, y), (x2, y2) = start, end
    swing = 0 if x != x2 else 31 if x > _WIDTH // 2 else -31
    count = 16 if swing else 12
    for step in range(count):
        along = step / count
        across = round(x + (x2 - x) * along + swing * math.sin(math.pi * along))
        down = round(y + (y2 - y) * along) + 2
        picture.rect(across - 1, down, 3, 3, "ink").rect(across - 1, down, 3, 2, colour)


def _island(theme: Theme, luck: random.Random) -> Picture:
    island = Picture(44, 52)
    for x in range(2, 42, 4):
        depth = 27 - abs(x - 20) + luck.randrange(5)
        island.rect(x, 20, 4, depth, "slate" if x < 16 else "dusk").rect(x, 20, 1, depth, "dusk")
        island.rect(x + 1, 20 + depth, 2, 2, "dusk")
    island.ellipse(0, 12, 44, 17, theme.panel).ellipse(0, 9, 44, 17, "silver")
    island.ellipse(0, 10, 44, 16, theme.edge)
    tree = grid(_TREE, x="grass", l="lime", d="moss").outlined()
    return island.stamp(tree, luck.randrange(1, 4), luck.randrange(3, 8)).outlined()
