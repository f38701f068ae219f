"""Walking, shooting, and what the ceiling does about it."""

from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pipcade.engine import ACTION, DOWN, LEFT, LOST, RIGHT, UP
from pipcade.games.dungeon.levels import (
    BOLT_SPEED,
    BOOTS,
    COLUMNS,
    COOLANT,
    DROP_TICKS,
    PLANS,
    REFIRE,
    STRENGTHS,
)
from pipcade.games.dungeon.state import ceiling_at, centre_of, heat_of
from tests.games.dungeon.staging import block_at, film, fire, hold, staged, stone, wait


@pytest.mark.parametrize("upgrades", [(), (BOOTS,)])
@pytest.mark.parametrize("ticks", [1, 5, 11])
def test_a_tap_is_one_step_to_the_next_column(ticks, upgrades):
    for button, column in ((LEFT, 3), (RIGHT, 5)):
        assert wait(hold(staged(upgrades=upgrades), button, ticks), 30).hero.x == centre_of(column)


def test_two_quick_taps_are_two_steps_and_a_turn_is_at_once():
    going = wait(hold(staged(), RIGHT), 4)
    assert wait(hold(going, RIGHT), 30).hero.x == centre_of(6)
    assert hold(going, LEFT).hero.x < going.hero.x
    assert wait(hold(going, LEFT), 30).hero.x == centre_of(4)


def test_a_turn_drops_the_step_that_was_waiting():
    two_steps = wait(hold(wait(hold(staged(), RIGHT), 2), RIGHT), 2)
    assert wait(hold(two_steps, LEFT), 30).hero.x == centre_of(4)


def test_holding_walks_to_the_wall_and_nothing_else_moves_the_hero():
    assert hold(staged(), LEFT, 90).hero.x == centre_of(0)
    assert hold(staged(), RIGHT, 90).hero.x == centre_of(COLUMNS - 1)
    assert hold(staged(), UP | DOWN | ACTION, 30).hero == staged().hero


@given(st.lists(st.tuples(st.sampled_from([0, LEFT, RIGHT, LEFT | RIGHT]), st.integers(1, 20))))
def test_every_walk_ends_under_the_middle_of_a_column(presses):
    state = staged()
    for held, ticks in presses[:8]:
        state = hold(state, held, ticks)
    assert wait(state, 25).hero.x in map(centre_of, range(COLUMNS))


def test_boots_are_quicker():
    assert hold(staged(upgrades=(BOOTS,)), RIGHT, 30).hero.x > hold(staged(), RIGHT, 30).hero.x


def test_holding_fire_repeats_and_an_early_press_is_kept():
    assert hold(staged(), ACTION, 3 * REFIRE).room.shots == 3
    early = hold(wait(hold(staged(), ACTION), 3), ACTION)
    assert (early.room.shots, wait(early, 60).room.shots) == (1, 2)


def test_a_bolt_flies_straight_up_wherever_the_hero_goes():
    state = hold(staged(), ACTION)
    path = [(s.bolts[0].x, s.bolts[0].tip(s.tick)) for s in film(state, 8, RIGHT)]
    assert {x for x, _ in path} == {state.bolts[0].x}
    assert [y for _, y in path] == sorted({y for _, y in path}, reverse=True)


@pytest.mark.parametrize("lower", range(BOLT_SPEED))
def test_a_bolt_hits_the_first_block_it_meets_from_any_distance(lower):
    state = staged(stone(4, 1, 3), stone(4, 0, 3), stone(5, 1, 3))
    plan = replace(state.room.plan, height=state.room.plan.height - lower)
    state = fire(replace(state, room=replace(state.room, plan=plan)))
    assert [block_at(state, *cell).hits for cell in ((4, 1), (4, 0), (5, 1))] == [2, 3, 3]
    assert not state.bolts


@pytest.mark.parametrize("strength", STRENGTHS)
def test_a_block_breaks_on_its_last_hit(strength):
    state = fire(staged(stone(4, hits=strength)), strength - 1)
    assert block_at(state, 4, 1).hits == 1
    assert block_at(fire(state), 4, 1) is None


def test_the_gun_jams_when_it_overheats_and_then_recovers():
    states = list(film(staged(level=3), 400, ACTION))
    shots = [s.tick for s in states if s.gun.fired_at == s.tick]
    gaps = [later - earlier for earlier, later in pairwise(shots)]
    assert gaps[:5] == [REFIRE] * 5
    assert max(gaps) > 100
    assert gaps[gaps.index(max(gaps)) + 1] == REFIRE
    assert hold(staged(level=1), ACTION, 400).room.shots > 1.5 * len(shots)


def test_coolant_makes_a_fifth_less_heat():
    plain, cooled = (heat_of(hold(staged(level=9, upgrades=u), ACTION)) for u in ((), (COOLANT,)))
    assert cooled == plain * 4 // 5 > 0


def test_the_ceiling_drops_every_fifteen_seconds_and_at_no_other_time():
    plan = PLANS[0]
    moves = [t for t in range(1, 3000) if ceiling_at(plan, t) != ceiling_at(plan, t - 1)]
    assert {t // 900 for t in moves} == {1, 2, 3}
    assert all(t % 900 <= DROP_TICKS for t in moves)
    assert ceiling_at(plan, 1000) == ceiling_at(plan, 0) + plan.drop


def test_a_block_that_comes_down_on_the_hero_is_death():
    state = wait(staged(stone(4), clock=2690), 9)
    assert not state.outcome
    state = wait(state, 20)
    assert (state.outcome, state.death) == (LOST, "block")


def test_walking_into_a_block_is_death():
    state = wait(staged(stone(5), clock=2690), 60)
    assert not state.outcome
    assert hold(state, RIGHT, 12).death == "block"


def test_the_ceiling_gets_a_hero_who_hides_in_a_gap():
    state = wait(staged(stone(3), stone(5), clock=2690), 900)
    assert not state.outcome
    state = wait(state, 30)
    assert (state.outcome, state.death) == (LOST, "ceiling")


@pytest.mark.parametrize("level", [10, 11, 12])
def test_no_gap_saves_the_hero_from_the_first_drop_of_a_deep_room(level):
    assert wait(staged(level=level, clock=890), 30).death == "ceiling"


def test_no_room_gives_a_hero_who_waits_longer_than_the_one_before():
    lives = [wait(staged(stone(4), level=level), 2800).tick // 60 for level in range(1, 13)]
    assert lives == sorted(lives, reverse=True)
    assert lives[0] == 3 * lives[-1]
