"""The rules of the open country: hop, charge, smash, and keep the calves together."""

from dataclasses import replace

from pipcade.engine import ACTION, LOST, Pad

from ..grid import CELL, STEPS, WIDTH, x_of
from . import calves, cowboy, rows
from .moves import LEAP, REACH, Move, aim, beside, harm, position
from .rows import CRUMBLE, GROUND, LANE, LEDGE, RIDE, Land, x_at
from .state import State, noting

RECHARGE = 84  # ticks from one leap to the next. He can always smash
ROW_POINTS = 10
SMASH_POINTS = {rows.CRATE: 10, rows.FENCE: 10, rows.CHINA: 15}
LONGEST_CHAIN = 5  # smashes in a row are worth once, twice and so on, up to this
BOWLED_POINTS = 20  # for each thing that a barrel knocks over
MARKERS = ("trough", "corral", "finish")  # the kinds of row that a mode hears of
_REMEMBERED = 8  # moves, which is enough for the longest line
_TOUCH = 4  # ticks before a move's end on which he reaches what is there


def begin(seed: int, level: int, land: Land, spot: tuple[int, int], patience: int) -> State:
    moves, number = (Move(spot, spot, spot),), spot[1]
    stand = cowboy.next_stand(land, number)
    return State(seed, level, land, moves, number, -number * CELL * 16, patience, stand=stand)


def step(state: State, pad: Pad) -> State:
    move = state.moves[-1]
    button = state.queued or _first(pad.pressed)
    camera = state.camera + (-cowboy.focus(state) * CELL * 16 - state.camera + 4) // 9
    events: tuple[tuple[str, int, int], ...] = ()
    if button and state.tick - move.began >= move.lasts:
        queued = _first(pad.pressed if state.queued else pad.pressed - button)
        state = _press(replace(state, events=(), presses=state.presses + 1), button)
        button, events = queued, state.events
    chase = cowboy.chase(state)
    tick = state.tick + 1
    state = replace(state, tick=tick, queued=button, camera=camera, chase=chase, events=events)
    move = state.moves[-1]
    if state.tick - move.began == move.lasts - _TOUCH:
        state = _arrive(state, move)
    cause = _danger(state, move)
    if cause:
        return replace(state, outcome=LOST, cause=cause)
    if state.line:
        state = calves.trot(state)
    if state.strays:
        state = calves.fetch(state)
    return cowboy.act(state)


def smash_points(cell: str, smashes: int) -> int:
    return SMASH_POINTS.get(cell, 0) * min(smashes, LONGEST_CHAIN)


def _first(buttons: int) -> int:
    return buttons & -buttons


def _press(state: State, button: int) -> State:
    tick, last, land = state.tick, state.moves[-1], state.land
    x, y = position(land, last, tick)
    charging = button == ACTION
    aimed = aim(land, last.spot, state.facing, button, tick)
    if aimed is None:
        facing = state.facing if charging else button
        ahead = beside(land, last.spot, STEPS[facing][0], STEPS[facing][1], tick)
        event = "blocked" if ahead and land.holds(ahead) in rows.SMASHABLE else "bump"
        return noting(replace(state, facing=facing), event, x, y)
    spot, facing, lasts = aimed
    if lasts == LEAP and tick < state.ready_at:
        return noting(state, "snort", x, y)
    haven = last.spot if land.at(last.spot[1]).sort == GROUND else last.haven
    move = Move(last.spot, spot, haven, tick, lasts, facing, charging)
    ready_at = tick + RECHARGE if lasts == LEAP else state.ready_at
    smashes = state.smashes if land.holds(spot) in rows.SMASHABLE else 0
    moves = state.moves[-_REMEMBERED:] + (move,)
    state = replace(state, moves=moves, facing=facing, ready_at=ready_at, smashes=smashes)
    return noting(state, "charge" if charging else "hop", x, y)


def _danger(state: State, move: Move) -> str:
    row = state.land.at(move.spot[1])
    landed = state.tick - move.began - move.lasts
    if row.sort >= RIDE and landed >= 0 and not 0 < x_at(row, move.spot[0], state.tick) < WIDTH:
        return "edge"
    if row.sort == LEDGE and landed >= CRUMBLE:
        return "crumble"
    return harm(state.land, move, state.tick, REACH)


def _arrive(state: State, move: Move) -> State:
    cell = state.land.holds(move.spot)
    if move.charging and cell in rows.SMASHABLE:
        state = _smash(state, move.spot, cell)
    for number in range(state.furthest + 1, move.spot[1] + 1):
        score = state.score + ROW_POINTS
        state = replace(state, furthest=number, pressed_on=state.tick, score=score)
        kind = state.land.at(number).kind
        if kind in MARKERS:
            state = noting(state, kind, WIDTH // 2, -number * CELL)
    return state


def _smash(state: State, spot: tuple[int, int], cell: str) -> State:
    """A smash gives the leap straight back."""
    x, y = x_of(spot[0]), -spot[1] * CELL
    land = state.land.with_cell(spot, rows.THROWN_LEVER if cell == rows.LEVER else rows.RUBBLE)
    smashes = state.smashes + 1
    score = state.score + smash_points(cell, smashes)
    state = replace(state, land=land, score=score, smashes=smashes)
    state = replace(state, ready_at=state.tick, pressed_on=state.tick)
    state = noting(state, cell, x, y)
    if cell == rows.PEN:
        return calves.join(state)
    if cell == rows.BARREL:
        return _bowl(state, spot[1] + 1, x)
    if cell == rows.LEVER and land.at(spot[1] + 1).kind == "freight":
        return _divert(state, spot[1] + 1)
    if cell in rows.LEVER + rows.KEG + rows.DYNAMITE and cowboy.duelling(state):
        return cowboy.turn_on_him(state, x, y)
    return state


def _bowl(state: State, number: int, x: int) -> State:
    """The barrel rolls up the next row and back, and nothing more comes that way."""
    row = state.land.at(number)
    if row.sort != LANE or row.cleared >= 0:
        return state
    bowled = len(rows.places(row, state.tick))
    land = state.land.with_row(number, replace(row, cleared=state.tick, origin=x))
    return replace(state, land=land, score=state.score + BOWLED_POINTS * bowled)


def _divert(state: State, number: int) -> State:
    """The cars that are on the board run on, and the rest take the other line."""
    land = state.land
    while land.at(number).kind == "freight":
        row = land.at(number)
        origin = WIDTH // 2 - row.way * (WIDTH // 2 + 2 * row.size + 8)
        land = land.with_row(number, replace(row, cleared=state.tick, origin=origin))
        number += 1
    return replace(state, land=land)
