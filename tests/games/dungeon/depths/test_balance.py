"""What simulated players make of the Depths.

PIPCADE_SEEDS sizes the sweeps, and -s shows figures. A rate is held to its target only from 100
seeds on.
"""

import random
from collections import Counter
from dataclasses import replace
from statistics import mean, median

import pytest

from pipcade.engine import ACTION, LEFT, RIGHT, UP, Setup
from pipcade.games.dungeon.depths import gear
from pipcade.games.dungeon.depths.floors import LAST_ROOM, ROOMS_A_FLOOR, SHOP
from pipcade.games.dungeon.depths.game import GAME
from pipcade.games.dungeon.state import UPGRADING
from pipcade.headless.players import EXPERT, NOVICE, REGULAR
from pipcade.headless.stepper import Stepper
from tests.games.dungeon.depths.staging import after_playing, begin, entered, played
from tests.games.dungeon.test_balance import ASKED, seeds

JUDGED = ASKED >= 100
DOORS = ("lesser", "better", "left")
BUILDS = {
    "heat": ("heavy", ("redline", "vent", "core", "ruby", "hourglass", "boots")),
    "spread": ("quick", ("arc", "twin", "split", "ember", "powder", "midas")),
    "cold": ("charged", ("frost", "pierce", "coolant", "drone", "helmet", "jack")),
}


def won(ends):
    return mean(end.outcome == "won" for end in ends)


@pytest.mark.parametrize("gun", gear.GUNS)
def test_the_fair_player_wins_whichever_doors_it_takes(gun):
    turn = gear.GUNS.index(gun)
    ends = [after_playing(begin(s), gun=gun, doors=DOORS[(s + turn) % 3]) for s in seeds(1)]
    seconds = median(end.tick for end in ends) / 60
    print(f"\n{gun}: {won(ends):.1%} of {len(ends)} runs won, in a median {seconds:.0f} s")
    assert [(end.seed, end.room.number, end.death) for end in ends if end.outcome != "won"] == []
    assert seconds >= 8 * 60


def test_no_mix_of_upgrades_makes_a_room_unwinnable():
    """Each seed tries a random room and the last guardian, with a random gun and mix."""
    lost = []
    for seed in seeds(6):
        luck = random.Random(seed)
        mix = tuple(luck.sample(gear.UPGRADES, luck.randrange(len(gear.UPGRADES) + 1)))
        for number in (luck.randrange(1, LAST_ROOM), LAST_ROOM):
            state = entered(number, seed, "trial", upgrades=mix, gun=luck.choice(gear.GUNS))
            end = after_playing(state, until=lambda state: state.room.won_at > 0, greed="none")
            lost += [(seed, number, mix)] if end.outcome else []
    assert lost == []


@pytest.mark.parametrize("mix", [(), ("frost",), ("frost", "split")])
def test_the_slowest_gun_beats_the_last_guardian_with_the_least_help(mix):
    state = entered(LAST_ROOM, upgrades=mix, gun="charged")
    assert not after_playing(state, until=lambda state: state.room.won_at > 0).outcome


@pytest.mark.parametrize("build", BUILDS)
def test_three_unlike_builds_each_win_the_last_floor(build):
    gun, upgrades = BUILDS[build]
    for seed in seeds(1)[:20]:
        state = entered(17, seed, gun=gun, upgrades=upgrades)
        # It takes the lesser doors and keeps its relics, so the build stays much as it is.
        assert after_playing(state, doors="lesser", greed="none").outcome == "won"


def test_pace_and_greed():
    def runs(skill, **character):
        ends = [after_playing(begin(seed), skill, **character) for seed in seeds(1)]
        score = mean([end.score for end in ends if end.outcome == "won"] or [0])
        print(f"\n{skill.name} {character}: {won(ends):.1%} won, scoring {score:.0f}")
        return ends, score

    greedy, rich = runs(REGULAR)
    modest, poor = runs(REGULAR, greed="none")
    assert mean(end.kit.purse / end.room.number for end in greedy) > mean(
        end.kit.purse / end.room.number for end in modest
    )
    if JUDGED:
        last = [end for end in modest if end.room.floor == 2]
        rooms = sum(end.room.number - 2 * ROOMS_A_FLOOR for end in last)
        deaths = sum(bool(end.death) for end in last) / rooms
        met = mean(end.room.number >= ROOMS_A_FLOOR for end in runs(NOVICE)[0])
        expert = won(runs(EXPERT)[0])
        print(f"modest deaths a room on the last floor {deaths:.1%}; novice meets one {met:.0%}")
        assert rich >= 1.3 * poor and won(greedy) < won(modest)
        assert 0.1 <= won(greedy) <= 0.3 and 0.4 <= expert <= 0.7
        assert 0.03 <= deaths <= 0.1 and met > 0.5


TRICKS = {
    "holding fire": lambda tick: ACTION | UP,
    "sweeping and firing": lambda tick: ACTION | UP | (LEFT if tick // 100 % 2 else RIGHT),
    "stepping to a beat": lambda tick: (
        ACTION | UP | (tick % 90 < 3) * (LEFT, RIGHT)[tick // 720 % 2]
    ),
}


@pytest.mark.parametrize("trick", TRICKS)
@pytest.mark.parametrize("floor", [2, 3])
def test_one_trick_does_not_clear_a_later_floor(trick, floor):
    def policy(state):
        if state.choice:
            return (UP if state.phase == SHOP else ACTION) * (state.tick % 40 == 39)
        return TRICKS[trick](state.tick)

    def passed(run):
        return run.level > floor or run.state.kit.beaten

    runs = [Stepper(GAME, Setup(seed, floor)).play(policy, until=passed) for seed in seeds(1)]
    print(f"\n{trick}, floor {floor}: {mean(not run.outcome for run in runs):.1%} won")
    assert mean(not run.outcome for run in runs) < 0.1
    assert all(run.state.death for run in runs if run.outcome)  # none is merely stuck


def test_no_upgrade_is_a_dud_or_a_must():
    """At each real offer, the regular plays six rooms on with each card. The top score is best."""
    offered, best = Counter(), Counter()
    for seed in seeds(1):
        tastes = tuple(random.Random(seed).sample(gear.UPGRADES, len(gear.UPGRADES)))
        run = played(
            begin(seed), until=lambda s: s.room.number > 2 and not ASKED, favourites=tastes
        )
        for offer in [
            state for state in run if state.phase == UPGRADING and state.since == state.tick
        ]:
            scores = {card: _score_with(offer, card) for card in offer.choice.cards}
            top = [card for card in scores if scores[card] == max(scores.values())]
            offered.update(list(scores))
            best.update(dict.fromkeys(top, 1 / len(top)))
    shares = {card: best[card] / offered[card] for card in offered}
    print("\nbest pick:", {card: f"{shares[card]:.0%} of {offered[card]}" for card in shares})
    assert len(set(shares.values())) > 1  # a pick matters
    if JUDGED:
        assert len(shares) == len(gear.UPGRADES)
        assert {card for card in shares if not 0.15 <= shares[card] <= 0.6} == set()


def _score_with(offer, card):
    forced = replace(offer, choice=replace(offer.choice, cards=(card,), selected=0))
    return after_playing(forced, REGULAR, lambda s: s.room.number >= offer.room.number + 6).score
