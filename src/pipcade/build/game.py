"""Turns one game into the files that its page needs."""

import hashlib
from collections.abc import Callable, Iterator
from dataclasses import asdict
from typing import Any

from PIL import Image, ImageOps

from ..art import Picture, Sprite
from ..art.palette import rgba
from ..art.picture import image_of
from ..engine import POINTER, TICKS_PER_SECOND, Pen
from ..engine.frame import frame_of
from ..headless import players, render
from ..headless.declaration import problems
from ..headless.loader import GameError, LoadedGame, blame
from ..headless.stepper import Policy, Stepper
from ..headless.words import plural
from ..replay.link import encode
from ..replay.modes import mode_of
from . import archive, atlas, debugging, extras
from .brand import PREVIEW_SIZE
from .built import BuiltGame
from .maps import add_maps

_BUTTON_NAMES = {1: "left", 2: "right", 4: "up", 8: "down", 16: "action", 32: "second"}
_DEMO_TICKS = 30 * TICKS_PER_SECOND


def build_game(loaded: LoadedGame, quick: bool = False, tools: bool = False) -> BuiltGame:
    """`quick` is for live reload: no demo and no preview, and errors always have line numbers.

    `tools` adds what `pipcade play` needs to stop an endless loop and to place an error.
    """
    files: dict[str, bytes] = {}

    def add(name: str, content: bytes) -> str:
        files[f"{loaded.game.name}/{stamped(name, content)}"] = content
        return stamped(name, content)

    try:
        modes = [_build(mode, quick, tools, add) for mode in _sound_modes(loaded)]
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


def _build(
    loaded: LoadedGame, quick: bool, tools: bool, add: Callable[[str, bytes], str]
) -> dict[str, Any]:
    """Add one mode's files to the game's, and return its manifest."""
    game = loaded.game
    sprites, theme = atlas.sprites_of(loaded), atlas.theme_of(loaded)
    logo, backdrop = (image_of(sprites[name].frames[0]) for name in atlas.PAGE_SPRITES)
    scene = _poster(loaded, sprites, quick)
    more = extras.assets(loaded, add) if tools or extras.wanted(loaded) else {}
    if tools:
        more["prepare"] = debugging.prepare(loaded, sprites)
    contents = {
        "logo.webp": atlas.webp(logo),
        "backdrop.webp": atlas.webp(backdrop),
        "poster.png": atlas.png(scene),
        "game.bin": archive.of_game(loaded, [] if quick else _demos(loaded), quick, more),
    }
    if not loaded.sub:
        card = scene if quick else _preview(scene, logo, backdrop, theme.page)
        contents["preview.png"] = atlas.png(card)
        if not loaded.root.startswith("pipcade."):
            contents["icon.png"] = atlas.png(_icon(loaded, sprites, scene))
    names = {name: add(name, content) for name, content in contents.items()}
    mode = mode_of(game) or ""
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
            _BUTTON_NAMES[button.bit]: button.label
            for button in game.buttons
            if button.bit != POINTER
        },
        "pointer": next((button.label for button in game.buttons if button.bit == POINTER), None),
        "extras": bool(more),
        "wordmark": game.title if logo.size == (1, 1) else "",
        "swipes": game.swipes,
        "tap_grid": game.tap_grid,
        "levels": list(game.levels),
        "level_word": game.level_word,
        "levels_word": plural(game.level_word),
        "options": [asdict(option) for option in game.options],
        "awards": [asdict(award) for award in game.awards],
        "exports": [game.exports[0], sorted(game.exports[1])] if game.exports else None,
        "speaks": _speaks(loaded),
        "colours": {
            part: _hex(getattr(theme, part)) for part in ("page", "panel", "edge", "accent")
        },
        "logo_size": list(logo.size),
        "backdrop_size": list(backdrop.size),
        "files": {name.split(".")[0]: stamp for name, stamp in names.items()},
    }


def _hex(colour: str) -> str:
    return "#" + bytes(rgba(colour)[:3]).hex()


def _icon(loaded: LoadedGame, sprites: dict[str, Sprite], scene: Image.Image) -> Image.Image:
    """For an arcade of this game's own: its `icon`, its first actor or the middle of its scene."""
    name = "icon" if "icon" in sprites else loaded.plain and loaded.plain.first_actor
    if not name or name not in sprites:
        return ImageOps.fit(scene, (min(scene.size),) * 2, Image.Resampling.NEAREST)
    picture = image_of(sprites[name].frames[0])
    side = 3 * max(picture.size) // 2 + 2  # a launcher's mask keeps only the middle
    tile = image_of(Picture(side, side, "night").ellipse(1, 1, side - 2, side - 2, "dusk"))
    tile.alpha_composite(picture, ((side - picture.width) // 2, (side - picture.height) // 2))
    return tile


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
    card = Image.new("RGBA", (width, height), rgba(colour))
    for top in range(0, height, tile.height):
        for left in range(0, width, tile.width):
            card.alpha_composite(tile, (left, top))
    left = max(width // 2, width - scene.width - 32)
    card.paste(scene, (left, (height - scene.height) // 2))
    card.paste(logo, ((left - logo.width) // 2, (height - logo.height) // 2), logo)
    return card.resize(PREVIEW_SIZE, Image.Resampling.NEAREST)
