"""The pictures that the Depths adds to the temple's."""

from pipcade.art import Picture, Sprite, Theme

from ... import art as temple
from . import blocks, caves, furniture, guardians, guns, icons, parlour, weapons
from .map import depths

SPRITES: dict[str, Picture | Sprite] = {}
for _part in (blocks, caves, furniture, guardians, guns, icons, parlour, weapons):
    SPRITES |= _part.sprites()

MAP = depths(temple.SPRITES | SPRITES)

THEME = Theme(page="ink", panel="night", edge="teal", accent="cyan", poster=(1, 2, 420))
