"""Attacks and guardians."""

from dataclasses import replace
from itertools import pairwise

import pytest

from pipcade.engine import ACTION, LEFT, RIGHT, Pad
from pipcade.games.dungeon.depths import floors
from pipcade.games.dungeon.depths.game import GAME
from pipcade.games.dungeon.depths.state import IDOL, KEYSTONE, WAKING
from pipcade.games.dungeon.depths.threats import marks_of
from pipcade.games.dungeon.hero import walk
from pipcade.games.dungeon.levels import DROP_EVERY, STRIDE
from pipcade.games.dungeon.state import PLAYING, Hero, centre_of, column_at
from tests.games.dungeon.depths.staging import (
    entered,
    film,
    fire,
    hits_at,
    hold,
    played,
    staged,
    stone,
    through,
    until,
    wait,
)

GUARDIANS = (8, 16, 24)
HALF_A_SECOND, A_STEP = 30, 15  # to notice, and then for each press: slower than the novice


def can_dodge(marks, hero, tick):
    """Tries every way of pressing left, right or nothing, a quarter of a second apart."""
    if all(tick >= mark.until for mark in marks):
        return True
    for button in (0, LEFT, RIGHT):
        walker = hero
        for now in range(tick, tick + A_STEP):
            walker = walk(walker, Pad(0, button if now == tick else 0), now, STRIDE)
            if any(m.column == column_at(walker.x) and m.at <= now < m.until for m in marks):
                break
        else:
            if can_dodge(marks, walker, tick + A_STEP):
                return True
    return False


@pytest.mark.parametrize("name", floors.ATTACKS)
def test_every_attack_threatens_the_hero_and_can_be_dodged_from_anywhere(name):
    for column in range(9):
        marks = marks_of(floors.ATTACKS[name], column, 0)
        hero = Hero(centre_of(column), column)
        assert column in [mark.column for mark in marks]
        assert all(mark.at % floors.PULSE == 0 for mark in marks)
        assert can_dodge(marks, hero, HALF_A_SECOND)
        assert not can_dodge(marks, hero, next(m.at for m in marks if m.column == column))
        # A hero who was walking has gone one column further by then.
        for on in {max(0, column - 1), min(8, column + 1)}:
            assert can_dodge(marks, Hero(centre_of(on), on), HALF_A_SECOND)


def marked(attacks="flare", **more):
    return until(staged(plan={"attacks": attacks, "lull": 500}, **more), lambda s: s.room.marks)


def test_a_blow_costs_one_notch_however_long_it_lasts_and_the_last_notch_is_fatal():
    assert wait(marked(), 200).roof.notch == 1
    end = until(marked(notch=4), lambda state: state.outcome)
    assert (end.death, end.tick < DROP_EVERY) == ("fire", True)
    assert GAME.result(end).message == "Caught on a burning floor, and flattened, in The Roots."


def test_a_close_shave_pays_a_relic_and_an_early_or_late_step_does_not():
    state = marked("dart")
    ends = [wait(hold(wait(state, late), RIGHT), 90) for late in (20, 52, 55)]
    assert [(end.room.bag, end.roof.notch) for end in ends] == [(0, 0), (1, 0), (0, 1)]


def test_idols_spit_only_while_one_stands():
    state = staged(stone(4, hits=1, kind=IDOL), plan={"attacks": "spit", "lull": 50})
    assert any(later.room.marks for later in film(state, 300))
    assert not any(later.room.marks for later in film(fire(state), 300))


def test_no_attack_starts_under_a_toppling_column():
    state = hold(fire(staged(stone(4, hits=1, kind=KEYSTONE), plan={"attacks": "darts"})), RIGHT)
    assert hits_at(until(state, lambda later: later.room.marks), 4) == 0


def test_a_guardian_wakes_while_the_clock_stands_still():
    state = through("hoard", number=7)
    awake = hold(state, ACTION, floors.WAKING_TICKS)
    assert (state.phase, awake.phase, awake.blocks) == (WAKING, PLAYING, state.blocks)
    assert awake.roof.drop_at - awake.tick == state.roof.drop_at - state.tick


def test_a_guardians_upper_rows_are_armoured():
    state = entered(8)
    state = replace(state, blocks=(*state.blocks[:22], None, *state.blocks[23:]))
    assert fire(state).blocks == state.blocks


@pytest.mark.parametrize("number", GUARDIANS)
def test_a_guardian_covers_the_door_and_falls_in_three_stages(number):
    start = entered(number, upgrades=("coolant", "pierce", "redline"))
    start = replace(start, roof=replace(start.roof, notch=1))
    states = [start, *played(start, until=lambda state: state.room.won_at > 0)]
    assert states[-1].room.won_at > 0 and not any(states[-1].blocks)
    assert len({state.room.face for state in states}) == 3
    assert all(state.room.face <= 3 <= 5 <= state.room.face + 4 for state in states)
    for stage, plan in enumerate(floors.GUARDIANS[number // 8 - 1]):
        weapons = {s.room.weapon for s in states if s.room.stage == stage and s.room.marks}
        assert weapons and weapons <= {floors.ATTACKS[a].weapon for a in plan.attacks.split()}
    steps = [(a, b) for a, b in pairwise(states) if a.room.stage < b.room.stage]
    assert [b.room.stage for _, b in steps] == [1, 2, 3]
    assert all(b.roof.notch == max(0, a.roof.notch - 1) and not b.room.marks for a, b in steps)
    assert any(b.roof.notch > a.roof.notch for a, b in pairwise(states))
