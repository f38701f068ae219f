"""The line of calves."""

from pipcade.engine import ACTION, DOWN, LEFT, UP
from pipcade.games.toro.country import calves
from pipcade.games.toro.country.moves import position
from tests.games.toro.country.staging import OPEN, lane, moves, press, spot, staged, wait


def test_a_smashed_pen_adds_a_calf_up_to_the_longest_line():
    state = staged("PPPPPPP..", column=7)
    lengths = [len(moves(state, *[ACTION] * pens).line) for pens in range(1, 7)]
    assert lengths == [1, 2, 3, 4, 5, 5]


def test_each_calf_retraces_his_path_a_little_later():
    state, his, theirs = staged(OPEN, calves=3), [], ([], [], [])
    for tick in range(90):
        button = {0: UP, 8: LEFT, 16: ACTION, 30: UP}.get(tick)
        state = press(state, button) if button else wait(state, 1)
        his.append(position(state.land, state.moves[-1], state.tick))
        for place, path in enumerate(theirs):
            path.append(position(state.land, calves.following(state, place, 0)[0], state.tick))
    for place, path in enumerate(theirs):
        lag = calves.behind(place)
        assert path[lag:] == his[:-lag]


def crossed(line, mule):
    return wait(moves(staged(OPEN, lane(mule), OPEN, calves=line), UP, UP), 80)


def test_a_longer_line_needs_a_longer_gap():
    assert [len(crossed(line, 78).line) for line in (1, 2, 3)] == [1, 2, 2]
    assert len(crossed(3, 70).line) == 3


def test_a_calf_that_is_hit_waits_on_the_last_safe_ground_and_can_be_fetched():
    state = crossed(3, 78)
    assert [stray[0] for stray in state.strays] == [(4, 0)] and not state.outcome
    state = moves(state, LEFT, DOWN, DOWN)
    assert (spot(state), len(state.line), state.strays) == ((3, 0), 3, ())


def test_calves_leap_where_he_leapt():
    state = staged(OPEN, lane(*range(0, 200, 26)), OPEN, calves=3)
    assert len(wait(moves(state, ACTION), 80).line) == 3


def test_he_shields_the_calves_that_huddle_round_him():
    state = moves(staged(OPEN, lane(0), calves=3), UP)
    state = wait(state, 200)
    assert (state.cause, len(state.line)) == ("mule", 3)
