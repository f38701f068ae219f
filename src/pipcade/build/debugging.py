"""Tells debug/ in the browser what `check` knows of a game: its names, and its pen's parameters."""

import inspect
from typing import Any

from ..art import Sprite
from ..art.palette import COLOUR_NAMES
from ..engine import Effects, Pen
from ..headless import parameters
from ..headless.loader import LoadedGame
from . import atlas, audio


def prepare(loaded: LoadedGame, sprites: dict[str, Sprite]) -> str:
    """Python for the page to run before the engine starts."""
    if loaded.plain:  # its screen checks all that it is given
        return "import pipcade.debug.loops\n"
    names = {
        "colour": COLOUR_NAMES,
        "sprite": sorted({*sprites, "countdown"} - {*atlas.PAGE_SPRITES}),
        "sound": sorted(audio.STOCK | audio.sounds_of(loaded)),
        "tune": sorted(audio.tunes_of(loaded)),
    }
    wants = [
        {method: _wants(owner, method) for method in parameters.methods(owner)}
        for owner in (Pen, Effects)
    ]
    places = {rule: _place(loaded, getattr(loaded.game, rule)) for rule in ("start", "step")}
    return (
        "import pipcade.debug.loops\nfrom pipcade.debug.strict import install\n"
        f"install({names!r}, {wants[0]!r}, {wants[1]!r}, {places!r})\n"
    )


def _wants(owner: type, method: str) -> list[tuple[str, str]]:
    """Each parameter, with what it names or else its type, and a star if it takes several."""
    wants = []
    for name, hint in parameters.hints(owner, method).items():
        many = getattr(hint, "__origin__", None) is tuple
        one = hint.__args__[0] if many else hint
        kind = parameters.names_a(method, name) or {int: "number", str: "text"}.get(one, "")
        wants.append((name, kind and "*" * many + kind))
    return wants


def _place(loaded: LoadedGame, rule: Any) -> tuple[str, int]:
    code = getattr(inspect.unwrap(rule), "__code__", None)
    if code is None or not code.co_filename.startswith(str(loaded.folder)):
        return "game.py", 1
    file = code.co_filename.removeprefix(str(loaded.folder))[1:].replace("\\", "/")
    return file, code.co_firstlineno
