"""Pixel art as text grids and drawing code. A game's `art.py` sets `SPRITES` and `THEME`.

This runs under CPython when the site is built, so it may use any Python, `math` and `random` too.
"""

from .palette import PALETTE
from .picture import Picture, Sprite, grid, lettering
from .theme import Theme

__all__ = ["PALETTE", "Picture", "Sprite", "Theme", "grid", "lettering"]
