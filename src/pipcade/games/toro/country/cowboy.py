"""The cowboy. He ropes a bull who dawdles, and in a showdown he holds a barricade."""

from dataclasses import replace

from pipcade.engine import LOST

from ..grid import CELL, COLUMNS, WIDTH
from .moves import position
from .rows import DYNAMITE, GROUND, KEG, OPEN, RUBBLE, SNAG, Land, x_at
from .state import State, Throw, noting

FLIGHT = 56  # ticks for which a square is marked
RELOAD = 44
FUSE = 170
RETURN = 26  # ticks that a blow takes to reach him
RANGE = 4  # rows from his barricade
NOOSE, BLAST = 13, CELL + 8  # pixels from the mark
BLOW_POINTS = 150


def next_stand(land: Land, number: int) -> int:
    """The row of the first barricade that he still holds beyond this one, or 0."""
    for index in range(number - land.base, len(land.rows)):
        if land.rows[index].sort == GROUND and land.rows[index].size:
            return index + land.base
    return 0


def duelling(state: State) -> bool:
    return state.stand > 0 and state.stand - state.moves[-1].spot[1] <= RANGE


def act(state: State) -> State:
    tick, throw = state.tick, state.throw
    if state.blow and tick <= state.blow[2] + RETURN:
        return _struck(state) if tick == state.blow[2] + RETURN else state
    if throw is None:
        return _consider(state)
    if tick == throw.lands:
        return _land(state, throw)
    if throw.what == "dynamite" and state.land.holds(throw.spot) == DYNAMITE:
        return _explode(state, throw) if tick == throw.lands + FUSE else state
    return replace(state, throw=None) if tick >= throw.lands + RELOAD else state


def turn_on_him(state: State, x: int, y: int) -> State:
    """One of his own tricks sets off towards him."""
    if not state.stand:
        return state
    if state.blow and state.tick <= state.blow[2] + RETURN:
        state = _struck(state)  # the last one is cut short, but not lost
    land, throw = state.land, state.throw
    if throw and land.holds(throw.spot) == DYNAMITE:
        land = land.with_cell(throw.spot, RUBBLE)
    state = replace(state, land=land, blow=(x, y, state.tick), throw=None, pressed_on=state.tick)
    return noting(state, "turned", x, y)


def _consider(state: State) -> State:
    """He waits longer for a bull who is busy with traffic."""
    spot, idle = state.moves[-1].spot, state.tick - state.pressed_on
    grounded = state.land.at(spot[1]).sort == GROUND
    what = "lasso"
    if grounded and duelling(state):
        if state.blow and state.tick < state.blow[2] + RETURN + RELOAD:
            return state
        trick = state.land.at(state.stand).kind
        what = trick if trick in ("keg", "dynamite") else what
    elif idle < state.patience * (1 if grounded else 2):
        return state
    state = replace(state, throw=Throw(what, spot, state.tick + FLIGHT))
    return noting(state, "throw", *_middle(state, spot))


def _middle(state: State, spot: tuple[int, int]) -> tuple[int, int]:
    return x_at(state.land.at(spot[1]), spot[0], state.tick), -spot[1] * CELL


def _catches(state: State, spot: tuple[int, int], reach: int) -> bool:
    (x, y), (at_x, at_y) = position(state.land, state.moves[-1], state.tick), _middle(state, spot)
    return abs(x - at_x) <= reach and abs(y - at_y) <= reach


def _land(state: State, throw: Throw) -> State:
    x, y = _middle(state, throw.spot)
    state = noting(state, throw.what + " lands", x, y)
    if _catches(state, throw.spot, NOOSE):
        return replace(state, outcome=LOST, cause=throw.what)
    cell = state.land.holds(throw.spot)
    if cell == SNAG:
        return turn_on_him(replace(state, land=state.land.with_cell(throw.spot, RUBBLE)), x, y)
    if throw.what != "lasso" and cell in OPEN + RUBBLE and state.moves[-1].spot != throw.spot:
        cell = KEG if throw.what == "keg" else DYNAMITE
        return replace(state, land=state.land.with_cell(throw.spot, cell))
    return state


def _explode(state: State, throw: Throw) -> State:
    state = replace(state, land=state.land.with_cell(throw.spot, RUBBLE))
    state = noting(state, "blast", *_middle(state, throw.spot))
    if _catches(state, throw.spot, BLAST):
        return replace(state, outcome=LOST, cause="blast")
    return state


def _struck(state: State) -> State:
    if not state.stand:
        return state
    row = state.land.at(state.stand)
    cells = row.cells if row.size > 1 else RUBBLE * COLUMNS
    row = replace(row, size=row.size - 1, cells=cells, cleared=state.tick)
    land = state.land.with_row(state.stand, row)
    state = noting(state, "struck" if row.size else "routed", WIDTH // 2, -state.stand * CELL)
    stand, score = next_stand(land, state.stand), state.score + BLOW_POINTS
    return replace(state, land=land, stand=stand, score=score, pressed_on=state.tick)
