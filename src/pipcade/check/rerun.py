"""`pipcade replay`: finds the game of a shared run, and reports what the run comes to."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from rich import box
from rich.table import Table
from rich.text import Text

from ..engine import seconds
from ..engine.states import state_hash
from ..headless import loader
from ..headless.loader import GameError, LoadedGame
from ..headless.plain_source import slug
from ..headless.verify import verify
from ..replay.daily import date_of
from ..replay.link import OtherGameError, Replay, ReplayError
from ..replay.modes import mode_of, split_key
from ..replay.run import Run
from .trial import watchdog

UNFINISHED = "unfinished"

_WORDS = ("Game", "Mode", "Outcome")


def rerun(replay: Replay, progress: Callable[[float], None]) -> dict[str, Any]:
    """What the run comes to, as plain values."""
    name, mode = split_key(replay.game)
    try:
        loaded = _find_game(name, replay).mode(mode or None)
    except loader.UnknownMode:
        raise OtherGameError(replay, game_is_known=True) from None
    tick = -1

    def watch(run: Run) -> None:
        nonlocal tick
        tick = run.tick
        progress(tick / max(1, replay.ticks))

    try:
        with watchdog(lambda: tick):
            run = verify(loaded, replay, watch, every=10)
            return {
                "game": name,
                "mode": mode_of(loaded.game),
                "level": run.level,
                "seed": replay.seed,
                "ticks": run.tick,
                "score": run.state.score,
                "outcome": run.outcome or UNFINISHED,
                "hash": state_hash(run.state),
                "message": run.result().message if run.outcome else "",
                "start_level": replay.level,
                "checkpoint": replay.checkpoint,
                "options": list(run.setup.options),
                "rules_version": replay.rules_version,
                "speed": replay.speed,
                "day": date_of(replay.day) if replay.day else None,
            }
    except ReplayError:
        raise
    except Exception as error:
        raise GameError(loader.blame(error, loaded.folder)) from error


def describe(report: dict[str, Any]) -> str:
    game = "{game} ({mode})" if report["mode"] else "{game}"
    lines = [
        (game + ": {outcome} on level {level} with a score of {score}").format(**report),
        report["message"] or "The run stops before the game ends.",
        f"{report['ticks']} ticks ({seconds(report['ticks'])} s)"
        f" from level {report['start_level']}, seed {report['seed']}, hash {report['hash']}",
    ]
    return "\n".join(lines + _notes(report))


def table_of(reports: list[dict[str, Any]]) -> Table:
    """A row for each run. One that was refused has only an `error`."""
    table = Table(box=box.MARKDOWN, show_edge=False)
    for heading in ("#", "Game", "Mode", "Outcome", "Level", "Score", "Time", "Seed"):
        table.add_column(heading, justify="left" if heading in _WORDS else "right", no_wrap=True)
    table.add_column("Notes")
    for number, report in enumerate(reports, 1):
        if "error" in report:
            cells = ["", "", "refused", "", "", "", "", report["error"]]
        else:
            cells = [report[field] for field in ("game", "mode", "outcome", "level", "score")]
            cells += [f"{seconds(report['ticks'])} s", report["seed"], ". ".join(_notes(report))]
        table.add_row(str(number), *(Text("" if cell is None else str(cell)) for cell in cells))
    return table


def _notes(report: dict[str, Any]) -> list[str]:
    notes = []
    if report["checkpoint"]:
        notes.append("Started from a checkpoint")
    if report["options"]:
        notes.append("Options on: " + ", ".join(report["options"]))
    if report["speed"] < 100:
        notes.append(f"Played at {report['speed']}% speed")
    if day := report["day"]:
        notes.append(f"Marked as the daily of {day}")
    return notes


def _find_game(name: str, replay: Replay) -> LoadedGame:
    """A built-in game, the current folder's, or that of a folder in it."""
    if folder := loader.built_in_by_name().get(name):
        return loader.load(folder)
    here = Path.cwd()
    for source in (here / "game.py", *sorted(here.glob("*/game.py"))):
        # Loading a game runs it, so leave alone any game.py that cannot be the one.
        if _mentions(source, name):
            loaded = loader.load(source)
            if loaded.game.name == name:
                return loaded
    raise ReplayError(f"{OtherGameError(replay)} For a game of your own, run this in its folder.")


def _mentions(source: Path, name: str) -> bool:
    try:
        text = source.read_text(encoding="utf-8", errors="replace")
    except OSError:
        return False
    named = f'"{name}"' in text or f"'{name}'" in text
    return ("pipcade" in text or "def update" in text) and (
        named or slug(source.parent.name) == name
    )
