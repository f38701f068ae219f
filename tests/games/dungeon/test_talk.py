"""What the A.I. says, and when."""

from dataclasses import replace
from itertools import pairwise

import pytest

from pipcade.engine import ACTION, Pad
from pipcade.games.dungeon.game import GAME
from pipcade.games.dungeon.lines import ANNOUNCEMENTS, REMARKS
from pipcade.games.dungeon.state import BOMB, LOOSE, SHIELDED
from pipcade.headless.players import NOVICE
from tests.games.dungeon.staging import (
    FLIGHT,
    begin,
    film,
    fire,
    hold,
    played,
    remark,
    said,
    staged,
    stone,
    wait,
)

LINES = {topic: lines for topic, _, lines in REMARKS}
ALMOST = "Almost there! Fire at will."


def test_there_are_a_hundred_different_remarks():
    remarks = [line for lines in LINES.values() for line in lines]
    assert len(set(remarks)) == len(remarks) >= 100


def test_the_start_the_win_and_the_loss_are_announced():
    assert [said(begin(level=n)).split(".")[0] for n in (1, 12)] == ["Room 1", "Room 12"]
    assert said(fire(staged(door=4), 2)).startswith("You win")
    assert said(wait(staged(clock=3590), 40)).startswith("You lose")


def test_a_death_past_daylight_has_one_verdict():
    end = wait(staged(level=13, clock=890), 40)
    assert end.death and end.outcome == "won"
    assert said(end).startswith("You win") and "lose" not in said(end) + GAME.result(end).message


@pytest.mark.parametrize(
    ("topic", "blocks"),
    [
        ("miss", ()),
        ("chip", (stone(4, hits=3),)),
        ("break", (stone(4),)),
        ("loosen", (stone(4, kind=LOOSE),)),
        ("soak", (stone(4, kind=LOOSE, due=500),)),
        ("fuse", (stone(4, kind=BOMB), stone(5, hits=8))),
        ("bounce", (stone(4, kind=SHIELDED),)),
    ],
)
def test_the_remark_fits_the_shot(topic, blocks):
    assert remark(fire(staged(*blocks, level=7, door=2, clock=60))) in LINES[topic]


def test_shots_off_the_path_and_overheating_have_remarks_of_their_own():
    assert remark(fire(staged(stone(4, hits=2)))) in LINES["aside"]
    assert remark(fire(staged(stone(4, hits=2, relic=True)))) in LINES["dig"]
    assert remark(fire(staged(stone(4, relic=True)))) in LINES["relic"]
    assert remark(hold(staged(level=3), ACTION, 150)) in LINES["jam"]


def test_no_remark_repeats_until_its_kind_is_used_up():
    state, heard, count = staged(), [], len(LINES["miss"])
    for _ in range(2 * count):
        state = wait(fire(state), 10)
        heard.append(said(state))
    assert sorted(heard[:count]) == sorted(heard[count:]) == sorted(LINES["miss"])


def never_waiting(seed, level):
    """Fires three times a second from the first tick."""
    states = [begin(seed, level)]
    while not states[-1].outcome and states[-1].tick < 400:
        button = 0 if states[-1].tick % 20 else ACTION
        states.append(GAME.step(states[-1], Pad(button, button)))
    return states


@pytest.mark.parametrize(
    "run",
    [
        lambda: [state for level in (1, 3, 5, 7) for state in never_waiting(level, level)],
        lambda: played(begin(), NOVICE, lambda state: state.room.number > 7),
    ],
)
def test_every_shot_gets_a_new_remark_as_it_lands_and_almost_there_is_never_late(run):
    landings = 0
    for before, after in pairwise(run()):
        if after.phase == "playing" and not after.death and after.tick:
            if set(before.bolts) - set(after.bolts):
                landings += 1
                assert remark(after) != remark(before)
                assert any(remark(after) in lines for lines in LINES.values())
            if after.room is not before.room:
                assert (ALMOST in said(after)) == (after.room.blocks_in_path() == 1)
    assert landings > 40


def test_an_announcement_stays_three_seconds_beside_the_remarks_and_then_makes_room():
    state = replace(staged(), talk=begin().talk)
    words, boxes = said(state), [said(s).split("\n") for s in film(state, 300, ACTION)]
    assert {box[0] for box in boxes[:180]} == {words}
    assert boxes[FLIGHT][1] in LINES["miss"]
    assert words not in boxes[-1]


def test_the_winning_shot_has_its_remark_too():
    news, last = said(fire(staged(door=4), 2)).split("\n")
    assert news.startswith("You win") and last in LINES["break"]


def test_a_room_that_starts_with_one_block_in_the_path_says_both():
    state = next(s for seed in range(50) if (s := begin(seed, 1, ())).room.blocks_in_path() == 1)
    assert said(state) == said(begin()) + "\n" + ALMOST


def test_a_blast_does_not_bury_the_remark_on_the_shot_that_lit_it():
    state = wait(fire(staged(stone(4, kind=BOMB), stone(5, hits=8))), 30)
    assert remark(state) in LINES["fuse"]


def test_the_last_call_does_not_cut_a_win_short():
    state = wait(fire(staged(stone(4), door=4, guarded=False, clock=2370)), 20)
    assert said(state).startswith("You win")
    assert remark(state) in next(lines for topic, _, lines in ANNOUNCEMENTS if topic == "hurry")


def test_the_fatal_drop_gets_a_last_call_and_the_others_do_not():
    calls = next(lines for topic, _, lines in ANNOUNCEMENTS if topic == "hurry")
    assert said(wait(staged(clock=2390), 20)) in calls
    assert said(wait(staged(clock=1490), 20)) not in calls


def test_a_room_that_starts_clear_is_a_lucky_win():
    state = next(s for seed in range(50) if not (s := begin(seed, 1, ())).room.blocks_in_path())
    state = wait(state, 1)
    assert state.tally.wins == 1
    assert "lucky win" in said(state)
