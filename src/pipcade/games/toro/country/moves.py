"""Hops and charges: where a press leads, where someone is on the way, and what harms them."""

from dataclasses import dataclass

from pipcade.engine import ACTION, LEFT, RIGHT, UP, clamp

from ..grid import CELL, COLUMNS, STEPS, WIDTH, x_of
from ..levels import HOP
from ..rules import DEPTH, GAITS
from .rows import (
    DOOR,
    DROP,
    LANE,
    LEDGE,
    LOG_UNDER,
    PRIZES,
    RIDE,
    ROCKFALL,
    SMASHABLE,
    SOLID,
    STRIKE,
    TIMED,
    Land,
    deck_at,
    log_beat,
    strike_beat,
    sweeps,
    travel,
    x_at,
)

LEAP = 14  # ticks, of a charge over two rows
REACH = 7  # from his middle to where he is hit
EDGE = 8  # he will not hop nearer than this to the side of the board
SCRAMBLE = 22  # he gets onto a deck's end slot from this far off its middle


@dataclass(frozen=True)
class Move:
    """A spot is a slot and a row's number."""

    left: tuple[int, int]
    spot: tuple[int, int]
    haven: tuple[int, int]  # the last safe ground before it
    began: int = -HOP
    lasts: int = HOP
    facing: int = UP
    charging: bool = False


def beside(
    land: Land, spot: tuple[int, int], across: int, up: int, tick: int
) -> tuple[int, int] | None:
    """The spot that lies that way, unless it is off the board."""
    slot, number = spot
    x = x_at(land.at(number), slot + across, tick)
    if not up:
        return (slot + across, number) if EDGE <= x <= WIDTH - EDGE else None
    row = land.at(number + up)
    if row.sort < RIDE:
        return clamp(x // CELL, 0, COLUMNS - 1), number + up
    x = clamp(x, x_of(0), x_of(COLUMNS - 1)) - travel(row, tick)
    slot = x // CELL
    if row.sort == RIDE and deck_at(row, slot) < 0:
        other = slot + (1 if x >= x_of(slot) else -1)
        if deck_at(row, other) >= 0 and abs(x - x_of(other)) <= SCRAMBLE:
            slot = other
    return slot, number + up


def aim(
    land: Land, spot: tuple[int, int], facing: int, button: int, tick: int
) -> tuple[tuple[int, int], int, int] | None:
    """Where a press takes him, how he then faces and how long it takes. None if it is barred.

    A charge smashes what he faces, or a prize beside him. Otherwise it leaps the row above.
    """
    way = _charge_way(land, spot, facing, tick) if button == ACTION else button
    across, up = STEPS[way]
    ahead = beside(land, spot, across, up, tick)
    if ahead is None or land.holds(ahead) in SOLID:
        return None
    if land.holds(ahead) in SMASHABLE:
        return (ahead, way, HOP) if button == ACTION else None
    beyond = beside(land, spot, 0, 2, tick) if button == ACTION else None
    if beyond and land.holds(beyond) not in SOLID:
        return beyond, UP, LEAP
    return ahead, way, HOP


def _charge_way(land: Land, spot: tuple[int, int], facing: int, tick: int) -> int:
    for way, wanted in ((facing, SMASHABLE), (LEFT, PRIZES), (RIGHT, PRIZES)):
        near = beside(land, spot, STEPS[way][0], STEPS[way][1], tick)
        if near and land.holds(near) in wanted:
            return way
    return UP


def position(land: Land, move: Move, tick: int) -> tuple[int, int]:
    slot, number = move.spot
    x, age = x_at(land.at(number), slot, tick), tick - move.began
    if age >= move.lasts:
        return x, -number * CELL
    to_go = CELL - GAITS[move.lasts][age]
    was = x_at(land.at(move.left[1]), move.left[0], tick)
    return x + (was - x) * to_go // CELL, (number - move.left[1]) * to_go - number * CELL


def harm(land: Land, move: Move, tick: int, reach: int, aside: int = 0) -> str:
    """The kind of row that catches someone on this move, if one does."""
    age = tick - move.began
    if move.lasts == LEAP and age < LEAP - 2:
        return ""
    x, y = position(land, move, tick)
    number = (CELL // 2 - y) // CELL
    if abs(y + number * CELL) > DEPTH:
        return ""
    row = land.at(number)
    if row.sort == LANE:
        caught = sweeps(row, x + aside, reach, tick, tick)
    elif row.sort == TIMED:
        column = x // CELL
        under = abs(x - x_of(column)) <= REACH and row.cells[column] in DOOR + ROCKFALL
        caught = under and strike_beat(row, column, tick) < STRIKE
    elif age < move.lasts - 1:
        caught = False
    elif row.sort == RIDE:
        deck = deck_at(row, move.spot[0])
        caught = deck < 0 or (row.kind == "log" and log_beat(row, deck, tick) < LOG_UNDER)
    else:
        caught = row.sort == LEDGE and row.cells[move.spot[0]] == DROP
    return row.kind if caught else ""
