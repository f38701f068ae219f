"""What the A.I. says, and when."""

from dataclasses import replace
from itertools import groupby

import pytest

from pipcade.engine import ACTION
from pipcade.games.dungeon.lines import ANNOUNCEMENTS, INTRO, REMARKS
from pipcade.games.dungeon.state import BOMB, LOOSE, SHIELDED
from tests.games.dungeon.staging import begin, film, fire, hold, said, staged, stone, wait

LINES = {topic: lines for topic, _, lines in REMARKS}
ALMOST = "Almost there! Fire at will."


def test_there_are_a_hundred_different_remarks_and_every_line_fits_the_box():
    remarks = [line for lines in LINES.values() for line in lines]
    assert len(set(remarks)) == len(remarks) >= 100
    others = [line for _, _, lines in ANNOUNCEMENTS for line in lines] + [w for _, w in INTRO]
    assert max(map(len, remarks + others)) <= 80


def test_the_start_the_win_and_the_loss_are_announced():
    assert [said(begin(level=n)).split(".")[0] for n in (1, 12)] == ["Room 1", "Room 12"]
    assert said(fire(staged(door=4), 2)).startswith("You win")
    assert said(wait(staged(clock=3590), 40)).startswith("You lose")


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
    assert said(fire(staged(*blocks, level=7, door=2, clock=60))) in LINES[topic]


def test_shots_off_the_path_and_overheating_have_remarks_of_their_own():
    assert said(fire(staged(stone(4, hits=2)))) in LINES["aside"]
    assert said(fire(staged(stone(4, hits=2, relic=True)))) in LINES["dig"]
    assert said(fire(staged(stone(4, relic=True)))) in LINES["relic"]
    assert said(hold(staged(level=3), ACTION, 150)) in LINES["jam"]


def test_no_remark_repeats_until_its_kind_is_used_up():
    state, heard, count = staged(), [], len(LINES["miss"])
    for _ in range(2 * count):
        state = wait(fire(state), 10)
        heard.append(said(state))
    assert sorted(heard[:count]) == sorted(heard[count:]) == sorted(LINES["miss"])


def test_an_announcement_stays_long_enough_to_read_and_the_remark_waits():
    state = replace(staged(), talk=begin().talk)
    words = said(state)
    state = wait(fire(state), 150)
    assert said(state) == words
    assert said(wait(state, 60)) in LINES["miss"]


def test_one_block_left_in_the_path_is_almost_there():
    state = staged(stone(3, hits=2), level=3, door=3, at=3, guarded=False)
    state = replace(state, room=replace(state.room, blocks=(stone(3), stone(3, 0, 3))))
    assert said(wait(state, 200)) != ALMOST
    assert said(fire(state)) == said(fire(state, 3)) == ALMOST


def test_almost_there_comes_after_the_start_when_both_are_due():
    state = next(s for seed in range(50) if (s := begin(seed, 1, ())).room.blocks_in_path() == 1)
    assert [words for words, _ in groupby(map(said, film(state, 300)))] == [said(state), ALMOST]


def test_the_fatal_drop_gets_a_last_call_and_the_others_do_not():
    calls = next(lines for topic, _, lines in ANNOUNCEMENTS if topic == "hurry")
    assert said(wait(staged(clock=2390), 20)) in calls
    assert said(wait(staged(clock=1490), 20)) not in calls


def test_a_room_that_starts_clear_is_a_lucky_win():
    state = next(s for seed in range(50) if not (s := begin(seed, 1, ())).room.blocks_in_path())
    state = wait(state, 1)
    assert state.tally.wins == 1
    assert "lucky win" in said(state)
