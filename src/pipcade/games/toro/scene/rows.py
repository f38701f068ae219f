"""A row of things, with the warnings of what it is about to do."""

from pipcade.engine import Pen

from ..grid import WIDTH
from ..levels import BOOT, CACTUS, HAT, HORSESHOE, LASSO
from ..traffic import WARNING, Row, along, beat, places, spread

_OFF_BOARD = 12  # a thing this far past the edge cannot be seen
_BOUNCES = {  # how high a thing is in each of its four frames
    CACTUS: (0, 1, 0, 1),
    LASSO: (0, 0, 0, 0),
    HORSESHOE: (-1, 1, -1, 1),
    HAT: (0, 1, 1, 0),
    BOOT: (0, 1, 0, 0),
}


def draw(row: Row, y: int, tick: int, pen: Pen) -> None:
    since = beat(row, tick)
    frame, lift = pose(row, tick, since)
    if row.kind == HAT and since >= -WARNING:
        blown = 0 if pen.calm else row.way * tick * (5 if since >= 0 else 3)
        pen.tile("wind", 0, y - 12, WIDTH, 24, blown, frame=int(row.way < 0))
    things, flip = places(row, tick), row.way < 0
    while things and (distance := along(row, things[-1])) < -_OFF_BOARD:
        # The arrow slides in as the thing that it stands for comes nearer.
        pen.sprite("incoming", along(row, 10 + distance // 8), y, 0, flip)
        things.pop()
    xs = tuple(things)
    if row.kind == LASSO and -WARNING <= since < 0:
        pen.row("lasso ring", xs, y)
    elif row.trick and row.kind == BOOT and since >= -WARNING:
        to_go = row.trick.surge - row.trick.surge * max(0, since) // row.trick.lasts
        pen.row("stomp mark", tuple(x + row.way * to_go for x in xs), y)
    pen.row("shadow", xs, y, 0, False, 22)
    pen.row(row.kind, xs, y - lift, frame, flip)


def pose(row: Row, tick: int, since: int) -> tuple[int, int]:
    """The frame that a row's things show, and how high off the ground they are, at this beat."""
    trick = row.trick
    # Faster rows bustle more.
    frame = tick * (row.speed + 16) >> 8 & 3
    if trick is None or since < -WARNING:
        return frame, _BOUNCES[row.kind][frame]
    if row.kind == LASSO:
        return tick // 3 % 4 + 8 * spread(row, tick) // trick.spread, 0
    if row.kind == HAT:
        return (4 + tick // 5 % 2, 2) if since >= 0 else (tick // 3 % 4, 1)
    # A boot rears back, then kicks forward through an arc.
    return 4, 2 if since < 0 else 2 + since * (trick.lasts - since) // 16
