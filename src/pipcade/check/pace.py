"""Fair and Paced: the simulated players' win rates, and what they must show."""

import math
import statistics
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from ..engine import TICKS_PER_SECOND, Game, seconds
from .attempts import LEVEL_TICKS, WHOLE_RUN, Attempt
from .findings import Finding

SEEDS_TO_JUDGE_PACE = 100  # on fewer, a missed target is advice
NOVICE_FIRST_LEVEL = 0.8  # at least
CLIFF = 0.4  # the most that a win rate may fall from one level to the next
MASHER = 0.1  # under this, past the easy levels
EASY_LEVELS = 3
BY_SKILL = ("masher", "novice", "regular", "expert")
_MEDIAN_NOISE = 4  # how many times a win rate's noise there is in the ratio of two medians


@dataclass(frozen=True)
class Reach:
    """A player's medians in an endless mode."""

    distance: int
    seconds: float


@dataclass(frozen=True)
class Table:
    """Win rates from 0 to 1, by player."""

    seeds: int
    levels: list[dict[str, float]]
    whole_runs: dict[str, float]  # empty unless runs span levels
    reached: dict[str, int]  # the median level at which a whole run ended
    reaches: list[dict[str, Reach]] = field(default_factory=list)  # by level, if endless


def tabulate(attempts: list[Attempt], endless: bool = False) -> Table:
    attempts = [attempt for attempt in attempts if not attempt.retry]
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
    reaches = [
        {name: _reach(group) for name, group in groups[level].items()}
        for level in (sorted(rates) if endless else ())
    ]
    return Table(seeds, [rates[level] for level in sorted(rates)], whole_runs, reached, reaches)


def _reach(group: list[Attempt]) -> Reach:
    ticks = statistics.median_low(one.ticks for one in group)
    return Reach(statistics.median_low(one.distance for one in group), ticks / TICKS_PER_SECOND)


def noise_of(seeds: int) -> float:
    """A small sample must miss by more than its own noise to be worth a word."""
    return 0.5 / math.sqrt(seeds) if seeds < SEEDS_TO_JUDGE_PACE else 0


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
        "with a 200 ms delay and no error, the bot does not last five minutes": [
            one for one in attempts if one.player == "fair" and one.lost and game.distance_of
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
    seed = f"seed {first.seed}" + (f", from checkpoint {first.checkpoint}" * bool(first.checkpoint))
    return f"{game.level_word} {level}, {seed}, after {seconds(first.ticks)} s{more}"


def judge_order(game: Game[Any], table: Table) -> Iterator[Finding]:
    """In an endless mode, more skill goes further."""
    advice = table.seeds < SEEDS_TO_JUDGE_PACE
    slack = 1 + _MEDIAN_NOISE * noise_of(table.seeds)
    for level, row in enumerate(table.reaches, 1):
        where = f" on {game.level_word} {level}" if len(table.reaches) > 1 else ""
        for worse, better in pairwise(name for name in BY_SKILL if name in row):
            # One who was still going when time was called might have gone any distance.
            stopped = row[better].seconds * TICKS_PER_SECOND >= LEVEL_TICKS
            if row[worse].distance > row[better].distance * slack and not stopped:
                message = (
                    f"the {worse} goes further than the {better}{where}, {row[worse].distance:,}"
                    f" against {row[better].distance:,}: let skill decide the distance"
                )
                yield Finding("paced", message, advice=advice)


def judge_pace(game: Game[Any], table: Table) -> Iterator[Finding]:
    """A gentle start, no cliff, and no way through by luck."""
    advice = table.seeds < SEEDS_TO_JUDGE_PACE
    noise = noise_of(table.seeds)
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
