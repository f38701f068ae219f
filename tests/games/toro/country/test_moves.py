"""Hops, charges and what they smash."""

from dataclasses import replace

import pytest

from pipcade.engine import ACTION, DOWN, LEFT, LOST, RIGHT, UP
from pipcade.games.toro.country import rows, rules
from tests.games.toro.country.staging import OPEN, events, lane, moves, press, spot, staged, wait


def test_he_hops_each_way_and_never_off_the_board():
    state = staged(OPEN, column=0)
    assert spot(moves(state, UP, RIGHT, RIGHT, DOWN, LEFT)) == (1, 0)
    assert spot(moves(state, LEFT, DOWN)) == (0, 0)


def test_one_press_in_mid_hop_is_kept():
    state = press(press(press(staged(OPEN), UP), RIGHT), LEFT)
    assert spot(wait(state, 40)) == (5, 1)


def test_each_new_row_scores_once():
    assert moves(staged(OPEN), UP, DOWN, UP, UP).score == 2 * rules.ROW_POINTS


@pytest.mark.parametrize("cell", rows.SOLID)
def test_what_is_solid_stops_a_hop_and_a_charge(cell):
    state = staged(OPEN, f"....{cell}....")
    assert [spot(moves(state, button)) for button in (UP, ACTION)] == [(4, 0)] * 2


@pytest.mark.parametrize("cell", rows.SMASHABLE)
def test_what_can_be_smashed_stops_a_hop_but_not_a_charge(cell):
    state = staged(OPEN, f"....{cell}....")
    assert events(press(state, UP)) == ["blocked"]
    state = moves(state, ACTION)
    assert spot(state) == (4, 1) and state.land.holds((4, 1)) not in rows.SMASHABLE


def test_a_charge_leaps_a_row_whatever_is_in_it():
    state = staged(OPEN, lane(120))
    assert moves(state, UP).cause == "mule"
    state = moves(state, ACTION)
    assert (spot(state), state.outcome) == ((4, 2), "")


def test_a_leap_can_still_land_on_something():
    assert moves(staged(OPEN, OPEN, lane(112)), ACTION).outcome == LOST


def test_a_second_leap_must_wait_but_a_smash_need_not():
    state = moves(staged(OPEN, OPEN, "...x....."), ACTION)
    assert events(press(state, ACTION)) == ["snort"]
    assert spot(moves(wait(state, rules.RECHARGE), ACTION)) == (4, 4)
    assert spot(moves(state, LEFT, ACTION, ACTION)) == (3, 4)


def test_a_charge_turns_aside_for_a_pen_but_not_for_a_crate():
    assert spot(moves(staged(".....P..."), ACTION)) == (5, 0)
    assert spot(moves(staged(".....x..."), ACTION)) == (4, 2)


def test_smashes_in_a_row_are_worth_more_until_he_hops():
    shelf = staged(".vvvvvv.v", column=0)
    chain = moves(shelf, RIGHT, *[ACTION] * 6)
    assert chain.score == 15 * (1 + 2 + 3 + 4 + 5 + 5)
    assert moves(chain, RIGHT, ACTION).score == chain.score + 15


def test_a_barrel_clears_the_next_row_for_good():
    flock = lane(*range(-600, 130, 28), kind="sheep", size=11)
    state = staged(OPEN, "....o....", flock, OPEN)
    assert wait(moves(state, LEFT, UP, UP), 60).cause == "sheep"
    state = wait(moves(state, ACTION), 70)
    assert state.score > 4 * rules.BOWLED_POINTS
    assert not wait(moves(state, UP), 600).outcome


@pytest.mark.parametrize("way", [-1, 1])
def test_a_barrel_rebounds_to_bowl_what_had_gone_by(way):
    flock = replace(lane(126 - 60 * way, 126 + 40 * way, kind="sheep", speed=4), way=way)
    state = moves(staged(OPEN, "....o....", flock), ACTION)
    left = [len(rows.places(state.land.at(2), state.tick + later)) for later in (0, 25, 70)]
    assert left == [2, 1, 0]


def test_the_freight_has_no_gap_until_the_points_are_thrown():
    state = staged("...L.....", "freight freight")
    for delay in range(0, 60, 3):
        assert moves(wait(moves(state, RIGHT), delay), ACTION, UP).cause == "freight"
    state = wait(moves(state, ACTION), 130)
    assert not wait(moves(state, UP, UP), 300).outcome
