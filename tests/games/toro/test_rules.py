from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipcade.engine import ACTION, DOWN, LEFT, LOST, RIGHT, UP, WON, Pad, Setup
from pipcade.games.toro import rules
from pipcade.games.toro.game import GAME
from pipcade.games.toro.grid import COLUMNS, GATE, PASTURE, STEPS, x_of, y_of
from pipcade.games.toro.levels import FULL_METER, KINDS, TOP_SCORE
from pipcade.games.toro.traffic import REACH
from tests.games.toro.staging import DIRECTIONS, moves, press, staged, wait, with_thing


def where(state):
    return rules.position(state.bull, state.tick)


def won_after(ticks, **changes):
    state = replace(staged((4, 5), eaten=1), tick=ticks - 4, **changes)
    return moves(state, UP)


@pytest.mark.parametrize("button", DIRECTIONS)
def test_a_hop_starts_on_the_tick_of_its_press_and_lands_eight_ticks_later(button):
    state = press(staged((4, 3)), button)
    across, up = STEPS[button]
    assert where(state) == (x_of(4) + 7 * across, y_of(3) - 7 * up)
    assert state.bull.facing == button
    assert where(wait(state, 7)) == (x_of(4 + across), y_of(3 + up))


def test_holding_a_direction_makes_one_hop():
    state = press(staged(), UP)
    for _ in range(60):
        state = rules.step(state, Pad(held=UP))
    assert state.bull.square == (4, 1)


def test_one_further_press_is_kept_until_he_lands():
    state = press(press(press(staged(), UP), LEFT), RIGHT)
    assert wait(state, 5).bull.square == (4, 1)
    assert wait(state, 6).bull.square == (3, 1)
    assert wait(state, 60).bull.square == (3, 1)


def test_a_press_on_the_tick_that_a_kept_one_is_used_is_kept_in_turn():
    state = wait(press(press(staged(), UP), LEFT), 6)
    assert wait(press(state, UP), 30).bull.square == (3, 2)


def test_two_presses_on_one_tick_both_count():
    assert wait(press(staged(), LEFT | UP), 30).bull.square == (3, 1)


@pytest.mark.parametrize(
    ("square", "button"), [((0, 2), LEFT), ((8, 2), RIGHT), ((4, 0), DOWN), ((0, 5), UP)]
)
def test_he_bumps_into_the_edge_and_can_leave_at_once(square, button):
    state = press(staged(square, eaten=1), button)
    assert (state.bull.square, state.events) == (square, ("bump",))
    back = {LEFT: RIGHT, RIGHT: LEFT, UP: DOWN, DOWN: UP}[button]
    assert press(state, back).events == ("hop",)


@settings(max_examples=40)
@given(st.lists(st.integers(0, 31), max_size=150), st.booleans())
def test_no_presses_take_him_off_the_board(presses, opened):
    state = staged((1, 4), eaten=int(opened), barrels=((1, 2),))
    for pressed in presses:
        state = rules.step(replace(state, meter=FULL_METER), Pad(pressed, pressed))
        x, y = where(state)
        assert x_of(0) <= x <= x_of(COLUMNS - 1) and y_of(PASTURE) <= y <= y_of(0)
        assert state.bull.square != (1, 2)


@pytest.mark.parametrize("number", range(1, 6))
def test_any_thing_that_reaches_him_loses_and_is_named(number):
    state = wait(with_thing(staged((4, number)), (2, number), speed=16), 100)
    assert (state.outcome, state.score, state.tick) == (LOST, 0, 55)
    assert KINDS[number - 1] in GAME.result(state).message
    assert not any(GAME.result(state).awards)


def test_hopping_into_a_thing_loses():
    assert moves(with_thing(staged(), (4, 1)), UP).outcome == LOST


def test_things_in_other_rows_pass_by():
    state = with_thing(with_thing(staged((4, 2)), (0, 1), speed=16), (0, 3), speed=16)
    assert wait(state, 300).outcome == ""


def test_he_cannot_hop_through_a_thing_that_comes_head_on_at_top_speed():
    # A stomp is the fastest that anything goes. At this speed the delays meet every offset.
    for delay in range(56):
        state = wait(with_thing(staged((8, 3)), (-1, 3), speed=67), delay)
        assert moves(state, *[LEFT] * 8).outcome == LOST


def test_he_cannot_dash_across_a_row_through_a_thing_at_any_offset():
    for offset in range(-REACH, REACH + 1):
        # He enters the row four ticks after the press, when the thing is `offset` past him.
        state = wait(with_thing(staged(), (2, 1), speed=16), 70 + offset - 4)
        assert moves(state, UP, UP).outcome == LOST


@pytest.mark.parametrize("ended", [won_after(300), moves(with_thing(staged(), (4, 1)), UP)])
def test_nothing_moves_after_the_end(ended):
    assert ended.outcome
    assert press(wait(ended, 10), LEFT) == ended


def test_the_gate_stays_shut_until_every_apple_is_eaten():
    state = moves(staged((4, 5), apples=((3, 5), (5, 5))), UP)
    assert state.bull.square == (4, 5)
    state = moves(state, LEFT, UP)
    assert (state.eaten, state.bull.square) == (1, (3, 5))
    assert moves(state, RIGHT, RIGHT, UP).outcome == WON


def test_an_apple_that_has_not_popped_up_cannot_be_eaten():
    assert moves(staged(apples=((0, 1), (4, 1))), UP).eaten == 0


@pytest.mark.parametrize("column", range(COLUMNS))
def test_only_the_gate_leads_to_the_pasture(column):
    assert (moves(staged((column, 5), eaten=1), UP).outcome == WON) == (column in GATE)


def test_a_faster_crossing_scores_more():
    scores = [won_after(ticks).score for ticks in range(100, 1000)]
    assert scores == sorted(set(scores), reverse=True)


def test_the_score_is_measured_against_the_route():
    assert won_after(300).score == TOP_SCORE // 2
    assert won_after(600, arena=staged(par=600).arena).score == TOP_SCORE // 2


@pytest.mark.parametrize(
    ("ticks", "medals"), [(360, 3), (361, 2), (510, 2), (511, 1), (780, 1), (781, 0)]
)
def test_a_medal_comes_with_those_below_it(ticks, medals):
    result = GAME.result(won_after(ticks))
    assert result.awards == (True,) * medals + (False,) * (3 - medals)
    assert result.stats[1:] == (("Bronze", "13.0 s"), ("Silver", "8.5 s"), ("Gold", "6.0 s"))


def test_the_golden_apple_buys_three_seconds_of_score_and_medals_but_the_time_stays_real():
    state = moves(staged(golden=(4, 1)), UP)
    assert state.golden and not rules.gate_open(state)
    for ticks in (360, 361, 780, 781):
        plain, golden = won_after(ticks), won_after(ticks + 180, golden=True)
        assert golden.score == plain.score
        assert GAME.result(golden).awards == GAME.result(plain).awards
    assert GAME.result(won_after(424, golden=True)).stats == (
        ("Time", "7.06 s"),
        ("Bronze", "16.0 s"),
        ("Silver", "11.5 s"),
        ("Gold", "9.0 s"),
    )


def test_mud_slows_the_hop_out_of_it():
    state = moves(staged(mud=((4, 1),)), UP)
    assert state.tick == 8
    assert moves(state, UP).tick == 8 + 20


def test_a_barrel_blocks_its_square():
    state = press(staged(barrels=((4, 1),)), UP)
    assert (state.bull.square, state.events) == ((4, 0), ("bump",))


@pytest.mark.parametrize(("lingers", "meter"), [(30, 0), (48, 1)])
def test_leaving_at_the_last_moment_is_a_near_miss(lingers, meter):
    state = moves(wait(with_thing(staged((4, 1)), (2, 1), speed=16), lingers), DOWN)
    assert (state.outcome, state.meter) == ("", meter)


def test_a_near_miss_counts_only_once_it_is_survived():
    assert wait(with_thing(staged((4, 1)), (2, 1), speed=16), 100).meter == 0


def test_the_meter_holds_one_charge():
    state = with_thing(staged((4, 1), meter=FULL_METER), (2, 1), speed=16)
    assert moves(wait(state, 48), DOWN).meter == FULL_METER


def test_a_charge_leaps_a_row_and_empties_the_meter():
    state = with_thing(staged(meter=FULL_METER), (4, 1))
    assert rules.charge_target(state) == (4, 2)
    state = moves(state, ACTION)
    assert (state.bull.square, state.meter, state.outcome) == ((4, 2), 0, "")


def test_a_charge_escapes_at_the_last_moment():
    state = with_thing(staged((4, 1), meter=FULL_METER), (2, 1), speed=16)
    while not wait(state, 1).outcome:
        state = wait(state, 1)
    assert moves(state, ACTION).outcome == ""


def test_a_charge_goes_down_when_he_faces_down():
    assert moves(staged((4, 5), meter=FULL_METER), DOWN, ACTION).bull.square == (4, 2)


def test_a_charge_that_lands_on_a_thing_loses():
    assert moves(with_thing(staged(meter=FULL_METER), (4, 2)), ACTION).outcome == LOST


def test_a_charge_through_the_open_gate_wins():
    assert moves(staged((4, 4), eaten=1, meter=FULL_METER), ACTION).outcome == WON


@pytest.mark.parametrize(
    "state",
    [
        staged(meter=FULL_METER - 1),
        staged(meter=FULL_METER, barrels=((4, 2),)),
        staged((4, 4), meter=FULL_METER),
        staged((4, 5), meter=FULL_METER, eaten=1),
    ],
)
def test_a_charge_with_no_meter_or_nowhere_to_land_costs_nothing(state):
    after = press(state, ACTION)
    assert (after.bull, after.meter, after.events) == (state.bull, state.meter, ("snort",))


def test_the_pen_is_safe_for_ever():
    assert wait(rules.start(Setup(1, 12)), 3000).outcome == ""
