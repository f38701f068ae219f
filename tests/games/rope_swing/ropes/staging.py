"""A few things over plain water, and ways to play whole runs."""

import os
from functools import cache

from pipcade.engine import ACTION, Effects, Pad, Pen, Setup
from pipcade.engine.frame import effects_of, frame_of
from pipcade.games.rope_swing.ropes import bot, motion
from pipcade.games.rope_swing.ropes.motion import FLYING, HANGING, Child
from pipcade.games.rope_swing.ropes.things import FINE, ROPE, Thing
from pipcade.headless import loader
from pipcade.headless.players import FAIR, Reflexes
from pipcade.headless.stepper import Stepper

DOWNRIVER, FLOOD = (loader.load("rope-swing").mode(name).game for name in ("downriver", "flood"))
STRETCHES = range(1, len(DOWNRIVER.levels) + 1)
ASKED = int(os.environ.get("PIPCADE_SEEDS", "0"))
SEEDS = range(1, (ASKED or 1) + 1)
IDLE, HOLD = Pad(), Pad(ACTION)
FIVE_MINUTES = 5 * 3600


def rope(x=0, kind=ROPE, y=114, size=84):
    return Thing(kind, x, y, size)


def flying(x, y, vx=600, vy=0):
    return Child(x * FINE, y * FINE, vx, vy, FLYING)


def hanging(hold, vx=0):
    """At the bottom of the swing."""
    length = hold.size * FINE
    return Child(hold.x * FINE, hold.y * FINE + length, vx, 0, HANGING, hold, 1, length)


def path(child, things, ticks, held=True, tick=0):
    return [child := motion.move(child, things, tick + 1 + n, held) for n in range(ticks)]


def first(children, event):
    return next(child for child in children if child.events & event)


def player(skill=FAIR, seed=1, kind=bot.Bot):
    return Reflexes(kind(skill.delay), lambda state: bot.look(state.world), skill, seed)


def states(game, state, policy, most=FIVE_MINUTES):
    """Each from this one to the run's end."""
    yield state
    for _ in range(most):
        if state.outcome:
            return
        yield (state := game.step(state, HOLD if policy(state) else IDLE))


def until(game, state, happened, policy=lambda _: 0):
    return next(one for one in states(game, state, policy) if happened(one))


def ending(game, level, seed, policy, most=FIVE_MINUTES):
    *_, last = states(game, game.start(Setup(seed, level)), policy, most)
    return last


@cache
def fair_run(level):
    return Stepper(DOWNRIVER, Setup(1, level)).play(player())


def drawn(game, state, after=0, best=0):
    pen = Pen(state.outcome or "playing", state.world.tick + after, after)
    pen.best = best
    game.draw(state, pen)
    return frame_of(pen)


def sprites(frame):
    return [mark[1] for mark in frame.marks if mark[0] == "sprite"]


def sounds(game, before, after):
    fx = Effects()
    game.react(before, after, fx)
    return [effect[1] for effect in effects_of(fx) if effect[0] == "sound"]
