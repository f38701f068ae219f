"""The pictures that Downriver and The Flood add to those of the first mode."""

from pipcade.art import Sprite

from . import creatures, fittings, land, supports

SPRITES: dict[str, Sprite] = {
    name: sprite
    for part in (land, supports, fittings, creatures)
    for name, sprite in part.SPRITES.items()
}
