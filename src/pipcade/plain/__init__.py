"""The plain style: one file with an `update` and a `draw`, and variables that change.

Each run of a game executes the file afresh, and its import of this package gives it a screen, a
keyboard and so on of that run's own. The ones here are for editors, which complete names from them.
"""

from .actors import Actor, Rect
from .program import Program
from .tilemap import TileMap
from .world import World

__all__ = [
    "Actor",
    "Rect",
    "TileMap",
    "clock",
    "keyboard",
    "lose",
    "mouse",
    "music",
    "play",
    "pressed",
    "screen",
    "win",
]

_idle = World(Program({}, {}), 0)
screen, keyboard, pressed = _idle.screen, _idle.keyboard, _idle.pressed
mouse, clock = _idle.mouse, _idle.clock
play, music, win, lose = _idle.play, _idle.music, _idle.win, _idle.lose
