"""The pen: how a scene describes one frame. It only makes lists; the page does the painting."""

from collections.abc import Callable
from typing import Any, TypeVarTuple, Unpack

_Values = TypeVarTuple("_Values")
LARGEST_BOARD = 1024  # a tap is written as two numbers of ten bits


class Pen:
    """Positions are whole pixels, colours are palette names and alphas are percentages.

    Later marks cover earlier ones. Nothing carries over from one frame to the next.
    """

    def __init__(self, screen: str = "playing", clock: int = 0, after: int = 0) -> None:
        self.screen = screen  # title, intro, countdown, playing, won or lost
        self.clock = clock  # ticks for scenery: it goes on when the rules have stopped
        self.after = after  # ticks since the run ended, for the last animation
        self.calm = False  # the player asked for less motion
        self.best = 0  # in an endless mode, the player's best distance before this run
        self._totals: dict[str, int] = {}
        self._begin()

    def _begin(self) -> None:
        self._marks: list[Any] = []
        self._hud: list[tuple[Any, ...]] = []
        self._extras: dict[str, Any] = {}
        # With a page to remember them, the steady parts of the last frame, in their order.
        self._parts: list[tuple[Any, tuple[Any, ...], Pen]] | None = None
        self._slot = 0
        self._camera: tuple[int, int] | None = None

    def steady(
        self,
        draw: Callable[["Pen", Unpack[_Values]], None],
        *values: Unpack[_Values],  # noqa: UP044 (MicroPython cannot read the star)
    ) -> None:
        """Call `draw(pen, *values)`, unless its marks from the last frame will do.

        It must depend on the values alone, and not on its pen's attributes.
        """
        parts, slot = self._parts, self._slot
        self._slot = slot + 1
        if parts and slot < len(parts) and parts[slot][0] is draw and parts[slot][1] == values:
            part = parts[slot][2]
            self._marks.append(slot)
        else:
            part = object.__new__(type(self))
            part._begin()
            draw(part, *values)
            if parts is None:
                self._marks += part._marks
            else:
                parts[slot : slot + 1] = [(draw, values, part)]
                self._marks.append(("steady", part._marks, slot))
        if part._hud or part._extras:
            self._hud += part._hud
            self._extras.update(part._extras)

    # The picture.

    def sprite(
        self,
        name: str,
        x: int,
        y: int,
        frame: int = 0,
        flip: bool = False,
        alpha: int = 100,
        tint: str = "",
    ) -> None:
        """Draw a sprite with its anchor at (x, y). Frames wrap. A tint makes a silhouette."""
        if flip or tint or alpha != 100:
            self._marks.append(("sprite", name, x, y, frame, flip, alpha, tint))
        else:
            self._marks.append(("sprite", name, x, y, frame))

    def row(
        self,
        name: str,
        xs: tuple[int, ...],
        y: int,
        frame: int = 0,
        flip: bool = False,
        alpha: int = 100,
    ) -> None:
        """Draw the same sprite at each of `xs`. One mark, however many copies."""
        self._marks.append(("row", name, xs, y, frame, flip, alpha))

    def tile(
        self, name: str, x: int, y: int, w: int, h: int, dx: int = 0, dy: int = 0, frame: int = 0
    ) -> None:
        """Fill a box with copies of a sprite, slid by (dx, dy). One mark, however many copies."""
        self._marks.append(("tile", name, x, y, w, h, dx, dy, frame))

    def rect(self, x: int, y: int, w: int, h: int, colour: str, alpha: int = 100) -> None:
        self._marks.append(("rect", x, y, w, h, colour, alpha))

    def disc(self, x: int, y: int, radius: int, colour: str, alpha: int = 100) -> None:
        self._marks.append(("disc", x, y, radius, colour, alpha))

    def line(self, points: tuple[int, ...], colour: str, width: int = 1, gap: int = 0) -> None:
        """Join (x0, y0, x1, y1, ...). With a gap, that many pixels are skipped between dots."""
        self._marks.append(("line", points, colour, width, gap))

    def text(self, text: str, x: int, y: int, colour: str = "white") -> None:
        """Small outlined ASCII, centred on (x, y). Screen readers miss it: prefer the HUD."""
        self._marks.append(("text", text, x, y, colour))

    def glow(self, x: int, y: int, radius: int, colour: str, strength: int = 40) -> None:
        """Add rings of coloured light to what is drawn so far."""
        self._marks.append(("glow", x, y, radius, colour, strength))

    def shade(self, colour: str, alpha: int, lights: tuple[int, ...] = ()) -> None:
        """Darken what is drawn so far, except around lights (x0, y0, radius0, x1, ...)."""
        self._marks.append(("shade", colour, alpha, lights))

    def mirror(self, y: int, h: int, alpha: int = 40) -> None:
        """Reflect what is drawn above `y` into the `h` rows below it, with ripples."""
        self._marks.append(("mirror", y, h, alpha))

    def shift(self, dx: int, dy: int) -> None:
        """Move later marks by (dx, dy). `shift(0, 0)` ends it."""
        self._marks.append(("shift", dx, dy))

    def camera(self, x: int, y: int) -> None:
        """Put this point of the world at the board's upper left, for later marks and effects."""
        self._camera = (x, y)
        self._marks.append(("shift", -x, -y))

    def layer(self, name: str, depth: int, y: int = 0, h: int = 0, frame: int = 0) -> None:
        """Tile a band from `y` down, which scrolls at `depth` percent of the camera's speed.

        With no height it fills the board.
        """
        left, top = self._camera or (0, 0)
        dx, dy = -left * depth // 100, y - top * depth // 100
        box = (
            (top + dy, LARGEST_BOARD, h, dx, 0)
            if h
            else (top, LARGEST_BOARD, LARGEST_BOARD, dx, dy)
        )
        self._marks.append(("tile", name, left) + box + (frame,))

    def foreground(self) -> None:
        """Say that the scenery is done. High contrast dims it and outlines later sprites."""
        self._marks.append(("foreground",))

    # Words, which the page shows as real text around the board.

    def stat(self, label: str, value: int | str, corner: bool = False) -> None:
        """A figure in the HUD above the board, or in the lower left corner."""
        self._hud.append(("corner" if corner else "stat", label, value))

    def meter(self, label: str, value: int, most: int, colour: str = "gold") -> None:
        self._hud.append(("meter", label, value, most, colour))

    def icons(self, label: str, sprites: tuple[str, ...], reading: str) -> None:
        """A row of small sprites in the HUD. Screen readers get `reading` in their place."""
        self._hud.append(("icons", label, sprites, reading))

    def say(self, text: str, face: str = "", frame: int = 0, typed: int = -1) -> None:
        """Fill the box below the board, beside a sprite of who speaks. Call it on every frame.

        With `typed`, only that many letters show yet.
        """
        self._extras["say"] = (text, face, frame, typed)

    def choice(self, title: str, cards: tuple[tuple[str, str, str], ...], selected: int) -> None:
        """Offer (sprite, name, detail) cards over the board.

        The rules must move the selection with LEFT and RIGHT and pick with ACTION: a tap on a
        card presses those for the player.
        """
        self._extras["choice"] = (title, cards, selected)

    def prompt(self, buttons: int) -> None:
        """Light these buttons on the touch pad and in the hints: now is the time for them."""
        self._extras["prompt"] = buttons

    def total(self, name: str) -> int:
        """The player's saved total of everything given to `Effects.count(name)`."""
        return self._totals.get(name, 0)

    # Sounds that last as long as they are asked for.

    def music(self, tune: str, energy: int = 0, transpose: int = 0) -> None:
        """Loop a tune. Energy, 0 to 3, brings in its louder tracks and hurries it."""
        self._extras["music"] = (tune, energy, transpose)

    def hum(self, sound: str, hertz: int, volume: int = 100, pan: int = 0) -> None:
        """Hold the first voice of a sound at a pitch that may glide. Pan is -100 to 100."""
        self._extras["hum"] = (sound, hertz, volume, pan)
