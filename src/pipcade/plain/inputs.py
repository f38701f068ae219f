"""The keyboard, the mouse and the clock, as a plain game reads them."""

from typing import Any

from ..engine import ACTION, DOWN, LEFT, POINTER, RIGHT, SECOND, TICKS_PER_SECOND, UP, Pad
from .mistakes import Mistake, no_such

KEYS = {"left": LEFT, "right": RIGHT, "up": UP, "down": DOWN, "space": ACTION, "x": SECOND}
_ALL_KEYS = "use left, right, up, down, space or x (W, A, S and D work as the arrows)"


class Keys:
    """Each is True or False. Only those that the game mentions are set."""

    left: bool
    right: bool
    up: bool
    down: bool
    space: bool
    x: bool

    def __getattr__(self, name: str) -> Any:
        if name[0] == "_":
            raise AttributeError(name)
        if name in KEYS:
            raise Mistake(f'name this key at the top: BUTTONS = {{"{name}": "What it does"}}')
        raise no_such("key", name, KEYS if len(name) > 1 else (), _ALL_KEYS)


def set_keys(keys: Keys, names: list[str], bits: int) -> None:
    for name in names:
        setattr(keys, name, bool(bits & KEYS[name]))


class Mouse:
    """The mouse or a finger."""

    def __init__(self) -> None:
        self.x = self.y = 0
        self.pos = (0, 0)
        self.down = False
        self.clicked = False  # it went down on this tick


def set_mouse(mouse: Mouse, pad: Pad, size: tuple[int, int]) -> None:
    mouse.x, mouse.y = mouse.pos = pad.pointer or (size[0] // 2, size[1] // 2)
    mouse.down, mouse.clicked = bool(pad.held & POINTER), bool(pad.pressed & POINTER)


class Clock:
    """The game's own time, which stops in a pause and is the same in a replay."""

    def __init__(self) -> None:
        self.ticks = 0

    @property
    def seconds(self) -> float:
        return self.ticks / TICKS_PER_SECOND

    def every(self, seconds: float) -> bool:
        """True for one update in each stretch of this many seconds."""
        return self.ticks % max(1, round(seconds * TICKS_PER_SECOND)) == 0
