"""The buttons, and what the rules learn of them each tick."""

from dataclasses import dataclass

LEFT = 1
RIGHT = 2
UP = 4
DOWN = 8
ACTION = 16
SECOND = 32
POINTER = 64  # the mouse's button, or a finger on the screen

BUTTONS = (LEFT, RIGHT, UP, DOWN, ACTION)  # those of link format 1


@dataclass(frozen=True)
class Pad:
    """One tick of input. Test a button with `pad.held & LEFT` or `pad.pressed & ACTION`."""

    held: int = 0
    pressed: int = 0  # the held buttons that went down on this tick
    tap: tuple[int, int] | None = None  # where the board was tapped on this tick, in pixels
    pointer: tuple[int, int] | None = None  # where it was last seen, in a game with POINTER
