"""The game's pictures."""

from pipcade.art import Picture, Sprite, Theme

from . import adventurer, blocks, daylight, halls, logo, machinery, pal, sparks, treasure
from .map import temple

SPRITES: dict[str, Picture | Sprite] = {}
for _part in (adventurer, blocks, daylight, halls, logo, machinery, pal, sparks, treasure):
    SPRITES |= _part.sprites()

MAP = temple(SPRITES)

THEME = Theme(page="ink", panel="night", edge="teal", accent="cyan", poster=(10, 2, 114))
