"""Puts one game through the checks, in an order in which each can trust those before it."""

import time
from collections.abc import Callable
from pathlib import Path

from ..build import audio, bytecode
from ..build.game import build_game
from ..headless import loader
from ..headless.loader import LoadedGame
from ..replay.run import Run
from . import parity
from .audit import Audit
from .contract import judge_declaration
from .findings import CHECKS, Finding, distinct, finding_for
from .marks import AssetNames, judge_names
from .pace import judge_fair, judge_pace, tabulate
from .portability import judge_source
from .report import Report
from .source import Source
from .sweep import sweep
from .trial import watchdog

SECONDS = 10  # for a game, when no number of seeds is given

_LEAST_SWEEP_SECONDS = 3
_ART_TIMEOUT = 12  # drawing pixel by pixel may rightly take longer than any rule
_PARITY_TICKS = 8000
_AUDIT_SHARE, _PARITY_SHARE = 0.25, 0.4  # how far along the progress bar each one ends

_MISSING_PARTS = {
    "art": ("assets", "there is no art.py: shapes will do for now, but sprites look better"),
    "sound": ("assets", "there is no sound.py, so only the arcade's stock sounds can play"),
    "bot": ("fair", "there is no bot.py, so nothing shows that the game can be won"),
}

Progress = Callable[[float], None]


def examine(
    folder: Path, seeds: int | None = None, progress: Progress = lambda _done: None
) -> Report:
    """The whole report on the game in a folder. Nothing that the game does makes this raise."""
    report = Report(folder.name)
    report.skipped = dict.fromkeys(CHECKS, "mend the failures first")
    stage = _Stages(report, progress)
    try:
        stage.run(folder, seeds)
    except Exception as error:
        report.findings.append(finding_for(error, folder, stage.check))
    report.findings = distinct(report.findings)
    return report


class _Stages:
    def __init__(self, report: Report, progress: Progress) -> None:
        self.check = "contract"  # the one to blame for an exception
        self._report = report
        self._progress = progress
        self._began = time.monotonic()

    def run(self, folder: Path, seeds: int | None) -> None:
        report = self._report
        with watchdog():
            loaded = loader.load(folder)
        source = Source(loaded)
        report.game = loaded.game.name
        report.findings += judge_declaration(loaded, source)
        self._read(loaded, source)
        if report.status("contract") == "failed":
            return
        runs = self._audit(loaded, source)
        if not report.failures:  # or MicroPython would only repeat them
            self._compare(loaded, runs)
        # Win rates mean nothing for rules that crash or cannot be repeated.
        if all(failure.check in ("portable", "micropython") for failure in report.failures):
            self._sweep(loaded, source, seeds)
        if not report.failures:
            self.check = "assets"
            build_game(loaded, quick=True)

    def _read(self, loaded: LoadedGame, source: Source) -> None:
        report = self._report
        self._done("portable")
        report.findings += judge_source(source)
        if report.status("portable") != "failed":
            try:
                bytecode.game_files(loaded)
            except loader.GameError as error:
                finding = finding_for(error, loaded.folder, "portable")
                message = finding.message.split("; ")[0] + ": write it in a plainer way"
                report.findings.append(Finding("portable", message, finding.place))

    def _audit(self, loaded: LoadedGame, source: Source) -> list[Run]:
        report = self._report
        self.check = "assets"
        with watchdog(patience=_ART_TIMEOUT):
            assets = AssetNames(loaded)
            audio.score_sheet(loaded)
        report.findings += judge_names(source, assets)
        self.check = "contract"
        try:
            with watchdog():
                bot = loaded.part("bot")
        except loader.GameError as error:
            finding = finding_for(error, loaded.folder, "contract")
            message = f"{finding.message} (a bot is optional: mend it, or delete it for now)"
            report.findings.append(Finding("contract", message, finding.place))
            return []
        for part, (check, message) in _MISSING_PARTS.items():
            if not loaded.part(part):
                report.findings.append(Finding(check, message, advice=True))
        if bot and not (hasattr(bot, "observe") and hasattr(getattr(bot, "Bot", None), "decide")):
            message = "a bot needs observe(state), and a class Bot(delay) with decide(sight)"
            report.findings.append(Finding("contract", message, bot.__file__ or ""))
            return []
        audit = Audit(loaded, source, assets)
        audit.conduct(lambda done: self._progress(done * _AUDIT_SHARE))
        report.findings += audit.findings
        # A flaw stops its run, and with no whole run the other checks have shown nothing.
        if audit.runs:
            self._done("contract", "assets", "state", "mutation", "determinism", "replays")
            self._done("crashes")
            if report.status("assets") != "failed":  # a missing name ends its frame early
                self._done("scene")
        return audit.runs

    def _compare(self, loaded: LoadedGame, runs: list[Run]) -> None:
        self.check = "micropython"
        # From the last level back, since late levels have the most in them.
        chosen, ticks = [], 0
        for run in sorted(runs, key=lambda run: -run.setup.level):
            if ticks < _PARITY_TICKS:
                chosen.append(run)
                ticks += run.tick
        try:
            self._report.findings += parity.compare(loaded, chosen)
            self._done("micropython")
        except parity.Unavailable as reason:
            self._report.skipped["micropython"] = str(reason)
        self._progress(_PARITY_SHARE)

    def _sweep(self, loaded: LoadedGame, source: Source, seeds: int | None) -> None:
        report, game = self._report, loaded.game
        self.check = "crashes"
        left = max(_LEAST_SWEEP_SECONDS, SECONDS - (time.monotonic() - self._began))
        head = 0.05 if seeds and seeds > 20 else _PARITY_SHARE
        winnable = source.can_be_won()
        attempts = sweep(loaded, seeds, left, lambda done: self._progress(head + done * (1 - head)))
        if crashes := [attempt.crash for attempt in attempts if attempt.crash]:
            report.findings += crashes
            return
        report.table = tabulate(attempts)
        report.level_names, report.level_word = game.levels, game.level_word
        report.findings += judge_fair(game, attempts, winnable)
        self._done("fair")
        if not winnable:
            report.skipped["paced"] = "the rules never give WON, so there are no wins to count"
            return
        report.findings += judge_pace(game, report.table)
        if loaded.part("bot") or report.status("paced") == "failed":
            self._done("paced")
        else:
            report.skipped["paced"] = "it needs a bot"

    def _done(self, *checks: str) -> None:
        for check in checks:
            del self._report.skipped[check]
