"""The ground of each row, as far as it keeps still."""

from pipcade.engine import Pen, noise

from ...grid import CELL, COLUMNS, WIDTH
from ..rows import CRACKED, DROP, GROUND, LEDGE, RIVER, SCENERY, TOWN, Row, y_at

MEADOW = 4  # the frame after the regions'
_PATCHES = ("lime", "flame", "teal", "orchid", "grass")
_TILES = {  # by the kind of row. The rest are turf or road
    "boards": "boards",
    "doors": "boards",
    "shop": "shop",
    "shop doors": "shop",
    "plate": "carpet",
    "handcar": "rails",
    "ore cart": "rails",
    "express": "rails",
    "freight": "rails",
    "siding": "rails",
    "flatcar": "trestle",
    "raft": "water",
    "log": "water",
    "ferry": "water",
    "jetty": "water",
    "ledge": "chasm",
}


def flat(
    pen: Pen, name: str, x: int, width: int, y: int, horizon: int, frame: int = 0, slid: int = 0
) -> None:
    """A row's depth of a tile, less what is over the horizon."""
    cut = max(0, horizon - y + CELL // 2)
    pen.tile(name, x, y - CELL // 2 + cut, width, CELL - cut, slid, -cut, frame)


def draw(pen: Pen, rows: tuple[Row, ...], first: int, ripple: int) -> None:
    """All but the last row, which the horizon cuts, and then the edges between them."""
    horizon = y_at(first + len(rows))
    for number, row in enumerate(rows[:-1], first):
        lay(pen, row, rows[number - first + 1], number, horizon, ripple)
    for index in range(len(rows) - 1):
        below, above, y = rows[index], rows[index + 1], y_at(first + index) - CELL // 2
        if above.sort == GROUND != below.sort and above.kind != "jetty":
            pen.rect(0, y, WIDTH, 8 if _is_turf(above) else 3, "umber", 25)
        if _is_turf(above) and not _is_turf(below):
            pen.tile("bank", 0, y, WIDTH, 6, frame=above.region)
        elif _is_turf(below) and not _is_turf(above):
            pen.tile("verge", 0, y - 2, WIDTH, 3, frame=below.region)


def lay(pen: Pen, row: Row, above: Row, number: int, horizon: int, ripple: int) -> None:
    y = y_at(number)
    if _is_turf(row):
        _turf(pen, row, number, horizon)
        return
    tile = _TILES.get(row.kind, "road")
    # Brown steers would be lost on the canyon's brown road, so they churn it to sand.
    frame = ripple if tile == "water" else TOWN if row.kind == "steer" else row.region
    flat(pen, tile, 0, WIDTH, y, horizon, frame, 0 if tile == "shop" else noise(number))
    if row.sort == LEDGE or row.kind == "jetty":
        for column in range(COLUMNS):
            if row.cells[column] == CRACKED:
                flat(pen, "ledge", column * CELL, CELL, y, horizon)
            elif row.sort == LEDGE and above.cells[column : column + 1] != DROP:
                flat(pen, "cliff", column * CELL, CELL, y, horizon)
            elif row.sort == GROUND and row.cells[column] != SCENERY:
                flat(pen, "boards", column * CELL, CELL, y, horizon, RIVER, column * CELL)


def _is_turf(row: Row) -> bool:
    return row.sort == GROUND and row.kind not in _TILES


def _turf(pen: Pen, row: Row, number: int, horizon: int) -> None:
    y, region = y_at(number), MEADOW if row.kind == "meadow" else row.region
    flat(pen, "turf", 0, WIDTH, y, horizon, region, noise(number))
    if y - CELL // 2 > horizon:
        tint = _PATCHES[region]
        pen.sprite("patch", noise(number, 5) - 30, y - 12 + number % 3 * 5, 0, False, 22, tint)
    for bit in range(3):
        luck = noise(number, bit + 1)
        if y + luck % 16 - 10 > horizon:
            pen.sprite("litter", 4 + bit * 84 + luck % 76, y + luck % 16 - 5, 3 * region + luck % 3)
    if row.kind == "finish" and y > horizon:
        pen.tile("line", 0, y + 2, WIDTH, 8)
