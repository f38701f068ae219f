"""What the menus show of a game's modes. A page fetches none of it until a menu is opened."""

import json
from collections.abc import Callable, Sequence
from typing import Any

from ..art import Map, Picture
from ..art.picture import image_of
from ..headless.loader import GameError, LoadedGame
from . import atlas, brand
from .plain_map import plain_map

_TALLEST_HERO = 40


def declared_map(loaded: LoadedGame) -> Map | None:
    """The mode's own map, if it has one. Raises GameError if it does not fit the mode."""
    found = getattr(loaded.part("art"), "MAP", None)
    if found is None:
        return None
    if not isinstance(found, Map):
        raise GameError(f"{loaded.home}: MAP must be a Map(picture, stops, hero)")
    stops, levels = len(found.stops), len(loaded.game.levels)
    if stops != levels:
        raise GameError(f"{loaded.home}: MAP needs a stop for each level: {levels}, not {stops}")
    if isinstance(found.hero, str) and found.hero not in atlas.sprites_of(loaded):
        raise GameError(f"{loaded.home}: MAP's hero, {found.hero!r}, is not in SPRITES")
    return found


def add_maps(loaded: LoadedGame, posters: Sequence[str], add: Callable[[str, bytes], str]) -> str:
    """`add` puts a file in the game's folder and names it. Returns the name of their index."""
    modes = zip(loaded.modes(), posters, strict=True)
    index = {mode.game.name: _entry(mode, add) | {"poster": poster} for mode, poster in modes}
    return add("maps.json", json.dumps(index, separators=(",", ":")).encode())


def _entry(loaded: LoadedGame, add: Callable[[str, bytes], str]) -> dict[str, Any]:
    """A `ModeMap` of web/src/menus/context.ts."""
    game = loaded.game
    drawn = declared_map(loaded) or plain_map(len(game.levels), atlas.theme_of(loaded))
    hero = image_of(_hero(loaded, drawn.hero))
    hero = hero.crop(hero.getbbox())
    return {
        "picture": add("map.png", atlas.png(image_of(drawn.picture))),
        "size": (drawn.picture.width, drawn.picture.height),
        "stops": drawn.stops,
        "hero": add("hero.png", atlas.png(hero)),
        "hero_size": hero.size,
        "tagline": game.tagline,
    }


def _hero(loaded: LoadedGame, hero: str | Picture) -> Picture:
    sprites = atlas.sprites_of(loaded)
    # A plain map borrows the first mode's hero, then a sprite of that name, then the arcade's own.
    if not hero and (first := declared_map(loaded.first())):
        hero = first.hero
    if hero:
        return hero if isinstance(hero, Picture) else sprites[hero].frames[0]
    sprite = sprites.get("hero")
    return sprite.frames[0] if sprite and sprite.frames[0].height <= _TALLEST_HERO else brand.pip()
