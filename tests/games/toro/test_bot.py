"""What simulated players can and cannot do. PIPCADE_SEEDS sets how many seeds are tried."""

from dataclasses import replace
from itertools import cycle

import pytest

from pipcade.engine import UP, WON, Setup
from pipcade.games.toro import bot, rules
from pipcade.games.toro.game import GAME
from pipcade.games.toro.levels import GOLDEN_FROM, HAT
from pipcade.games.toro.traffic import TRICKS, WARNING
from pipcade.headless.players import FAIR, Reflexes, simulated
from pipcade.headless.stepper import Stepper
from tests.games.toro.staging import ARENAS, SEEDS, staged, with_thing

MINUTE = 3600


def seen(state):
    sight = bot.observe(state)
    return sight._replace(rows=sight.rows())


@pytest.mark.parametrize("number", ARENAS)
def test_a_player_with_a_fifth_of_a_second_of_delay_wins_gold(number):
    runs = (
        Stepper(GAME, Setup(seed, number)).play(simulated(bot, FAIR, seed), MINUTE)
        for seed in SEEDS
    )
    assert [run.setup.seed for run in runs if run.result().awards != (True,) * 3] == []


@pytest.mark.parametrize("number", ARENAS[GOLDEN_FROM - 1 :])
def test_the_golden_apple_can_be_fetched_and_survived(number):
    failed = []
    for seed in SEEDS:
        player = Reflexes(bot.Bot(FAIR.delay, greedy=True), bot.observe, FAIR, seed)
        state = Stepper(GAME, Setup(seed, number)).play(player, MINUTE).state
        if not (state.golden and state.outcome == WON):
            failed.append(seed)
    assert failed == []


@pytest.mark.parametrize("number", ARENAS)
@pytest.mark.parametrize("pattern", [[UP], [UP] * 4 + [0] * 4], ids=["holding", "tapping"])
def test_up_alone_never_wins(number, pattern):
    for seed in SEEDS:
        buttons = cycle(pattern)
        run = Stepper(GAME, Setup(seed, number)).play(lambda _, buttons=buttons: next(buttons), 600)
        assert run.outcome != WON
        assert run.state.eaten == 0


def test_the_bot_sees_nothing_that_the_screen_does_not_show():
    state = rules.start(Setup(1, 12))
    arena = state.arena
    rows = tuple(replace(row, belt=row.belt[:14] + "#" * 50, offbeat=0) for row in arena.rows)
    later = replace(arena, rows=rows, apples=arena.apples[:2] + arena.apples[:1:-1], par=1)
    assert seen(replace(state, arena=later)) == seen(state)


def test_the_bot_learns_of_a_trick_from_its_warning():
    trick = TRICKS[HAT]
    state = with_thing(staged(), (0, 4), trick=trick)
    warned = trick.every - trick.lasts - WARNING
    assert seen(replace(state, tick=warned - 1)).rows[3].motion.surge == 0
    assert seen(replace(state, tick=warned)).rows[3].motion.surge == trick.surge
