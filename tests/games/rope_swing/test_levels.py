"""Every crossing of every river is fair. PIPCADE_SEEDS=1000 makes this the full sweep."""

from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipcade.games.rope_swing import bot, places, river
from pipcade.games.rope_swing.game import GAME
from pipcade.games.rope_swing.levels import LEVELS, PERFECT
from pipcade.headless import players
from pipcade.headless.stepper import Stepper
from tests.games.rope_swing.playing import RIVERS, SEEDS, begin


def assert_fair(seed, tuning):
    state, shapes = river.start(seed, tuning), []
    while state.status == "swinging":
        near, far = state.river_width, state.river_width + state.window_width
        back = state.period - state.phase
        jumps = [river.reach(state, back + along) for along in range(state.period // 2 + 1)]
        centre = jumps.index((near + far) / 2)
        dry = [jump for jump in jumps if near <= jump <= far]
        assert near in dry or far in dry
        assert min(jumps) < near and far < max(jumps)
        assert len(dry) >= 5
        assert jumps[centre + PERFECT + 1] <= far, "an apple needs a dry tick past the perfect ones"
        assert near <= jumps[centre - PERFECT]
        assert places.across(far) - places.across(near) >= 20, "the spit must be wider than she is"
        assert places.across(far) <= places.WIDTH - 12, "water must show behind the spit"
        shapes.append((near, far - near, len(dry)))
        state = river.land(river.release(replace(state, tick=back + centre)).state).state
    assert (state.status, len(shapes)) == ("won", 6)
    for before, after in pairwise(shapes):
        assert after[0] > before[0] and after[1] < before[1] and after[2] <= before[2]


@pytest.mark.parametrize("level", LEVELS, ids=lambda level: level.name)
def test_every_crossing_has_a_centre_an_edge_and_both_splashes(level):
    for seed in SEEDS:
        assert_fair(seed, level.tuning)


@settings(max_examples=60)
@given(st.integers(), st.sampled_from(LEVELS))
def test_so_has_any_seed(seed, level):
    assert_fair(seed, level.tuning)


@pytest.mark.parametrize("level", RIVERS)
def test_a_steady_player_earns_all_three_stars(level):
    for seed in SEEDS:
        player = players.simulated(bot, players.FAIR, seed)
        run = Stepper(GAME, players.setup_for(GAME, seed, level)).play(player, 3000)
        assert run.result().awards == (True, True, True), seed


def test_each_river_gives_less_time_to_let_go_than_the_last():
    banks = [[begin(level, seed).bank for seed in range(10)] for level in RIVERS]
    times = [sum(bank.last - bank.first for bank in ten) for ten in banks]
    assert times == sorted(set(times), reverse=True)
