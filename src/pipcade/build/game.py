"""Turns one game into the files that its page needs."""

import hashlib
from dataclasses import asdict

from PIL import Image

from ..art import PALETTE, Sprite
from ..art.picture import image_of
from ..engine import TICKS_PER_SECOND, Pen
from ..engine.buttons import BUTTON_NAMES, BUTTONS
from ..engine.frame import frame_of
from ..headless import players, render
from ..headless.declaration import problems
from ..headless.loader import GameError, LoadedGame, blame
from ..headless.stepper import Policy, Stepper
from ..replay.link import encode
from . import archive, atlas
from .brand import PREVIEW_SIZE
from .built import BuiltGame

_DEMO_TICKS = 30 * TICKS_PER_SECOND


def build_game(loaded: LoadedGame, quick: bool = False) -> BuiltGame:
    """`quick` is for live reload: no demo and no preview, and errors always have line numbers."""
    for field, problem in problems(loaded.game):
        raise GameError(f"{loaded.folder / 'game.py'}: {field} {problem}")
    try:
        return _build(loaded, quick)
    except Exception as error:
        raise GameError(blame(error, loaded.folder)) from error


def stamped(name: str, content: bytes) -> str:
    """A file name with a hash of its content, so that two builds can never be mixed."""
    stem, ending = name.rsplit(".", 1)
    return f"{stem}.{hashlib.sha256(content).hexdigest()[:8]}.{ending}"


def _build(loaded: LoadedGame, quick: bool) -> BuiltGame:
    game = loaded.game
    sprites, theme = atlas.sprites_of(loaded), atlas.theme_of(loaded)
    logo, backdrop = (image_of(sprites[name].frames[0]) for name in atlas.PAGE_SPRITES)
    scene = _poster(loaded, sprites, quick)
    contents = {
        "logo.webp": atlas.webp(logo),
        "backdrop.webp": atlas.webp(backdrop),
        "poster.png": atlas.png(scene),
        "preview.png": atlas.png(scene if quick else _preview(scene, logo, backdrop, theme.page)),
        "game.bin": archive.of_game(loaded, sprites, [] if quick else _demos(loaded), quick),
    }
    names = {name: stamped(name, content) for name, content in contents.items()}
    manifest = {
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
        "speaks": _speaks(loaded),
        "colours": {
            part: PALETTE[getattr(theme, part)] for part in ("page", "panel", "edge", "accent")
        },
        "logo_size": list(logo.size),
        "backdrop_size": list(backdrop.size),
        "files": {name.split(".")[0]: stamp for name, stamp in names.items()},
    }
    files = {f"{game.name}/{names[name]}": content for name, content in contents.items()}
    return BuiltGame(game.name, files, manifest)


def _player(loaded: LoadedGame, seed: int) -> Policy:
    bot = loaded.part("bot")
    return players.simulated(bot, players.FAIR, seed) if bot else players.idler


def _demos(loaded: LoadedGame) -> list[str]:
    """The bot's runs, recorded now so that the page needs no bot."""
    if not loaded.part("bot"):
        return []
    game = loaded.game
    level, seed, _ = atlas.theme_of(loaded).poster
    setups = [players.setup_for(game, seed, level), players.setup_for(game, seed + 1)]
    runs = [Stepper(game, s).play(_player(loaded, s.seed), _DEMO_TICKS) for s in setups]
    return [encode(run.recording()) for run in runs]


def _poster(loaded: LoadedGame, sprites: dict[str, Sprite], quick: bool) -> Image.Image:
    game = loaded.game
    level, seed, tick = atlas.theme_of(loaded).poster
    setup = players.setup_for(game, seed, min(level, len(game.levels)))
    player = players.idler if quick else _player(loaded, seed)
    run = Stepper(game, setup).play(player, 0 if quick else tick)
    pen = Pen(run.outcome or "playing", run.tick)
    game.draw(run.state, pen)
    return render.paint(game, sprites, frame_of(pen))


def _speaks(loaded: LoadedGame) -> bool:
    """Whether to leave room for a text box from the start, so that the page does not jump."""
    game, pen = loaded.game, Pen()
    game.draw(game.start(players.setup_for(game, 1)), pen)
    return "say" in frame_of(pen).extras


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
