from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipcade.engine import WON, Setup
from pipcade.games.toro import rules
from pipcade.games.toro.arena import lay_out, make_arena
from pipcade.games.toro.game import GAME
from pipcade.games.toro.grid import COLUMNS, ROWS, START, STEPS
from pipcade.games.toro.levels import GOLDEN_FROM, LEVELS
from tests.games.toro.staging import ARENAS, SEEDS, press, wait

any_arena = given(st.integers(0, 2**30 - 1), st.sampled_from(ARENAS))
BUTTONS = {step: button for button, step in STEPS.items()}


def follow_route(seed, number):
    state = rules.start(Setup(seed, number))
    for tick, column, row in lay_out(seed, number)[1]:
        here = state.bull.square
        state = press(wait(state, tick - state.tick), BUTTONS[column - here[0], row - here[1]])
        assert not state.outcome
    return wait(state, 8)


@pytest.mark.parametrize("number", ARENAS)
def test_five_kinds_run_at_five_speeds_and_neighbours_run_opposite_ways(number):
    for seed in SEEDS:
        rows = make_arena(seed, number).rows
        assert [row.kind for row in rows] == ["cactus", "lasso", "horseshoe", "hat", "boot"]
        assert len({row.speed for row in rows}) == 5
        assert all(below.way == -above.way != 0 for below, above in pairwise(rows))
        assert all("#" in row.belt for row in rows)


@pytest.mark.parametrize("number", ARENAS)
def test_the_safe_route_wins_gold(number):
    for seed in SEEDS:
        state = follow_route(seed, number)
        assert state.outcome == WON
        assert abs(state.tick - state.arena.par) <= 4
        assert all(GAME.result(state).awards)


@settings(max_examples=25)
@any_arena
def test_the_safe_route_wins_on_any_seed(seed, number):
    assert follow_route(seed, number).outcome == WON


@any_arena
def test_everything_has_a_square_of_its_own_among_the_rows(seed, number):
    arena, level = make_arena(seed, number), LEVELS[number - 1]
    golden = (arena.golden,) if arena.golden else ()
    squares = arena.apples + golden + arena.mud + arena.barrels
    assert len(set(squares)) == len(squares)
    assert all(0 <= column < COLUMNS and 1 <= row <= ROWS for column, row in squares)
    assert len(arena.apples) == level.apples
    assert bool(golden) == (number >= GOLDEN_FROM)
    assert level.mud // 2 <= len(arena.mud) <= level.mud
    assert len(arena.barrels) <= level.barrels  # a long route leaves them little room


@any_arena
def test_every_apple_takes_a_step_sideways_and_none_is_close(seed, number):
    for last, apple in pairwise((START, *make_arena(seed, number).apples)):
        assert apple[0] != last[0]
        assert abs(apple[0] - last[0]) + abs(apple[1] - last[1]) >= LEVELS[number - 1].apart - 2


@any_arena
def test_every_gap_holds_a_bull_even_where_the_belt_joins(seed, number):
    level = LEVELS[number - 1]
    for row in make_arena(seed, number).rows:
        loop = (row.belt * 2).strip(".")
        assert min(len(gap) for gap in loop.split("#") if gap) >= level.gaps[0]
        assert max(map(len, loop.split("."))) <= level.bunch


@any_arena
def test_nothing_blocks_or_slows_the_ways_out_from_the_golden_apple(seed, number):
    arena = make_arena(seed, max(number, GOLDEN_FROM))
    column, row = arena.golden
    assert all(abs(column - at[0]) + abs(row - at[1]) > 1 for at in arena.mud + arena.barrels)


@any_arena
def test_the_way_down_from_the_fence_is_never_blocked_or_muddy(seed, number):
    arena = make_arena(seed, number)
    assert all(row < ROWS - 1 for _, row in arena.mud + arena.barrels)


def test_the_barrel_race_has_barrels():
    assert sum(len(make_arena(seed, 7).barrels) for seed in range(50)) >= 3 * 50


def test_apples_pop_up_all_over_the_arena():
    assert len({make_arena(seed, 1).apples for seed in range(60)}) >= 15
    assert len({apple for seed in range(60) for apple in make_arena(seed, 6).apples}) >= 25


def test_a_seed_makes_the_same_arena_again():
    assert make_arena(7, 12) == make_arena(7, 12) != make_arena(8, 12)


def test_arenas_bring_in_one_new_thing_at_a_time():
    known = set()
    for number in ARENAS:
        arenas = [make_arena(seed, number) for seed in range(5)]
        met = {row.kind for arena in arenas for row in arena.rows if row.trick}
        met |= {it for it in ("mud", "barrels", "golden") for arena in arenas if getattr(arena, it)}
        assert len(met - known) <= (number > 1)
        known |= met
    assert len(known) == 6
