"""Turns a piece into rows. The seed mirrors it, and sets each row's way, speed and gaps."""

from pipcade.engine import Dice

from ..grid import COLUMNS
from . import kinds
from .rows import (
    BARRICADE,
    CRATE,
    DRIFT,
    GROUND,
    LANE,
    LEDGE,
    PEN,
    RIDE,
    TIMED,
    Row,
)

START = (4, 0)
BEHIND = 4  # rows below the first, which the board shows


def ground(region: int, cells: str = "#.......#", kind: str = "ground") -> Row:
    return Row(kind, GROUND, region, cells)


def outset(region: int) -> tuple[Row, ...]:
    """The rows around the start, from number -BEHIND."""
    plan = (
        "#.#...#.#",
        ".#.....#.",
        "#.......#",
        "HHHHHHHHH",
        "#.......#",
        "MM.....MM",
        "mm.....mm",
    )
    return tuple(ground(region, cells) for cells in plan)


def halt(region: int, kind: str) -> tuple[Row, ...]:
    """A trough or a corral, with room to rest."""
    cells = ".T.....T." if kind == "trough" else "........."
    return (ground(region, cells, kind), ground(region, "MM......."), ground(region, "mm......#"))


def lay(piece: str, region: int, pace: int, calf: bool, dice: Dice) -> tuple[Row, ...]:
    mirror, way = dice.chance(50), dice.choice((-1, 1))
    path, phase = dice.choice(kinds.POCKET_PATHS), dice.below(600)
    rows: list[Row] = []
    depth = 0  # of like rows in a run
    for word in piece.split():
        kind, _, cells = word.replace("_", " ").partition(":")
        if not cells and not kind.replace(" ", "").replace("/", "").isalpha():
            kind, cells = "ground", kind
        if "/" in kind:
            kind = dice.choice(kind.split("/"))
        if kind in kinds.LOCALS:
            kind = kinds.LOCALS[kind][region]
        depth = depth + 1 if rows and rows[-1].kind == kind else 0
        if cells:
            cells = "".join(reversed(cells)) if mirror else cells
            rows.append(_still(kind, region, cells.replace("p", PEN if calf else CRATE), dice))
        elif kind == "steer":
            rows.append(_stampede(region, way, pace, phase, path[depth]))
        elif kind == "gust":
            rows.append(Row(kind, DRIFT, region, "", 1 if mirror else -1, 0, phase))
        else:
            way = -way
            rows.append(_moving(kind, region, way, pace, dice))
    return tuple(rows)


def _still(kind: str, region: int, cells: str, dice: Dice) -> Row:
    if kind in kinds.SHOWDOWNS:
        return Row(kind, GROUND, region, BARRICADE * COLUMNS, size=int(cells))
    if kind in kinds.TIMED_PERIODS:
        period = kinds.TIMED_PERIODS[kind]
        return Row(kind, TIMED, region, cells, dice.choice((-1, 1)), 0, dice.below(period), period)
    return Row(kind, LEDGE if kind == "ledge" else GROUND, region, cells)


def _moving(kind: str, region: int, way: int, pace: int, dice: Dice) -> Row:
    phase, pace = dice.below(600), pace * dice.between(85, 115) // 100
    sort, starts, period = LANE, [0], 0
    afloat = min(pace, kinds.FASTEST_RIDE)
    if kind in kinds.LANES:
        size, speed, most, shortest, longest = kinds.LANES[kind]
        speed, starts = speed * pace // 100, []
        # However fast they go, a gap lasts long enough for a line of calves.
        for gap in (longest, dice.between(shortest, longest), dice.between(shortest, longest)):
            for _ in range(dice.between((most + 1) // 2, most)):
                starts.append(period)
                period += 2 * size + 6
            period += max(gap, kinds.ROOMY * speed // 16)
    elif kind in kinds.FLYERS:
        size, speed, soonest, latest = kinds.FLYERS[kind]
        period = dice.between(soonest, latest) * speed // 16
    elif kind == "freight":
        size, speed, period = kinds.FREIGHT
    elif kind in kinds.RIDES:
        size, speed, fewest, most = kinds.RIDES[kind]
        second = size + dice.between(fewest, most)
        sort, speed, starts, period = (
            RIDE,
            speed * afloat // 100,
            [0, second],
            second + size + fewest,
        )
    elif kind == "ferry":
        sort, size, speed = RIDE, 3, kinds.FERRY_SPEED * afloat // 100
    else:
        sort, size, speed, period = DRIFT, 0, kinds.CURRENT_SPEED * afloat // 100, 1
    return Row(kind, sort, region, "", way, speed, phase, period, tuple(starts), size)


def _stampede(region: int, way: int, pace: int, phase: int, pocket: int) -> Row:
    size, speed, apart = kinds.STEER
    starts = tuple(way * (pocket + n) * apart for n in range(kinds.POCKET, kinds.HERD_PLACES))
    period, speed = kinds.HERD_PLACES * apart, speed * min(pace, kinds.FASTEST_RIDE) // 100
    return Row("steer", LANE, region, "", way, speed, phase, period, starts, size)
