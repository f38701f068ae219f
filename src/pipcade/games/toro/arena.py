"""Making an arena: first the apples, then a safe route past them, then traffic around the route."""

from dataclasses import dataclass, replace

from pipcade.engine import Dice, clamp, sign

from .grid import CELL, COLUMNS, GATE, PASTURE, ROWS, START, STEPS, x_of
from .levels import GOLDEN_FROM, HOP, KINDS, LEVELS, MUDDY_HOP, Level
from .traffic import REACH, TRICKS, Row, along, travelled

BELT = 64  # squares in a row before it repeats
FIRST_LOOK = 50  # ticks that the route waits in the pen, to size things up
NEXT_LOOK = 10  # and after each apple
ELBOW_ROOM = 8  # pixels between the route and the nearest thing


@dataclass(frozen=True)
class Arena:
    """Squares are (column, row)."""

    rows: tuple[Row, ...]
    apples: tuple[tuple[int, int], ...]  # in the order that they pop up
    golden: tuple[int, int] | None
    mud: tuple[tuple[int, int], ...]
    barrels: tuple[tuple[int, int], ...]
    par: int  # the ticks that the safe route takes


def make_arena(seed: int, number: int) -> Arena:
    return lay_out(seed, number)[0]


def lay_out(seed: int, number: int) -> tuple[Arena, list[tuple[int, int, int]]]:
    """An arena and its safe route, as the (tick, column, row) of each hop."""
    level, dice = LEVELS[number - 1], Dice(seed, number)
    rows = _empty_rows(level, dice)
    apples = _apples(level, rows, dice)
    path = _path(apples, rows, dice)

    # At the sides, or in the two rows under the fence, mud or a barrel would make a trap.
    ground = [(column, row) for row in range(1, ROWS - 1) for column in range(1, COLUMNS - 1)]
    golden = _golden(rows, path) if number >= GOLDEN_FROM else None
    # The golden apple is in harm's way already, so the ways out of its square stay clear.
    taken = list(apples) + (_with_neighbours(golden) if golden else [])
    free = [at for at in dice.shuffled(ground) if at not in taken]
    barrels = _scatter([at for at in free if at not in path], level.barrels)
    mud = _scatter([at for at in free if at not in barrels], level.mud)

    route = _timed(path, level.stride, apples, mud)
    filled = [
        _filled(row, _kept_clear(row, i + 1, route), level, dice) for i, row in enumerate(rows)
    ]
    return Arena(tuple(filled), apples, golden, mud, barrels, route[-1][0] + HOP), route


def _empty_rows(level: Level, dice: Dice) -> list[Row]:
    way = dice.choice((-1, 1))
    rows = []
    for kind, speed in zip(KINDS, level.speeds):
        trick = TRICKS[kind] if kind in level.tricks else None
        rows.append(Row(kind, way, speed, ".", trick, dice.below(90) if trick else 0))
        way = -way
    return rows


def _apples(level: Level, rows: list[Row], dice: Dice) -> tuple[tuple[int, int], ...]:
    """Each is about as many hops from the last, so that no seed is a short one."""
    # The two squares where a row comes in give too little time to see what is coming, and the
    # top row sweeps a bull near its end into a corner of the fence.
    spots = [
        (column, number + 1)
        for number, row in enumerate(rows)
        for column in (range(2, COLUMNS - 1) if row.way > 0 else range(1, COLUMNS - 2))
        if number + 1 < ROWS or 2 <= column < COLUMNS - 2
    ]
    apples = [START]
    for _ in range(level.apples):
        column, row = apples[-1]
        others = [at for at in spots if at[0] != column and at[1] != row and at not in apples]
        errors = [abs(abs(at[0] - column) + abs(at[1] - row) - level.apart) for at in others]
        allowed = max(1, min(errors))
        apples.append(dice.choice([at for at, error in zip(others, errors) if error <= allowed]))
    return tuple(apples[1:])


def _path(
    apples: tuple[tuple[int, int], ...], rows: list[Row], dice: Dice
) -> list[tuple[int, int]]:
    """The squares of a shortest way from the pen, past each apple, to the pasture."""
    path = [START]
    for goal in apples + ((clamp(apples[-1][0], GATE[0], GATE[-1]), PASTURE),):
        column, row = path[-1]
        way = sign(goal[0] - column)
        crossed = list(range(max(min(row, goal[1]), 1), min(max(row, goal[1]), ROWS) + 1))
        # Going sideways with the traffic needs only a small gap, so the rows stay full.
        turn = dice.choice([at for at in crossed if rows[at - 1].way == way] or [row])
        for corner in ((column, turn), (goal[0], turn), goal):
            while (column, row) != corner:
                column, row = column + sign(corner[0] - column), row + sign(corner[1] - row)
                path.append((column, row))
    return path


def _golden(rows: list[Row], path: list[tuple[int, int]]) -> tuple[int, int]:
    """A square off the route, close to where the fastest row that has one comes in."""
    fastest_first = sorted([(-row.speed, number) for number, row in enumerate(rows)])
    # No route goes along the very edge, so the last resort is always free.
    squares = [
        (inset if rows[number].way > 0 else COLUMNS - 1 - inset, number + 1)
        for inset in (1, 2, 0)
        for _, number in fastest_first
    ]
    return next(square for square in squares if square not in path)


def _with_neighbours(square: tuple[int, int]) -> list[tuple[int, int]]:
    return [square] + [(square[0] + across, square[1] + up) for across, up in STEPS.values()]


def _scatter(squares: list[tuple[int, int]], count: int) -> tuple[tuple[int, int], ...]:
    """The first `count` squares that do not touch each other, so that they never make a wall."""
    chosen: tuple[tuple[int, int], ...] = ()
    for column, row in squares:
        if len(chosen) == count:
            break
        if all(abs(column - at[0]) > 1 or abs(row - at[1]) > 1 for at in chosen):
            chosen += ((column, row),)
    return chosen


def _timed(
    path: list[tuple[int, int]],
    stride: int,
    apples: tuple[tuple[int, int], ...],
    mud: tuple[tuple[int, int], ...],
) -> list[tuple[int, int, int]]:
    route = []
    tick, left = FIRST_LOOK, path[0]
    for square in path[1:]:
        route.append((tick, square[0], square[1]))
        tick += stride + (MUDDY_HOP - HOP if left in mud else 0)
        tick += NEXT_LOOK if square in apples else 0
        left = square
    return route


def _kept_clear(row: Row, number: int, route: list[tuple[int, int, int]]) -> set[int]:
    """The squares of a row's belt that pass close to the route while it is in that row."""
    room = REACH + ELBOW_ROOM + (row.trick.spread if row.trick else 0)
    clear = set()
    for (arrives, column, at), (leaves, _, _) in zip(route, route[1:]):
        if at == number:
            spot = along(row, x_of(column))
            first = (travelled(row, arrives) - spot - room) // CELL + 1
            last = (travelled(row, leaves + HOP) - spot + room) // CELL
            for square in range(first, last + 1):
                clear.add(square % BELT)
    return clear


def _filled(row: Row, clear: set[int], level: Level, dice: Dice) -> Row:
    fewest, most = level.gaps
    belt = "." * dice.below(fewest)
    # The belt is a loop, so it ends with a gap.
    while len(belt) < BELT - fewest:
        if len(belt) in clear:
            belt += "."
            continue
        for _ in range(dice.between(1, level.bunch)):
            if len(belt) not in clear and len(belt) < BELT - fewest:
                belt += "#"
        gap = dice.between(fewest, most)
        while gap > fewest and len(belt) + gap in clear:
            gap -= 1  # a bunch that fits in before the route keeps the row from looking empty
        belt += "." * gap
    return replace(row, belt=(belt + "." * fewest)[:BELT])
