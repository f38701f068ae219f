"""What a game is written against. This code runs unchanged on CPython and in the browser.

The names below are public. The modules that they come from are not.
"""

from .buttons import ACTION, DOWN, LEFT, POINTER, RIGHT, SECOND, UP, Pad
from .contract import LOST, TICKS_PER_SECOND, WON, Award, Button, Game, Option, Result, Setup
from .dice import Dice, noise
from .effects import Effects
from .maths import ONE, TURN, clamp, cos, isqrt, lerp, seconds, sign, sin
from .pen import Pen
from .pieces import unroll
from .states import from_plain, to_plain

__all__ = [
    "ACTION",
    "DOWN",
    "LEFT",
    "LOST",
    "ONE",
    "POINTER",
    "RIGHT",
    "SECOND",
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
    "unroll",
]
