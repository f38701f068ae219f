"""Runs the checks on one game."""

from collections.abc import Callable
from pathlib import Path

from .. import _shelf
from .findings import CHECKS, distinct
from .pace import judge_fair, judge_pace, tabulate
from .report import Report
from .sweep import sweep


def examine(folder: Path, seeds: int | None, progress: Callable[[float], None]) -> Report:
    cartridge = _shelf.load(folder)
    game = cartridge.game
    report = Report(game.name, level_names=game.levels, level_word=game.level_word)
    report.skipped = dict.fromkeys(list(CHECKS)[:-2], "not written yet")
    attempts = sweep(cartridge, seeds, 6, progress)
    report.findings += distinct([attempt.crash for attempt in attempts if attempt.crash])
    if not report.findings:
        report.table = tabulate(attempts)
        report.findings += judge_fair(game, attempts, True)
        report.findings += judge_pace(game, report.table)
    return report
