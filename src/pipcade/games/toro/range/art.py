"""The open country's pictures, with the flag and the map."""

import math

from pipcade.art import Map, Picture, Theme, lettering

from ..country import art
from ..country.art.parts import frame_of, standing

_SIGHTS = (  # (sprite, frame, x, the y of its foot)
    *(("scenery", 0, 56, 72), ("scenery", 4, 170, 66), ("building", 3, 26, 112)),
    *(("pen", 0, 160, 122), ("scenery", 3, 182, 160), ("calf side", 0, 64, 152)),
    *(("calf side", 1, 44, 156), ("scenery", 0, 14, 194), ("crate", 0, 158, 194)),
)


def _flag(wave: int) -> Picture:
    cloth = Picture(23, 11, "gold").stamp(lettering("BEST", "maroon", small=True), 3, 2)
    flag = Picture(26, 32).rect(0, 0, 2, 32, "white")
    for x in range(cloth.width):
        flag.stamp(cloth.cropped(x, 0, 1, 11), 2 + x, 1 + (x // 8 + wave) % 2)
    return flag.outlined()


def _prairie() -> Picture:
    """A trail that runs on into the sunset."""
    land = Picture(192, 200)
    for y in range(46, 200, 28):
        for x in range(-y % 84 - 84, 192, 84):
            land.stamp(frame_of(art.SPRITES["turf"], 1), x, y)
    for x in range(0, 192, 28):
        land.stamp(frame_of(art.SPRITES["sky"], 1), x, 0)
    land.stamp(frame_of(art.SPRITES["skyline"], 1), -30, 0)
    for y in range(46, 200):
        half, bend = 1 + (y - 46) // 6, round((y - 46) / 9 * math.sin((y - 46) / 16.5))
        land.rect(95 + bend - half, y, 2 * half + 2, 1, "clay")
        land.rect(96 + bend - half, y, 2 * half, 1, "cream")
    for name, which, x, y in _SIGHTS:
        thing = frame_of(art.SPRITES[name], which)
        land.stamp(thing, x - thing.width // 2, y - thing.height)
    return land.stamp(_flag(0), 108, 52)


SPRITES = art.SPRITES | {"best flag": standing(_flag(0), _flag(1))}
MAP = Map(_prairie(), ((96, 150),), "bull side")
THEME = Theme(page="umber", panel="night", edge="clay", accent="gold", poster=(1, 2, 1300))
