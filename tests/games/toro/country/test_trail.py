"""The Long Way Home. PIPCADE_SEEDS sets how many seeds are tried."""

from dataclasses import replace
from itertools import cycle
from pathlib import Path
from statistics import mean

import pytest

from pipcade.engine import ACTION, LOST, UP, WON, Setup
from pipcade.games.toro.country.moves import Move
from pipcade.games.toro.trail import rules
from pipcade.headless import loader
from pipcade.headless.players import REGULAR
from pipcade.headless.stepper import Stepper
from pipcade.headless.verify import verify
from pipcade.replay.link import decode
from tests.games.toro.country.staging import (
    SEEDS,
    TRAIL,
    TRAILS,
    fair_run,
    moves,
    player,
    spot,
    until,
)

# A line for each trail: its score, its ticks and the run. New rules need a new rules version.
GOLDEN = [line.split() for line in (Path(__file__).parent / "golden.txt").read_text().splitlines()]
TRICKS = {
    "forward": [UP] * 4 + [0] * 4,
    "a steady beat": [UP] + [0] * 24,
    "charging": [ACTION] * 4 + [0] * 4,
    "forward and charging": [UP, 0, 0, 0, 0, 0, 0, 0, ACTION, 0, 0, 0, 0, 0, 0, 0],
}


def below(kind, level=1, calves=0, tick=0):
    """Toro one hop short of the trough or the finish."""
    state = TRAIL.start(Setup(1, level))
    number = [row.kind for row in state.land.rows].index(kind) + state.land.base - 1
    place, line = (4, number), tuple((place, 0) for place in range(calves))
    state = replace(state, moves=(Move(place, place, place),), furthest=number, stand=0)
    return replace(state, line=line, tick=tick, pressed_on=tick)


def finished(state):
    return until(moves(state, UP, step=TRAIL.step), lambda _: False, TRAIL.step)


@pytest.mark.parametrize("level", TRAILS)
def test_each_trail_replays_its_golden_run(level):
    score, ticks, code = GOLDEN[level - 1]
    run = verify(loader.load("toro").mode("trail"), decode("#run=" + code))
    assert (run.level, run.outcome) == (level, WON)
    assert (run.state.score, run.tick) == (int(score), int(ticks))


@pytest.mark.parametrize("level", TRAILS)
def test_the_fair_player_brings_every_calf(level):
    runs = (fair_run.__wrapped__(level, seed) for seed in SEEDS)
    assert [run.setup.seed for run in runs if run.result().awards[:2] != (True, True)] == []


@pytest.mark.parametrize("trick", TRICKS)
def test_one_trick_does_not_win_past_the_town(trick):
    wins = 0
    for level in TRAILS[6:]:
        for seed in SEEDS:
            buttons = cycle(TRICKS[trick])
            run = Stepper(TRAIL, Setup(seed, level)).play(lambda _, it=buttons: next(it), 3600)
            wins += run.outcome == WON
    assert wins == 0


def test_going_for_every_calf_scores_more_and_loses_more():
    """Losses are too rare to compare on a few runs, so only a sweep does."""
    sweeping, scores = len(SEEDS) >= 10, {}
    setups = [Setup(seed, level) for seed in SEEDS for level in TRAILS[:: 1 if sweeping else 6]]
    for greedy in (True, False):
        runs = (Stepper(TRAIL, it).play(player(REGULAR, it.seed, greedy), 10_800) for it in setups)
        scores[greedy] = [run.state.score for run in runs if run.outcome == WON]
        print(f"greedy={greedy}: {len(scores[greedy])} wins, mean score {mean(scores[greedy]):.0f}")
    assert mean(scores[True]) >= 1.3 * mean(scores[False])
    assert not sweeping or len(scores[True]) < len(scores[False])


def test_a_trail_has_three_pens_and_a_trough_near_its_middle():
    for level in TRAILS:
        state = TRAIL.start(Setup(level, level))
        kinds = [row.kind for row in state.land.rows]
        assert "".join(row.cells for row in state.land.rows).count("P") == rules.CALVES
        assert 0.35 < (kinds.index("trough") + state.land.base) / state.goal < 0.65


def test_the_seed_varies_a_trail():
    plans = {tuple(row.cells for row in rules.lay_trail(seed, 3).rows) for seed in range(10)}
    assert len(plans) == 10


def test_play_again_starts_at_the_trough_with_the_calves_that_he_had():
    short = below("trough", calves=1)
    assert TRAIL.checkpoint_of(short) == 0
    there = moves(short, UP, step=TRAIL.step)
    again = TRAIL.start(Setup(1, 1, (), TRAIL.checkpoint_of(replace(there, line=()))))
    assert (spot(again), len(again.line)) == (spot(there), 1)
    assert "trough" in TRAIL.result(replace(there, outcome=LOST, cause="mule")).message


def test_a_run_from_the_trough_can_bring_every_calf_but_not_beat_the_time():
    run = Stepper(TRAIL, Setup(1, 6, (), 3)).play(player(), 3600)
    assert run.result().awards == (True, True, False)


def test_a_forged_checkpoint_brings_no_more_calves_than_there_were_pens():
    state = TRAIL.start(Setup(1, 1, (), 2**30))
    assert len(state.line) + "".join(row.cells for row in state.land.rows).count("P") == 3


def test_calves_multiply_the_score():
    scores = [finished(below("finish", calves=calves, tick=9999)).score for calves in range(4)]
    assert scores == [10, 20, 30, 40]


def test_the_awards_are_for_finishing_every_calf_and_the_time():
    par = TRAIL.start(Setup(1, 1)).par
    assert TRAIL.result(finished(below("finish", 1, 3, par))).awards == (True, True, False)
    quick = finished(below("finish", 1, 0, par - 64))
    assert TRAIL.result(quick).awards == (True, False, True)
    assert quick.score == 10 + rules.SPARE_POINTS


def test_leaving_during_the_ending_keeps_the_win():
    short = below("finish", 24)
    home = moves(short, UP, step=TRAIL.step)
    assert (home.outcome, TRAIL.leave(home).outcome, TRAIL.leave(short).outcome) == ("", WON, "")
