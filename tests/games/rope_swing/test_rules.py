import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipcade.games.rope_swing import river, rules
from pipcade.games.rope_swing.game import GAME
from pipcade.games.rope_swing.levels import APPLE_POINTS, READY
from tests.games.rope_swing.playing import (
    IDLE,
    PRESS,
    RIVERS,
    begin,
    film,
    jump,
    jumps,
    swing_to,
    wait_for,
)


def test_a_release_counts_for_the_tick_on_screen():
    shown = swing_to(begin(), 50)
    flying = GAME.step(shown, PRESS)
    assert (flying.rope.tick, flying.jump.angle) == (50, shown.rope.angle)
    assert flying.jump.distance == river.reach(shown.rope, 50)


def test_presses_count_only_on_the_rope():
    for state in film(begin(), ("best", 0), ("first", -1), ("best", 0)):
        assert (GAME.step(state, PRESS) == GAME.step(state, IDLE)) == (state.stage != "swing")


def test_holding_on_is_safe_for_ever():
    state = swing_to(begin(8), 2000)
    assert (state.rope.lives, state.outcome) == (3, "")


@settings(max_examples=60)
@given(st.sampled_from(RIVERS), st.integers(0, 2**30 - 1), st.integers(0, 450))
def test_the_run_and_the_river_agree_about_every_jump(level, seed, tick):
    start = begin(level, seed)
    state = jump(start, "best", tick - start.bank.best)
    assert state.jump.dry == (state.rope.lives == 3) == (state.rope.crossing == 2)
    assert state.score == state.rope.score == state.jump.points


def test_the_way_back_crosses_the_window_too():
    start = begin()
    peak = start.rope.period // 2 + (-start.rope.phase % start.rope.period)
    back = jump(start, "best", 2 * (peak - start.bank.best)).jump
    assert (back.perfect, back.outward) == (True, False)


def test_misses_are_kept_until_the_crossing_is_made():
    state = jumps(begin(), 2, "first", -3)
    assert len(state.tally.misses) == 2
    assert jump(state).tally.misses == ()


def test_perfect_landings_in_a_row_pay_more_and_more():
    assert [jumps(begin(), count).jump.points for count in (1, 2, 3)] == [600, 700, 800]


@pytest.mark.parametrize(("late", "streak"), [(-2, 0), (-1, 3), (1, 3), (2, 0), (-30, 0)])
def test_a_streak_needs_a_landing_within_one_tick(late, streak):
    assert jump(jumps(begin(), 2), "best", late).tally.streak == streak


@pytest.mark.parametrize("level", RIVERS)
def test_an_apple_pays_on_a_late_landing_and_keeps_the_streak(level):
    state = jump(begin(level))
    for aim in ("apple", "last"):
        picked = jump(state, aim)
        assert (picked.tally.apples, picked.tally.streak) == (1, 1)
        assert APPLE_POINTS + 100 <= picked.jump.points < APPLE_POINTS + 500
    assert not jump(state, "apple", -1).jump.apple


def test_an_apple_is_lost_in_a_splash_and_hangs_there_again():
    state = jump(jump(begin()), "last", 1)
    assert (state.jump.apple, state.tally.apples, state.jump.points) == (True, 0, 0)
    assert wait_for(state, "swing").bank.apple


def test_only_every_second_crossing_has_an_apple():
    states = film(begin(), *[("best", 0)] * 6)
    assert {s.rope.crossing for s in states if s.stage == "swing" and s.bank.apple} == {2, 4, 6}


def test_the_stars_are_for_finishing_staying_dry_and_not_dawdling():
    start = begin()
    wet = jump(start, "first", -1)
    slow = jump(start, "best", start.rope.period)
    assert GAME.result(jumps(start, 6, "first")).awards == (True, True, True)
    assert GAME.result(jumps(wet, 6)).awards == (True, False, True)
    assert GAME.result(jumps(slow, 5)).awards == (True, True, False)
    assert GAME.result(jumps(wet, 2, "first", -1)).awards == (False, False, False)


def test_the_last_lines_name_the_whole_score():
    won = jumps(begin(), 6)
    assert (won.outcome, won.score) == ("won", 5100)
    assert GAME.result(won).message == "You made all 6 crossings and scored 5,100!"
    lost = jumps(jumps(begin(), 2), 3, "best", 15)
    assert lost.outcome == "lost"
    assert GAME.result(lost).message == (
        "Splash! You fell past the bank. You made 2 crossings and scored 1,300."
        " That jump was 0.25 s late."
    )
    assert GAME.result(lost).stats == (("Crossings", "2/6"), ("Perfect", "2"), ("Apples", "0/3"))


@pytest.mark.parametrize("level", RIVERS)
def test_three_even_beats_lead_to_the_best_tick_of_every_swing(level):
    start = begin(level)
    period, best = start.rope.period, READY + start.bank.best
    states = film(start, ("best", period + 1))
    beats = [(s.tick, rules.count(s)[0]) for s in states if rules.count(s)[0]]
    firsts = [(tick, beat) for tick, beat in beats if rules.count(states[tick])[1] == 0]
    expected = [(best + (beat - 4) * (period // 6), beat) for beat in (1, 2, 3, 4)]
    assert firsts == expected + [(tick + period, beat) for tick, beat in expected]
