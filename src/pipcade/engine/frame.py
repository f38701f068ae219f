"""A frame: all that a scene said to its pen. This is the arcade's end of a pen, not a game's."""

from typing import Any

from .effects import Effects
from .pen import Pen


class Frame:
    """Each mark and HUD item is the name of the pen's method, then its arguments."""

    def __init__(self, marks: list[Any], hud: list[Any], extras: dict[str, Any]) -> None:
        self.marks = marks
        self.hud = hud
        self.extras = extras  # say, choice, prompt, music and hum, of which the last call stands


def frame_of(pen: Pen) -> Frame:
    return Frame(pen._marks, pen._hud, pen._extras)


def effects_of(effects: Effects) -> list[tuple[Any, ...]]:
    """The list itself, which its reader may add to or empty."""
    return effects._list


def give_totals(pen: Pen, totals: dict[str, int]) -> None:
    pen._totals = totals


def reuse_parts(pen: Pen, parts: list[Any]) -> None:
    """Have the pen name the steady parts that the page has seen, in place of drawing them."""
    pen._parts = parts
