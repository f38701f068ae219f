"""Pixel art as text grids and code. A game's `art.py` sets `SPRITES`, `THEME` and `MAP`.

This runs under CPython when the site is built, so it may use any Python, `math` and `random` too.
"""

from .map import Map
from .palette import PALETTE
from .picture import Picture, Sprite, grid, lettering
from .theme import Theme

__all__ = ["PALETTE", "Map", "Picture", "Sprite", "Theme", "grid", "lettering"]
