"""Doors, the ceiling, and what the blocks do."""

from dataclasses import replace
from statistics import mean

import pytest

from pipcade.engine import ACTION, LEFT, RIGHT, UP
from pipcade.games.dungeon.depths import floors, gear
from pipcade.games.dungeon.depths.game import GAME
from pipcade.games.dungeon.depths.state import KEYSTONE, MOSS, in_the_way
from pipcade.games.dungeon.levels import BEAT, DROP_EVERY
from pipcade.games.dungeon.state import BOMB, LEAVING, PLAYING, SHIELDED, STONE
from tests.games.dungeon.depths.staging import (
    entered,
    fire,
    hits_at,
    hold,
    staged,
    stone,
    through,
    until,
    wait,
)

ROOMS = [number for number in range(1, floors.LAST_ROOM) if number % floors.ROOMS_A_FLOOR]


def work(state, door):
    """The hits under a door, less what a keystone would bring down."""
    path = in_the_way(state.room, state.blocks, door)
    free = [block.column for block in path if block.kind == KEYSTONE]
    return sum(block.hits for block in path if block.column not in free)


@pytest.mark.parametrize("number", ROOMS)
def test_a_room_has_two_shut_doors_apart_and_the_better_is_behind_more_stone(number):
    states = [entered(number, seed, upgrades=gear.ARMS[:seed]) for seed in range(12)]
    for state in states:
        lesser, better = state.room.doors
        assert lesser.prize != better.prize
        assert abs(lesser.column - better.column) > lesser.width
        assert all(len(in_the_way(state.room, state.blocks, d)) > 1 for d in (lesser, better))
        assert work(state, better) > work(state, lesser)
        keystones = [block for block in state.blocks if block and block.kind == KEYSTONE]
        assert all(block.row == 2 and not state.room.plan.twist for block in keystones)
    assert len({state.blocks for state in states}) == len(states)


@pytest.mark.parametrize("behind", ["", "hoard"])
def test_one_bomb_of_the_long_fuse_sets_off_the_whole_row_and_frees_every_relic(behind):
    state = entered(6, behind=behind)  # the middle column is never under a door
    relics = sum(block.relic for block in state.blocks)
    assert [block.kind for block in state.blocks[9:18]] == [BOMB] * 9
    lit = until(state, lambda later: later.blocks[13].due, ACTION)
    after = wait(lit, 120)
    assert not any(after.blocks[9:18])
    assert after.room.bag == relics >= 5


@pytest.mark.parametrize("behind", ["", "hoard"])
def test_bombs_ride_the_rail_and_one_under_a_door_saves_work(behind):
    state = entered(9, behind=behind)
    assert sum(block.kind == BOMB for block in state.blocks[18:] if block) == 3
    door = state.room.doors[0]
    under = door.column + 1
    state = entered(9, behind=behind, at=under)
    state = until(state, lambda s: s.blocks[18 + under] and s.blocks[18 + under].kind == BOMB)
    assert work(wait(fire(state), 40), door) <= work(state, door) - 8


@pytest.mark.parametrize(("number", "kind"), [(2, BOMB), (3, KEYSTONE), (4, MOSS), (10, SHIELDED)])
def test_the_columns_beside_the_doors_take_up_the_rooms_idea(number, kind):
    rooms = [entered(number, seed) for seed in range(5)]
    assert {state.blocks[at].kind for state in rooms for at in (4, 13, 22) if state.blocks[at]} == {
        kind,
        STONE,
    }


def test_a_guardians_door_shows_the_upgrade_that_it_gives():
    assert [entered(number).room.doors[0].prize for number in (8, 16, 24)] == [
        "upgrade",
        "upgrade",
        "onward",
    ]


def test_every_floor_offers_every_prize():
    for first in (1, 9, 17):
        doors = [door for at in range(7) for door in entered(first + at, 5).room.doors]
        assert {door.prize for door in doors} >= {"upgrade", "hoard", "shop", "trial", "rest"}


def test_a_hoard_has_more_relics_and_a_trial_more_stone_and_darts():
    def relics(behind):
        rooms = [entered(2, seed, behind) for seed in range(5)]
        return mean(sum(b.relic for b in state.blocks if b) for state in rooms)

    assert relics("hoard") > 2 * relics("")
    plain, trial = entered(2), entered(2, behind="trial")
    assert work(trial, trial.room.doors[0]) > work(plain, plain.room.doors[0])
    assert (wait(plain, 90).room.weapon, wait(trial, 90).room.weapon) == ("", "dart")


def test_stone_toughens_with_upgrades_to_the_gun_only():
    def hits(*upgrades):
        state = entered(8, upgrades=upgrades)
        return work(state, state.room.doors[0])

    assert hits() == hits("jack", "lens") < hits("arc", "frost")


@pytest.mark.parametrize(("column", "door"), [(0, 0), (8, 1)])
def test_clearing_either_path_wins_once_and_only_that_door_opens(column, door):
    state = staged(stone(0, hits=1), stone(8, hits=1), at=column, shut=False)
    assert hold(state, UP).phase == PLAYING
    won = fire(state)
    assert [d.opened_at > 0 for d in won.room.doors] == [door == 0, door == 1]
    assert (won.score, hold(won, UP).phase) == (100, LEAVING)
    across = hold(won, LEFT if column else RIGHT, 130)
    assert hold(across, UP).phase == PLAYING
    both = hold(fire(across), UP)
    assert (both.score, both.kit.route) == (100, (state.room.doors[1 - door].prize,))


def test_relics_score_only_once_they_are_out_of_the_room():
    state = fire(staged(stone(0, hits=1, relic=True), stone(8), at=0, shut=False))
    assert (state.room.bag, state.score) == (1, 100)
    assert (hold(state, UP).kit.purse, hold(state, UP).score) == (1, 200)
    assert until(state, lambda later: later.outcome).score == 100


@pytest.mark.parametrize(("column", "death"), [(4, "ceiling"), (0, "block")])
def test_the_ceiling_drops_every_15_seconds_and_the_fifth_drop_kills(column, death):
    state = staged(at=column)
    assert [wait(state, DROP_EVERY + late).roof.notch for late in (-1, 0)] == [0, 1]
    end = until(state, lambda later: later.outcome)
    assert (end.tick, end.death, end.outcome) == (5 * DROP_EVERY, death, "lost")
    assert death in GAME.result(end).message


def test_the_ceiling_keeps_its_place_and_its_clock_but_a_door_lifts_it_a_notch():
    state = through("onward", notch=3)
    assert (state.phase, state.room.number, state.roof.notch) == (PLAYING, 2, 2)
    assert state.roof.drop_at - state.tick == DROP_EVERY - 22  # the ticks spent in the first room
    assert through("onward").roof.notch == 0


def toppling(**more):
    state = staged(stone(4, hits=1, kind=KEYSTONE), stone(4, 1, relic=True), stone(4, 0), **more)
    return fire(state)


def test_a_keystone_brings_its_column_down_on_whoever_stays():
    assert until(toppling(), lambda state: state.outcome).death == "faller"
    safe = wait(hold(toppling(), RIGHT), 120)
    assert (safe.outcome, safe.room.bag) == ("", 1)
    assert not any(hits_at(safe, 4, row) for row in range(3))


def test_the_longer_the_stay_under_a_toppling_column_the_more_it_spills():
    state = toppling(number=9)
    crash = state.blocks[22].due - state.tick
    ends = [wait(hold(wait(state, crash - early), RIGHT), 90) for early in (70, 45, 20, 8, 5)]
    assert [end.room.bag for end in ends[:4]] == [1, 2, 3, 6]
    assert [end.death for end in ends] == ["", "", "", "", "faller"]


def test_only_an_aimed_bolt_loosens_a_keystone():
    blocks = (
        stone(3, hits=1, kind=KEYSTONE),
        stone(4, hits=1, kind=BOMB),
        stone(4, 1),
        stone(4, 0),
    )
    state = hold(staged(*blocks, upgrades=("arc", "twin", "split")), ACTION, 200)
    assert state.blocks[21] == blocks[0]


def test_a_bomb_hits_all_round_it():
    state = staged(stone(4, hits=1, kind=BOMB), stone(3), stone(5, 1), stone(4, 0), stone(6))
    state = wait(fire(state), 15)
    assert [hits_at(state, *cell) for cell in ((3, 2), (5, 1), (4, 0), (6, 2))] == [16, 16, 20, 20]


def test_moss_heals_and_grows_back_but_not_under_an_open_door():
    state = fire(staged(stone(4, hits=3, kind=MOSS)), 2)
    assert (hits_at(state, 4), hits_at(wait(state, 300), 4)) == (1, 3)
    gone = fire(state)
    assert hits_at(gone, 4) == 0 < hits_at(wait(gone, floors.REGROW_TICKS), 4)
    opened = fire(staged(stone(0, hits=1, kind=MOSS), at=0, shut=False))
    assert hits_at(wait(opened, 2 * floors.REGROW_TICKS), 0) == 0


def test_the_low_row_slides_round_until_the_room_is_won():
    state = staged(stone(8), stone(3, 1), plan={"twist": floors.SLIDING})
    slid = wait(state, floors.SLIDE_EVERY)
    assert (hits_at(slid, 8), hits_at(slid, 0), hits_at(slid, 3, 1)) == (0, 20, 20)
    won = replace(slid, room=replace(slid.room, won_at=slid.tick))
    assert wait(won, floors.SLIDE_EVERY).blocks == slid.blocks


def test_a_shield_turns_bolts_for_part_of_each_beat_but_not_the_heavy_guns():
    def left(start, **kit):
        return hits_at(fire(wait(staged(stone(4, kind=SHIELDED), **kit), start)), 4)

    shut = floors.SHIELD_OPENING
    assert [left(0), left(shut), left(BEAT), left(shut, gun="heavy")] == [19, 20, 19, 16]
