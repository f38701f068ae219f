"""Effects: things that a scene sets off once and the page plays out. Rules never see them."""

from typing import Any


class Effects:
    def __init__(self) -> None:
        self._list: list[tuple[Any, ...]] = []

    def sound(self, name: str, pitch: int = 0, volume: int = 100, pan: int = 0) -> None:
        """Play a sound, `pitch` semitones higher. Pan is -100 (left) to 100 (right)."""
        self._list.append(("sound", name, pitch, volume, pan))

    def burst(
        self,
        x: int,
        y: int,
        colours: tuple[str, ...],
        count: int = 12,
        *,
        speed: int = 60,
        life: int = 30,
        gravity: int = 200,
        angle: int = -90,
        spread: int = 360,
        size: int = 2,
        width: int = 0,
    ) -> None:
        """Throw particles from a line `width` wide, centred on (x, y).

        They leave at up to `speed` pixels a second, within `spread` degrees around `angle`
        (-90 is up), gain `gravity` each second and last up to `life` ticks.
        """
        self._list.append(
            ("burst", x, y, colours, count, speed, life, gravity, angle, spread, size, width)
        )

    def animate(
        self,
        sprite: str,
        x: int,
        y: int,
        pace: int = 4,
        *,
        dx: int = 0,
        dy: int = 0,
        flip: bool = False,
    ) -> None:
        """Show each frame of a sprite for `pace` ticks, drifting (dx, dy) pixels a second."""
        self._list.append(("animate", sprite, x, y, pace, dx, dy, flip))

    def popup(self, text: str, x: int, y: int, colour: str = "white") -> None:
        """Float a few words up from a point."""
        self._list.append(("popup", text, x, y, colour))

    def shake(self, pixels: int = 2) -> None:
        self._list.append(("shake", pixels))

    def freeze(self) -> None:
        """Hit-stop: hold the picture for 50 ms. The rules go on, and a press ends it early."""
        self._list.append(("freeze",))

    def flash(self, colour: str = "white") -> None:
        """Wash the board with a colour. The page allows two of these a second at most."""
        self._list.append(("flash", colour))

    def announce(self, text: str) -> None:
        """Tell screen readers something that matters."""
        self._list.append(("announce", text))

    def count(self, name: str, amount: int = 1) -> None:
        """Add to a total that is saved for good. Replays and demos add nothing."""
        self._list.append(("count", name, amount))
