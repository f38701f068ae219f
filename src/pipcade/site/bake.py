"""Turns one game into the files that its page needs."""

import hashlib
from dataclasses import asdict, dataclass
from typing import Any

from PIL import Image

from .. import _players
from .._declaration import problems
from .._shelf import Cartridge, GameError, blame
from ..art import PALETTE, Sprite
from ..engine import TICKS_PER_SECOND, Pen
from ..engine._buttons import BUTTON_NAMES, BUTTONS
from ..engine._replay import encode
from . import atlas, parcel, poster
from .brand import PREVIEW_SIZE

_DEMO_TICKS = 30 * TICKS_PER_SECOND


@dataclass(frozen=True)
class Baked:
    name: str
    files: dict[str, bytes]  # by path in the site
    facts: dict[str, Any]  # plain JSON, for the templates and the page's script


def bake(cartridge: Cartridge, quick: bool = False) -> Baked:
    """`quick` is for live reload: no demo and no preview, and errors always have line numbers."""
    for field, problem in problems(cartridge.game):
        raise GameError(f"{cartridge.folder / 'game.py'}: {field} {problem}")
    try:
        return _bake(cartridge, quick)
    except Exception as error:
        raise GameError(blame(error, cartridge.folder)) from error


def stamped(name: str, content: bytes) -> str:
    """A file name with a hash of its content, so that two builds can never be mixed."""
    stem, ending = name.rsplit(".", 1)
    return f"{stem}.{hashlib.sha256(content).hexdigest()[:8]}.{ending}"


def _bake(cartridge: Cartridge, quick: bool) -> Baked:
    game = cartridge.game
    sprites, theme = atlas.sprites_of(cartridge), atlas.theme_of(cartridge)
    logo, backdrop = (sprites[name].frames[0]._image for name in atlas.PAGE_SPRITES)
    scene = _poster(cartridge, sprites, quick)
    contents = {
        "logo.webp": atlas.webp(logo),
        "backdrop.webp": atlas.webp(backdrop),
        "poster.png": atlas.png(scene),
        "preview.png": atlas.png(scene if quick else _preview(scene, logo, backdrop, theme.page)),
        "game.bin": parcel.of_game(cartridge, sprites, [] if quick else _demos(cartridge), quick),
    }
    names = {name: stamped(name, content) for name, content in contents.items()}
    facts = {
        "name": game.name,
        "title": game.title,
        "tagline": game.tagline,
        "instructions": list(game.instructions),
        "size": list(game.size),
        "buttons": {
            BUTTON_NAMES[BUTTONS.index(button.bit)]: button.label for button in game.buttons
        },
        "swipes": game.swipes,
        "tap_grid": game.tap_grid,
        "levels": list(game.levels),
        "level_word": game.level_word,
        "options": [asdict(option) for option in game.options],
        "awards": [asdict(award) for award in game.awards],
        "exports": [game.exports[0], sorted(game.exports[1])] if game.exports else None,
        "speaks": _speaks(cartridge),
        "colours": {
            part: PALETTE[getattr(theme, part)] for part in ("page", "panel", "edge", "accent")
        },
        "logo_size": list(logo.size),
        "backdrop_size": list(backdrop.size),
        "files": {name.split(".")[0]: stamp for name, stamp in names.items()},
    }
    files = {f"{game.name}/{names[name]}": content for name, content in contents.items()}
    return Baked(game.name, files, facts)


def _player(cartridge: Cartridge, seed: int) -> _players.Policy:
    bot = cartridge.part("bot")
    return _players.simulated(bot, _players.FAIR, seed) if bot else _players.idler


def _demos(cartridge: Cartridge) -> list[str]:
    """The bot's runs, recorded now so that the page needs no bot."""
    if not cartridge.part("bot"):
        return []
    game = cartridge.game
    level, seed, _ = atlas.theme_of(cartridge).poster
    setups = [_players.setup_for(game, seed, level), _players.setup_for(game, seed + 1)]
    runs = [_players.play(game, s, _player(cartridge, s.seed), _DEMO_TICKS) for s in setups]
    return [encode(run.recording()) for run in runs]


def _poster(cartridge: Cartridge, sprites: dict[str, Sprite], quick: bool) -> Image.Image:
    game = cartridge.game
    level, seed, tick = atlas.theme_of(cartridge).poster
    setup = _players.setup_for(game, seed, min(level, len(game.levels)))
    player = _players.idler if quick else _player(cartridge, seed)
    run = _players.play(game, setup, player, 0 if quick else tick)
    pen = Pen(run.outcome or "playing", run.tick)
    game.draw(run.state, pen)
    return poster.paint(game, sprites, pen)


def _speaks(cartridge: Cartridge) -> bool:
    """Whether to leave room for a text box from the start, so that the page does not jump."""
    game, pen = cartridge.game, Pen()
    game.draw(game.start(_players.setup_for(game, 1)), pen)
    return "say" in pen._extras


def _preview(scene: Image.Image, logo: Image.Image, tile: Image.Image, colour: str) -> Image.Image:
    """The logo beside the scene, at twice their size."""
    width, height = PREVIEW_SIZE[0] // 2, PREVIEW_SIZE[1] // 2
    card = Image.new("RGBA", (width, height), PALETTE[colour])
    for top in range(0, height, tile.height):
        for left in range(0, width, tile.width):
            card.alpha_composite(tile, (left, top))
    left = max(width // 2, width - scene.width - 32)
    card.paste(scene, (left, (height - scene.height) // 2))
    card.paste(logo, ((left - logo.width) // 2, (height - logo.height) // 2), logo)
    return card.resize(PREVIEW_SIZE, Image.Resampling.NEAREST)
