"""Gathers a game's sprites and packs them into one picture."""

import io
from typing import Any

from PIL import Image

from .._shelf import Cartridge, GameError
from ..art import Picture, Sprite, Theme, lettering

# The page shows these as images of their own, so they stay out of the atlas.
PAGE_SPRITES = ("logo", "backdrop")
FONT = "_font"
_GLYPHS = [chr(code) for code in range(32, 127)]


def sprites_of(cartridge: Cartridge) -> dict[str, Sprite]:
    """The game's own sprites, and stand-ins for those that the arcade needs and it lacks."""
    sprites = {}
    for name, drawn in getattr(cartridge.part("art"), "SPRITES", {}).items():
        if not isinstance(drawn, Picture | Sprite):
            raise GameError(f"{cartridge.folder}: SPRITES[{name!r}] must be a Picture or a Sprite")
        sprites[name] = drawn if isinstance(drawn, Sprite) else Sprite(drawn)
    accent = theme_of(cartridge).accent
    if "logo" not in sprites:
        sprites["logo"] = Sprite(_headline(cartridge.game.title, accent))
    if "backdrop" not in sprites:
        sprites["backdrop"] = Sprite(Picture(16, 16).dot(3, 3, "night").dot(11, 11, "night"))
    if cartridge.game.countdown and "countdown" not in sprites:
        words = [_headline(word, accent) for word in ("3", "2", "1", "GO!")]
        frames = [Picture(48, 24).stamp(word, 24 - word.width // 2, 0) for word in words]
        sprites["countdown"] = Sprite(*frames, anchor=(24, 12))
    glyphs = [lettering(glyph, small=True) for glyph in _GLYPHS]
    sprites[FONT] = Sprite(*(glyph.cropped(0, 0, 6, glyph.height) for glyph in glyphs))
    return sprites


def theme_of(cartridge: Cartridge) -> Theme:
    return getattr(cartridge.part("art"), "THEME", Theme())


def glyph_widths() -> list[int]:
    return [lettering(glyph, small=True).width for glyph in _GLYPHS]


def pack(sprites: dict[str, Sprite]) -> tuple[bytes, dict[str, list[Any]]]:
    """The atlas, and for each sprite [width, height, anchor x, anchor y, x0, y0, x1, y1, ...]."""
    packed = {name: sprite for name, sprite in sprites.items() if name not in PAGE_SPRITES}
    width = max(512, *(sprite.frames[0].width for sprite in packed.values()))
    places: dict[tuple[int, bytes], tuple[int, int, Image.Image]] = {}
    index = {}
    x = y = shelf = 0
    for name, sprite in sorted(packed.items(), key=lambda item: -item[1].frames[0].height):
        w, h = sprite.frames[0].width, sprite.frames[0].height
        index[name] = [w, h, *sprite.anchor]
        for frame in sprite.frames:
            key = (w, frame._image.tobytes())  # a frame that repeats is stored once
            if key not in places:
                if x + w > width:
                    x, y, shelf = 0, y + shelf, 0
                places[key] = (x, y, frame._image)
                x, shelf = x + w, max(shelf, h)
            index[name] += places[key][:2]
    sheet = Image.new("RGBA", (width, y + shelf))
    for left, top, image in places.values():
        sheet.paste(image, (left, top))
    out = io.BytesIO()
    sheet.save(out, "WEBP", lossless=True)  # a fifth smaller than an indexed PNG
    return out.getvalue(), index


def png(image: Image.Image) -> bytes:
    """A PNG with exactly these pixels, indexed where it can be, which is about half the size."""
    image = image.convert("RGBA")
    if (colours := image.getcolors(256)) is not None:
        raw = image.tobytes()
        palette = sorted(bytes(colour) for _, colour in colours)  # type: ignore[arg-type]
        slots = {int.from_bytes(colour, "little"): slot for slot, colour in enumerate(palette)}
        pixels = bytes(map(slots.__getitem__, memoryview(raw).cast("I")))
        image = Image.frombytes("P", image.size, pixels)
        image.putpalette(b"".join(palette), "RGBA")
    out = io.BytesIO()
    image.save(out, "PNG", optimize=True)
    return out.getvalue()


def _headline(text: str, colour: str) -> Picture:
    return lettering(text, colour).outlined("ink", corners=True)
