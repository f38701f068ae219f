"""A stretch's own rules: the streak, jetties, lives, the chase, the stars and the ending."""

from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import pytest

from pipcade.engine import LOST, TICKS_PER_SECOND, WON, Setup
from pipcade.games.rope_swing.downriver import rules, stretches
from pipcade.games.rope_swing.ropes import motion
from pipcade.games.rope_swing.ropes.rules import APPLE_POINTS, CATCH_POINTS, Tally
from pipcade.games.rope_swing.ropes.things import APPLE, FINE
from pipcade.headless import loader
from pipcade.headless.verify import verify
from pipcade.replay.link import decode
from tests.games.rope_swing.ropes.staging import (
    DOWNRIVER,
    IDLE,
    STRETCHES,
    drawn,
    fair_run,
    flying,
    player,
    sounds,
    sprites,
    states,
    until,
)

# A line for each stretch: the score, ticks and link of a run that takes every apple.
GOLDEN = [line.split() for line in (Path(__file__).parent / "golden.txt").read_text().splitlines()]


def begin(level=1, checkpoint=0):
    return DOWNRIVER.start(Setup(1, level, (), checkpoint))


def flown(happened, level=1):
    return until(DOWNRIVER, begin(level), happened, player())


def moved(state, child):
    return replace(state, world=replace(state.world, child=child))


def dunked(state):
    return DOWNRIVER.step(moved(state, flying(state.world.child.x // FINE + 120, 250)), IDLE)


@pytest.mark.parametrize("level", STRETCHES)
def test_each_stretch_replays_its_golden_run(level):
    score, ticks, code = GOLDEN[level - 1]
    run = verify(loader.load("rope-swing").mode("downriver"), decode("#run=" + code))
    assert (run.level, run.state.score, run.tick) == (level, int(score), int(ticks))
    assert run.result().awards[:2] == (True, True)


def test_the_seed_varies_a_stretch_and_each_has_jetties_and_apples():
    for level in STRETCHES:
        assert stretches.course(1, level) != stretches.course(2, level)
        assert [piece.name for piece in stretches.course(1, level)].count("jetty") == 2
        assert begin(level).route.apples >= 3


def test_no_three_stretches_in_a_row_bring_nothing_new():
    seen, news = set(), ""
    for level, stretch in enumerate(stretches.STRETCHES):
        ideas = {*stretch.pieces.replace("/", " ").split(), (level // 6, stretch.mood)}
        news += "+" if ideas - seen else "-"
        seen |= ideas
    assert "---" not in news


def test_catches_in_a_row_multiply_the_score_and_a_backswing_ends_that():
    state = flown(lambda state: state.world.tally.streak == 4)
    assert (state.score, state.world.tally.multiplier()) == (CATCH_POINTS * 5, 2)
    swung = until(DOWNRIVER, state, lambda state: state.world.child.vx < 0, lambda _: 1)
    assert (swung.world.tally.multiplier(), swung.world.tally.best_streak) == (1, 4)
    assert Tally(streak=99).multiplier() == 5


def test_an_apple_scores_once():
    state = flown(lambda state: any(thing.kind == APPLE for thing in state.world.things))
    apple = next(thing for thing in state.world.things if thing.kind == APPLE)
    eaten = DOWNRIVER.step(moved(state, flying(apple.x, apple.y)), IDLE)
    assert eaten.score - state.score == APPLE_POINTS * state.world.tally.multiplier()
    assert "apple" in sounds(DOWNRIVER, state, eaten)
    assert DOWNRIVER.step(eaten, IDLE).score == eaten.score


def test_a_splash_costs_a_life_and_she_is_on_the_last_jetty_within_a_second():
    state = flown(lambda state: state.jetty.number)
    back = until(DOWNRIVER, dunked(state), lambda state: not state.mishap)
    assert (back.lives, back.world.child) == (2, motion.standing_on(state.jetty.things[-1]))
    assert back.world.tick - state.world.tick <= TICKS_PER_SECOND
    again = until(DOWNRIVER, back, lambda state: state.world.child.events & motion.CAUGHT, player())
    assert again.score > state.score  # it goes on


def test_the_last_splash_loses_and_play_again_starts_from_the_jetty_with_no_time_star():
    lost = dunked(replace(flown(lambda state: state.jetty.number), lives=1))
    assert lost.outcome == LOST and "Splash" in DOWNRIVER.result(lost).message
    again = begin(1, DOWNRIVER.checkpoint_of(lost))
    assert (again.jetty, again.lives) == (lost.jetty, rules.LIVES)
    won = until(DOWNRIVER, again, lambda state: state.outcome, player())
    assert DOWNRIVER.result(won).awards == (True, False, False)


def test_a_forged_checkpoint_is_the_last_jetty():
    assert begin(1, 2**30).jetty.name == "jetty"


def test_the_clock_waits_for_her_first_jump_and_the_time_must_be_beaten():
    assert until(DOWNRIVER, begin(), lambda state: state.world.tick == 99).clock == 0
    par = stretches.STRETCHES[0].par * TICKS_PER_SECOND
    won = fair_run(1).state
    assert [DOWNRIVER.result(replace(won, clock=c)).awards[2] for c in (par - 1, par)] == [1, 0]


def test_each_reach_ends_in_a_chase_and_the_hat_waits_for_her():
    assert [level for level in STRETCHES if begin(level).route.chase] == [6, 12, 18, 24, 30]
    assert until(DOWNRIVER, begin(6), lambda state: state.world.tick == 600).hat == begin(6).hat


def test_the_hat_gets_away_from_a_dawdler_after_a_warning():
    gone = until(DOWNRIVER, begin(6), lambda state: state.mishap, lambda _: 1)
    assert (gone.mishap, gone.lives) == ("hat", 2)
    earlier = until(DOWNRIVER, begin(6), lambda one: one.clock == gone.clock - 40, lambda _: 1)
    assert "getting away" in str(drawn(DOWNRIVER, earlier).extras["say"])


def test_the_last_stretch_has_an_ending_and_leaving_it_keeps_the_win():
    ashore = flown(lambda state: state.finale, 30)
    assert (ashore.outcome, DOWNRIVER.leave(ashore).outcome) == ("", WON)
    assert DOWNRIVER.leave(begin(30)).outcome == ""
    film = list(states(DOWNRIVER, ashore, lambda state: state.finale % 2))
    assert (film[-1].outcome, film[-1].score) == (WON, ashore.score)
    assert {"hat", "frog", "the-end"} <= set(sprites(drawn(DOWNRIVER, film[-1])))
    assert "cheer" in [name for pair in pairwise(film) for name in sounds(DOWNRIVER, *pair)]


def test_each_reach_has_its_own_tune_and_a_streak_adds_to_it():
    assert len({drawn(DOWNRIVER, begin(level)).extras["music"] for level in STRETCHES[::6]}) == 5
    flowing = flown(lambda state: state.world.tally.streak == 6)
    assert drawn(DOWNRIVER, flowing).extras["music"] > drawn(DOWNRIVER, begin()).extras["music"]
