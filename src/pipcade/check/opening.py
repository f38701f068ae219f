"""When a later mode opens for a newcomer, who must reach a level of the first mode."""

import math
import statistics
from collections.abc import Iterator

from ..engine import TICKS_PER_SECOND
from ..headless import players
from ..headless.loader import LoadedGame
from .attempts import WHOLE_RUN, Course
from .findings import Finding
from .lengths import spent
from .pace import SEEDS_TO_JUDGE_PACE, noise_of

OPENS_WITHIN = 120  # seconds

_TICKS = OPENS_WITHIN * TICKS_PER_SECOND


def times_to_reach(first: LoadedGame, level: int, seeds: int) -> list[float]:
    """The novice's seconds on each seed, retries included, and infinity if it is too late."""
    if first.game.level_of and level > 1:
        courses = [Course(first, WHOLE_RUN, last=level - 1)]
    else:
        courses = [Course(first, before) for before in range(1, level)]
    return [_time_through(courses, seed) for seed in range(1, seeds + 1)]


def _time_through(courses: list[Course], seed: int) -> float:
    ticks = 0
    for course in courses:
        tries = list(course.tries(players.NOVICE, seed, _TICKS - ticks))
        ticks += spent(tries)
        if not tries[-1].won or ticks > _TICKS:
            return math.inf
    return ticks / TICKS_PER_SECOND


def median_time(times: list[float]) -> float | None:
    median = statistics.median_low(times)
    return median if median < math.inf else None


def judge_opening(times: list[float], goal: str, place: str) -> Iterator[Finding]:
    in_time = statistics.fmean(time < math.inf for time in times)
    if in_time < 0.5 - noise_of(len(times)):
        message = (
            f"the novice reaches {goal} within {OPENS_WITHIN} s {in_time:.0%} of the time:"
            " lower opens_at, so that this mode opens for half of them or more"
        )
        yield Finding("paced", message, place, advice=len(times) < SEEDS_TO_JUDGE_PACE)
