"""The line of calves. Each does what Toro did, a little later than the one before it."""

from dataclasses import replace

from .moves import Move, harm, position
from .state import State, noting

LAG = 9  # ticks between one calf and the next
ASIDE = (-7, 7, -4, 4, 0)  # of his hoofprints, by place in the line
LONGEST = len(ASIDE)
BOLT = 24  # ticks that a calf takes to reach safe ground


def following(state: State, place: int, joined: int) -> Move:
    """The move that a calf is making, with the tick on which the calf began it."""
    lag, moves = LAG * (place + 1), state.moves
    index = len(moves) - 1
    while index and moves[index].began > max(joined - 1, state.tick - lag):
        index -= 1
    move = moves[index]
    if move.began < joined:
        return Move(move.spot, move.spot, move.haven)
    return Move(move.left, move.spot, move.haven, move.began + lag, move.lasts, move.facing)


def join(state: State) -> State:
    taken = [place for place, _ in state.line]
    free = [place for place in range(LONGEST) if place not in taken]
    if not free:
        return state
    return replace(state, line=state.line + ((free[0], state.tick),), pressed_on=state.tick)


def trot(state: State) -> State:
    """A calf that is caught bolts to the last safe ground."""
    for calf in state.line:
        move = following(state, calf[0], calf[1])
        if harm(state.land, move, state.tick, 0, ASIDE[calf[0]]):
            x, y = position(state.land, move, state.tick)
            line = tuple(other for other in state.line if other != calf)
            strays = state.strays + ((move.haven, x, y, state.tick),)
            state = noting(replace(state, line=line, strays=strays), "bolt", x, y)
    return state


def fetch(state: State) -> State:
    """A stray rejoins when he is on its square or next to it in the row."""
    move = state.moves[-1]
    for index, (spot, _, _, bolted) in enumerate(state.strays):
        near = spot[1] == move.spot[1] and abs(spot[0] - move.spot[0]) <= 1
        if near and state.tick >= max(bolted + BOLT, move.began + move.lasts - 1):
            state = join(replace(state, strays=state.strays[:index] + state.strays[index + 1 :]))
            return noting(state, "fetch", *position(state.land, move, state.tick))
    return state
