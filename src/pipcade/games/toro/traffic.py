"""The rows of moving things. Where everything is follows from the tick, so nothing is stepped.

A row is a belt of squares, such as "..##...#....", that slides past and repeats.
"""

from dataclasses import dataclass

from .grid import CELL, WIDTH
from .levels import BOOT, HAT, LASSO

REACH = 15  # a thing hits Toro when their middles are this close along the row
LOOKOUT = 2 * CELL + 12  # things this far off the board are already signalled at its edge
WARNING = 50  # ticks of notice before every trick
_THING = ord("#")  # belts are read as bytes, which the browser indexes far quicker than text


@dataclass(frozen=True)
class Trick:
    every: int
    lasts: int
    surge: int = 0  # how much further the row travels meanwhile
    spread: int = 0  # how much further each thing reaches meanwhile


TRICKS = {
    LASSO: Trick(every=250, lasts=70, spread=10),
    HAT: Trick(every=270, lasts=50, surge=50),
    BOOT: Trick(every=210, lasts=16, surge=CELL),
}


@dataclass(frozen=True)
class Row:
    kind: str
    way: int  # 1 runs to the right and -1 to the left
    speed: int  # in sixteenths of a pixel a tick
    belt: str = "."
    trick: Trick | None = None
    offbeat: int = 0  # keeps the rows' tricks from falling together


def beat(row: Row, tick: int) -> int:
    """Ticks since the row's trick began: -WARNING to -1 is its warning, and less is calm."""
    trick = row.trick
    if trick is None:
        return -1000
    return (tick + row.offbeat) % trick.every - trick.every + trick.lasts


def travelled(row: Row, tick: int) -> int:
    """How far the belt's first square is from the edge where things come in."""
    distance = WIDTH + CELL + (row.speed * tick >> 4)
    trick = row.trick
    if trick is None or not trick.surge:
        return distance
    surges = (tick + row.offbeat) // trick.every
    return distance + trick.surge * surges + trick.surge * max(0, beat(row, tick)) // trick.lasts


def along(row: Row, x: int) -> int:
    """Turns an x on the board into a distance from the row's way in, and back."""
    return x if row.way > 0 else WIDTH - x


def places(row: Row, tick: int) -> list[int]:
    """The x of each thing that is on the board or signalled at its edge, the newest last."""
    head, belt, step = travelled(row, tick), row.belt.encode(), row.way * CELL
    length, first, found = len(belt), along(row, head), []
    for square in range((head - WIDTH) // CELL, (head + LOOKOUT) // CELL + 1):
        if belt[square % length] == _THING:
            found.append(first - step * square)
    return found


def spread(row: Row, tick: int) -> int:
    """How much wider than usual the row's things are, on each side."""
    trick = row.trick
    if trick is None or not trick.spread:
        return 0
    since = beat(row, tick)
    # A loop opens and closes in two steps, each of which has its own picture.
    return 0 if since < 0 else trick.spread if 4 <= since < trick.lasts - 4 else trick.spread // 2


def clearance(row: Row, tick: int, x: int) -> int:
    """The pixels between Toro at `x` and the nearest thing: 0 or less is a hit."""
    square, past = divmod(travelled(row, tick) - along(row, x), CELL)
    belt = row.belt.encode()
    nearest = 2 * CELL
    for offset in (-1, 0, 1, 2):
        if belt[(square + offset) % len(belt)] == _THING:
            nearest = min(nearest, abs(past - offset * CELL))
    return nearest - REACH - spread(row, tick)
