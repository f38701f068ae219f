"""Each kind of row that is not safe ground."""

from dataclasses import replace

import pytest

from pipcade.engine import LEFT, UP, Dice
from pipcade.games.toro.country import kinds, rows
from pipcade.games.toro.country.laying import lay
from pipcade.games.toro.country.rows import RIDE, Row
from tests.games.toro.country.staging import OPEN, lane, moves, staged, until, wait, x_of


def ride(kind, *starts, phase=0):
    return Row(kind, RIDE, 2, "", 1, 8, phase, 20, starts, 3)


def test_a_thing_hits_when_it_reaches_him_and_not_before():
    state = until(moves(staged(OPEN, lane(40)), UP), lambda _: False)
    assert (state.cause, 40 + state.tick) == ("mule", 126 - 13 - 7)


@pytest.mark.parametrize("kind", kinds.LANES)
def test_every_gap_outlasts_a_line_of_calves_at_any_pace(kind):
    for seed in range(20):
        (row,) = lay(kind.replace(" ", "_"), 0, 80 + 12 * seed, False, Dice(seed))
        ends = zip(row.starts, (*row.starts[1:], row.period), strict=True)
        gaps = [after - before - 2 * row.size for before, after in ends]
        assert min(gap for gap in gaps if gap > 6) * 16 >= kinds.ROOMY * row.speed


def test_sweeps_agrees_with_the_places_of_things():
    for seed in range(40):
        dice = Dice(seed)
        (row,) = lay(dice.choice(tuple(kinds.LANES)).replace(" ", "_"), 0, 150, False, dice)
        for tick in range(0, 400, 7):
            near = any(abs(x - 126) <= row.size + 7 for x in rows.places(row, tick))
            assert rows.sweeps(row, 126, 7, tick, tick) == near


@pytest.mark.parametrize("kind", ["raft", "flatcar"])
def test_a_deck_carries_him_to_the_edge_and_a_gap_drops_him(kind):
    aboard = moves(staged(OPEN, ride(kind, 3)), UP)
    assert x_of(wait(aboard, 40)) == x_of(aboard) + 20
    assert until(aboard, lambda _: False).cause == "edge"
    assert moves(aboard, LEFT, LEFT).cause == kind
    assert moves(staged(OPEN, ride(kind, 6)), UP).cause == kind


def test_he_scrambles_onto_a_deck_that_he_only_just_misses():
    assert not moves(staged(OPEN, ride("raft", 4, phase=40)), UP).outcome
    assert moves(staged(OPEN, ride("raft", 4, phase=50)), UP).outcome


def test_a_log_sinks_under_him():
    log = replace(ride("log", 3, phase=200), speed=1)
    state = until(moves(staged(OPEN, log), UP), lambda _: False)
    assert (state.cause, state.tick) == ("log", rows.LOG_CYCLE - 200)


def test_the_ferry_goes_from_side_to_side_and_never_off_the_board():
    ferry = Row("ferry", RIDE, 2, "", 1, 20, 0, 0, (0,), 3)
    state, xs = moves(staged(OPEN, ferry, column=1), UP), set()
    for _ in range(400):
        state = wait(state, 1)
        xs.add(x_of(state))
    assert (min(xs), max(xs), state.outcome) == (42, 210, "")


def test_a_current_carries_him_steadily_and_a_gust_in_bursts():
    def drifts(kind):
        state = staged(OPEN, kind)
        state = moves(replace(state, land=state.land.with_row(1, _from_rest(state))), UP)
        return [abs(x_of(wait(state, at + 16)) - x_of(wait(state, at))) for at in (0, 80)]

    assert drifts("current") == pytest.approx([kinds.CURRENT_SPEED] * 2, abs=1)
    assert drifts("gust") == [16, 0]


def _from_rest(state):
    return replace(state.land.at(1), phase=0)


def test_a_ledge_bears_him_for_a_moment_and_a_drop_not_at_all():
    state = moves(staged(OPEN, "ledge:~~~~cc~~~"), UP)
    assert not wait(state, rows.CRUMBLE - 1).outcome
    assert wait(state, rows.CRUMBLE).cause == "crumble"
    assert moves(state, LEFT).cause == "ledge"


@pytest.mark.parametrize("plan", ["doors:WWWWdWWWW", "rockfall:fffffffff"])
def test_doors_and_rocks_strike_on_their_beat(plan):
    state = staged(OPEN, plan)
    row = state.land.at(1)
    state = until(state, lambda state: rows.strike_beat(row, 4, state.tick) == rows.STRIKE)
    state = until(moves(state, UP), lambda _: False)
    assert (state.cause, rows.strike_beat(row, 4, state.tick)) == (row.kind, 0)


def test_a_stampede_keeps_its_gap_a_step_from_the_next_rows():
    for seed in range(20):
        herd = lay("steer " * 5, 3, 180, False, Dice(seed))
        assert len({(row.way, row.speed, row.phase) for row in herd}) == 1
        shifts = [abs(herd[n].starts[0] - herd[n + 1].starts[0]) for n in range(4)]
        assert max(shifts) == kinds.STEER[2]
