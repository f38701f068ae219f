"""The rules of one river. This file stands alone and must stay quick: no Hypothesis, no page."""

import json
from dataclasses import FrozenInstanceError, asdict, replace
from functools import cache
from itertools import pairwise

import pytest

from pipcade.games.rope_swing.river import (
    Move,
    State,
    Tuning,
    land,
    reach,
    release,
    start,
    step,
    swing,
)

SEEDS = (1, 7, 2024)
FIRST, ZERO, FORTY_TWO = start(1), start(0), start(42)


def outward(state):
    return range(state.period - state.phase, state.period - state.phase + state.period // 2 + 1)


def off_centre(state, tick):
    return reach(state, tick) - state.river_width - state.window_width / 2


def window(state):
    return [t for t in outward(state) if abs(off_centre(state, t)) <= state.window_width / 2]


def best(state):
    return min(outward(state), key=lambda tick: abs(off_centre(state, tick)))


def jump(state, tick):
    return land(release(replace(state, tick=tick, angle=swing(state, tick))).state).state


@cache
def crossings(seed, *tuning):
    states = [start(seed, *tuning)]
    while states[-1].status == "swinging":
        states.append(jump(states[-1], best(states[-1])))
    return states


def lost():
    return jump(jump(jump(FIRST, 0), 0), 0)


def test_a_game_starts_on_crossing_one_with_three_lives():
    state = FIRST
    assert (state.crossing, state.lives, state.score, state.tick) == (1, 3, 0, 0)
    assert (state.status, state.distance, state.angle) == ("swinging", 0, swing(state, 0))
    assert state.message


def test_the_same_seed_gives_the_same_crossings():
    assert crossings(7) == crossings.__wrapped__(7)


def test_a_crossing_does_not_depend_on_how_the_last_was_made():
    state = crossings(7)[0]
    wet = jump(state, 0)
    scraped = jump(wet, window(wet)[0] + wet.period)
    clean = jump(state, best(state))
    for name in ("crossing", "period", "phase", "river_width", "window_width"):
        assert getattr(scraped, name) == getattr(clean, name)


@pytest.mark.parametrize("name", ["period", "phase", "river_width", "window_width"])
def test_seeds_differ(name):
    assert len({getattr(crossings(seed)[0], name) for seed in SEEDS}) > 1


def test_a_seed_keeps_its_meaning():
    state = FORTY_TWO
    assert (state.period, state.phase, state.river_width, state.window_width) == (
        170,
        166,
        380,
        510,
    )


@pytest.mark.parametrize(
    "seed", [None, "oak", "", "nan", "4_2", "٤٢", "--4", [42], {}, True, False, b"42"]
)
def test_a_seed_that_is_not_a_number_is_zero(seed):
    assert start(seed) == ZERO


@pytest.mark.parametrize("seed", ["nan", "inf", "-inf"])
def test_nan_and_infinity_are_zero(seed):
    assert start(float(seed)) == ZERO


@pytest.mark.parametrize("seed", ["42", 42.0, " 42\n", "+42", "42.0"])
def test_a_number_may_be_text_or_a_float(seed):
    assert start(seed) == FORTY_TWO != ZERO


@pytest.mark.parametrize("seed", [-1, -(2**70), 2**64])
def test_negative_and_huge_seeds_work(seed):
    state = start(seed)
    assert ZERO != state == start(str(seed)) != start(seed + 1)
    assert 0 <= state.seed < 2**30
    assert jump(state, best(state)).crossing == 2


def test_step_advances_the_swing_one_tick():
    first = state = FIRST
    for tick in range(1, first.period + 2):
        move = step(state)
        state = move.state
        assert move == Move(True, "", replace(first, tick=tick, angle=swing(first, tick)))


def test_the_rope_swings_both_ways_and_repeats():
    state = FIRST
    angles = [swing(state, tick) for tick in range(state.period)]
    assert (min(angles), max(angles)) == (-state.sweep, state.sweep)
    for turns in (-3, 1, 10**9):
        assert swing(state, 17 + turns * state.period) == angles[17]


def test_release_puts_you_in_the_air_until_you_land():
    state = step(FIRST).state
    move = release(state)
    assert (move.ok, move.reason, move.state.status) == (True, "", "airborne")
    assert (move.state.tick, move.state.angle) == (state.tick, state.angle)
    assert (move.state.lives, move.state.score) == (3, 0)
    assert land(move.state).ok
    assert land(move.state).state.status == "swinging"


def test_the_distance_follows_from_the_angle_alone():
    distances = {}
    for state in (FIRST, crossings(7)[4]):
        for _ in range(state.period + 20):
            distance = release(state).state.distance
            assert distances.setdefault(state.angle, distance) == distance
            state = step(state).state
    in_order = [distances[angle] for angle in sorted(distances)]
    assert in_order == sorted(in_order)
    assert 0 < in_order[0] < in_order[-1]


@pytest.mark.parametrize("seed", SEEDS)
def test_the_best_tick_lands_on_the_centre(seed):
    for state in crossings(seed)[:-1]:
        after = jump(state, best(state))
        assert after.distance == state.river_width + state.window_width / 2
        assert after.score == state.score + 500


def test_the_nearer_the_centre_the_more_it_scores():
    state = FIRST
    scores = {abs(off_centre(state, tick)): jump(state, tick).score for tick in window(state)}
    in_order = [scores[off] for off in sorted(scores)]
    assert in_order == sorted(set(in_order), reverse=True)


@pytest.mark.parametrize("seed", SEEDS)
def test_an_edge_lands_for_less_and_just_outside_splashes(seed):
    state = crossings(seed)[0]
    ticks = window(state)
    edge = max(ticks, key=lambda tick: abs(off_centre(state, tick)))
    assert abs(off_centre(state, edge)) == state.window_width / 2
    assert (jump(state, edge).score, jump(state, edge).crossing) == (100, 2)
    assert "short of" in jump(state, ticks[0] - 1).message
    assert "past" in jump(state, ticks[-1] + 1).message


def test_both_edges_count_and_one_centimetre_more_does_not():
    flying = release(FIRST).state
    near, far = flying.river_width, flying.river_width + flying.window_width
    landings = [land(replace(flying, distance=d)).state for d in (near - 1, near, far, far + 1)]
    assert [(s.lives, s.score) for s in landings] == [(2, 0), (3, 100), (3, 100), (2, 0)]


@pytest.mark.parametrize("end", [0, -1], ids=["short", "long"])
def test_a_splash_costs_a_life_and_the_crossing_starts_again(end):
    state = crossings(1)[2]
    after = jump(state, outward(state)[end])
    assert after == replace(state, lives=2, distance=after.distance, message=after.message)
    assert after.message.startswith("Splash!")


def test_each_refusal_has_its_own_reason_and_the_very_same_state():
    flying = release(FIRST).state
    refusals = [
        (step, flying, "Cannot step: you are in the air."),
        (release, flying, "Cannot release: you are in the air."),
        (land, FIRST, "Cannot land: you are still on the rope."),
    ]
    for over in (lost(), crossings(1)[-1]):
        refusals += [
            (step, over, "Cannot step: the game is over."),
            (release, over, "Cannot release: the game is over."),
            (land, over, "Cannot land: the game is over."),
        ]
    for call, state, reason in refusals:
        move = call(state)
        assert (move.ok, move.reason) == (False, reason)
        assert move.state is state


@pytest.mark.parametrize("seed", SEEDS)
def test_each_river_is_wider_and_each_window_narrower(seed):
    states = crossings(seed)[:-1]
    assert [state.crossing for state in states] == [1, 2, 3, 4, 5, 6]
    for before, after in pairwise(states):
        assert after.river_width > before.river_width
        assert after.window_width < before.window_width
        assert 5 <= len(window(after)) <= len(window(before))


def test_the_loss_line_names_the_crossings_and_the_score():
    assert (lost().status, lost().lives) == ("lost", 0)
    assert lost().message.endswith("You made 0 crossings and scored 0.")
    after_one = jump(jump(jump(crossings(1)[1], 0), 0), 0)
    assert after_one.message.endswith("You made 1 crossing and scored 500.")


def test_the_sixth_landing_wins_with_a_line():
    states = crossings(1)
    assert [state.status for state in states] == ["swinging"] * 6 + ["won"]
    assert states[-1].message == "You made all 6 crossings and scored 3000!"


def test_no_call_changes_its_input():
    for state in (FIRST, release(FIRST).state):
        before = asdict(state)
        step(state), release(state), land(state), swing(state, 5), reach(state, 5)
        assert asdict(state) == before
    with pytest.raises(FrozenInstanceError):
        state.lives = 9


def test_a_state_survives_json():
    for state in (start(2**80), release(FIRST).state, lost(), crossings(1)[-1]):
        back = State(**json.loads(json.dumps(asdict(state))))
        assert (back, step(back), land(back)) == (state, step(state), land(state))


def test_a_tuning_sets_the_rhythm_and_travels_with_the_state():
    states = crossings(1, Tuning(120, 100, 12, 6, 60, 85, sweep=400))
    assert abs(states[0].period - 120) <= 5 and abs(states[5].period - 100) <= 5
    assert (len(window(states[0])), len(window(states[5]))) == (12, 6)
    assert max(swing(states[5], tick) for tick in range(120)) == 400


def test_a_head_wind_shortens_the_jump():
    still, windy = FIRST, start(1, Tuning(wind=-100))
    peak = outward(still)[-1]
    assert reach(windy, peak) == reach(still, peak) - 100


@pytest.mark.parametrize(
    ("tuning", "cause"),
    [
        (Tuning(first_period=0), "first_period must be a whole number from 60 to 600"),
        (Tuning(sweep=300.0), "sweep must be a whole number"),
        (Tuning(first_window=4, last_window=3, first_centre=90), "no room for crossing"),
    ],
)
def test_a_tuning_that_cannot_work_is_refused_at_the_start(tuning, cause):
    with pytest.raises(ValueError, match=cause):
        start(1, tuning)
