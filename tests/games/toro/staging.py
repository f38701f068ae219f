"""Small arenas set out square by square, and ways to play them."""

import os
from dataclasses import replace

from pipcade.engine import DOWN, LEFT, RIGHT, UP, Pad, Pen
from pipcade.engine.frame import frame_of
from pipcade.games.toro import rules, traffic
from pipcade.games.toro.arena import BELT, Arena
from pipcade.games.toro.game import GAME
from pipcade.games.toro.grid import CELL, START
from pipcade.games.toro.levels import KINDS, LEVELS

ARENAS = range(1, len(LEVELS) + 1)
SEEDS = range(1, int(os.environ.get("PIPCADE_SEEDS", "3")) + 1)
DIRECTIONS = (LEFT, RIGHT, UP, DOWN)


def staged(at=START, apples=((0, 1),), eaten=0, meter=0, **ground):
    """Toro at rest in an arena with no traffic."""
    rows = tuple(traffic.Row(kind, 1, 16) for kind in KINDS)
    arena = replace(Arena(rows, apples, None, (), (), 300), **ground)
    return rules.State(1, arena, rules.Bull(at, at), eaten=eaten, meter=meter)


def with_thing(state, square, speed=0, **changes):
    """With one thing on the left edge of a square, travelling to the right."""
    column, number = square
    row = replace(state.arena.rows[number - 1], speed=speed, **changes)
    place = traffic.travelled(row, state.tick) // CELL - column
    belt = "." * place + "#" + "." * (BELT - place - 1)
    rows = list(state.arena.rows)
    rows[number - 1] = replace(row, belt=belt)
    return replace(state, arena=replace(state.arena, rows=tuple(rows)))


def wait(state, ticks):
    for _ in range(ticks):
        state = rules.step(state, Pad())
    return state


def press(state, button):
    return rules.step(state, Pad(button, button))


def moves(state, *buttons):
    """Each move in turn, to its end."""
    for button in buttons:
        state = press(state, button)
        state = wait(state, state.bull.began + state.bull.lasts - state.tick)
    return state


def drawn(state, screen="playing", clock=0, after=0):
    pen = Pen(screen, clock, after)
    GAME.draw(state, pen)
    return pen


def sprites(pen, *names):
    """The (name, x, y, frame, flip) of each mark of these sprites."""
    return [
        (mark[1], x, *mark[3:5], len(mark) > 5 and mark[5])
        for mark in frame_of(pen).marks
        if mark[0] in ("sprite", "row", "tile") and mark[1] in names
        for x in (mark[2] if mark[0] == "row" else [mark[2]])
    ]
