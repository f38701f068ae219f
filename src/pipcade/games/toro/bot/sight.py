"""What the screen shows. It holds no belt, no route and no trick that has not been warned of."""

from typing import NamedTuple

from .. import rules, traffic
from ..levels import FULL_METER

Square = tuple[int, int]


class RowSight(NamedTuple):
    way: int
    speed: int
    places: list[int]  # the things on the board, and those signalled at its edge
    trick: traffic.Trick | None  # only while it is being warned of or played
    beat: int


class Sight(NamedTuple):
    tick: int
    square: Square
    moving: bool
    charged: bool
    rows: list[RowSight]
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
        [_row(row, tick) for row in arena.rows],
        arena.apples[state.eaten : state.eaten + 2],
        len(arena.apples) - state.eaten,
        None if state.golden else arena.golden,
        arena.mud,
        arena.barrels,
    )


def _row(row: traffic.Row, tick: int) -> RowSight:
    beat = traffic.beat(row, tick)
    if beat < -traffic.WARNING:
        return RowSight(row.way, row.speed, traffic.places(row, tick), None, 0)
    return RowSight(row.way, row.speed, traffic.places(row, tick), row.trick, beat)
