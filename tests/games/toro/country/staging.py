"""Stretches of country set out row by row, and ways to play them."""

import os
from dataclasses import replace
from functools import cache

from pipcade.engine import Dice, Effects, Pad, Pen, Setup
from pipcade.engine.frame import effects_of, give_totals
from pipcade.games.toro.country import bot, rules
from pipcade.games.toro.country.laying import BEHIND, ground, lay, outset
from pipcade.games.toro.country.moves import position
from pipcade.games.toro.country.rows import LANE, Land, Row
from pipcade.headless import loader
from pipcade.headless.players import FAIR, Reflexes
from pipcade.headless.stepper import Stepper

TRAIL, RANGE = (loader.load("toro").mode(name).game for name in ("trail", "range"))
TRAILS = range(1, len(TRAIL.levels) + 1)
SEEDS = range(1, int(os.environ.get("PIPCADE_SEEDS", "1")) + 1)
OPEN = "........."
PATIENCE = 300


def staged(*plan, column=4, region=0, calves=0, patience=10_000):
    """Toro in the first of these rows, each a `Row` or the word for one, with open land beyond."""
    rows = outset(region)[:BEHIND]
    for row in plan:
        rows += (row,) if isinstance(row, Row) else lay(row, region, 100, True, Unmirrored(1))
    land = Land(rows + (ground(region, OPEN),) * 14, -BEHIND)
    state = rules.begin(1, 1, land, (column, 0), patience)
    return replace(state, goal=99, line=tuple((place, 0) for place in range(calves)))


class Unmirrored(Dice):
    def chance(self, percent):
        return False


def lane(*xs, kind="mule", speed=16, size=13):
    """Things at these xs, going right at a pixel a tick."""
    return Row(kind, LANE, 0, "", 1, speed, 0, 2000, xs, size)


def wait(state, ticks, step=rules.step):
    for _ in range(ticks):
        if not state.outcome:
            state = step(state, Pad())
    return state


def until(state, happened, step=rules.step):
    for _ in range(2000):
        if happened(state) or state.outcome:
            return state
        state = step(state, Pad())
    raise AssertionError("it never happened")


def press(state, button, step=rules.step):
    return state if state.outcome else step(state, Pad(button, button))


def moves(state, *buttons, step=rules.step):
    """Each move in turn, to its end."""
    for button in buttons:
        state = press(state, button, step)
        state = wait(state, state.moves[-1].began + state.moves[-1].lasts - state.tick, step)
    return state


def spot(state):
    return state.moves[-1].spot


def x_of(state):
    return position(state.land, state.moves[-1], state.tick)[0]


def events(state):
    return [event for event, _, _ in state.events]


def player(skill=FAIR, seed=1, greedy=True):
    return Reflexes(bot.Bot(skill.delay, greedy), bot.observe, skill, seed)


@cache
def fair_run(level, seed=1):
    return Stepper(TRAIL, Setup(seed, level)).play(player(), 3 * 3600)


def drawn(state, screen="playing", after=0, best=0, calves=0):
    pen = Pen(screen, state.tick + after, after)
    pen.best = best
    give_totals(pen, {"calves": calves})
    (TRAIL if state.level else RANGE).draw(state, pen)
    return pen


def effects(before, after):
    fx = Effects()
    (TRAIL if after.level else RANGE).react(before, after, fx)
    return effects_of(fx)
