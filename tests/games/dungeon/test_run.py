"""Winning rooms, leaving them, scoring, upgrades and the ending."""

from dataclasses import replace

import pytest

from pipcade.engine import ACTION, LEFT, LOST, RIGHT, UP, WON
from pipcade.games.dungeon.game import GAME
from pipcade.games.dungeon.levels import (
    BOOTS,
    CHOICE_GUARD,
    LEAVING_TICKS,
    LENS,
    STARTING_KIT,
    SUNRISE_TICKS,
)
from pipcade.games.dungeon.state import DAYLIGHT, LEAVING, PLAYING, UPGRADING, Tally
from tests.games.dungeon.staging import (
    after_playing,
    begin,
    film,
    fire,
    hold,
    past_the_door,
    played,
    staged,
    stone,
    wait,
)


def with_two_relics(**more):
    """Under an open door with two relics in the bag."""
    relics = (stone(5, 0, relic=True), stone(5, 1, relic=True))
    state = fire(staged(*relics, door=4, at=5, guarded=False, **more), 2)
    return wait(hold(state, LEFT), 20)


def at_the_last_choice():
    return wait(past_the_door(12), SUNRISE_TICKS)


def test_clearing_the_path_wins_at_once_wherever_the_hero_is():
    state = hold(staged(stone(4, 0), stone(7), door=4, guarded=False), ACTION)
    states = list(film(state, 20, RIGHT))
    assert all(s.room.won == (len(s.room.blocks) == 1) for s in states)
    won = next(s for s in states if s.room.won)
    assert won.hero.goal > 4
    assert won.tally.wins == states[-1].tally.wins == 1


def test_every_column_of_a_wide_path_must_be_cleared():
    state = fire(staged(stone(4), stone(6), level=6, door=4, guarded=False))
    assert not state.room.won
    assert fire(wait(hold(state, RIGHT, 20), 10)).room.won


def test_up_works_only_under_an_open_door_and_starts_the_next_room():
    assert hold(staged(door=4), UP, 5).phase == PLAYING
    assert hold(staged(door=5, guarded=False), UP, 5).phase == PLAYING
    assert wait(staged(door=4, guarded=False), 100).phase == PLAYING
    leaving = hold(staged(door=4, guarded=False, clock=0), UP)
    assert (leaving.phase, GAME.level_of(leaving)) == (LEAVING, 2)
    state = hold(leaving, RIGHT, LEAVING_TICKS)
    assert (state.phase, state.room.number, state.clock) == (PLAYING, 2, 0)
    assert state.hero.x == leaving.hero.x


def test_a_room_scores_for_depth_time_to_spare_and_accuracy():
    def score(level=1, clock=0, misses=0, **more):
        state = staged(stone(4), level=level, door=4, guarded=False, clock=clock, **more)
        return fire(replace(state, room=replace(state.room, shots=misses, wasted=misses))).score

    assert score() == 100 + 44 * 10 + 200
    assert score(level=2) == score() + 100
    assert score(clock=600) == score() - 100
    assert score(upgrades=(BOOTS,)) == score() + 44 * 20
    assert score(misses=3) == score() - 150
    assert fire(staged()).room.wasted == 1


def test_relics_are_banked_only_on_leaving_and_each_is_worth_more():
    state = with_two_relics()
    assert state.room.bag == 2
    assert state.score == fire(staged(stone(5), door=4, at=5, guarded=False)).score
    left = hold(state, UP)
    assert (left.score - state.score, left.tally.relics) == (100 + 200, 2)
    assert hold(with_two_relics(upgrades=(LENS,)), UP).score - state.score == 420


def test_dying_after_a_win_loses_only_the_rooms_relics():
    state = with_two_relics()
    end = wait(replace(state, clock=3590), 40)
    assert (end.outcome, end.score, end.tally.wins, end.tally.relics) == (LOST, state.score, 1, 0)
    assert GAME.result(end).message == (
        "Flattened by the ceiling in room 1, with 300 in loot still in your pockets."
    )


def test_every_third_room_offers_three_new_upgrades():
    assert [n for n in range(1, 12) if past_the_door(n).phase == UPGRADING] == [3, 6, 9]
    cards = past_the_door(9, upgrades=STARTING_KIT).choice.cards
    assert len(set(cards) - set(STARTING_KIT)) == 3


@pytest.mark.parametrize(("button", "place"), [(LEFT, 0), (0, 1), (RIGHT, 2)])
def test_left_right_and_fire_pick_an_upgrade(button, place):
    offer = wait(past_the_door(3), CHOICE_GUARD)
    state = hold(hold(hold(offer, button), button), ACTION, 6)
    assert (state.upgrades, state.room.number) == ((offer.choice.cards[place],), 4)
    assert state.room.shots == 0


@pytest.mark.parametrize("offer", [lambda: past_the_door(3), at_the_last_choice])
def test_holding_or_mashing_fire_picks_nothing(offer):
    state = hold(offer(), ACTION, 200)
    for _ in range(20):
        state = hold(wait(state, 15), ACTION, 3)
    assert state.choice
    assert not hold(wait(state, CHOICE_GUARD), ACTION).choice


def test_a_run_that_starts_deeper_has_an_upgrade_for_each_choice_it_skipped():
    assert [len(begin(level=n).upgrades) for n in (1, 3, 4, 6, 7, 10, 12)] == [0, 0, 1, 1, 2, 3, 3]


def test_the_twelfth_door_leads_to_daylight_and_the_first_card_goes_home():
    state = past_the_door(12)
    assert (state.phase, state.choice, GAME.level_of(state)) == (DAYLIGHT, None, 13)
    end = hold(wait(at_the_last_choice(), CHOICE_GUARD), ACTION)
    assert (end.outcome, GAME.level_of(end), GAME.result(end).awards[0]) == (WON, 12, True)


def test_endless_rooms_end_in_death_but_the_run_is_still_won():
    end = after_playing(begin(level=12), endless=True)
    assert end.room.number > 13
    assert end.death
    assert (end.outcome, len(end.upgrades)) == (WON, 4)
    assert GAME.result(end).message.endswith("But you saw daylight.")


def test_walking_away_keeps_the_win_and_its_awards_from_daylight_on():
    start = replace(begin(level=12), tally=Tally(wins=11, relics=30, shots=500))
    states = list(played(start, until=lambda state: state.room.number > 13, endless=True))
    sunrise = next(at for at, state in enumerate(states) if state.phase == DAYLIGHT)
    assert all(GAME.leave(state) is state for state in states[:sunrise])
    assert {state.phase for state in states[sunrise:]} == {DAYLIGHT, UPGRADING, PLAYING, LEAVING}
    for state in states[sunrise:]:
        left = GAME.leave(state)
        assert (left.outcome, left.score) == (WON, state.score)
        assert GAME.result(left).awards == (True, True, True)
        assert GAME.leave(left) is left


def test_walking_away_counts_what_dying_there_would():
    state = fire(with_two_relics(level=13))
    left, dead = GAME.leave(state), wait(replace(state, clock=890), 40)
    assert dead.death
    assert (left.score, left.tally) == (dead.score, dead.tally)
