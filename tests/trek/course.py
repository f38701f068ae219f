"""What Trek's modes share: a runner, and a course of rocks that is made as it comes into view."""

from dataclasses import dataclass, replace

from pipcade.engine import LOST, WON, Dice, unroll

SPEED, AIR, SIGHT, GROUND = 2, 36, 220, 120
CHECKPOINT_EVERY = 3  # rocks


@dataclass(frozen=True)
class Piece:
    number: int
    end: int  # where its rock stands


@dataclass(frozen=True)
class State:
    seed: int
    last: int  # the rock after which the course ends, or 0 if it never does
    pieces: tuple
    x: int
    air: int = 0
    passed: int = 0
    score: int = 0
    outcome: str = ""


def start(setup, last):
    first = Piece(setup.checkpoint, 1000 * setup.checkpoint)
    return State(setup.seed, last, (first,), first.end + 1, passed=first.number)


def step(state, pad):
    def follow(piece):
        if state.last and piece.number > state.last:
            return None
        return Piece(piece.number + 1, piece.end + Dice(state.seed, piece.number).between(150, 200))

    x = state.x + SPEED
    air = AIR if pad.pressed and not state.air else max(0, state.air - 1)
    pieces = unroll(state.pieces, x - 60, x + SIGHT, follow)
    state = replace(state, x=x, air=air, pieces=pieces)
    if not any(x - SPEED < piece.end <= x for piece in pieces):
        return state
    if not air:
        return replace(state, outcome=LOST)
    won = state.passed + 1 == state.last
    return replace(
        state, passed=state.passed + 1, score=state.score + 10, outcome=WON if won else ""
    )


def draw(state, pen):
    pen.camera(state.x - 40, 0)
    pen.layer("sky", 10)
    pen.layer("hill", 50, GROUND - 16, 16)
    pen.rect(state.x - 40, GROUND, 240, 80, "moss")
    for piece in state.pieces:
        pen.rect(piece.end - 3, GROUND - 6, 6, 6, "ash")
    if pen.best:
        pen.sprite("flag", pen.best, GROUND - 16)
    ghost(state, state, pen)
    pen.stat("Score", state.score)


def ghost(_state, rival, pen):
    pen.rect(rival.x - 4, GROUND - 8 - rival.air * (AIR - rival.air) // 12, 8, 8, "gold")


def react(before, after, fx):
    if after.score > before.score:
        fx.popup("+10", after.x, GROUND - 30)
        fx.sound("coin")
