"""Whether two marks, each (name, x, y, frame, flip), have a pixel in common."""

from functools import cache

from pipcade.build.atlas import sprites_of
from pipcade.headless import loader

STRIDE = 512


@cache
def _sprites():
    return sprites_of(loader.load("toro").mode("trail"))


@cache
def _silhouette(name, frame, flip):
    """A bit for each pixel, with the anchor at (128, 40)."""
    sprite = _sprites()[name]
    picture, (left, top) = sprite.frames[frame % len(sprite.frames)], sprite.anchor
    if flip:
        picture, left = picture.flipped(), picture.width - left
    return sum(
        1 << (y - top + 40) * STRIDE + x - left + 128
        for y in range(picture.height)
        for x in range(picture.width)
        if picture.at(x, y) != "clear"
    )


def touch(one, other):
    (name, x, y, *pose), (other_name, other_x, other_y, *other_pose) = one, other
    if abs(x - other_x) > 140 or abs(y - other_y) > 60:
        return False
    apart = (y - other_y) * STRIDE + x - other_x
    mask = _silhouette(name, *pose)
    mask = mask << apart if apart > 0 else mask >> -apart
    return bool(mask & _silhouette(other_name, *other_pose))
