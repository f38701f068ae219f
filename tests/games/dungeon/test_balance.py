"""What simulated players make of the game. PIPCADE_SEEDS sizes the sweeps, and -s shows figures."""

import os
from collections import Counter
from dataclasses import replace
from statistics import mean, median

from pipcade.games.dungeon.levels import LAST_ROOM, UPGRADES
from pipcade.games.dungeon.rules import room_of
from pipcade.headless.players import EXPERT, FAIR, REGULAR
from tests.games.dungeon.staging import after_playing, begin

ASKED = int(os.environ.get("PIPCADE_SEEDS", 0))
ROOMS = range(1, LAST_ROOM + 1)


def seeds(usually):
    return range(1, 1 + (ASKED or usually))


def one_room(seed, room, skill, upgrades=None, **character):
    state = begin(seed, room)
    if upgrades is not None:
        state = replace(state, upgrades=upgrades)
    return after_playing(state, skill, lambda state: room_of(state) > room, **character)


def test_every_room_can_be_won_with_no_upgrade_at_all():
    cases = [(seed, room) for seed in seeds(2) for room in ROOMS]
    assert not [case for case in cases if not begin(*case).room.blocks_in_path()]
    assert not [case for case in cases if one_room(*case, FAIR, upgrades=()).death]


def test_an_expert_finishes_about_half_of_its_runs():
    wins = [after_playing(begin(seed), EXPERT).outcome == "won" for seed in seeds(4)]
    print(f"\nexpert: {mean(wins):.1%} of {len(wins)} runs won")
    least, most = (0.4, 0.7) if len(wins) >= 100 else (0.1, 0.9)
    assert least <= mean(wins) <= most


def test_a_regular_player_lasts_three_minutes_and_gets_to_room_six():
    ends = [after_playing(begin(seed), REGULAR) for seed in seeds(6)]
    seconds = [end.tick / 60 for end in ends]
    reached = mean(room_of(end) >= 6 for end in ends)
    print(f"\nregular: median run {median(seconds):.0f} s; {reached:.1%} reach room 6")
    # The median of a handful of runs says little.
    assert (median(seconds) if len(ends) >= 100 else max(seconds)) >= 180
    assert reached > 0.5


def test_greed_pays_better_and_kills_more():
    deaths, scores = {}, {}
    for greed in ("none", "bold", "all"):
        ends = [one_room(s, room, REGULAR, greed=greed) for s in seeds(1) for room in ROOMS[1:]]
        deaths[greed] = mean(bool(end.death) for end in ends)
        survivors = [end for end in ends if not end.death]
        scores[greed] = {end.room.number: [] for end in survivors}
        for end in survivors:
            scores[greed][end.room.number].append(end.score)
        score = mean(end.score for end in survivors)
        print(f"\ngreed {greed}: dies in {deaths[greed]:.1%} of rooms, else scores {score:.0f}")
    assert deaths["all"] > deaths["none"]
    assert scores["all"]
    for room, greedy in scores["all"].items():
        assert mean(greedy) > mean(scores["none"][room])


def test_no_upgrade_is_always_the_best():
    best = Counter()
    for seed in seeds(1):
        for room in (4, 6, 7, 9, 10, 12):
            scores = {name: one_room(seed, room, REGULAR, (name,)).score for name in UPGRADES}
            best.update(name for name in UPGRADES if scores[name] == max(scores.values()))
    rooms = 6 * len(seeds(1))
    print("\nbest pick:", {name: f"{best[name] / rooms:.0%}" for name in UPGRADES})
    assert max(best.values()) < rooms
    assert len(best) >= (len(UPGRADES) if ASKED >= 50 else 2)
