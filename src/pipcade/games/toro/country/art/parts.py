"""Legs, wheels, planks and rocks, which many pictures are made from."""

import math
import random

from pipcade.art import Picture, Sprite, lettering

Ramp = tuple[str, str, str]  # light, base and dark
PHASES = range(4)
_STRIDES = (
    (2, 4, 0),
    (1, 0, 0),
    (-2, -4, 1),
    (1, -1, 2),
)  # the knee's x, the hoof's x and its lift


def standing(*frames: Picture, foot: int = 12) -> Sprite:
    """Frames of any sizes, with their feet `foot` pixels below the middle of their square."""
    width = (max(frame.width for frame in frames) + 1) // 2 * 2
    height = max(frame.height for frame in frames)
    padded = [
        Picture(width, height).stamp(frame, (width - frame.width) // 2, height - frame.height)
        for frame in frames
    ]
    return Sprite(*padded, anchor=(width // 2, height - foot))


def frame_of(drawn: Picture | Sprite, which: int) -> Picture:
    return drawn.frames[which] if isinstance(drawn, Sprite) else drawn


def running(
    body: Picture, hips: tuple[int, int], length: int, phase: int, near: str, far: str
) -> Picture:
    """A body on four legs, in one of the phases of a trot."""
    whole = Picture(body.width, body.height + length)
    top, foot = body.height - 2, whole.height - 1
    for colour, late, aside in ((far, 2, 2), (near, 0, 0)):
        for hip, turn in zip(hips, (0, 2), strict=True):
            knee, hoof, lift = (n * length // 7 for n in _STRIDES[(phase + late + turn) % 4])
            x = hip + aside
            whole.line(
                [(x, top), (x + knee, top + length // 2 + 1), (x + hoof, foot - lift)], colour
            )
            whole.line([(x + 1, top), (x + 1 + knee, top + length // 2 + 1)], colour)
            whole.line([(x + 1 + knee, top + length // 2 + 1), (x + 1 + hoof, foot - lift)], colour)
            whole.rect(x + hoof, foot - lift, 2, 1, "night")
    return whole.stamp(body, 0, phase % 2)


def wheel(size: int, phase: int, rim: str, spoke: str, behind: str = "umber") -> Picture:
    disc = Picture(size, size).ellipse(0, 0, size, size, behind)
    middle = size // 2
    for quarter in range(4):
        angle = (quarter + phase / 4) * math.pi / 2
        end = (round(middle + (middle - 1) * f(angle)) for f in (math.cos, math.sin))
        disc.line([(middle, middle), (next(end), next(end))], spoke)
    tyre = Picture(size, size).ellipse(0, 0, size, size, rim)
    tyre.ellipse(2, 2, size - 4, size - 4, "clear")
    return disc.stamp(tyre, 0, 0).dot(middle, middle, "white").outlined()


def planks(width: int, height: int, ramp: Ramp, gap: int = 4, upright: bool = False) -> Picture:
    light, base, dark = ramp
    wall = Picture(width, height, base)
    for at in range(gap - 1, width if upright else height, gap):
        wall.rect(*((at, 0, 1, height) if upright else (0, at, width, 1)), dark)
    return wall.rect(0, 0, width, 1, light).rect(0, 0, 1, height, light)


def ball(width: int, height: int, ramp: Ramp) -> Picture:
    """Lit from the upper left."""
    light, base, dark = ramp
    shape = Picture(width, height).ellipse(0, 0, width, height, dark)
    shape.ellipse(0, 0, width - max(1, width // 8), height - max(1, height // 5), base)
    return shape.ellipse(width // 6, height // 8, width * 2 // 5, height // 3, light)


def rock(width: int, height: int, ramp: Ramp, seed: int = 0) -> Picture:
    """Three facets and a crack."""
    light, base, dark = ramp
    luck = random.Random(seed)
    right, foot, brow = width - 1, height - 1, height // 3
    peak, ridge = width // 4 + luck.randrange(3), width * 3 // 5 + luck.randrange(3)
    top = [(1, brow + 1), (peak, 0), (ridge + 2, 1), (right - 1, brow + 2)]
    stone = Picture(width, height).polygon(
        [*top, (right, foot - 1), (ridge, foot), (0, foot)], base
    )
    stone.polygon([*top[:3], (ridge, brow + 1), (peak, brow + 2)], light)
    stone.polygon([(ridge + 1, brow + 2), *top[2:], (right, foot - 1), (ridge - 1, foot)], dark)
    return stone.line([(peak, brow + 5), (peak + 2, brow + 7), (peak + 1, foot)], dark)


def sign(text: str, ink: str = "umber", board: str = "cream") -> Picture:
    words = lettering(text, ink, small=True)
    return Picture(words.width + 5, 9, board).stamp(words, 3, 1).outlined("umber", corners=True)
