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
from .pace import SEEDS_TO_JUDGE_PACE, Table

_STYLES = {"ok": "green", "advice": "yellow", "failed": "bold red", "skipped": "dim"}


@dataclass
class Report:
    game: str
    findings: list[Finding] = field(default_factory=list)
    skipped: dict[str, str] = field(default_factory=dict)  # by check, the reason
    table: Table | None = None
    level_names: tuple[str, ...] = ()
    level_word: str = "level"

    @property
    def failures(self) -> list[Finding]:
        return [finding for finding in self.findings if not finding.advice]

    def status(self, check: str) -> str:
        if any(finding.check == check for finding in self.failures):
            return "failed"
        if check in self.skipped:
            return "skipped"
        return "advice" if any(finding.check == check for finding in self.findings) else "ok"


def to_json(report: Report) -> dict[str, Any]:
    table = report.table or Table(0, [], {}, {})
    return {
        "game": report.game,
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
    }


def show(report: Report, console: Console) -> None:
    """Everything of the author's goes in as Text, so that brackets are never read as markup."""
    console.print(Text(report.game, "bold"))
    for check, meaning in CHECKS.items():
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
    if report.table:
        _show_table(report, report.table, console)
    count = len(report.failures)
    verdict = f"fails: {count} to mend" if count else "passes"
    console.print(Text(f"{report.game} {verdict}.\n", _STYLES["failed" if count else "ok"]))


def _show_table(report: Report, table: Table, console: Console) -> None:
    plural = "s" if table.seeds > 1 else ""
    console.print(f"\nWins by simulated players, on {table.seeds} seed{plural}:")
    players = list(table.levels[0])
    # Markdown, so that it can be pasted into a game's page as it is.
    grid = Grid(box=box.MARKDOWN)
    grid.add_column(Text(report.level_word.capitalize()))
    for name in players:
        grid.add_column(name.capitalize(), justify="right", no_wrap=True)
    for level, wins in enumerate(table.levels, 1):
        name = report.level_names[level - 1]
        label = name if name.endswith(f" {level}") else f"{level} {name}"
        grid.add_row(Text(label), *(_percent(wins[name]) for name in players))
    if table.whole_runs:
        bots = [name for name in players if name in table.whole_runs]
        grid.add_row("Whole run", *(_percent(table.whole_runs[name]) for name in bots))
        grid.add_row("Median reached", *(str(table.reached[name]) for name in bots))
    console.print(grid, soft_wrap=False)
    if table.seeds < SEEDS_TO_JUDGE_PACE:
        console.print(f"Pace is only advice below --seeds {SEEDS_TO_JUDGE_PACE}.", style="dim")


def _percent(rate: float) -> str:
    """Only every time is 100%, and only never is 0%."""
    rounded = f"{rate:.0%}"
    return f"{rate:.1%}" if rounded in ("0%", "100%") and 0 < rate < 1 else rounded


def _nearby(place: str) -> str:
    return place.removeprefix(f"{Path.cwd()}{os.sep}")
