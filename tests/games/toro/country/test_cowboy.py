"""The cowboy's rope, and the four tricks that are turned on him."""

from dataclasses import replace

import pytest

from pipcade.engine import ACTION, LEFT, RIGHT, UP
from pipcade.games.toro.country import cowboy, rows
from pipcade.games.toro.country.moves import Move
from tests.games.toro.country.staging import OPEN, PATIENCE, moves, spot, staged, until, wait


def thrown(state):
    return until(state, lambda state: state.throw)


def dodged(state):
    """To when what he threw has come to rest."""
    state = moves(thrown(state), LEFT)
    return wait(state, state.throw.lands + cowboy.BOUNCE - state.tick)


def beside(state, square):
    place = (square[0] - 1, square[1])
    return replace(state, moves=(Move(place, place, place),))


def blows_left(state):
    return state.land.at(3).size


def test_he_rides_up_then_marks_and_ropes_a_bull_who_dawdles():
    state = thrown(staged(OPEN, patience=PATIENCE))
    assert (state.tick, state.chase, state.throw.spot) == (PATIENCE, cowboy.NEAREST, (4, 0))
    assert not wait(state, cowboy.FLIGHT - 1).outcome
    assert wait(state, cowboy.FLIGHT).cause == "lasso"
    assert not wait(moves(state, RIGHT), cowboy.FLIGHT).outcome


def test_progress_puts_him_off_and_pacing_about_does_not():
    state = wait(staged(OPEN, patience=PATIENCE), PATIENCE - 20)
    assert not wait(moves(state, UP), 100).throw
    assert wait(moves(state, LEFT, RIGHT), 10).throw


def test_each_calf_makes_him_throw_sooner():
    ticks = [thrown(staged(OPEN, calves=line, patience=PATIENCE)).tick for line in (0, 1, 3, 5)]
    assert ticks == [300, 250, 187, 150]


def test_he_waits_longer_for_a_bull_with_no_room_to_dodge():
    assert thrown(staged("...#.#...", patience=PATIENCE)).tick == 3 * PATIENCE


@pytest.mark.parametrize("trick", ["keg", "dynamite"])
def test_what_he_throws_hits_or_else_bounces_away_to_be_charged_back(trick):
    ring = staged(OPEN, OPEN, OPEN, f"{trick}:2")
    assert until(ring, lambda _: False).cause == trick
    state = dodged(ring)
    rest = state.throw.rest
    assert rest[1] != 0 and state.land.holds(rest) in rows.PRIZES
    state = wait(moves(beside(state, rest), ACTION), cowboy.RETURN)
    assert (blows_left(state), state.score) == (1, cowboy.BLOW_POINTS + 10 * rest[1])


def test_he_throws_no_second_keg_while_one_lies_there():
    state = dodged(staged(OPEN, OPEN, OPEN, "keg:2"))
    assert thrown(until(state, lambda state: not state.throw)).throw.what == "lasso"


def test_a_keg_that_bounces_onto_toro_is_headed_back():
    state = thrown(staged(OPEN, OPEN, OPEN, "keg:2"))
    state = moves(beside(state, state.throw.rest), RIGHT)
    assert blows_left(until(state, lambda state: state.score > 100)) == 1


def test_dynamite_that_is_left_blows_up_the_squares_round_it():
    state = dodged(staged(OPEN, OPEN, OPEN, "dynamite:1"))
    assert wait(beside(state, state.throw.rest), cowboy.FUSE).cause == "blast"
    column, number = state.throw.rest
    clear = wait(beside(state, (column + (3 if column < 4 else -2), number)), cowboy.FUSE - 20)
    assert not clear.outcome and clear.land.holds(state.throw.rest) == rows.RUBBLE


def test_his_rope_on_a_stump_is_a_blow():
    state = dodged(staged("....s....", OPEN, OPEN, "snag:2"))
    assert blows_left(wait(state, cowboy.RETURN)) == 1


def test_the_barricade_holds_until_the_last_blow_and_then_he_gives_up():
    ring = staged("...L.L...", OPEN, OPEN, "points:2", patience=PATIENCE)
    state = wait(moves(ring, ACTION), cowboy.RETURN)
    assert spot(moves(state, UP, UP, UP, ACTION)) == (3, 2)
    state = wait(moves(state, RIGHT, ACTION), cowboy.RETURN)
    assert spot(moves(state, UP, UP, UP, UP)) == (5, 4)
    assert not wait(state, 4 * PATIENCE).outcome


def test_two_blows_close_together_both_count():
    state = moves(staged("..LL.....", OPEN, OPEN, "points:2"), ACTION, ACTION)
    assert wait(state, cowboy.RETURN).stand == 0
