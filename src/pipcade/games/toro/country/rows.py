"""The land, row by row. Whatever moves in a row is a pure function of the tick."""

from dataclasses import dataclass, replace

from ..grid import CELL, WIDTH

TOWN, RAILWAY, RIVER, CANYON = 0, 1, 2, 3

# The sorts of row. The last two carry whoever stands in them.
GROUND, TIMED, LEDGE, LANE, RIDE, DRIFT = 0, 1, 2, 3, 4, 5

# What a square holds.
OPEN, RUBBLE, SNAG, THROWN_LEVER = ".", ",", "s", "l"
SCENERY, WALL, TROUGH, BARRICADE = "#", "W", "T", "H"
BUILDING, ROOF = "M", "m"  # two squares of each: the roof is the row behind
CRATE, FENCE, CHINA, PEN, BARREL, LEVER, KEG, DYNAMITE = "x", "=", "v", "P", "o", "L", "B", "D"
DOOR, ROCKFALL, CRACKED, DROP = "d", "f", "c", "~"
SOLID = SCENERY + WALL + TROUGH + BARRICADE + BUILDING + ROOF
SMASHABLE = CRATE + FENCE + CHINA + PEN + BARREL + LEVER + KEG + DYNAMITE
PRIZES = PEN + LEVER + KEG + DYNAMITE  # a charge turns aside for these

ROLL = 5  # pixels a tick, of a barrel that he has butted
STRIKE = 26  # ticks for which a door is shut, or a fallen rock lies
CRUMBLE = 54  # ticks for which a cracked ledge bears him
LOG_CYCLE, LOG_UNDER = 260, 60
GUST_CYCLE, GUST_TICKS = 150, 56  # a gust moves him a pixel a tick
FERRY_RUN, FERRY_REST = 6 * CELL, 40


@dataclass(frozen=True)
class Row:
    kind: str
    sort: int
    region: int
    cells: str = ""  # a letter a column, in rows that hold still
    way: int = 1  # 1 is to the right
    speed: int = 0  # sixteenths of a pixel a tick
    phase: int = 0  # ticks
    period: int = 0  # after which it repeats: pixels in a lane, slots on a ride, ticks if timed
    starts: tuple[int, ...] = ()  # the middles of a lane's things, or the decks' first slots
    size: int = 0  # half a thing's length, a deck's slots, or the blows that the cowboy can take
    cleared: int = -1  # the tick on which a barrel or the points began to clear it
    origin: int = 0  # and from where


@dataclass(frozen=True)
class Land:
    rows: tuple[Row, ...]
    base: int  # the number of the first

    def at(self, number: int) -> Row:
        return self.rows[number - self.base]

    def holds(self, spot: tuple[int, int]) -> str:
        cells = self.rows[spot[1] - self.base].cells
        return cells[spot[0]] if cells else OPEN

    def with_row(self, number: int, row: Row) -> "Land":
        index = number - self.base
        return Land(self.rows[:index] + (row,) + self.rows[index + 1 :], self.base)

    def with_cell(self, spot: tuple[int, int], cell: str) -> "Land":
        column, number = spot
        row = self.at(number)
        cells = row.cells[:column] + cell + row.cells[column + 1 :]
        return self.with_row(number, replace(row, cells=cells))


def travel(row: Row, tick: int) -> int:
    """How many pixels to the right a row's things have gone."""
    tick += row.phase
    if row.speed and row.period:
        return row.way * (row.speed * tick >> 4)
    if row.sort == DRIFT:
        return row.way * (tick // GUST_CYCLE * GUST_TICKS + min(GUST_TICKS, tick % GUST_CYCLE))
    leg = FERRY_RUN * 16 // row.speed + FERRY_REST
    gone = min(FERRY_RUN, tick % leg * row.speed >> 4)
    return FERRY_RUN - gone if tick // leg % 2 else gone


def x_at(row: Row, slot: int, tick: int) -> int:
    """Slots are columns that move with a row that carries him."""
    return slot * CELL + CELL // 2 + (travel(row, tick) if row.sort >= RIDE else 0)


def y_at(number: int) -> int:
    """Row 0 is at y = 0, and later rows are above it."""
    return -number * CELL


def _barrel_run(row: Row, tick: int) -> tuple[int, int]:
    """Where it would be if it rolled on against the traffic, and if it rebounded from the side."""
    out = row.origin - row.way * ROLL * (tick - row.cleared)
    return out, (0 if row.way > 0 else 2 * WIDTH) - out


def barrel_x(row: Row, tick: int) -> int:
    return (max if row.way > 0 else min)(_barrel_run(row, tick))


def _survives(row: Row, place: int, tick: int) -> bool:
    """In a cleared lane: the barrel has not met it yet. A freight's cars that are past run on."""
    (out, back), x = _barrel_run(row, tick), place + travel(row, tick)
    if row.way * (place + travel(row, row.cleared) - row.origin) > row.size:
        return row.kind == "freight" or row.way * (x - back) > row.size
    return row.way * (out - x) > row.size


def places(row: Row, tick: int, low: int = -8, high: int = WIDTH + 8) -> tuple[int, ...]:
    """The middles of those things of a lane that reach between two xs."""
    gone, found = travel(row, tick), []
    low, high = low - row.size, high + row.size
    for start in row.starts:
        x = low + (start + gone - low) % row.period
        while x <= high:
            if row.cleared < 0 or _survives(row, x - gone, tick):
                found.append(x)
            x += row.period
    return tuple(found)


def sweeps(row: Row, x: int, reach: int, first: int, last: int) -> bool:
    """Whether a lane's things come within reach of x between two ticks."""
    swept = (row.speed * (last - first) + 15) >> 4
    low = x - reach - row.size - travel(row, first) - (swept if row.way > 0 else 0)
    span = 2 * (reach + row.size) + swept
    for start in row.starts:
        along = (start - low) % row.period
        while along <= span:
            if row.cleared < 0 or _survives(row, low + along, first):
                return True
            along += row.period
    return False


def due(row: Row, tick: int) -> int:
    """In a lane with one thing: the ticks until it shows, or 0 while it does."""
    along = (row.way * travel(row, tick) + row.size + (WIDTH if row.way < 0 else 0)) % row.period
    return 0 if along < WIDTH + 2 * row.size else (row.period - along) * 16 // row.speed + 1


def gust_beat(row: Row, tick: int) -> int:
    """Ticks since a gust last began."""
    return (tick + row.phase) % GUST_CYCLE


def deck_at(row: Row, slot: int) -> int:
    """Which of a ride's decks has this slot, or -1. A ferry has one deck and no period."""
    if row.period:
        slot %= row.period
    for deck, start in enumerate(row.starts):
        if start <= slot < start + row.size:
            return deck
    return -1


def log_beat(row: Row, deck: int, tick: int) -> int:
    """Ticks since a log last went under. Neighbours take turns."""
    return (tick + row.phase + deck * LOG_CYCLE // 2) % LOG_CYCLE


def strike_beat(row: Row, column: int, tick: int) -> int:
    """Ticks since a door last slammed or a rock last fell. They go along the row in a wave."""
    return (tick + row.phase + column * row.way * 17) % row.period
