"""Puts a game's modes through the checks, in an order in which each can trust those before it."""

import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..build import audio, bytecode
from ..build.game import build_game
from ..headless import loader
from ..headless.declaration import problems
from ..headless.loader import LoadedGame
from ..replay.modes import mode_of
from ..replay.run import Run
from . import parity
from .audit import Audit
from .contract import judge_declaration, judge_poster, kept_versions
from .findings import Finding, distinct, finding_for
from .habits import judge_habits
from .lengths import measure
from .marks import AssetNames, judge_names
from .opening import judge_opening, median_time, times_to_reach
from .pace import judge_fair, judge_order, judge_pace, tabulate
from .plain_audit import PlainAudit
from .portability import judge_source
from .report import Report
from .source import Source
from .sweep import sweep
from .trial import TrialError, watchdog

SECONDS = 10  # for a mode, when no number of seeds is given

_LEAST_SWEEP_SECONDS = 3
_ART_TIMEOUT = 12  # drawing pixel by pixel may rightly take longer than any rule
_PARITY_TICKS = 8000
_OPENING_SEEDS = 5  # when no number of seeds is given
_AUDIT_SHARE, _PARITY_SHARE = 0.25, 0.4  # how far along the progress bar each one ends

_MISSING_PARTS = {
    "art": ("assets", "there is no art.py: shapes will do for now, but sprites look better"),
    "sound": ("assets", "there is no sound.py, so only the arcade's stock sounds can play"),
    "bot": ("fair", "there is no bot.py, so nothing shows that the game can be won"),
}

Progress = Callable[[float], None]


def examine(
    folder: Path,
    seeds: int | None = None,
    progress: Progress = lambda _done: None,
    mode: str | None = None,
    brief: bool = False,
) -> Report:
    """The report on the game in a folder, or on one mode. Only an UnknownMode is raised.

    A `brief` one reads the source and plays a few runs, and goes no further.
    """
    report = Report(folder.name)
    try:
        with watchdog():
            first = loader.load(folder)
    except Exception as error:
        report.findings.append(finding_for(error, folder, "contract"))
        return report
    names: list[str | None] = [*first.game.modes] if mode is None else [mode]
    names = names or [None]
    reports: list[Report] = []
    for name in names:
        stages = _Stages(first, name, lambda done: progress((len(reports) + done) / len(names)))
        reports.append(stages.examine(seeds, brief))
    report, *report.later = reports
    if not report.failures and not brief:
        try:
            build_game(first, quick=True)
        except Exception as error:
            report.findings.append(finding_for(error, folder, "assets"))
    return report


def _audit_of(
    loaded: LoadedGame, source: Source, assets: AssetNames, bot: Any
) -> Audit | PlainAudit:
    return PlainAudit(loaded, bot) if loaded.plain else Audit(loaded, source, assets, bot)


class _Stages:
    def __init__(self, first: LoadedGame, mode: str | None, progress: Progress) -> None:
        self.check = "contract"  # the one to blame for an exception
        self._first = first
        self._report = Report(first.game.name, mode)
        self._progress = progress
        self._began = time.monotonic()

    def examine(self, seeds: int | None, brief: bool) -> Report:
        report = self._report
        try:
            self._run(seeds, brief)
        except loader.UnknownMode:
            raise
        except Exception as error:
            report.findings.append(finding_for(error, self._first.folder, self.check))
        report.findings = distinct(report.findings)
        return report

    def _run(self, seeds: int | None, brief: bool) -> None:
        report = self._report
        with watchdog():
            loaded = self._first.mode(report.mode)
        source = Source(loaded)
        if loaded.plain:  # its variables may be of any kind, and are there to be changed
            report.inapplicable = ("state", "mutation")
        report.endless = loaded.game.distance_of is not None
        report.findings += judge_declaration(loaded, source)
        self._read(loaded, source)
        if report.status("contract") == "failed":
            return
        runs = self._audit(loaded, source, brief)
        if brief:
            return
        if not report.failures:  # or MicroPython would only repeat them
            self._compare(loaded, runs)
        # Win rates mean nothing for rules that crash or cannot be repeated.
        if all(failure.check in ("portable", "micropython") for failure in report.failures):
            if loaded.sub:
                self._open(loaded, source, seeds or _OPENING_SEEDS)
            self._sweep(loaded, source, seeds)

    def _read(self, loaded: LoadedGame, source: Source) -> None:
        report = self._report
        self._done("portable")
        report.findings += [*judge_source(source), *judge_habits(source)]
        if report.status("portable") != "failed":
            try:
                bytecode.game_files(loaded)
            except loader.GameError as error:
                finding = finding_for(error, loaded.folder, "portable")
                message = finding.message.split("; ")[0] + ": write it in a plainer way"
                report.findings.append(Finding("portable", message, finding.place))

    def _audit(self, loaded: LoadedGame, source: Source, brief: bool) -> list[Run]:
        report = self._report
        self.check = "assets"
        with watchdog(patience=_ART_TIMEOUT):
            assets = AssetNames(loaded)
            audio.score_sheet(loaded)
        report.findings += [*judge_names(source, assets), *judge_poster(loaded)]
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
            # A later mode has the first one's art and sound, but not its bot.
            if not (loaded.part(part) or loaded.plain) and (part == "bot" or not loaded.sub):
                report.findings.append(Finding(check, message, advice=True))
        if bot and not (hasattr(bot, "observe") and hasattr(getattr(bot, "Bot", None), "decide")):
            message = "a bot needs observe(state), and a class Bot(delay) with decide(sight)"
            report.findings.append(Finding("contract", message, bot.__file__ or ""))
            return []
        audit = _audit_of(loaded, source, assets, bot)
        audit.conduct(lambda done: self._progress(done * _AUDIT_SHARE), brief)
        report.findings += audit.findings
        # A flaw stops its run, and with no whole run the other checks have shown nothing.
        if audit.runs:
            self._done("contract", "assets", "state", "mutation", "determinism", "replays")
            self._done("crashes")
            if report.status("assets") != "failed":  # a missing name ends its frame early
                self._done("scene")
        return audit.runs + ([] if brief else self._audit_earlier(loaded, source, assets))

    def _audit_earlier(self, loaded: LoadedGame, source: Source, assets: AssetNames) -> list[Run]:
        """Old links play under the rules that made them, with today's sprites and sounds."""
        runs: list[Run] = []
        for version in kept_versions(loaded):
            try:
                with watchdog():
                    old = loaded.earlier(version)
                for field, problem in problems(old.game):
                    raise loader.GameError(f"{loaded.home}/v{version}/game.py: {field} {problem}")
            except Exception as error:
                findings = [finding_for(error, loaded.folder, "replays")]
            else:
                audit = _audit_of(old, source, assets, None)  # today's knows only today's rules
                audit.conduct(lambda _done: None)
                findings, runs = audit.findings, runs + audit.runs
            self._report.findings += [
                replace(one, check="replays", message=f"in rules version {version}, {one.message}")
                for one in findings
                if not one.advice
            ]
        return runs

    def _compare(self, loaded: LoadedGame, runs: list[Run]) -> None:
        self.check = "micropython"
        # From the last level back, since late levels have the most in them.
        chosen, ticks = [], 0
        kinds = set()  # and one at least of each rules version, and one from a checkpoint
        for run in sorted(runs, key=lambda run: -run.setup.level):
            kind = (run.game.rules_version, run.setup.checkpoint > 0)
            if ticks < _PARITY_TICKS or kind not in kinds:
                kinds.add(kind)
                chosen.append(run)
                ticks += run.tick
        try:
            self._report.findings += parity.compare(loaded, chosen)
            self._done("micropython")
        except parity.Unavailable as reason:
            self._report.skipped["micropython"] = str(reason)
        self._progress(_PARITY_SHARE)

    def _open(self, loaded: LoadedGame, source: Source, seeds: int) -> None:
        report, first, level = self._report, self._first, loaded.game.opens_at
        self.check = "paced"
        if problems(first.game):  # the first mode's own report has these
            return
        place, count = source.place_of_field("opens_at"), len(first.game.levels)
        if not 1 <= level <= count:
            message = f"opens_at must be a level of the first mode, from 1 to {count}, not {level}"
            report.findings.append(Finding("paced", message, place))
            return
        try:
            if level > 1 and not first.part("bot"):
                return
            times = times_to_reach(first, level, seeds)
        except (TrialError, loader.GameError):
            message = "the first mode fails, so nothing shows when this one opens"
            report.findings.append(Finding("paced", message, advice=True))
            return
        report.opens_after = median_time(times)
        goal = f"{first.game.level_word} {level} of {mode_of(first.game)}"
        report.findings += judge_opening(times, goal, place)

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
        report.table = tabulate(attempts, report.endless)
        report.level_names, report.level_word = game.levels, game.level_word
        report.findings += judge_fair(game, attempts, winnable)
        self._done("fair")
        if report.endless:
            report.findings += judge_order(game, report.table)
        elif winnable:
            report.findings += judge_pace(game, report.table)
            report.lengths = measure(attempts)
        else:
            report.skipped["paced"] = "the rules never give WON, so there are no wins to count"
            return
        if loaded.part("bot") or report.status("paced") == "failed":
            self._done("paced")
        else:
            report.skipped["paced"] = "it needs a bot"

    def _done(self, *checks: str) -> None:
        for check in checks:
            del self._report.skipped[check]
