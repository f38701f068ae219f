"""`pipcade check` and `pipcade replay`. Each prints its own output and returns the exit code."""

import json
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

from ..headless import loader
from ..headless.links import read_replays
from ..replay.link import Replay, ReplayError
from .checker import examine
from .report import Report, show, to_json
from .rerun import describe, rerun, table_of

MOST_SEEDS = 10_000

_FAILED = 1
_MISUSED = 2
_UNWRAPPED = 1000  # columns


def check(target: str | None, seeds: int | None, as_json: bool, mode: str | None = None) -> int:
    """Check a game, or one mode of it, or every built-in one."""
    if mode is not None and target is None:
        return _refuse("--mode needs a game, as in `pipcade check GAME --mode NAME`", _MISUSED)
    if seeds is not None and not 1 <= seeds <= MOST_SEEDS:
        return _refuse(f"--seeds must be from 1 to {MOST_SEEDS:,}, not {seeds}", _MISUSED)
    try:
        folders = loader.built_in_folders() if target is None else [loader.find_folder(target)]
    except loader.GameError as error:
        return _refuse(str(error), _MISUSED)
    # Unwrapped, since a link broken across lines cannot be clicked.
    console = Console(soft_wrap=True, highlight=False)
    reports = []
    for folder in folders:
        try:
            reports.append(_examine_with_bar(folder, seeds, mode))
        except loader.UnknownMode as error:
            return _refuse(str(error), _MISUSED)
        if not as_json:
            show(reports[-1], console)
    passed = not any(report.failures for report in reports)
    if as_json:
        print(json.dumps({"ok": passed, "games": [to_json(one) for one in reports]}, indent=2))
    return 0 if passed else _FAILED


def replay(source: str, as_json: bool) -> int:
    """Play each run in a link, a message or a file again from its inputs, and say how it went."""
    try:
        recordings = read_replays(source)
    except ReplayError as error:
        return _refuse(str(error), _FAILED)
    played = [_rerun_with_bar(recording) for recording in recordings]
    refusals = [one["error"] for one in played if "error" in one]
    if len(played) == 1 and refusals:
        return _refuse(refusals[0], _FAILED)
    if as_json:
        print(json.dumps(played if len(played) > 1 else played[0]))
    elif len(played) > 1:
        # A row stays one line, for programs and for narrow terminals alike.
        with (console := Console(width=_UNWRAPPED)).capture() as table:
            console.print(table_of(played))
        print("\n".join(line.rstrip() for line in table.get().splitlines()))
    else:
        print(describe(played[0]))
    return _FAILED if refusals else 0


def _rerun_with_bar(recording: Replay | ReplayError) -> dict[str, Any]:
    try:
        if isinstance(recording, ReplayError):
            raise recording
        with _bar() as bar, redirect_stdout(sys.stderr):
            task = bar.add_task("Replaying", total=1)
            return rerun(recording, lambda done: bar.update(task, completed=done))
    except (ReplayError, loader.GameError) as error:
        return {"error": _printable(str(error))}


def _examine_with_bar(folder: Path, seeds: int | None, mode: str | None) -> Report:
    # A game's own print() must not end up in the JSON.
    with _bar() as bar, redirect_stdout(sys.stderr):
        task = bar.add_task(f"Checking {folder.name}", total=1)
        return examine(folder, seeds, lambda done: bar.update(task, completed=min(done, 1)), mode)


def _bar() -> Progress:
    console = Console(stderr=True)
    label = TextColumn("{task.description}", markup=False)
    columns = (label, BarColumn(), TaskProgressColumn(), TimeElapsedColumn())
    return Progress(*columns, console=console, transient=True, disable=not console.is_terminal)


def _refuse(message: str, code: int) -> int:
    print(f"pipcade: {_printable(message)}", file=sys.stderr)
    return code


def _printable(text: str) -> str:
    """A link may hold anything, the terminal's own escape codes included."""
    return "".join(letter if letter.isprintable() else " " for letter in text)
