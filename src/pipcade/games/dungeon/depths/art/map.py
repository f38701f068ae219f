"""The Depths cut open: three caves, one under another, each with its guardian."""

from pipcade.art import Map, Picture, Sprite

from ...art.map import explorer, lift, trail
from ...art.masonry import Sprites, bricks
from ...levels import BLOCK_HEIGHT, BLOCK_WIDTH, FLOOR
from ..floors import FLOORS, ROWS

_WIDTH, _CAVE, _ROOF = 192, 124, 24
_STOREY = _ROOF + _CAVE + 14
_LIFTS = (176, 16)


def depths(sprites: Sprites) -> Map:
    def frame(name: str, which: int) -> Picture:
        found = sprites[name]
        return found.frames[which] if isinstance(found, Sprite) else found

    picture = bricks(_WIDTH, len(FLOORS) * _STOREY + 24, "knud", (24, 8))
    stops = []
    for floor in range(len(FLOORS)):
        top = floor * _STOREY + _ROOF
        ground = top + _CAVE
        picture.stamp(frame("cave", floor).cropped(24, FLOOR - _CAVE, 96, _CAVE).mirrored(), 0, top)
        for row in range(ROWS):
            for across in range(3):
                block, y = (
                    frame("mask", 9 * floor + 3 * row + across),
                    top + 16 + row * BLOCK_HEIGHT,
                )
                picture.stamp(block, 36 + across * BLOCK_WIDTH, y)
                picture.stamp(block.flipped(), 132 - across * BLOCK_WIDTH, y)
        for x in (76, 112):
            picture.stamp(frame("pupil-red", 0), x, top + 43)
        for x in range(0, _WIDTH, 48):
            picture.stamp(frame("ceiling", floor), x, top - _ROOF)
            picture.stamp(frame("floor", floor).cropped(0, 0, 48, 14), x, ground)
            if floor == len(FLOORS) - 1:
                picture.stamp(frame("lava", 0), x, ground - 18)
        for prop, x in enumerate((28, 130)):
            picture.stamp(frame("prop", 3 * floor + 1 + prop), x, ground - 32)
        stops.append((96, ground + 6))
    for floor, (_, y) in enumerate(stops):
        trail(
            picture,
            _LIFTS[1] if floor == 2 else 96 if not floor else 16,
            96 if floor == 2 else 176,
            y - 5,
        )
    for x, (_, y) in zip(_LIFTS, stops):
        lift(picture, x, y - 6, y + _STOREY - 3)
    return Map(picture, stops, explorer(sprites))
