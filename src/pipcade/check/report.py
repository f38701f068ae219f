"""A game's report, as text for people and as JSON."""

import os
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table as Grid
from rich.text import Text

from .findings import CHECKS, Finding
from .lengths import Lengths, total
from .pace import SEEDS_TO_JUDGE_PACE, Table

_STYLES = {"ok": "green", "advice": "yellow", "failed": "bold red", "skipped": "dim"}


@dataclass
class Report:
    """On one mode. The first one's holds those of the later modes."""

    game: str
    mode: str | None = None
    findings: list[Finding] = field(default_factory=list)
    # By check, the reason.
    skipped: dict[str, str] = field(
        default_factory=lambda: dict.fromkeys(CHECKS, "mend the failures first")
    )
    inapplicable: tuple[str, ...] = ()  # checks that the report for people leaves out
    table: Table | None = None
    level_names: tuple[str, ...] = ()
    level_word: str = "level"
    endless: bool = False
    lengths: Lengths | None = None
    opens_after: float | None = None  # the novice's median seconds in the first mode
    later: list["Report"] = field(default_factory=list)

    @property
    def modes(self) -> list["Report"]:
        return [self, *self.later]

    @property
    def failures(self) -> list[Finding]:
        """In any of the modes."""
        return [one for mode in self.modes for one in mode.findings if not one.advice]

    @property
    def total_lengths(self) -> Lengths | None:
        """None unless every journey was measured."""
        journeys = [mode.lengths for mode in self.modes if not mode.endless]
        measured = [one for one in journeys if one]
        return total(measured) if measured and measured == journeys else None

    def status(self, check: str) -> str:
        if any(finding.check == check and not finding.advice for finding in self.findings):
            return "failed"
        if check in self.skipped:
            return "skipped"
        return "advice" if any(finding.check == check for finding in self.findings) else "ok"


def to_json(report: Report) -> dict[str, Any]:
    return _mode_json(report) | {
        "later_modes": [_mode_json(mode) for mode in report.later],
        "total_lengths": _lengths_json(report.total_lengths),
    }


def _lengths_json(lengths: Lengths | None) -> dict[str, Any] | None:
    if lengths is None:
        return None
    return {
        "flawless": round(lengths.flawless, 1),
        "first_time": round(lengths.first_time, 1),
        "finished": lengths.finished,
    }


def _mode_json(report: Report) -> dict[str, Any]:
    table = report.table or Table(0, [], {}, {})
    return {
        "game": report.game,
        "mode": report.mode,
        "ok": not report.failures,
        "checks": {check: report.status(check) for check in CHECKS},
        "findings": [asdict(finding) for finding in report.findings],
        "skipped": report.skipped,
        "seeds": table.seeds,
        "levels": [
            {"level": level, "name": report.level_names[level - 1], "wins": wins}
            for level, wins in enumerate(table.levels, 1)
        ],
        "whole_runs": {
            name: {"wins": wins, "median_level": table.reached[name]}
            for name, wins in table.whole_runs.items()
        },
        "endless": report.endless,
        "distances": [
            {
                name: {"median_distance": one.distance, "median_seconds": round(one.seconds, 1)}
                for name, one in row.items()
            }
            for row in table.reaches
        ],
        "lengths": _lengths_json(report.lengths),
        "opens_after": report.opens_after and round(report.opens_after, 1),
    }


def show(report: Report, console: Console) -> None:
    """Everything of the author's goes in as Text, so that brackets are never read as markup."""
    for mode in report.modes:
        _show_mode(mode, console)
        if report.later:
            console.print()
    if sum(not mode.endless for mode in report.modes) > 1 and report.total_lengths:
        _show_lengths("All journeys together", report.total_lengths, console)
    count = len(report.failures)
    verdict = f"fails: {count} to mend" if count else "passes"
    console.print(Text(f"{report.game} {verdict}.\n", _STYLES["failed" if count else "ok"]))


def _show_mode(report: Report, console: Console) -> None:
    console.print(Text(f"{report.game} ({report.mode})" if report.mode else report.game, "bold"))
    for check, meaning in CHECKS.items():
        if check in report.inapplicable:
            continue
        status = report.status(check)
        reason = f" ({report.skipped[check]})" if status == "skipped" else ""
        console.print(Text.assemble("  ", (f"{status:8}", _STYLES[status]), meaning, reason))
        for finding in report.findings:
            if finding.check == check:
                place = f"{_nearby(finding.place)}: " if finding.place else ""
                kind = "advice: " if finding.advice and status != "advice" else ""
                console.print(Text.assemble(" " * 10, kind, (place, "cyan"), finding.message))
                if finding.link:
                    console.print(Text.assemble(" " * 10, (finding.link, "dim")))
    if table := report.table:
        seeds = f"{table.seeds} seed{'s' if table.seeds > 1 else ''}"
        if report.endless:
            console.print(f"\nMedian distances and times of simulated players, on {seeds}:")
            console.print(_reaches(report, table), soft_wrap=False)
        else:
            console.print(f"\nWins by simulated players, on {seeds}:")
            console.print(_wins(report, table), soft_wrap=False)
        if table.seeds < SEEDS_TO_JUDGE_PACE:
            console.print(f"Pace is only advice below --seeds {SEEDS_TO_JUDGE_PACE}.", style="dim")
    if report.lengths:
        _show_lengths("Length", report.lengths, console)
    if report.opens_after:
        console.print(f"Opens after {_time(report.opens_after)}, for the simulated novice.")


def _show_lengths(label: str, lengths: Lengths, console: Console) -> None:
    first_time = ("" if lengths.finished else "over ") + _time(lengths.first_time)
    console.print(
        f"{label}, for simulated players: {_time(lengths.flawless)} flawless,"
        f" {first_time} the first time through."
    )


def _time(seconds: float) -> str:
    return f"{seconds / 60:.1f} min" if seconds >= 60 else f"{seconds:.0f} s"


def _grid(report: Report, table: Table) -> Grid:
    # Markdown, so that it can be pasted into a game's page as it is.
    grid = Grid(box=box.MARKDOWN)
    grid.add_column(Text("" if report.endless else report.level_word.capitalize()))
    for name in table.levels[0]:
        grid.add_column(name.capitalize(), justify="right", no_wrap=True)
    return grid


def _label(report: Report, level: int) -> str:
    name = report.level_names[level - 1]
    return name if name.endswith(f" {level}") else f"{level} {name}"


def _wins(report: Report, table: Table) -> Grid:
    grid, players = _grid(report, table), list(table.levels[0])
    for level, wins in enumerate(table.levels, 1):
        grid.add_row(Text(_label(report, level)), *(_percent(wins[name]) for name in players))
    if table.whole_runs:
        bots = [name for name in players if name in table.whole_runs]
        grid.add_row("Whole run", *(_percent(table.whole_runs[name]) for name in bots))
        grid.add_row("Median reached", *(str(table.reached[name]) for name in bots))
    return grid


def _reaches(report: Report, table: Table) -> Grid:
    grid = _grid(report, table)
    for level, row in enumerate(table.reaches, 1):
        label = _label(report, level) if len(table.reaches) > 1 else "Distance"
        grid.add_row(Text(label), *(f"{one.distance:,}" for one in row.values()))
        grid.add_row("Time", *(f"{one.seconds:.0f} s" for one in row.values()))
    return grid


def _percent(rate: float) -> str:
    """Only every time is 100%, and only never is 0%."""
    rounded = f"{rate:.0%}"
    return f"{rate:.1%}" if rounded in ("0%", "100%") and 0 < rate < 1 else rounded


def _nearby(place: str) -> str:
    return place.removeprefix(f"{Path.cwd()}{os.sep}")
