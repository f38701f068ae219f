"""Plays a recorded run again under CPython, trusting nothing but its inputs."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from .. import _shelf
from .._shelf import Cartridge, GameError
from ..engine import TICKS_PER_SECOND, seconds
from ..engine._daily import date_of
from ..engine._records import state_hash
from ..engine._replay import Replay, ReplayError, unknown_game
from ..engine._run import load
from .trial import watchdog

UNFINISHED = "unfinished"

_CHUNK = 60 * TICKS_PER_SECOND


def rerun(replay: Replay, progress: Callable[[float], None]) -> dict[str, Any]:
    """What the run comes to, as plain values."""
    cartridge = _find_game(replay.game)
    try:
        with watchdog():
            run = load(cartridge.game, cartridge.package, replay)
        with watchdog(lambda: run.tick):
            while not run.replay(_CHUNK):
                progress(run.tick / replay.ticks)
            return {
                "game": replay.game,
                "level": run.level,
                "seed": replay.seed,
                "ticks": run.tick,
                "score": run.state.score,
                "outcome": run.outcome or UNFINISHED,
                "hash": state_hash(run.state),
                "message": run.result().message if run.outcome else "",
                "start_level": replay.level,
                "options": list(run.setup.options),
                "rules_version": replay.rules_version,
                "speed": replay.speed,
                "day": date_of(replay.day) if replay.day else None,
            }
    except ReplayError:
        raise
    except Exception as error:
        raise GameError(_shelf.blame(error, cartridge.folder)) from error


def describe(facts: dict[str, Any]) -> str:
    lines = [
        "{game}: {outcome} on level {level} with a score of {score}".format(**facts),
        facts["message"] or "The run stops before the game ends.",
        f"{facts['ticks']} ticks ({seconds(facts['ticks'])} s) from level {facts['start_level']},"
        f" seed {facts['seed']}, hash {facts['hash']}",
    ]
    if facts["options"]:
        lines.append("Options on: " + ", ".join(facts["options"]))
    if facts["speed"] < 100:
        lines.append(f"Played at {facts['speed']}% speed")
    if day := facts["day"]:
        lines.append(f"Marked as the daily of {day}")
    return "\n".join(lines)


def _find_game(name: str) -> Cartridge:
    """A built-in game, the current folder's, or that of a folder in it."""
    if folder := _shelf.built_in_by_name().get(name):
        return _shelf.load(folder)
    here = Path.cwd()
    for source in (here / "game.py", *sorted(here.glob("*/game.py"))):
        # Loading a game runs it, so leave alone any game.py that cannot be the one.
        if _mentions(source, name):
            cartridge = _shelf.load(source)
            if cartridge.game.name == name:
                return cartridge
    raise ReplayError(f"{unknown_game(name)} For a game of your own, run this in its folder.")


def _mentions(source: Path, name: str) -> bool:
    try:
        text = source.read_text(encoding="utf-8", errors="replace")
    except OSError:
        return False
    named = f'"{name}"' in text or f"'{name}'" in text
    return "pipcade" in text and (named or source.parent.name.replace("_", "-") == name)
