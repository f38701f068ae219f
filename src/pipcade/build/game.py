"""Turns one game into the files that its page needs."""

import hashlib
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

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
from ..replay.modes import mode_of, split_key
from . import archive, atlas
from .brand import PREVIEW_SIZE
from .built import BuiltGame
from .maps import add_maps

_DEMO_TICKS = 30 * TICKS_PER_SECOND


def build_game(loaded: LoadedGame, quick: bool = False) -> BuiltGame:
    """`quick` is for live reload: no demo and no preview, and errors always have line numbers."""
    files: dict[str, bytes] = {}

    def add(name: str, content: bytes) -> str:
        files[f"{loaded.game.name}/{stamped(name, content)}"] = content
        return stamped(name, content)

    try:
        modes = [_build(mode, quick, files) for mode in _sound_modes(loaded)]
        maps = add_maps(loaded, [mode["files"]["poster"] for mode in modes], add)
    except Exception as error:
        raise GameError(blame(error, loaded.folder)) from error
    game = loaded.game
    whole = {"name": game.name, "title": game.title, "daily_modes": game.daily_modes}
    modes = [mode | whole for mode in modes]
    return BuiltGame(game.name, files, modes[0] | {"modes": modes, "maps": maps})


def _sound_modes(loaded: LoadedGame) -> Iterator[LoadedGame]:
    for mode in loaded.modes():
        for field, problem in problems(mode.game):
            raise GameError(f"{mode.home / 'game.py'}: {field} {problem}")
        yield mode


def stamped(name: str, content: bytes) -> str:
    """A file name with a hash of its content, so that two builds can never be mixed."""
    stem, ending = name.rsplit(".", 1)
    return f"{stem}.{hashlib.sha256(content).hexdigest()[:8]}.{ending}"


def _build(loaded: LoadedGame, quick: bool, files: dict[str, bytes]) -> dict[str, Any]:
    """Add one mode's files to the game's, and return its manifest."""
    game = loaded.game
    sprites, theme = atlas.sprites_of(loaded), atlas.theme_of(loaded)
    logo, backdrop = (image_of(sprites[name].frames[0]) for name in atlas.PAGE_SPRITES)
    scene = _poster(loaded, sprites, quick)
    contents = {
        "logo.webp": atlas.webp(logo),
        "backdrop.webp": atlas.webp(backdrop),
        "poster.png": atlas.png(scene),
        "game.bin": archive.of_game(loaded, [] if quick else _demos(loaded), quick),
    }
    if not loaded.sub:
        card = scene if quick else _preview(scene, logo, backdrop, theme.page)
        contents["preview.png"] = atlas.png(card)
    names = {name: stamped(name, content) for name, content in contents.items()}
    folder, mode = split_key(game.name)[0], mode_of(game) or ""
    files |= {f"{folder}/{names[name]}": content for name, content in contents.items()}
    return {
        "key": game.name,
        "mode": mode,
        "mode_title": game.title if loaded.sub or not mode else mode.replace("-", " ").title(),
        "opens_at": game.opens_at if loaded.sub else 1,
        "endless": game.distance_of is not None,
        "spans_levels": game.level_of is not None,
        "rules_version": game.rules_version,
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


def _player(loaded: LoadedGame, seed: int) -> Policy:
    bot = loaded.part("bot")
    return players.simulated(bot, players.FAIR, seed) if bot else players.idler


def _demos(loaded: LoadedGame) -> list[str]:
    """The bot's runs, recorded now so that the page needs no bot."""
    if not loaded.part("bot"):
        return []
    game = loaded.game
    level, seed, _ = atlas.theme_of(loaded).poster
    level = min(level, len(game.levels))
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
