"""Ways to drive a run of Rope Swing and to watch it, for the tests."""

import os

from pipcade.engine import ACTION, Effects, Pad, Pen, Setup
from pipcade.engine.frame import effects_of, frame_of
from pipcade.games.rope_swing.game import GAME

RIVERS = range(1, len(GAME.levels) + 1)
SEEDS = range(1, int(os.environ.get("PIPCADE_SEEDS", "3")) + 1)
PRESS, IDLE = Pad(ACTION, ACTION), Pad()


def begin(level=1, seed=1):
    return GAME.start(Setup(seed, level))


def wait_for(state, *stages):
    while state.stage not in stages:
        state = GAME.step(state, IDLE)
    return state


def swing_to(state, tick):
    state = wait_for(state, "swing")
    while state.rope.tick < tick:
        state = GAME.step(state, IDLE)
    return state


def jump(state, aim="best", late=0):
    """Let go `late` ticks after one of the bank's ticks, and return the state on coming down."""
    state = wait_for(state, "swing")
    state = swing_to(state, getattr(state.bank, aim) + late)
    return wait_for(GAME.step(state, PRESS), "cheer", "soak")


def jumps(state, count, aim="best", late=0):
    for _ in range(count):
        state = jump(state, aim, late)
    return state


def film(state, *aims):
    """Every state of a run with these (aim, late) jumps, up to the last landing."""
    states = [state]
    for aim, late in aims:
        while state.stage != "swing" or state.rope.tick < getattr(state.bank, aim) + late:
            states.append(state := GAME.step(state, IDLE))
        states.append(state := GAME.step(state, PRESS))
        while state.stage == "flight":
            states.append(state := GAME.step(state, IDLE))
    return states


def drawn(state, after=0, calm=False):
    pen = Pen(state.outcome or "playing", state.tick + after, after)
    pen.calm = calm
    GAME.draw(state, pen)
    return pen


def sprites(pen, *names):
    return [mark[1:] for mark in frame_of(pen).marks if mark[0] == "sprite" and mark[1] in names]


def effects(before, after, kind):
    fx = Effects()
    GAME.react(before, after, fx)
    return [effect[1:] for effect in effects_of(fx) if effect[0] == kind]
