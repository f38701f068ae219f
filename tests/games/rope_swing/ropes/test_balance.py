"""What simulated players make of the river.

PIPCADE_SEEDS sizes the sweeps, and -s shows figures. Without it they try one stretch of each
reach. A rate is held to its target only from 40 seeds on.
"""

from itertools import cycle
from statistics import mean, median

import pytest

from pipcade.engine import TICKS_PER_SECOND, WON, Setup
from pipcade.games.rope_swing.downriver import stretches
from pipcade.games.rope_swing.downriver.rules import LIVES
from pipcade.games.rope_swing.ropes import bot, motion
from pipcade.games.rope_swing.ropes import things as t
from pipcade.games.rope_swing.ropes.things import FINE, WIDTH
from pipcade.headless.players import EXPERT, NOVICE, REGULAR
from tests.games.rope_swing.ropes.harvest import harvest
from tests.games.rope_swing.ropes.staging import (
    ASKED,
    DOWNRIVER,
    FIVE_MINUTES,
    FLOOD,
    SEEDS,
    STRETCHES,
    ending,
    player,
    states,
    until,
)

JUDGED = ASKED >= 40
TRIED = STRETCHES if ASKED else (3, 11, 15, 20, 29)
BEATS = ((56, 14), (64, 14), (68, 20), (72, 14), (90, 25))  # ticks in all, and with the button up


def ends(skill, levels, kind=bot.Bot):
    return [ending(DOWNRIVER, n, s, player(skill, s, kind)) for n in levels for s in SEEDS]


def least_notice(film):
    """The fewest ticks for which a hold had been on the board when she caught it."""
    worlds, shown, notices = [state.world for state in film], 0, []
    for world in worlds:
        if (
            world.child.events & motion.CAUGHT
            and world.child.hold.x > worlds[0].camera // FINE + WIDTH
        ):
            while worlds[shown].camera // FINE + WIDTH <= world.child.hold.x:
                shown += 1
            notices.append(world.tick - shown)
    return min(notices)


@pytest.mark.parametrize("level", TRIED)
def test_the_fair_player_finishes_dry_and_sees_each_hold_in_good_time(level):
    wet, notices, times = [], [], []
    for seed in SEEDS:
        film = list(states(DOWNRIVER, DOWNRIVER.start(Setup(seed, level)), player()))
        wet += [] if (film[-1].outcome, film[-1].lives) == (WON, LIVES) else [seed]
        notices.append(least_notice(film))
        times.append(film[-1].clock / TICKS_PER_SECOND)
    notice = min(notices) * 1000 // TICKS_PER_SECOND
    print(f"\nstretch {level}: {median(times):.1f} s, {notice} ms of notice, wet on {wet}")
    assert wet == [] and notice >= 600 and 20 <= median(times) <= 40
    assert median(times) < stretches.STRETCHES[level - 1].par


@pytest.mark.parametrize("level", TRIED)
def test_one_dry_run_can_take_every_apple(level):
    for seed in SEEDS:
        end = harvest(level, seed)[0]
        assert (end.lives, end.world.tally.apples) == (LIVES, end.route.apples)


@pytest.mark.parametrize("level", [level for level in TRIED if level % 6])
def test_there_is_a_way_on_after_hanging_on_at_every_rope(level):
    """A chase allows no such thing, and neither does a hold that gives way."""

    def lasting(state):
        child = state.world.child
        new = child.stance == motion.HANGING and child.hold.x > passed
        return state.outcome or (new and child.hold.kind < t.GULL and child.hold.kind != t.FRAY)

    def prompt():
        mind = bot.Bot(0)
        return lambda state: mind.decide(bot.look(state.world))

    for seed in SEEDS:
        state, passed = DOWNRIVER.start(Setup(seed, level)), 0
        while not (state := until(DOWNRIVER, state, lasting, prompt())).outcome:
            passed = state.world.child.hold.x
            *_, state = states(DOWNRIVER, state, lambda _: 1, 200)
        assert (seed, state.lives) == (seed, LIVES)


def test_pace():
    first = mean(end.lives == LIVES for end in ends(NOVICE, STRETCHES[:1]))
    last = mean(end.lives == LIVES for end in ends(REGULAR, STRETCHES[-1:]))
    print(f"\ndry: the novice on the first {first:.0%}, the regular on the last {last:.0%}")
    assert first >= 0.7 and (0.25 <= last <= 0.5 or not JUDGED)


def test_the_expert_is_quicker_than_the_novice_and_somewhere_by_a_quarter():
    gains = {}
    for level in TRIED if ASKED else TRIED[::2]:
        pairs = zip(ends(EXPERT, [level]), ends(NOVICE, [level]), strict=True)
        if both := [b.clock / a.clock - 1 for a, b in pairs if a.outcome == b.outcome == WON]:
            gains[level] = mean(both)
    print("\nquicker by", {level: f"{gain:.0%}" for level, gain in gains.items()})
    assert mean(gains.values()) > 0 and (max(gains.values()) >= 0.25 or not JUDGED)


def test_greed_pays_and_costs():
    scores, lives = [], []
    for kind in (bot.Bot, bot.Greedy):
        runs = ends(REGULAR, TRIED if ASKED else TRIED[:1], kind)
        scores.append(mean(end.score for end in runs if end.outcome == WON))
        lives.append(mean(end.lives for end in runs))
        lost, dry = mean(not e.lives for e in runs), mean(e.lives == LIVES for e in runs)
        print(f"\n{kind.__name__}: scores {scores[-1]:.0f}, dry {dry:.0%}, loses {lost:.1%}")
    assert scores[1] > scores[0]
    assert (scores[1] >= 1.3 * scores[0] and lives[1] < lives[0]) or not JUDGED


@pytest.mark.parametrize(("ticks", "up"), BEATS if ASKED else BEATS[2:3])
def test_a_steady_beat_seldom_wins_past_the_orchard(ticks, up):
    def wins(level, seed):
        beat = cycle([1] * (ticks - up) + [0] * up)
        return ending(DOWNRIVER, level, seed, lambda _: next(beat), 6000).outcome == WON

    rate = mean(wins(level, seed) for level in STRETCHES[6:] for seed in SEEDS)
    print(f"\na beat of {ticks} ticks wins {rate:.1%}")
    assert rate < (0.1 if JUDGED else 0.2)


def test_the_fair_player_outlasts_the_flood():
    most = FIVE_MINUTES if ASKED else 3600
    assert [seed for seed in SEEDS if ending(FLOOD, 1, seed, player(), most).outcome] == []


def test_the_regulars_flood_lasts_one_to_two_minutes():
    lengths = []
    for skill in (NOVICE, REGULAR, EXPERT):
        runs = [ending(FLOOD, 1, seed, player(skill, seed)) for seed in SEEDS]
        lengths.append(median(end.world.tick for end in runs) / TICKS_PER_SECOND)
        print(f"\n{skill.name}: {lengths[-1]:.0f} s, {median(end.distance for end in runs)} m")
    assert lengths[0] < lengths[2]
    if JUDGED:  # a median needs seeds
        assert 60 <= lengths[1] <= 120 and lengths == sorted(lengths)
