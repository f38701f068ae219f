"""The pictures of The Flood."""

import math
from dataclasses import replace

from pipcade.art import Map, Picture, Sprite, grid

from .. import art as rivers
from ..art.tools import blob, curve, edged, stroke
from ..ropes import art as ropes
from ..ropes.art import land

_TALL = 190
_DEPTHS = ((0, "white"), (6, "ice"), (13, "sky"), (30, "blue"), (84, "navy"))
_CREST = ((0, 24), (40, 14), (80, 6), (114, 12), (136, 30), (138, 50))
_HOLLOW = ((122, 46), (104, 44), (88, 62), (84, 100), (98, 142), (126, 166), (158, 186))


def _swell() -> Picture:
    """The water behind the crest, which repeats."""
    swell = Picture(60, _TALL)
    for x in range(60):
        for depth, colour in _DEPTHS:
            swell.rect(x, round(24 + depth - 3 * math.sin(x * math.tau / 60)), 1, _TALL, colour)
    return swell.rect(8, 70, 18, 1, "sky").rect(34, 126, 16, 1, "blue")


def _wave(frame: int) -> Picture:
    outline = [(round(x), round(y)) for x, y in curve(_CREST + _HOLLOW, 4)]
    shape = Picture(170, _TALL).polygon([*outline, (169, _TALL), (0, _TALL)], "navy")
    wave = shape.copied().rect(0, 0, 170, 108, "blue")
    for radius, colour in ((30, "blue"), (13, "sky"), (4, "ice")):
        stroke(wave, curve(_HOLLOW, 3), radius, radius, colour)
    for depth, colour in reversed(_DEPTHS[:3]):
        reach = next(deeper for deeper, _ in _DEPTHS if deeper > depth)
        stroke(wave, curve(_CREST, 3), reach, reach, colour)
    for inset in (20, 38, 54):
        streak = curve([(x - inset, y + inset // 3) for x, y in _HOLLOW[1:]], 3)[frame * 2 :]
        for at in range(0, len(streak) - 2, 4):
            stroke(
                wave,
                streak[at : at + 3],
                0.6,
                0.6,
                "sky" if inset < 30 else "blue" if at > 5 else "sky",
            )
    wave.paint(lambda x, y, _: "clear" if shape.at(x, y) == "clear" else None)
    for n, (x, y) in enumerate(curve(_CREST[1:], 4) + curve(_HOLLOW[-3:], 3)):
        size = 4 + (n * 5 + frame * 2) % 4
        blob(wave, x, y + 2, size, "ice")
        blob(wave, x - 1, y + 1, size - 1, "white")
    return edged(wave, "navy")


def _buoy() -> Picture:
    buoy = (
        Picture(20, 34)
        .polygon([(3, 28), (8, 8), (11, 8), (16, 28)], "red")
        .rect(6, 15, 8, 5, "white")
    )
    buoy.ellipse(1, 25, 18, 8, "maroon").stamp(grid(".YY.\nYwYY\nYYYy\n.yy."), 8, 3)
    return edged(buoy, "umber").rect(0, 32, 20, 2, "ice")


def _outlook() -> Picture:
    """The wave, the valley before it, and one jetty."""
    picture = Picture(192, 200).gradient(0, 0, 192, 140, ("blue", "sky", "ice", "white"))
    picture.stamp(land.FAR[0], 0, 30).stamp(land.MID[0], -60, 36).rect(0, 156, 192, 44, "blue")
    for x in (116, 144):
        picture.stamp(ropes.SPRITES["planks"].frames[0], x, 158)
    return picture.stamp(_WAVES[0], -50, 10)


_WAVES = _wave(0), _wave(1)

MAP = Map(_outlook(), ((144, 156),), "cheer")
SPRITES = ropes.SPRITES | {
    "wave": Sprite(*_WAVES, anchor=(70, _TALL)),
    "swell": Sprite(_swell()),
    "best-buoy": Sprite(_buoy(), anchor=(10, 33)),
}
THEME = replace(rivers.THEME, poster=(1, 2, 330))
