"""Modes. Each is a Game of its own, which links and saves know by its key.

The first mode's key is the game's name. A later one's is "GAME:MODE".
"""

from dataclasses import replace
from typing import Any

from ..engine import Game


def key_of(game: Game[Any], mode: str) -> str:
    name = split_key(game.name)[0]
    return name + ":" + mode if mode in game.modes[1:] else name


def split_key(key: str) -> tuple[str, str]:
    """The game's name, and the mode's unless it is the first."""
    name, _, mode = key.partition(":")
    return name, mode


def mode_of(game: Game[Any]) -> str | None:
    """None for a game that declares no modes."""
    return split_key(game.name)[1] or (game.modes[0] if game.modes else None)


def as_mode(game: Game[Any], key: str, modes: Any, daily_modes: Any) -> Game[Any]:
    """A later mode as its author wrote it, with what only the first one declares."""
    return replace(game, name=key, modes=modes, daily_modes=daily_modes)
