"""Toro's rules: hop, dodge, eat every apple and get through the gate."""

from dataclasses import dataclass, replace

from pipcade.engine import ACTION, DOWN, LOST, UP, WON, Pad, Setup

from .arena import Arena, make_arena
from .grid import CELL, COLUMNS, GATE, PASTURE, PEN, ROWS, START, STEPS, x_of, y_of
from .levels import CHARGE, FULL_METER, GOLDEN_BONUS, HOP, MEDALS, MUDDY_HOP, TOP_SCORE
from .traffic import clearance

DEPTH = 7  # Toro is in a row while he is this close to its middle
WHISKER = 10  # a thing that comes this close without hitting is a near miss

# How far a move has gone after each of its ticks, in 28ths. A hop covers most ground at once.
GAITS = {
    HOP: (0, 7, 13, 18, 22, 25, 27, 28, 28),
    MUDDY_HOP: (0, 2, 3, 3, 4, 4, 5, 5, 6, 7, 9, 12, 15, 18, 21, 23, 25, 26, 27, 28, 28),
    CHARGE: (0, 3, 6, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 28, 28),
}
LANDING = CHARGE - 2  # until this tick of a charge Toro is in the air, where nothing reaches him


@dataclass(frozen=True)
class Bull:
    """Toro's latest move. Where he is follows from it and the tick."""

    square: tuple[int, int] = START  # where he stands, or will land
    left: tuple[int, int] = START
    began: int = -HOP
    lasts: int = HOP
    facing: int = UP
    trail: tuple[tuple[int, int, int, int], ...] = ()  # hoofprints: (column, row, tick, button)


@dataclass(frozen=True)
class State:
    level: int
    arena: Arena
    bull: Bull
    tick: int = 0
    queued: int = 0  # a button pressed in mid-hop
    eaten: int = 0
    eaten_at: int = 0  # the tick of the latest apple
    golden: bool = False  # whether he has the golden apple
    meter: int = 0
    gasp_at: int = -100  # the tick of the latest near miss
    grazed: bool = False  # something is within a whisker of him
    events: tuple[str, ...] = ()  # what happened on this tick
    hit_by: str = ""
    score: int = 0
    outcome: str = ""


def start(setup: Setup) -> State:
    return State(setup.level, make_arena(setup.seed, setup.level), Bull())


def step(state: State, pad: Pad) -> State:
    if state.outcome:
        return state
    button = state.queued or _first(pad.pressed)
    if button and state.tick - state.bull.began >= state.bull.lasts:
        state = _move(state, button, _first(pad.pressed if state.queued else pad.pressed - button))
    else:
        state = replace(state, tick=state.tick + 1, queued=button, events=())
    return _meet(state)


def position(bull: Bull, tick: int) -> tuple[int, int]:
    """The middle of Toro, in pixels."""
    x, y = x_of(bull.square[0]), y_of(bull.square[1])
    if tick - bull.began >= bull.lasts:
        return x, y
    to_go = CELL - GAITS[bull.lasts][tick - bull.began]
    return x + (bull.left[0] - bull.square[0]) * to_go, y + (bull.square[1] - bull.left[1]) * to_go


def gate_open(state: State) -> bool:
    return state.eaten == len(state.arena.apples)


def charge_target(state: State) -> tuple[int, int] | None:
    """Where a charge would land, if one is ready: two rows up, or down when he faces down."""
    if state.meter < FULL_METER:
        return None
    column, row = state.bull.square
    square = (column, row - 2 if state.bull.facing == DOWN else row + 2)
    return square if _is_open(state, square) else None


def medal_times(arena: Arena, golden: bool) -> list[int]:
    """Bronze, silver and gold, rounded up to the tenth of a second that the timer shows."""
    bonus = GOLDEN_BONUS if golden else 0
    return [(arena.par * percent // 100 + 5) // 6 * 6 + bonus for _, percent in MEDALS]


def _first(buttons: int) -> int:
    return buttons & -buttons


def _is_open(state: State, square: tuple[int, int]) -> bool:
    column, row = square
    if row == PASTURE:
        return column in GATE and gate_open(state)
    return 0 <= column < COLUMNS and PEN <= row <= ROWS and square not in state.arena.barrels


def _move(state: State, button: int, queued: int) -> State:
    """Begin a hop or a charge. Its first tick is this one."""
    tick, bull, meter = state.tick, state.bull, state.meter
    here = bull.square
    trail = bull.trail[-3:] + ((here[0], here[1], tick, button),)
    if button == ACTION:
        target = charge_target(state)
        event = "charge" if target else "snort"
        if target:
            bull = Bull(target, here, tick, CHARGE, DOWN if target < here else UP, trail)
            meter = 0
    else:
        target = (here[0] + STEPS[button][0], here[1] + STEPS[button][1])
        if _is_open(state, target):
            event, lasts = ("squelch", MUDDY_HOP) if here in state.arena.mud else ("hop", HOP)
            bull = Bull(target, here, tick, lasts, button, trail)
        else:
            # A bump takes no time, so that a wrong press never pins him in front of something.
            event = "bump"
            bull = Bull(here, here, tick - HOP, HOP, button, bull.trail)
    return replace(state, tick=tick + 1, bull=bull, queued=queued, meter=meter, events=(event,))


def _meet(state: State) -> State:
    """Settle what Toro touches where he now is."""
    bull, tick = state.bull, state.tick
    if bull.lasts == CHARGE and tick - bull.began < LANDING:
        return replace(state, grazed=False) if state.grazed else state
    x, y = position(bull, tick)
    room = WHISKER + 1
    for number in (bull.square[1], bull.left[1]):
        if PEN < number < PASTURE and abs(y - y_of(number)) <= DEPTH:
            row = state.arena.rows[number - 1]
            room = clearance(row, tick, x)
            if room <= 0:
                return replace(state, outcome=LOST, hit_by=row.kind)
            break
    if state.grazed != (room <= WHISKER):
        state = _graze(state)
    if abs(x - x_of(bull.square[0])) + abs(y - y_of(bull.square[1])) <= DEPTH:
        return _arrive(state)
    return state


def _graze(state: State) -> State:
    """A near miss counts once it is over."""
    if not state.grazed:
        return replace(state, grazed=True)
    meter, events = min(FULL_METER, state.meter + 1), state.events + ("near miss",)
    return replace(state, grazed=False, meter=meter, gasp_at=state.tick, events=events)


def _arrive(state: State) -> State:
    square, arena = state.bull.square, state.arena
    if square[1] == PASTURE:
        scored_time = max(1, state.tick - (GOLDEN_BONUS if state.golden else 0))
        score = max(1, TOP_SCORE * arena.par // (arena.par + scored_time))
        return replace(state, outcome=WON, score=score)
    if not gate_open(state) and square == arena.apples[state.eaten]:
        events = state.events + ("apple",)
        return replace(state, eaten=state.eaten + 1, eaten_at=state.tick, events=events)
    if square == arena.golden and not state.golden:
        return replace(state, golden=True, events=state.events + ("golden",))
    return state
