"""What a plain game draws with. It takes fractions, and checks names while the line is known."""

from typing import Any

from ..engine import Pen
from ..engine.frame import frame_of
from ..engine.pen import LARGEST_BOARD
from ..extras import turned
from .mistakes import Mistake, no_such, point, whole

_HEX = "0123456789abcdefABCDEF"
_LINE = 8  # pixels from one line of text to the next
_PAINTS = [
    "fill",
    "blit",
    "rect",
    "circle",
    "line",
    "text",
    "camera",
    "stat",
    "say",
    "burst",
    "shake",
]


class Screen:
    """A colour is a name such as "red", hex such as "#ff8800", or (red, green, blue)."""

    def __init__(self, world: Any) -> None:
        self._world = world

    def fill(self, colour: Any) -> None:
        pen, (width, height) = self._world.pen(), self._world.size
        left, top = frame_of(pen).camera or (0, 0)
        pen.rect(left, top, width, height, self._colour(colour))

    def blit(self, image: str, x: Any = 0, y: float = 0) -> None:
        """Draw a sprite with its upper left corner at (x, y)."""
        x, y = point(x, y)
        width, height = self._world.size_of(image)
        self._world.pen().sprite(image, whole(x, "x") + width // 2, whole(y, "y") + height // 2)

    def rect(self, x: float, y: float, width: float, height: float, colour: Any = "white") -> None:
        box = whole(x, "x"), whole(y, "y"), whole(width, "width"), whole(height, "height")
        self._world.pen().rect(box[0], box[1], box[2], box[3], self._colour(colour))

    def circle(self, x: float, y: float, radius: float, colour: Any = "white") -> None:
        x, y, radius = whole(x, "x"), whole(y, "y"), whole(radius, "radius")
        self._world.pen().disc(x, y, radius, self._colour(colour))

    def line(
        self, x1: float, y1: float, x2: float, y2: float, colour: Any = "white", width: float = 1
    ) -> None:
        ends = whole(x1, "x1"), whole(y1, "y1"), whole(x2, "x2"), whole(y2, "y2")
        self._world.pen().line(ends, self._colour(colour), whole(width, "width"))

    def text(self, text: Any, x: Any, y: float = 0, colour: Any = "white", size: int = 1) -> None:
        """Small letters, centred on (x, y)."""
        x, y = point(x, y)
        pen, colour, size = self._world.pen(), self._colour(colour), whole(size, "size")
        x, y, text = whole(x, "x"), whole(y, "y"), str(text)
        if len(text.encode()) != len(text):
            raise Mistake(f"screen.text has only English letters: show {text!r} with screen.say")
        for line in text.split("\n"):
            if size == 1:
                pen.text(line, x, y, colour)
            else:  # web/src/extras/sprites.ts makes a sprite of this name
                pen.sprite(turned(f'"{colour} {line}', 0, 100 * min(max(1, size), 16)), x, y)
            y += _LINE * size

    def camera(self, x: float, y: float = 0) -> None:
        """Draw what follows with this point of the world at the upper left."""
        self._world.pen().camera(whole(x, "x"), whole(y, "y"))

    def stat(self, label: str, value: Any) -> None:
        """A figure above the board, beside the score."""
        self._world.pen().stat(str(label), value if type(value) is int else str(value))

    def say(self, text: Any) -> None:
        """Words below the board, in any language."""
        self._world.pen().say(str(text))

    def burst(self, x: float, y: float, colour: Any = "white") -> None:
        """Throw sparks."""
        colours = (self._colour(colour),) * 2 + ("white",)
        self._world.effects.burst(whole(x, "x"), whole(y, "y"), colours, 18, speed=80)

    def shake(self) -> None:
        self._world.effects.shake(3)

    def __getattr__(self, name: str) -> Any:
        if name[0] == "_":
            raise AttributeError(name)
        raise no_such("way to draw called", name, _PAINTS, "use screen." + ", ".join(_PAINTS))

    def _colour(self, colour: Any) -> str:
        colours = self._world.program.colours
        if isinstance(colour, (tuple, list)) and len(colour) == 3:
            levels = [min(max(whole(level, "a colour's level"), 0), 255) for level in colour]
            return "#" + "".join([f"{level:02x}" for level in levels])
        if isinstance(colour, str):
            is_hex = colour[:1] == "#" and len(colour) in (4, 7) and not colour[1:].strip(_HEX)
            if is_hex or colour in colours:
                return colour
        raise no_such("colour", colour, colours, 'use a name such as "red", or hex: "#ff8800"')


def draw_turned(pen: Pen, actor: Any, size: tuple[int, int]) -> None:
    """Draw an actor's sprite about its middle."""
    x, y = whole(actor.x, "an Actor's x"), whole(actor.y, "an Actor's y")
    image, flip = actor.image, bool(actor.flip)
    if actor.angle or actor.scale != 1:
        angle, scale = whole(actor.angle, "angle"), whole(100 * actor.scale, "scale")
        if max(size) * scale > 100 * LARGEST_BOARD:
            raise Mistake(f"a scale of {actor.scale} makes {image!r} over {LARGEST_BOARD} pixels")
        if scale < 1:
            return
        # The page flips last, which turns the other way.
        image = turned(image, -angle if flip else angle, scale)
    pen.sprite(image, x + (size[0] & flip), y, 0, flip)
