"""Whatever moves in a row, and the warning that comes before it."""

from pipcade.engine import Pen

from ...grid import CELL, COLUMNS, WIDTH, x_of
from .. import rows
from ..kinds import FLYERS, WARNING
from ..rows import DRIFT, LANE, LEDGE, RIDE, STRIKE, TIMED, Row, travel, y_at
from ..state import State
from .floors import flat

NOTICE = 44  # ticks of warning before a door, a rock, a gust or a log's sinking
_DROP = 16  # ticks for which a rock is seen to fall
_ARROW = 30  # ticks before it shows, a thing that comes towards him has an arrow
_SHADOWS = {
    "wagon": "long shadow",
    "coach": "long shadow",
    "express": "",
    "freight": "",
    "gator": "",
}
_HORSES = {"wagon": (21,), "coach": (12, 38)}  # how far ahead of its middle
_SWING = (3, 2, 3, 3, 2, 2, 3)  # a door's frames


def lay(state: State, number: int, horizon: int, pen: Pen) -> None:
    """What lies flat."""
    row, tick, y = state.land.at(number), state.tick, y_at(number)
    if row.sort == RIDE:
        _decks(row, tick, y, horizon, pen)
    elif row.sort == DRIFT:
        tile = "shallows" if row.speed else "dunes"
        flat(pen, tile, 0, WIDTH, y, horizon, int(row.way < 0), travel(row, tick))
    elif row.sort == LEDGE:
        move = state.moves[-1]
        borne = tick - move.began - move.lasts
        if move.spot[1] == number and borne > 0 and row.cells[move.spot[0]] == rows.CRACKED:
            x = move.spot[0] * CELL
            flat(pen, "chasm", x, CELL, y, horizon)
            if state.cause != "crumble":
                worn = 1 + (2 * borne > rows.CRUMBLE)
                flat(pen, "ledge", x + borne // 3 % 2 * (worn - 1), CELL, y, horizon, worn)
    elif row.kind in FLYERS and 0 < rows.due(row, tick) <= WARNING and y - 12 > horizon:
        pen.rect(0, y - 12, WIDTH, 25, "red", 30)
        slid = 0 if pen.calm else row.way * tick
        pen.tile("chevrons", 0, y - 6, WIDTH, 13, slid, frame=int(row.way < 0))


def draw(state: State, number: int, pen: Pen) -> None:
    """What stands up."""
    row, tick, y = state.land.at(number), state.tick, y_at(number)
    if row.sort == LANE:
        _lane(row, tick, y, -1 <= number - state.moves[-1].spot[1] <= 1, pen)
    elif row.sort == TIMED:
        (_rocks if row.kind == "rockfall" else _doors)(row, tick, y, pen)
    elif row.sort == DRIFT and not row.speed:
        beat, slid = rows.gust_beat(row, tick), 0 if pen.calm else row.way * tick
        if beat < rows.GUST_TICKS:
            pen.tile("sandstorm", 0, y - 28, WIDTH, 48, 6 * slid)
        if not rows.GUST_TICKS <= beat < rows.GUST_CYCLE - NOTICE:
            pen.tile("wind", 0, y - 12, WIDTH, 24, 4 * slid, frame=int(row.way < 0))


def _decks(row: Row, tick: int, y: int, horizon: int, pen: Pen) -> None:
    length, lap, gone = row.size * CELL, row.period * CELL, travel(row, tick)
    for deck, start in enumerate(row.starts):
        x, frame = start * CELL + gone, 0
        if row.kind == "log":
            beat = rows.log_beat(row, deck, tick)
            left = rows.LOG_CYCLE - beat
            frame = 3 if beat < rows.LOG_UNDER else 0
            if left <= NOTICE + 16:
                frame = 2 if left < 24 else 1 + left // 6 % 2
        if lap:
            x = (x + length) % lap - length
        while x < WIDTH:
            flat(pen, row.kind, x, length, y, horizon, frame)
            x += lap or WIDTH


def _lane(row: Row, tick: int, y: int, near: bool, pen: Pen) -> None:
    kind, flip, xs = row.kind, row.way < 0, rows.places(row, tick)
    edge = WIDTH - 10 if flip else 10
    if kind in FLYERS:
        ringing = 1 + tick // 8 % 2 if rows.due(row, tick) <= WARNING else 0
        pen.sprite("bell" if kind == "coach" else "signal", edge, y - 1, ringing, flip)
    if xs:
        shadow = _SHADOWS.get(kind, "shadow")
        if shadow:
            pen.row(shadow, xs, y, 0, False, 22)
        frame = tick * min(40, row.speed + 20) >> 8
        for ahead in _HORSES.get(kind, ()):
            pen.row("horse", tuple([x + row.way * ahead for x in xs]), y, frame + ahead, flip)
        pen.row(kind, xs, y, frame, flip)
    if near and kind not in FLYERS and coming(row, tick):
        pen.sprite("incoming", edge, y, 0, flip)
    if row.cleared >= 0 and kind != "freight" and -CELL < rows.barrel_x(row, tick) < WIDTH + CELL:
        pen.sprite("barrel", rows.barrel_x(row, tick), y - tick % 8 * (8 - tick % 8) // 3)


def coming(row: Row, tick: int) -> bool:
    """Whether something is about to come onto the board."""
    reach = row.speed * _ARROW >> 5
    return rows.sweeps(row, WIDTH + reach if row.way < 0 else -reach, reach, tick, tick)


def _doors(row: Row, tick: int, y: int, pen: Pen) -> None:
    for column in range(COLUMNS):
        if row.cells[column] == rows.DOOR:
            beat, frame = rows.strike_beat(row, column, tick), 0
            if beat < STRIKE:
                frame = _SWING[beat // 4]
            elif beat >= row.period - NOTICE:
                frame = beat // 4 % 2
                pen.sprite("mark", x_of(column), y)
            pen.sprite("doors", x_of(column), y, frame)


def _rocks(row: Row, tick: int, y: int, pen: Pen) -> None:
    for column in range(COLUMNS):
        beat = rows.strike_beat(row, column, tick)
        left = row.period - beat
        if beat < STRIKE:
            pen.sprite("fallen rock", x_of(column), y, int(beat > STRIKE // 2))
        elif left <= NOTICE:
            pen.sprite("rock shadow", x_of(column), y, (NOTICE - left) * 3 // NOTICE, alpha=60)
            if left <= _DROP:
                fading = min(100, 20 * (_DROP + 1 - left))
                pen.sprite("fallen rock", x_of(column), y - 4 * left, alpha=fading)
