"""How long a journey lasts, in simulated players' seconds."""

import statistics
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from ..engine import TICKS_PER_SECOND
from .attempts import BETWEEN_TRIES, WHOLE_RUN, Attempt


@dataclass(frozen=True)
class Lengths:
    flawless: float
    first_time: float
    finished: bool  # if the regular player never won, `first_time` is only what it spent


def measure(attempts: list[Attempt]) -> Lengths | None:
    """None unless the fair player has won every level."""
    fair: dict[int, list[int]] = {one.level: [] for one in attempts if one.level != WHOLE_RUN}
    regular: dict[int, list[Attempt]] = defaultdict(list)
    for one in attempts:
        if one.player == "fair" and one.won and one.level != WHOLE_RUN and not one.retry:
            fair[one.level].append(one.ticks)
        elif one.player == "regular":
            regular[one.level].append(one)
    if not all(fair.values()):
        return None
    stages = [regular[WHOLE_RUN]] if WHOLE_RUN in regular else list(regular.values())
    wins = [sum(one.won for one in tries) for tries in stages]
    # All the time spent, over the wins, is the mean time to a win, however the tries were cut off.
    first_time = sum(spent(tries) / max(1, won) for tries, won in zip(stages, wins, strict=True))
    flawless = sum(statistics.median(times) for times in fair.values())
    return Lengths(flawless / TICKS_PER_SECOND, first_time / TICKS_PER_SECOND, all(wins))


def spent(tries: Iterable[Attempt]) -> int:
    return sum(one.ticks + BETWEEN_TRIES for one in tries)


def total(journeys: list[Lengths]) -> Lengths:
    return Lengths(
        sum(one.flawless for one in journeys),
        sum(one.first_time for one in journeys),
        all(one.finished for one in journeys),
    )
