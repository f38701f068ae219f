"""Paints one frame with Pillow, for pictures that must exist before any browser does.

It follows web/src/picture/painter.ts mark for mark, without the effects that play out over time.
"""

import math
from typing import Any

from PIL import Image, ImageChops, ImageDraw, ImageOps

from ..art import Sprite, lettering
from ..art.palette import rgba
from ..art.picture import image_of
from ..engine import Game
from ..engine.frame import Frame
from .turning import derived

_RINGS = (100, 78, 56, 34)  # of a light's radius, in percent


def paint(game: Game[Any], sprites: dict[str, Sprite], frame: Frame) -> Image.Image:
    painter = _Painter(game.size, sprites)
    for kind, *arguments in frame.marks:
        getattr(painter, kind)(*arguments)
    return painter.image.convert("RGB")


class _Painter:
    def __init__(self, size: tuple[int, int], sprites: dict[str, Sprite]) -> None:
        self.image = Image.new("RGBA", size, rgba("ink"))
        self._sprites = dict(sprites)
        self._dx = self._dy = 0

    def sprite(
        self,
        name: str,
        x: int,
        y: int,
        frame: int,
        flip: bool = False,
        alpha: int = 100,
        tint: str = "",
    ) -> None:
        image = self._frame(name, frame)
        left, top = self._sprites[name].anchor
        if flip:
            image, left = ImageOps.mirror(image), image.width - left
        if tint:
            shape = image.getchannel("A")
            image = Image.new("RGBA", image.size, rgba(tint))
            image.putalpha(shape)
        self._lay(image, x - left, y - top, alpha)

    def row(
        self, name: str, xs: tuple[int, ...], y: int, frame: int, flip: bool, alpha: int
    ) -> None:
        for x in xs:
            self.sprite(name, x, y, frame, flip, alpha)

    def tile(self, name: str, x: int, y: int, w: int, h: int, dx: int, dy: int, frame: int) -> None:
        tile = self._frame(name, frame)
        box = Image.new("RGBA", (max(w, 0), max(h, 0)))
        for top in range(dy % tile.height - tile.height, h, tile.height):
            for left in range(dx % tile.width - tile.width, w, tile.width):
                box.paste(tile, (left, top))
        self._lay(box, x, y)

    def rect(self, x: int, y: int, w: int, h: int, colour: str, alpha: int = 100) -> None:
        self._lay(Image.new("RGBA", (max(w, 0), max(h, 0)), rgba(colour)), x, y, alpha)

    def disc(self, x: int, y: int, radius: int, colour: str, alpha: int) -> None:
        layer = Image.new("RGBA", self.image.size)
        layer.paste(rgba(colour), mask=self._disc(x, y, radius, 255))
        self._lay(layer, -self._dx, -self._dy, alpha)

    def line(self, points: tuple[int, ...], colour: str, width: int, gap: int) -> None:
        count = 0
        for at in range(0, len(points) - 3, 2):
            x0, y0, x1, y1 = points[at : at + 4]
            steps = max(abs(x1 - x0), abs(y1 - y0), 1)
            for step in range(1 if at else 0, steps + 1):
                if count % (gap + 1) == 0:
                    x = math.floor(x0 + (x1 - x0) * step / steps + 0.5) - width // 2
                    y = math.floor(y0 + (y1 - y0) * step / steps + 0.5) - width // 2
                    self.rect(x, y, width, width, colour)
                count += 1

    def text(self, text: str, x: int, y: int, colour: str) -> None:
        words = lettering(text, colour, small=True).outlined(corners=True)
        self._lay(image_of(words), x - words.width // 2, y - words.height // 2)

    def glow(self, x: int, y: int, radius: int, colour: str, strength: int) -> None:
        for ring in _RINGS:
            light = Image.new("RGBA", self.image.size, "black")
            level = min(255, 255 * strength // 100 // len(_RINGS))
            light.paste(rgba(colour), mask=self._disc(x, y, radius * ring // 100, level))
            self.image = ImageChops.add(self.image, light)

    def shade(self, colour: str, alpha: int, lights: tuple[int, ...]) -> None:
        cover = Image.new("L", self.image.size, 255 * alpha // 100)
        for at in range(0, len(lights), 3):
            x, y, radius = lights[at : at + 3]
            for ring in _RINGS:
                cover.paste(0, mask=self._disc(x, y, radius * ring // 100, 115))
        self.image.paste(rgba(colour), mask=cover)

    def mirror(self, y: int, h: int, alpha: int) -> None:
        y += self._dy
        for row in range(min(h, y)):
            strip = self.image.crop((0, y - 1 - row, self.image.width, y - row))
            sway = round(math.sin(row * 0.9) * min(2, row / 6))
            self._lay(strip, sway - self._dx, y + row - self._dy, alpha)

    def shift(self, dx: int, dy: int) -> None:
        self._dx, self._dy = dx, dy

    def foreground(self) -> None:
        """Only high contrast treats the foreground differently."""

    def _frame(self, name: str, frame: int) -> Image.Image:
        if name not in self._sprites and (made := derived(name, self._sprites)):
            self._sprites[name] = made
        if name not in self._sprites:
            raise LookupError(f"the scene draws {name!r}, which is not in SPRITES")
        frames = self._sprites[name].frames
        return image_of(frames[frame % len(frames)])

    def _disc(self, x: int, y: int, radius: int, level: int) -> Image.Image:
        mask = Image.new("L", self.image.size)
        x, y = x + self._dx, y + self._dy
        for row in range(-radius, radius + 1):
            half = math.isqrt(radius * radius + radius - row * row)
            ImageDraw.Draw(mask).line((x - half, y + row, x + half, y + row), level)
        return mask

    def _lay(self, image: Image.Image, x: int, y: int, alpha: int = 100) -> None:
        mask = image.getchannel("A").point(lambda level: level * alpha // 100)
        self.image.paste(image.convert("RGB"), (x + self._dx, y + self._dy), mask)
