"""What the screen shows. It holds no belt, no route and no trick that has not been warned of."""

from collections.abc import Callable
from typing import NamedTuple

from .. import rules, traffic
from ..levels import FULL_METER

Square = tuple[int, int]


class Motion(NamedTuple):
    way: int
    speed: int
    # Its trick, but only while that is being warned of or played.
    beat: int = 0
    lasts: int = 0
    surge: int = 0
    spread: int = 0


class RowSight(NamedTuple):
    motion: Motion
    places: list[int]  # the things on the board, and those signalled at its edge


class Sight(NamedTuple):
    tick: int
    square: Square
    moving: bool
    charged: bool
    rows: Callable[[], list[RowSight]]  # read only when it plans, which keeps sweeps quick
    apples: tuple[Square, ...]  # the one that is up, and the sprout of the next
    apples_left: int
    golden: Square | None
    mud: tuple[Square, ...]
    barrels: tuple[Square, ...]


def observe(state: rules.State) -> Sight:
    arena, bull, tick = state.arena, state.bull, state.tick
    return Sight(
        tick,
        bull.square,
        tick - bull.began < bull.lasts,
        state.meter == FULL_METER,
        lambda: [_row(row, tick) for row in arena.rows],
        arena.apples[state.eaten : state.eaten + 2],
        len(arena.apples) - state.eaten,
        None if state.golden else arena.golden,
        arena.mud,
        arena.barrels,
    )


def _row(row: traffic.Row, tick: int) -> RowSight:
    beat, trick = traffic.beat(row, tick), row.trick
    motion = Motion(row.way, row.speed)
    if trick and beat >= -traffic.WARNING:
        motion = Motion(row.way, row.speed, beat, trick.lasts, trick.surge, trick.spread)
    return RowSight(motion, traffic.places(row, tick))
