"""Pictures, the tools that draw them, and sprites made of them."""

import textwrap
import warnings
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path, PurePath
from typing import Any, BinaryIO, Self, cast

from PIL import Image, ImageChops, ImageDraw, ImageFont, ImageOps

from ..beside import beside_caller
from .palette import CLEAR, NAMES, Rgba, rgba

_FONTS = Path(__file__).parent.parent / "_web"
_BAYER = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))

# Outlined, the small font's own 2, 6 and 9 are hard to tell from letters, and scores must be read.
_DIGITS = """
    xxx .x. xxx xxx x.x xxx xxx xxx xxx xxx
    x.x xx. ..x ..x x.x x.. x.. ..x x.x x.x
    x.x .x. xxx .xx xxx xxx xxx .x. xxx xxx
    x.x .x. x.. ..x ..x ..x x.x .x. x.x ..x
    xxx xxx xxx xxx ..x xxx xxx .x. xxx xxx
"""


class Picture:
    """Pixels to draw on. A colour is a palette name, a grid letter or "clear".

    Methods named by a noun or a plain verb draw in place and return the picture, so they chain.
    Those that end in -ed return a new picture.
    """

    def __init__(self, width: int, height: int, colour: str = "clear") -> None:
        self._image = Image.new("RGBA", (width, height), rgba(colour))

    @classmethod
    def open(cls, path: str | Path | BinaryIO) -> Self:
        """Read a PNG file. A relative path starts from the file that asks."""
        file = beside_caller(path) if isinstance(path, str | PurePath) else path
        return cls._of(read_picture(file)._image)

    @classmethod
    def _of(cls, image: Image.Image) -> Self:
        picture = cls.__new__(cls)
        picture._image = image
        return picture

    @property
    def width(self) -> int:
        return self._image.width

    @property
    def height(self) -> int:
        return self._image.height

    def at(self, x: int, y: int) -> str:
        """The name of a pixel's colour: "clear" outside the picture, "" outside the palette."""
        if not (0 <= x < self.width and 0 <= y < self.height):
            return "clear"
        return _name(cast(Rgba, self._image.getpixel((x, y))))

    def dot(self, x: int, y: int, colour: str) -> Self:
        if 0 <= x < self.width and 0 <= y < self.height:
            self._image.putpixel((x, y), rgba(colour))
        return self

    def rect(self, x: int, y: int, w: int, h: int, colour: str) -> Self:
        if w > 0 and h > 0:
            self._image.paste(rgba(colour), (x, y, x + w, y + h))
        return self

    def ellipse(self, x: int, y: int, w: int, h: int, colour: str) -> Self:
        """Fill the ellipse that fits a box."""
        ImageDraw.Draw(self._image).ellipse((x, y, x + w - 1, y + h - 1), rgba(colour))
        return self

    def line(self, points: Sequence[tuple[int, int]], colour: str, width: int = 1) -> Self:
        ImageDraw.Draw(self._image).line(list(points), rgba(colour), width)
        return self

    def polygon(self, points: Sequence[tuple[int, int]], colour: str) -> Self:
        ImageDraw.Draw(self._image).polygon(list(points), rgba(colour))
        return self

    def gradient(self, x: int, y: int, w: int, h: int, colours: Sequence[str]) -> Self:
        """Bands of colour from top to bottom, dithered where they meet."""
        for row in range(h):
            band, along = divmod(row * len(colours) / h, 1)
            below = colours[min(int(band) + 1, len(colours) - 1)]
            for column in range(x, x + w):
                blend = (along - 0.5) * 32 > _BAYER[(y + row) % 4][column % 4]
                self.dot(column, y + row, below if blend else colours[int(band)])
        return self

    def paint(self, shader: Callable[[int, int, str], str | None]) -> Self:
        """Ask `shader(x, y, colour)` about every pixel. None leaves the pixel alone."""
        pixels: Any = self._image.load()
        for y in range(self.height):
            for x in range(self.width):
                if colour := shader(x, y, _name(pixels[x, y])):
                    pixels[x, y] = rgba(colour)
        return self

    def stamp(self, other: "Picture", x: int, y: int) -> Self:
        """Lay another picture on top, its upper left corner at (x, y)."""
        under = self._image.crop((x, y, x + other.width, y + other.height))
        self._image.paste(Image.alpha_composite(under, other._image), (x, y))
        return self

    def copied(self) -> Self:
        return self._of(self._image.copy())

    def cropped(self, x: int, y: int, w: int, h: int) -> Self:
        """A part of the picture. A box that reaches outside adds a clear margin."""
        return self._of(self._image.crop((x, y, x + w, y + h)))

    def flipped(self) -> Self:
        return self._of(ImageOps.mirror(self._image))

    def mirrored(self) -> "Picture":
        """Twice as wide: this as the left half, and its reflection as the right."""
        whole = Picture(2 * self.width, self.height)
        return whole.stamp(self, 0, 0).stamp(self.flipped(), self.width, 0)

    def turned(self, quarters: int) -> Self:
        """Turned clockwise by right angles, which keeps the pixel grid."""
        return self._of(self._image.rotate(-90 * quarters, expand=True))

    def recoloured(self, **swaps: str) -> Self:
        """With colours swapped by name, as in `recoloured(red="blue", maroon="navy")`."""
        table = {bytes(rgba(old)): bytes(rgba(new)) for old, new in swaps.items()}
        raw = self._image.tobytes()
        pixels = (raw[at : at + 4] for at in range(0, len(raw), 4))
        swapped = b"".join(table.get(pixel, pixel) for pixel in pixels)
        return self._of(Image.frombytes("RGBA", self._image.size, swapped))

    def outlined(self, colour: str = "ink", corners: bool = False) -> Self:
        """One pixel larger on every side, with a line around the shape."""
        inner = self.cropped(-1, -1, self.width + 2, self.height + 2)
        shape = inner._image.getchannel("A")
        edge = Image.new("RGBA", shape.size, CLEAR)
        for dx in (-1, 0, 1):
            for dy in (-1, 0, 1):
                if corners or not (dx and dy):
                    edge.paste(rgba(colour), mask=ImageChops.offset(shape, dx, dy))
        return self._of(edge).stamp(inner, 0, 0)


class Sprite:
    """Frames of one size, and the point in them that `pen.sprite` puts at (x, y)."""

    def __init__(self, *frames: Picture, anchor: tuple[int, int] = (0, 0)) -> None:
        sizes = {(frame.width, frame.height) for frame in frames}
        if len(sizes) != 1:
            raise ValueError(f"a sprite needs frames of one size, not {sorted(sizes)}")
        self.frames = frames
        self.anchor = anchor


def grid(text: str, **legend: str) -> Picture:
    """A picture from rows of palette letters, with "." for clear. A legend renames letters."""
    rows = textwrap.dedent(text).strip("\n").rstrip().splitlines()
    picture = Picture(max(map(len, rows), default=0), len(rows))
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            picture.dot(x, y, legend.get(letter, letter))
    return picture


def lettering(text: str, colour: str = "white", small: bool = False) -> Picture:
    """A line of text in the arcade's font: capitals are 15 pixels tall, or 5 if small."""
    font = _font(small)
    ascent, descent = font.getmetrics()
    picture = Picture(max(1, round(font.getlength(text))), ascent + descent)
    draw = ImageDraw.Draw(picture._image)
    draw.fontmode = "1"
    draw.text((0, 0), text, rgba(colour), font)
    for at, letter in enumerate(text if small else ""):
        if letter in "0123456789":
            digit = grid(_DIGITS, x=colour).cropped(4 * int(letter), 0, 3, 5)
            left = round(font.getlength(text[:at]))
            picture.rect(left, ascent - 5, 3, 5, "clear").stamp(digit, left, ascent - 5)
    top, bottom = (ascent - 6, ascent + 1) if small else (ascent - 15, ascent + 4)
    return picture.cropped(0, top, picture.width, bottom - top)


def can_letter(text: str) -> bool:
    """Whether the arcade's font has every letter."""
    font = _font(False)
    missing = bytes(font.getmask("\uffff"))
    return all(letter == " " or bytes(font.getmask(letter)) != missing for letter in text)


def read_picture(path: Path | BinaryIO, largest: int | None = None) -> Picture:
    """Raises ValueError, with the file's name, unless it is whole and no larger than that."""
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path) as image:
            if largest and image.format != "PNG":
                raise ValueError(f"{path}: this is a {image.format} inside: save it as a PNG")
            if largest and max(image.size) > largest:
                size = f"{image.width}x{image.height}"
                raise ValueError(f"{path}: it is {size} pixels: make it {largest} at most each way")
            return Picture._of(_as_rgba(image))
    except FileNotFoundError:
        raise
    except Image.DecompressionBombError:
        raise ValueError(f"{path}: it has far too many pixels: make it smaller") from None
    except (OSError, SyntaxError):
        raise ValueError(f"{path}: this is no PNG, or is damaged: save it again") from None


def _as_rgba(image: Image.Image) -> Image.Image:
    """Pillow would cut 16-bit grey off at 255, and misses the clear colour at other depths."""
    clear = image.info.get("transparency")
    packing = str(image.tile[0][3]) if image.format == "PNG" else ""  # type: ignore[attr-defined]
    if image.mode.startswith("I"):
        levels = image.convert("I")
        grey = levels.point(lambda level: level / 257 + 0.5).convert("L")
        solid = bytes(
            0 if level == clear else 255 for level in memoryview(levels.tobytes()).cast("i")
        )
        return Image.merge("RGBA", (grey, grey, grey, Image.frombytes("L", image.size, solid)))
    if clear is not None and packing in ("L;2", "L;4") and clear < (most := 2 ** int(packing[2])):
        image.info["transparency"] = clear * 255 // (most - 1)
    elif clear is not None and packing == "RGB;16B":
        image.info["transparency"] = tuple(level >> 8 for level in clear)
    return image.convert("RGBA")


def _name(pixel: Rgba) -> str:
    return NAMES.get(pixel, "") if pixel[3] else "clear"


@cache
def _font(small: bool) -> ImageFont.FreeTypeFont:
    # At these sizes one pixel of the design is one pixel of the picture.
    name, size = ("small.woff", 8) if small else ("text.woff", 27)
    return ImageFont.truetype(_FONTS / name, size, layout_engine=ImageFont.Layout.BASIC)


def image_of(picture: Picture) -> Image.Image:
    """For the build. Pillow is no part of what games are promised."""
    return picture._image
