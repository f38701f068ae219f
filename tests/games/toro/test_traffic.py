from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pipcade.engine import LOST
from pipcade.games.toro import traffic
from pipcade.games.toro.arena import make_arena
from pipcade.games.toro.grid import WIDTH
from pipcade.games.toro.levels import BOOT, HAT, LASSO
from pipcade.games.toro.traffic import REACH, TRICKS, WARNING, Row
from tests.games.toro.staging import staged, wait, with_thing

BUSIEST = make_arena(1, 12).rows


@pytest.mark.parametrize("way", [-1, 1])
def test_a_row_slides_its_way_at_its_speed(way):
    row = Row(HAT, way, 24, "....#" + "." * 59)
    (before,), (after,) = traffic.places(row, 0), traffic.places(row, 20)
    assert after - before == 30 * way


@given(st.sampled_from(BUSIEST), st.integers(0, 216_000), st.integers(14, WIDTH - 14))
def test_hits_and_near_misses_are_measured_from_the_things_that_are_drawn(row, tick, x):
    nearest = min((abs(place - x) for place in traffic.places(row, tick)), default=WIDTH)
    room = nearest - REACH - traffic.spread(row, tick)
    assert min(traffic.clearance(row, tick, x), 20) == min(room, 20)


@pytest.mark.parametrize("row", BUSIEST)
def test_no_row_jumps_or_runs_backwards(row):
    distances = [traffic.travelled(row, tick) for tick in range(1200)]
    assert all(1 <= after - before <= 4 for before, after in pairwise(distances))


@pytest.mark.parametrize("kind", [HAT, BOOT, LASSO])
def test_gusts_and_stomps_carry_a_row_further_each_time(kind):
    plain = Row(kind, 1, 16)
    tricky, trick = replace(plain, trick=TRICKS[kind]), TRICKS[kind]
    calm, once, twice = (
        traffic.travelled(tricky, tick) - traffic.travelled(plain, tick)
        for tick in (trick.every - trick.lasts, trick.every, 2 * trick.every)
    )
    assert (calm, once > 0, twice) == (0, kind != LASSO, 2 * once)


def test_a_lasso_that_widens_catches_a_bull_that_it_would_have_missed():
    tricky = with_thing(staged((4, 2)), (5, 2), speed=1, trick=TRICKS[LASSO])
    plain = with_thing(staged((4, 2)), (5, 2), speed=1)
    assert wait(replace(tricky, tick=160), 60).outcome == LOST
    assert wait(replace(plain, tick=160), 60).outcome == ""


@pytest.mark.parametrize("seed", range(20))
def test_no_arena_starts_in_the_middle_of_a_warning(seed):
    assert all(traffic.beat(row, 0) < -WARNING for row in make_arena(seed, 12).rows)
