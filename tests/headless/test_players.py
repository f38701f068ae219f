import statistics
from itertools import pairwise

from pipcade.engine import ACTION
from pipcade.headless.players import FAIR, NOVICE, Reflexes


class Drummer:
    def __init__(self, every):
        self.every = every

    def decide(self, tick):
        return ACTION if tick % self.every == 0 else 0


def press_ticks(skill, every, ticks):
    policy = Reflexes(Drummer(every), lambda tick: tick, skill, seed=1)
    helds = [0, *(policy(tick) for tick in range(ticks))]
    return [tick for tick, (before, now) in enumerate(pairwise(helds)) if now and not before]


def test_a_fair_player_is_exactly_200_ms_late():
    assert press_ticks(FAIR, 50, 150) == [12, 62, 112]


def test_a_novice_is_350_ms_late_give_or_take_90():
    lateness = [tick % 100 * 1000 / 60 for tick in press_ticks(NOVICE, 100, 60_000)]
    assert 340 < statistics.mean(lateness) < 360
    assert 82 < statistics.stdev(lateness) < 98


def test_nobody_presses_more_than_eight_times_a_second():
    ticks = press_ticks(FAIR, 2, 600)
    assert len(ticks) > 70
    assert all(ninth - first >= 60 for first, ninth in zip(ticks, ticks[8:], strict=False))
