"""The sprites that `turned` names, pixel for pixel as web/src/extras/sprites.ts makes them."""

import math
import re

from PIL import Image

from ..art import Picture, Sprite, lettering
from ..art.picture import image_of

TURNED = re.compile(r"(.*)@(\d+)@(\d+)", re.DOTALL)
_ONE = 4096  # sines are rounded to this, so that both sides agree


def derived(name: str, sprites: dict[str, Sprite]) -> Sprite | None:
    match = TURNED.fullmatch(name)
    if not match:
        return None
    if match[1].startswith('"'):
        colour, _, text = match[1][1:].partition(" ")
        words = lettering(text, colour, small=True).outlined(corners=True)
        sprite: Sprite | None = Sprite(words, anchor=(words.width // 2, words.height // 2))
    else:
        sprite = sprites.get(match[1])
    return sprite and _turn(sprite, int(match[2]), max(1, int(match[3])))


def _turn(sprite: Sprite, degrees: int, scale: int) -> Sprite:
    cos, sin = (round(wave(math.radians(degrees)) * _ONE) for wave in (math.cos, math.sin))
    (ax, ay), (width, height) = sprite.anchor, image_of(sprite.frames[0]).size
    corners = [(x, y) for x in (-ax, width - ax) for y in (-ay, height - ay)]
    xs = [(x * cos + y * sin) * scale / (100 * _ONE) for x, y in corners]
    ys = [(y * cos - x * sin) * scale / (100 * _ONE) for x, y in corners]
    left, top = math.floor(min(xs)), math.floor(min(ys))
    size = math.ceil(max(xs)) - left, math.ceil(max(ys)) - top
    places = [
        (
            ax + (x * cos - y * sin) * 50 // (scale * _ONE),
            ay + (x * sin + y * cos) * 50 // (scale * _ONE),
        )
        # Twice the middle of each pixel.
        for y in range(2 * top + 1, 2 * (top + size[1]), 2)
        for x in range(2 * left + 1, 2 * (left + size[0]), 2)
    ]
    starts = [4 * (y * width + x) if 0 <= x < width and 0 <= y < height else -4 for x, y in places]
    frames = []
    for frame in sprite.frames:
        raw = image_of(frame).tobytes()
        pixels = b"".join(raw[at : at + 4] if at >= 0 else bytes(4) for at in starts)
        frames.append(Picture(*size))
        image_of(frames[-1]).paste(Image.frombytes("RGBA", size, pixels))
    return Sprite(*frames, anchor=(-left, -top))
