"""Rules versions: a replay is played by the rules that it was recorded under."""

from typing import Any

from ..engine import Game
from .link import Replay, ReplayError, too_new
from .modes import as_mode
from .run import Run


def import_game(package: str) -> Game[Any]:
    game: Game[Any] = __import__(package + ".game", {}, {}, ["GAME"]).GAME
    return game


def load(game: Game[Any], package: str, replay: Replay) -> Run:
    """A replay's run at its first tick. Older rules are in the package's `v1`, `v2` and so on."""
    version = replay.rules_version
    if version > game.rules_version:
        raise too_new()
    if version < game.rules_version:
        try:
            old = import_game(f"{package}.v{version}")
        except ImportError:
            raise ReplayError(f"This game no longer has version {version} of its rules.") from None
        game = as_mode(old, game.name, game.modes, game.daily_modes)
    if replay.level > len(game.levels) or replay.options >> len(game.options):
        raise too_new()
    return Run.recorded(game, replay)
