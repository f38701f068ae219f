"""Open Range."""

from dataclasses import replace
from functools import cache

from pipcade.engine import DOWN, UP, Setup
from pipcade.games.toro.country.moves import Move
from pipcade.games.toro.range import rules
from pipcade.headless.stepper import Stepper
from pipcade.replay.daily import daily_key
from tests.games.toro.country.staging import RANGE, SEEDS, moves, player, spot


def carried(state, number):
    place = (4, number)
    return replace(state, moves=(Move(place, place, place),), furthest=number)


@cache
def far(seed, rows):
    """The rows that are laid as he goes, and the state that he ends in."""
    state, seen = RANGE.start(Setup(seed, 1)), []
    for number in range(rows):
        state = rules.lay_ahead(replace(state, furthest=number))
        seen.append(state.land.at(number))
    return seen, state


def test_the_fair_player_lasts():
    """Five minutes in a sweep, and otherwise one."""
    ticks = 3600 * (5 if len(SEEDS) > 1 else 1)
    runs = (Stepper(RANGE, Setup(seed, 1)).play(player(), ticks) for seed in SEEDS)
    assert [run.setup.seed for run in runs if run.outcome or run.state.furthest < ticks // 40] == []


def test_it_starts_in_town_and_the_seed_orders_the_other_regions():
    orders = {tuple(dict.fromkeys(row.region for row in far(seed, 220)[0])) for seed in range(8)}
    assert len(orders) > 2
    assert all(order[0] == 0 and len(order) == 4 for order in orders)


def test_it_only_gets_faster():
    paces = [rules.pace_of(piece) for piece in range(0, 200, 10)]
    assert paces == sorted(set(paces)) and paces[-1] < rules.LAST_PACE


def test_the_land_behind_is_forgotten_and_shut_off():
    state = far(1, 2000)[1]
    assert len(state.land.rows) < 110
    first = state.land.base + 4
    there = replace(carried(state, first), furthest=state.furthest)
    assert spot(moves(there, DOWN, step=RANGE.step))[1] == first


def test_a_corral_banks_the_line_for_the_square_of_its_length():
    corral = [row.kind for row in far(1, 60)[0]].index("corral")
    state = replace(carried(far(1, corral)[1], corral - 1), line=((0, 0), (1, 0), (2, 0)))
    state = moves(state, UP, step=RANGE.step)
    assert (state.line, state.saved, state.score) == ((), 3, 10 + 9 * rules.CALF_POINTS)
    assert RANGE.distance_of(state) == corral


def test_it_is_the_daily_challenge_from_2027():
    keys = [daily_key(RANGE, day) for day in (20261231, 20270101)]
    assert keys == ["toro", "toro:range"]
