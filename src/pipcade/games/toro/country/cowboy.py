"""The cowboy. He ropes a bull who dawdles, and in a showdown he holds a barricade."""

from dataclasses import replace

from pipcade.engine import LOST, Dice

from ..grid import CELL, COLUMNS, WIDTH
from .moves import position
from .rows import DYNAMITE, GROUND, KEG, OPEN, RUBBLE, SNAG, Land, x_at, y_at
from .state import State, Throw, noting

FLIGHT = 56  # ticks for which a square is marked
RELOAD = 44
DAZE = 28  # ticks after a blow
BOUNCE = 22  # ticks from the mark to where a keg comes to rest
FUSE = 230  # ticks from when dynamite lands
RETURN = 26  # ticks that a blow takes to reach him
RANGE = 4  # rows from his barricade
NOOSE, BLAST = 13, CELL + 8  # pixels from the mark
BLOW_POINTS = 150
NEAREST = 48
HALVING = 5  # calves in the line that halve his patience


def next_stand(land: Land, number: int) -> int:
    """The row of the first barricade that he still holds beyond this one, or 0."""
    for index in range(number - land.base, len(land.rows)):
        if land.rows[index].sort == GROUND and land.rows[index].size:
            return index + land.base
    return 0


def duelling(state: State) -> bool:
    return state.stand > 0 and state.stand - state.moves[-1].spot[1] <= RANGE


def focus(state: State) -> int:
    """The row that the view follows. In a duel it holds still, to show the whole ring."""
    number = state.moves[-1].spot[1]
    return min(number, state.stand - RANGE + 1) if state.stand else number


def beaten(state: State) -> bool:
    return state.routed[0] > 0 and not state.stand


def patience(state: State) -> int:
    """He wants the calves back, so the line that needs the longest gap has the least time."""
    return state.patience * HALVING // (HALVING + len(state.line))


def chase(state: State) -> int:
    """He rides up as his patience runs out, which is the warning of a throw."""
    if state.throw or state.tick - state.pressed_on > patience(state) - 2 * NEAREST:
        return min(NEAREST, state.chase + 1)
    return max(0, state.chase - 1)


def act(state: State) -> State:
    tick, throw = state.tick, state.throw
    if state.blow and tick <= state.blow[2] + RETURN:
        return _struck(state) if tick == state.blow[2] + RETURN else state
    if throw is None:
        return state if beaten(state) else _consider(state)
    if tick == throw.lands:
        return _land(state, throw)
    if throw.rest and tick == throw.lands + BOUNCE:
        return _settle(state, throw.rest, KEG if throw.what == "keg" else DYNAMITE)
    if throw.rest and state.land.holds(throw.rest) == DYNAMITE:
        return _explode(state, throw.rest) if tick == throw.lands + FUSE else state
    return replace(state, throw=None) if tick >= throw.lands + RELOAD else state


def turn_on_him(state: State, x: int, y: int) -> State:
    """One of his own tricks sets off towards him."""
    if not state.stand:
        return state
    if state.blow and state.tick <= state.blow[2] + RETURN:
        state = _struck(state)  # the last one is cut short, but not lost
    land, throw = state.land, state.throw
    if throw and throw.rest and land.holds(throw.rest) == DYNAMITE:
        land = land.with_cell(throw.rest, RUBBLE)
    state = replace(state, land=land, blow=(x, y, state.tick), throw=None, pressed_on=state.tick)
    return noting(state, "turned", x, y)


def _consider(state: State) -> State:
    """He waits longer for a bull who has no safe square beside him to dodge to."""
    spot, idle = state.moves[-1].spot, state.tick - state.pressed_on
    if idle < patience(state) and not duelling(state):
        return state
    free_to_dodge = state.land.at(spot[1]).sort == GROUND and _has_room(state, spot)
    trick, rest = "lasso", None
    if free_to_dodge and duelling(state):
        if state.blow and state.tick < state.blow[2] + RETURN + DAZE:
            return state
        kind = state.land.at(state.stand).kind
        if kind in ("keg", "dynamite") and not _squares(state, KEG):
            # It bounces well away from the mark, so that he has to go after it.
            free = _squares(state, OPEN + RUBBLE)
            far = [it for it in free if it[1] != spot[1] and 1 < abs(it[0] - spot[0]) < 5]
            trick, rest = kind, Dice(state.seed, state.tick).choice(far or free)
    elif not free_to_dodge and idle < 3 * state.patience:
        return state
    throw = Throw(trick, spot, state.tick + FLIGHT, rest)
    return noting(replace(state, throw=throw), "throw", *middle(state, spot))


def _has_room(state: State, spot: tuple[int, int]) -> bool:
    cells = state.land.at(spot[1]).cells
    beside = cells[max(0, spot[0] - 1) : spot[0]] + cells[spot[0] + 1 : spot[0] + 2]
    return OPEN in beside or RUBBLE in beside


def _squares(state: State, cells: str) -> list[tuple[int, int]]:
    """Those before his barricade that hold one of these."""
    return [
        (column, number)
        for number in range(state.stand - RANGE, state.stand)
        if state.land.at(number).sort == GROUND
        for column in range(1, COLUMNS - 1)
        if state.land.holds((column, number)) in cells
    ]


def middle(state: State, spot: tuple[int, int]) -> tuple[int, int]:
    return x_at(state.land.at(spot[1]), spot[0], state.tick), y_at(spot[1])


def _catches(state: State, spot: tuple[int, int], reach: int) -> bool:
    (x, y), (at_x, at_y) = position(state.land, state.moves[-1], state.tick), middle(state, spot)
    return abs(x - at_x) <= reach and abs(y - at_y) <= reach


def _land(state: State, throw: Throw) -> State:
    x, y = middle(state, throw.spot)
    state = noting(state, throw.what + " lands", x, y)
    if _catches(state, throw.spot, NOOSE):
        return replace(state, outcome=LOST, cause=throw.what)
    if state.land.holds(throw.spot) == SNAG:
        return turn_on_him(replace(state, land=state.land.with_cell(throw.spot, RUBBLE)), x, y)
    return state


def _settle(state: State, spot: tuple[int, int], cell: str) -> State:
    """If Toro is there to meet it, he heads it straight back."""
    if state.moves[-1].spot == spot:
        return turn_on_him(state, *middle(state, spot))
    return replace(state, land=state.land.with_cell(spot, cell))


def _explode(state: State, spot: tuple[int, int]) -> State:
    state = replace(state, land=state.land.with_cell(spot, RUBBLE))
    state = noting(state, "blast", *middle(state, spot))
    return replace(state, outcome=LOST, cause="blast") if _catches(state, spot, BLAST) else state


def _struck(state: State) -> State:
    if not state.stand:
        return state
    row = state.land.at(state.stand)
    cells = row.cells if row.size > 1 else RUBBLE * COLUMNS
    row = replace(row, size=row.size - 1, cells=cells, cleared=state.tick)
    land = state.land.with_row(state.stand, row)
    state = noting(state, "struck" if row.size else "routed", WIDTH // 2, y_at(state.stand + 1))
    stand, score = next_stand(land, state.stand), state.score + BLOW_POINTS
    routed = state.routed if row.size else (state.stand, state.tick)
    return replace(state, land=land, stand=stand, routed=routed, score=score, pressed_on=state.tick)
