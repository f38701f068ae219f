"""What a game is written against. This code runs unchanged on CPython and in the browser.

The names below are public. Modules that start with an underscore are not.
"""

from ._buttons import ACTION, DOWN, LEFT, RIGHT, UP, Pad
from ._contract import LOST, TICKS_PER_SECOND, WON, Award, Button, Game, Option, Result, Setup
from ._dice import Dice, noise
from ._effects import Effects
from ._maths import ONE, TURN, clamp, cos, isqrt, lerp, seconds, sign, sin
from ._pen import Pen
from ._records import from_plain, to_plain

__all__ = [
    "ACTION",
    "DOWN",
    "LEFT",
    "LOST",
    "ONE",
    "RIGHT",
    "TICKS_PER_SECOND",
    "TURN",
    "UP",
    "WON",
    "Award",
    "Button",
    "Dice",
    "Effects",
    "Game",
    "Option",
    "Pad",
    "Pen",
    "Result",
    "Setup",
    "clamp",
    "cos",
    "from_plain",
    "isqrt",
    "lerp",
    "noise",
    "seconds",
    "sign",
    "sin",
    "to_plain",
]
