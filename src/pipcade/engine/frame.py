"""A frame: all that a scene said to its pen. This is the arcade's end of a pen, not a game's."""

from typing import Any

from .effects import Effects
from .pen import Pen


class Frame:
    """Each mark and HUD item is the name of the pen's method, then its arguments."""

    def __init__(self, pen: Pen) -> None:
        self.marks = pen._marks
        self.hud = pen._hud
        self.extras = pen._extras  # say, choice, prompt, music and hum: the last call stands
        self.camera = pen._camera


def frame_of(pen: Pen) -> Frame:
    return Frame(pen)


def effects_of(effects: Effects) -> list[tuple[Any, ...]]:
    """The list itself, which its reader may add to or empty."""
    return effects._list


def give_totals(pen: Pen, totals: dict[str, int]) -> None:
    pen._totals = totals


def reuse_parts(pen: Pen, parts: list[Any]) -> None:
    """Have the pen name the steady parts that the page has seen, in place of drawing them."""
    pen._parts = parts
