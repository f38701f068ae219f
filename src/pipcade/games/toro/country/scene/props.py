"""What stands in a row's squares."""

from pipcade.engine import Pen, noise

from ...grid import CELL, COLUMNS, WIDTH, x_of
from .. import rows
from ..rows import Row, y_at

_SPRITES = {
    rows.CRATE: "crate",
    rows.FENCE: "fence",
    rows.BARREL: "barrel",
    rows.KEG: "keg",
    rows.LEVER: "lever",
    rows.SNAG: "stump",
    rows.TROUGH: "trough",
    rows.BARRICADE: "barricade",
}
_LIVELY = {rows.PEN: "pen", rows.DYNAMITE: "dynamite"}
# Frames, by region.
BUILDINGS = ((0, 1), (2, 3), (4, 4), (5, 6))
SCENERY = ((0, 1, 2, 3), (4, 0, 3, 0), (5, 6, 7, 6), (8, 9, 2, 8))
_LANTERN, _REEDS = 5, 7
_BANNERS = {"trough": "WATER", "corral": "CORRAL", "finish": "FINISH"}


def draw(pen: Pen, row: Row, number: int, beat: int, untrodden: bool) -> None:
    y, cells = y_at(number), row.cells
    if row.kind in _BANNERS:
        banner(pen, _BANNERS[row.kind], y, beat)
    for column, cell in enumerate(cells):
        if cell != rows.OPEN and (row.sort == rows.GROUND or cell == rows.WALL):
            _square(pen, row, column, number, beat)
    if row.sort == rows.TIMED and "WW" in cells:
        column = cells.index("WWW") + 1 if "WWW" in cells else cells.index("WW")
        pen.sprite("shop sign", x_of(column) + 14 * ("WWW" not in cells), y - 11, _paint(row))
    perch = bird_at(row, number)
    if perch and untrodden:
        pen.sprite(
            "bird", perch, y + 6, 2 * min(1, row.region) + (beat + number) % 2, perch > WIDTH // 2
        )


def banner(pen: Pen, word: str, y: int, beat: int) -> None:
    pen.row("pole", (27, WIDTH - 27), y - 18)
    pen.tile("bunting", 29, y - 49, WIDTH - 58, 7, frame=beat)
    pen.rect(WIDTH // 2 - 19, y - 52, 38, 12, "maroon")
    pen.text(word, WIDTH // 2, y - 46)


def bird_at(row: Row, number: int) -> int:
    """The x of the bird that pecks about this row until he comes, or 0."""
    column = noise(number, 9) % (2 * COLUMNS)
    there = row.kind == "ground" and column < COLUMNS and row.cells[column] == rows.OPEN
    return x_of(column) if there else 0


def _paint(row: Row) -> int:
    return int(row.kind != "doors")


def _square(pen: Pen, row: Row, column: int, number: int, beat: int) -> None:
    cell, x, y, luck = row.cells[column], x_of(column), y_at(number), noise(number, column)
    if cell in rows.PRIZES + rows.SNAG:
        pen.glow(x, y, 22 + 3 * beat, "gold", 50)
    if cell == rows.WALL:
        pen.sprite("wall", x, y, 2 * _paint(row) + column % 2)
    elif cell == rows.BUILDING:
        nth, right_half = divmod(row.cells[:column].count(cell), 2)
        if not right_half:
            pen.rect(x - 10, y - 6, 2 * CELL, 21, "umber", 25)
            pen.sprite("building", x + CELL // 2, y, BUILDINGS[row.region][(number + nth) % 2])
    elif cell == rows.RUBBLE:
        pen.sprite("rubble", x, y, int(row.kind == "shop"), luck % 2 == 0)
    elif cell != rows.ROOF:
        pen.sprite("shadow", x + 3, y, alpha=25)
        if cell == rows.SCENERY:
            _scenery(pen, row, x, y, luck)
        elif cell == rows.CHINA:
            pen.sprite("china", x, y, luck)
        elif cell == rows.THROWN_LEVER:
            pen.sprite("lever", x, y, 1)
        elif cell in _LIVELY:
            pen.sprite(_LIVELY[cell], x, y, beat)
            if cell == rows.PEN and beat:
                pen.sprite("calf calling", x, y - 24)
        else:
            pen.sprite(_SPRITES[cell], x, y)


def _scenery(pen: Pen, row: Row, x: int, y: int, luck: int) -> None:
    if row.kind == "shop":
        pen.sprite("dresser", x, y)
        return
    frame = _REEDS if row.kind == "jetty" else SCENERY[row.region][luck % 4]
    if frame == _LANTERN:
        pen.glow(x + 4, y - 8, 22, "amber", 44)
    pen.sprite("scenery", x, y, frame)
