"""The line of calves. Each does what Toro did, a little later than the one before it."""

from dataclasses import replace

from pipcade.engine import clamp

from .moves import Move, harm, position
from .state import State, noting

LEAD, LAG = 14, 9  # ticks from Toro to the first calf, and from each calf to the next
HUDDLE = ((-17, 2), (17, 2), (0, 11), (-13, 11), (13, 11))  # round him when he stops, by place
LONGEST = len(HUDDLE)
BOLT = 24  # ticks that a calf takes to reach safe ground
_PAUSE, _SPREAD = 5, 8  # ticks at rest before a calf leaves the file, and that it takes to


def behind(place: int) -> int:
    return LEAD + LAG * place


def following(state: State, place: int, joined: int) -> tuple[Move, int, int]:
    """A calf's move, with the tick on which the calf began it, and how far it is from the file."""
    lag, moves = behind(place), state.moves
    index, latest = len(moves) - 1, max(joined - 1, state.tick - lag)
    while index and moves[index].began > latest:
        index -= 1
    lead, before = moves[index], moves[max(0, index - 1)]
    if lead.began < joined:
        move, out = Move(lead.spot, lead.spot, lead.haven), min(_SPREAD, state.tick - joined)
    else:
        move = Move(lead.left, lead.spot, lead.haven, lead.began + lag, lead.lasts, lead.facing)
        rested = state.tick - move.began - move.lasts
        out = _out_of_file(rested)
        if rested < 0:
            out = _out_of_file(lead.began - before.began - before.lasts) * -rested // move.lasts
    return move, HUDDLE[place][0] * out // _SPREAD, HUDDLE[place][1] * out // _SPREAD


def _out_of_file(rested: int) -> int:
    return clamp(rested - _PAUSE, 0, _SPREAD)


def join(state: State) -> State:
    taken = [place for place, _ in state.line]
    free = [place for place in range(LONGEST) if place not in taken]
    if not free:
        return state
    return replace(state, line=state.line + ((free[0], state.tick),), pressed_on=state.tick)


def trot(state: State) -> State:
    """A calf that is caught bolts to the last safe ground. Toro shields those on his square."""
    his = state.moves[-1]
    for calf in state.line:
        if state.tick - his.began - his.lasts >= behind(calf[0]):
            continue
        move, aside, _ = following(state, calf[0], calf[1])
        # Stepping aside to huddle is the calf's own idea, so it must not be what gets it hit.
        if harm(state.land, move, state.tick, 0) and harm(state.land, move, state.tick, 0, aside):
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
