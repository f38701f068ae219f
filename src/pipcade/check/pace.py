"""Fair and Paced: the simulated players' win rates, and what they must show."""

import math
import statistics
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from ..engine import TICKS_PER_SECOND, Game, seconds
from .findings import Finding
from .sweep import WHOLE_RUN, Attempt

SEEDS_TO_JUDGE_PACE = 100  # on fewer, a missed target is advice
NOVICE_FIRST_LEVEL = 0.8  # at least
CLIFF = 0.4  # the most that a win rate may fall from one level to the next
MASHER = 0.1  # under this, past the easy levels
EASY_LEVELS = 3


@dataclass(frozen=True)
class Table:
    """Win rates from 0 to 1, by player."""

    seeds: int
    levels: list[dict[str, float]]
    whole_runs: dict[str, float]  # empty unless runs span levels
    reached: dict[str, int]  # the median level at which a whole run ended


def tabulate(attempts: list[Attempt]) -> Table:
    groups: dict[int, dict[str, list[Attempt]]] = defaultdict(lambda: defaultdict(list))
    for attempt in attempts:
        groups[attempt.level][attempt.player].append(attempt)
    rates = {
        level: {name: statistics.fmean(one.won for one in group) for name, group in row.items()}
        for level, row in groups.items()
    }
    reached = {
        name: statistics.median_low(one.reached for one in group)
        for name, group in groups[WHOLE_RUN].items()
    }
    whole_runs = rates.pop(WHOLE_RUN, {})
    seeds = max(attempt.seed for attempt in attempts)
    return Table(seeds, [rates[level] for level in sorted(rates)], whole_runs, reached)


def judge_fair(game: Game[Any], attempts: list[Attempt], winnable: bool) -> Iterator[Finding]:
    """The bot always wins when only its reflexes are slow. An idler is safe at first, no more."""
    fair = [one for one in attempts if one.player == "fair" and winnable]
    idle = [one for one in attempts if one.player == "idler"]
    complaints = {
        "with a 200 ms delay and no error, the bot loses": [
            one for one in fair if one.lost and one.level
        ],
        "with a 200 ms delay and no error, the bot has not won when time is called": [
            one for one in fair if not one.won and not one.lost and one.level
        ],
        "with a 200 ms delay and no error, the bot does not finish a whole run": [
            one for one in fair if not one.won and one.level == WHOLE_RUN
        ],
        "a player who does nothing loses within the first second": [
            one for one in idle if one.lost and one.ticks <= TICKS_PER_SECOND
        ],
        "a player who does nothing wins": [one for one in idle if one.won],
    }
    for complaint, cases in complaints.items():
        if cases:
            yield Finding("fair", f"{complaint}: {_cases(game, cases)}", link=cases[0].link)


def _cases(game: Game[Any], cases: list[Attempt]) -> str:
    first = cases[0]
    level = first.level or first.reached
    more = f", and in {len(cases) - 1} more" if len(cases) > 1 else ""
    return f"{game.level_word} {level}, seed {first.seed}, after {seconds(first.ticks)} s{more}"


def judge_pace(game: Game[Any], table: Table) -> Iterator[Finding]:
    """A gentle start, no cliff, and no way through by luck."""
    advice = table.seeds < SEEDS_TO_JUDGE_PACE
    # A small sample must miss by more than its own noise to be worth a word.
    noise = 0.5 / math.sqrt(table.seeds) if advice else 0
    word = game.level_word
    misses = []
    novice = table.levels[0].get("novice", 1)
    if novice < NOVICE_FIRST_LEVEL - noise:
        misses.append(
            f"the novice wins {word} 1 {novice:.0%} of the time:"
            f" ease it to {NOVICE_FIRST_LEVEL:.0%} or more"
        )
    for level, (before, row) in enumerate(pairwise(table.levels), 2):
        for name in ("novice", "regular", "expert"):
            if name in row and round(before[name] - row[name], 9) > CLIFF + noise * math.sqrt(2):
                misses.append(
                    f"a cliff: the {name}'s wins fall from {before[name]:.0%} to {row[name]:.0%}"
                    f" at {word} {level}: keep each fall within {CLIFF * 100:.0f} points"
                )
        if level > EASY_LEVELS and row["masher"] >= MASHER + noise:
            misses.append(
                f"a button-masher wins {word} {level} {row['masher']:.0%} of the time:"
                f" past {word} {EASY_LEVELS} keep it under {MASHER:.0%}"
            )
    return (Finding("paced", miss, advice=advice) for miss in misses)
