"""Gathers a game's sprites and packs them for the page."""

import io
import re
from typing import Any

from PIL import Image

from ..art import PALETTE, Picture, Sprite, Theme, lettering
from ..art.palette import CLEAR, rgba
from ..art.picture import can_letter, image_of
from ..headless.loader import GameError, LoadedGame

# The page shows these as images of their own, so they stay out of the atlas.
PAGE_SPRITES = ("logo", "backdrop")

# A byte of the atlas is clear or a palette colour; or _OTHER, before the four bytes of any other
# colour; or _OTHER + n, for n more of the last pixel; or _OTHER + _LONGEST_RUN + n, for n pixels
# like those in the row above. web/src/picture/sheet.ts reads them.
_CODES = {bytes(rgba(name)): bytes([code]) for code, name in enumerate(["clear", *PALETTE])}
_OTHER = len(_CODES)
_LONGEST_RUN = 100
_NO_CHANGE = re.compile(rb"\0{0,%d}" % (4 * _LONGEST_RUN))


def own_sprites(loaded: LoadedGame) -> dict[str, Sprite]:
    """Those that a mode must bring, because the first mode's archive has not."""
    shared = sprites_of(loaded.first()) if loaded.sub else {}
    own = loaded.table("art", "SPRITES", shared=False)
    return {
        name: one for name, one in sprites_of(loaded).items() if name in own or name not in shared
    }


def sprites_of(loaded: LoadedGame) -> dict[str, Sprite]:
    """All that a mode can draw, and stand-ins for those that the arcade needs and it lacks."""
    sprites = {}
    for name, drawn in loaded.table("art", "SPRITES").items():
        if not isinstance(drawn, Picture | Sprite):
            raise GameError(f"{loaded.folder}: SPRITES[{name!r}] must be a Picture or a Sprite")
        sprites[name] = drawn if isinstance(drawn, Sprite) else Sprite(drawn)
    accent = theme_of(loaded).accent
    if "logo" not in sprites:
        sprites["logo"] = Sprite(headline(loaded.game.title, accent, loaded.game.size[0] - 16))
    if "backdrop" not in sprites:
        sprites["backdrop"] = Sprite(Picture(16, 16).dot(3, 3, "night").dot(11, 11, "night"))
    if loaded.game.countdown and "countdown" not in sprites:
        words = [_headline(word, accent) for word in ("3", "2", "1", "GO!")]
        frames = [Picture(48, 24).stamp(word, 24 - word.width // 2, 0) for word in words]
        sprites["countdown"] = Sprite(*frames, anchor=(24, 12))
    return sprites


def theme_of(loaded: LoadedGame) -> Theme:
    return getattr(loaded.part("art"), "THEME", theme_of(loaded.first()) if loaded.sub else Theme())


def font() -> tuple[dict[str, Sprite], list[int]]:
    """The small letters as one sprite, and the width of each."""
    glyphs = [lettering(chr(code), small=True) for code in range(32, 127)]
    sprite = Sprite(*(glyph.cropped(0, 0, 6, glyph.height) for glyph in glyphs))
    return {"_font": sprite}, [glyph.width for glyph in glyphs]


def pack(sprites: dict[str, Sprite]) -> tuple[list[tuple[Any, ...]], bytes]:
    """(name, width, height, frames, anchor x, anchor y) for each sprite, and all their pixels.

    The page paints from pixels in memory. An image would have to be read back from a canvas,
    and browsers that guard against fingerprinting answer that with noise.
    """
    index, codes = [], bytearray()
    for name, sprite in sprites.items():
        if name not in PAGE_SPRITES:
            width, height = image_of(sprite.frames[0]).size
            index.append((name, width, height, len(sprite.frames), *sprite.anchor))
            codes += _encode(b"".join(image_of(frame).tobytes() for frame in sprite.frames), width)
    return index, bytes(codes)


def _encode(raw: bytes, width: int) -> bytearray:
    beside, above = _changes(raw, 4), _changes(raw, 4 * width)
    codes, at = bytearray(), 0
    while at < len(raw):
        left, up = (_unchanged(changes, at) for changes in (beside, above))
        run = max(left, up)
        if run > 1:  # a colour said again deflates better than a run of one
            codes.append(_OTHER + run + (_LONGEST_RUN if up > left else 0))
        else:
            pixel = raw[at : at + 4]
            codes += _CODES.get(pixel if pixel[3] else bytes(CLEAR)) or bytes([_OTHER]) + pixel
        at += 4 * max(1, run)
    return codes


def _changes(raw: bytes, back: int) -> bytes:
    """Zero wherever a byte equals the one `back` places before it."""
    later, earlier = raw[back:], raw[: max(0, len(raw) - back)]
    return b"\xff" * back + (int.from_bytes(later) ^ int.from_bytes(earlier)).to_bytes(len(later))


def _unchanged(changes: bytes, at: int) -> int:
    """How many pixels in a row, from the byte `at` on."""
    found = _NO_CHANGE.match(changes, at)
    return (found.end() - at) // 4 if found else 0


def webp(image: Image.Image) -> bytes:
    """Exactly these pixels, in about two thirds of a PNG's size."""
    out = io.BytesIO()
    image.save(out, "WEBP", lossless=True)
    return out.getvalue()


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


def headline(text: str, colour: str, room: int) -> Picture:
    """A stand-in logo, as large as fits. It is blank if the font lacks a letter."""
    if not can_letter(text):
        return Picture(1, 1)
    lines = [""]
    for word in text.split():
        if lines[-1] and lettering(f"{lines[-1]} {word}").width > max(room, 96):
            lines.append("")
        lines[-1] = f"{lines[-1]} {word}".strip()
    rows = [lettering(line, colour) for line in lines]
    width = max(row.width for row in rows)
    flat = Picture(width, 19 * len(rows))
    for at, row in enumerate(rows):
        flat.stamp(row, (width - row.width) // 2, 19 * at)
    times = 2 if 2 * width <= room and len(rows) == 1 else 1
    face = Picture(times * flat.width, times * flat.height)
    face.paint(lambda x, y, _: flat.at(x // times, y // times))
    solid = Picture(face.width, face.height + times + 1)
    for depth in range(times + 1, 0, -1):
        solid.stamp(face.recoloured(**{colour: "maroon"}), 0, depth)
    lit = face.copied().paint(
        lambda x, y, own: "white" if own != "clear" and face.at(x, y - 1) == "clear" else None
    )
    return solid.stamp(lit, 0, 0).outlined("ink", corners=True)


def _headline(text: str, colour: str) -> Picture:
    return lettering(text, colour).outlined("ink", corners=True)
