"""The pictures of Rope Swing."""

from pipcade.art import Sprite, Theme

from . import child, folk, logo, oak, sky, village, water
from .map import MAP as MAP

SPRITES: dict[str, Sprite] = {
    name: sprite
    for part in (child, folk, logo, oak, sky, village, water)
    for name, sprite in part.SPRITES.items()
}

THEME = Theme(page="ink", panel="pine", edge="clay", accent="gold", poster=(1, 1, 346))
