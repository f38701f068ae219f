"""Toro's pictures."""

from pipcade.art import Picture, Sprite, Theme

from . import bull, land, props, signs, stands, things
from .map import MAP as MAP

SPRITES: dict[str, Picture | Sprite] = {}
for _part in (bull, things, props, land, stands, signs):
    SPRITES.update(_part.SPRITES)

THEME = Theme(page="umber", panel="night", edge="clay", accent="gold", poster=(6, 4, 260))
