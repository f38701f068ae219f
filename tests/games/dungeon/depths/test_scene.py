"""What PAL says, and what the picture must tell a player."""

from dataclasses import replace
from itertools import pairwise

import pytest

from pipcade.engine import ACTION, RIGHT
from pipcade.games.dungeon import art as temple_art
from pipcade.games.dungeon.depths import art, floors, gear, lines, sound
from pipcade.games.dungeon.depths.state import in_the_way
from pipcade.games.dungeon.lines import ALMOST, ANNOUNCEMENTS, REMARKS
from pipcade.games.dungeon.state import PLAYING, centre_of
from tests.games.dungeon.depths.staging import (
    begin,
    entered,
    fire,
    hold,
    played,
    said,
    seen,
    staged,
    stone,
    through,
    until,
    wait,
)

TOPICS = ANNOUNCEMENTS + REMARKS + lines.TOPICS
SINGLED = ("in-the-way", "shadow")


def sprites(state, name, **options):
    return [mark for mark in seen(state, **options).marks if mark[:2] == ("sprite", name)]


def test_a_player_who_never_waits_hears_of_each_shot_and_of_each_last_block():
    before, fired, remarks, almost = begin(3), 0, 0, set()
    for state in played(before, until=lambda s: s.room.number > 8, greed="none", gun="quick"):
        fired += sum(event.kind == "shot" for event in state.events)
        if any(event.kind.startswith("shot:") for event in state.events):
            assert state.talk.remark not in ("", before.talk.remark)
            assert state.talk.remark in said(state)
            remarks += 1
        if state.events and state.phase == PLAYING:
            counts = [len(in_the_way(state.room, state.blocks, d)) for d in state.room.doors]
            assert (ALMOST in said(state)) == (1 in counts)
            almost |= {state.room.number} if 1 in counts else set()
        before = state
    assert fired - 8 <= remarks <= fired  # a last bolt may be in the air as the hero leaves
    assert len(almost) >= 6


def test_no_remark_repeats_until_its_kind_is_used_up():
    misses = next(texts for topic, _, texts in REMARKS if topic == "miss")
    state, heard = staged(), []
    for _ in misses:
        state = fire(state)
        heard.append(state.talk.remark)
    assert sorted(heard) == sorted(misses)
    assert max(len(texts) for _, _, texts in TOPICS) < 23  # the stride through each topic


def test_pal_introduces_each_room_and_remarks_on_each_pick_and_each_death():
    assert len(set(lines.STARTS)) == floors.LAST_ROOM
    offer = through("upgrade")
    picked = hold(wait(offer, 30), ACTION)
    assert said(picked) == f"{lines.STARTS[1]}\n{lines.CARDS[picked.kit.upgrades[0]][2]}"
    assert set(lines.BLOWS) == {attack.weapon for attack in floors.ATTACKS.values()}
    for plan in ({}, {"attacks": "fist"}):
        assert said(until(staged(notch=4, plan=plan), lambda s: s.outcome)).startswith("You lose")


def test_only_the_blocks_in_the_way_are_framed():
    state = staged(stone(1), stone(4), stone(7, 1), shut=False)
    rows = [mark for mark in seen(state).marks if mark[0] == "row"]
    framed, shaded = ([x for m in rows if m[1] == name for x in m[2]] for name in SINGLED)
    assert (sorted(framed), shaded) == ([centre_of(1), centre_of(7)], [centre_of(4)])


def test_each_door_shows_its_prize_and_each_mark_its_tile():
    state = until(entered(17), lambda later: later.room.marks)
    assert all(sprites(state, door.prize) for door in state.room.doors)
    assert [mark[2] for mark in sprites(state, "mark")] == [centre_of(at) for at in (3, 4, 5)]


def test_the_lamps_count_the_hits_left():
    for hits, frame in enumerate(art.SPRITES["lamps"].frames, 1):
        corners = [
            (x, y)
            for x in range(frame.width)
            for y in range(frame.height)
            if (frame.at(x, y), frame.at(x - 1, y), frame.at(x, y - 1)) == ("white", "ink", "ink")
        ]
        assert len(corners) == hits
    assert [mark[4] for mark in sprites(fire(staged(stone(4), shut=False)), "lamps")] == [18]


@pytest.mark.parametrize("name", gear.UPGRADES + gear.GUNS)
def test_all_gear_has_a_card_and_changes_how_the_hero_looks(name):
    assert name in lines.CARDS and name in art.SPRITES | temple_art.SPRITES
    kit = {"gun": name} if name in gear.GUNS else {"upgrades": (name,)}
    state = staged(**kit)
    if name in gear.GUNS:
        assert sprites(state, "gun" if name == "quick" else "held-" + name)
    elif name in ("helmet", "drone"):
        assert sprites(state, "little-pal") or sprites(state, "hat")[0][4]
    else:
        frame = art.SPRITES["fitting"].frames[sprites(state, "fitting")[0][4]]
        assert any(frame.at(x, y) != "clear" for x in range(30) for y in range(36))


def test_a_dark_room_is_lit_by_bolts():
    def darkest(state):
        return max((mark for mark in seen(state).marks if mark[0] == "shade"), key=lambda m: m[2])

    dark = wait(entered(12), 70)
    assert darkest(dark)[2] > 80 > darkest(wait(entered(9), 70))[2]
    assert len(darkest(hold(dark, ACTION, 3))[3]) > len(darkest(dark)[3])


def test_each_floor_has_a_tune_of_half_a_minute_that_grows_with_danger():
    tunes = [seen(entered(number)).extras["music"][0] for number in (1, 9, 17, 8)]
    assert len(set(tunes)) == 4
    for tune in sound.TUNES.values():
        steps = len(tune.tracks[0].notes.replace("|", " ").split())
        assert 60 * steps / tune.steps_a_minute >= 30
    assert seen(staged(notch=4)).extras["music"][1] > seen(staged()).extras["music"][1]


@pytest.mark.parametrize("floor", [0, 2])
def test_the_end_shows_the_route_on_its_floor_and_the_build(floor):
    kit = {"route": ("shop", "rest", "shop"), "upgrades": ("arc",), "gun": "heavy"}
    state = staged(notch=4, number=8 * floor + 4, **kit)
    end = until(replace(state, roof=replace(state.roof, drop_at=5)), lambda later: later.outcome)
    shops, rests, arcs, guns, heroes = (
        [mark[2:4] for mark in sprites(end, name, after=200)]
        for name in ("shop", "rest", "arc", "heavy", "hero")
    )
    y = 77 + 50 * floor
    assert (shops, rests, heroes) == ([(22, y), (78, y)], [(50, y)], [(106, y + 12)])
    assert len(arcs) == len(guns) == 1
    assert not sprites(end, "shop", after=30)  # the squish comes first


def test_no_room_has_the_view_of_the_one_before():
    views = [[mark[2:4] for mark in sprites(entered(number), "mask")] for number in range(1, 8)]
    assert all(one != other for one, other in pairwise(views))


def test_the_hero_tries_on_the_selected_card():
    offer = wait(through("upgrade"), 30)
    for state in (offer, hold(offer, RIGHT)):
        card = state.choice.cards[state.choice.selected]
        assert [mark[4] for mark in sprites(state, "fitting")] == [gear.UPGRADES.index(card)]
