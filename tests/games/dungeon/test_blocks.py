"""Loose, explosive and shielded blocks."""

from dataclasses import replace

from pipcade.engine import ACTION, RIGHT
from pipcade.games.dungeon.levels import BEAT, HELMET, PIERCE, SHAKE_TICKS, TUNER
from pipcade.games.dungeon.state import BOMB, LOOSE, SHIELDED, Faller
from tests.games.dungeon.staging import block_at, film, fire, hold, staged, stone, wait


def under_a_loose_block(**more):
    return staged(stone(4, kind=LOOSE), level=4, **more)


def test_a_loose_block_shakes_and_then_falls_on_whoever_stays():
    state = fire(under_a_loose_block())
    assert block_at(state, 4, 1).due
    assert not state.room.fallers
    assert wait(state, SHAKE_TICKS - 8).room.fallers
    assert wait(state, 90).death == "faller"


def test_a_falling_block_passes_through_neither_the_hero_nor_a_bolt_from_any_height():
    for top in range(20, 60):
        state = staged()
        state = replace(state, room=replace(state.room, fallers=(Faller(4, top, 0),)))
        assert wait(state, 40).death == "faller"
        events = [event.kind for s in film(hold(state, ACTION), 20) for event in s.events]
        assert events[0] == "soak"


def test_stepping_aside_is_safe():
    state = wait(hold(wait(fire(under_a_loose_block()), 20), RIGHT), 90)
    assert (state.death, state.room.fallers, block_at(state, 4, 1)) == ("", (), None)


def test_more_shots_do_not_stop_a_loose_block():
    assert hold(under_a_loose_block(), ACTION, 120).death == "faller"


def test_a_hard_hat_breaks_it_open_for_a_relic():
    state = wait(fire(under_a_loose_block(upgrades=(HELMET,))), 90)
    assert (state.death, state.room.fallers, state.room.bag) == ("", (), 1)


def test_a_drop_shakes_loose_blocks_free():
    assert not wait(under_a_loose_block(), 200).death
    assert wait(under_a_loose_block(clock=890), 200).death == "faller"


def test_a_blast_hurts_the_neighbours_through_shields_and_sets_off_other_bombs():
    state = staged(
        stone(4, kind=BOMB),
        stone(3, 0, 5, kind=SHIELDED),
        stone(2, 1, 1),
        stone(5, 0, kind=BOMB),
        stone(6, 1, 3, relic=True),
        stone(7, 1, 1),
    )
    state = wait(fire(state), 30)
    left = {block.column: block.hits for block in state.room.blocks if block.column}
    assert left == {2: 1, 3: 1, 7: 1}
    assert state.room.bag == 1


def open_ticks(upgrades):
    """The ticks of two beats on which a shot gets through."""
    block = stone(4, hits=2, kind=SHIELDED)
    states = (fire(staged(block, level=9, clock=t, upgrades=upgrades)) for t in range(2 * BEAT))
    return [tick for tick, state in enumerate(states) if block_at(state, 4, 1).hits == 1]


def test_a_shield_opens_on_the_beat_and_for_longer_with_the_tuning_fork():
    ticks = open_ticks(())
    first = [tick for tick in ticks if tick < BEAT]
    assert 0 < len(first) < BEAT / 2
    assert ticks == first + [tick + BEAT for tick in first]
    assert (len(open_ticks((TUNER,))) - len(ticks)) / 2 / 60 == 0.5  # as its card says


def test_a_drill_bolt_hits_the_block_behind_too():
    state = fire(staged(stone(4, 1, 8), stone(4, 0, 8), upgrades=(PIERCE,)), 4)
    assert (block_at(state, 4, 1).hits, block_at(state, 4, 0).hits) == (4, 4)
