"""The board: nine columns, and seven rows counted from the bottom."""

from pipcade.engine import DOWN, LEFT, RIGHT, UP

CELL = 28
COLUMNS = 9
WIDTH = COLUMNS * CELL
HEIGHT = 282

PEN = 0  # the row where Toro starts, which nothing crosses
ROWS = 5  # of traffic, above the pen
PASTURE = ROWS + 1
FENCE_Y = 96  # where the top row of traffic meets the pasture

START = (4, PEN)
GATE = (3, 4, 5)  # the columns that lead into the pasture

STEPS = {LEFT: (-1, 0), RIGHT: (1, 0), UP: (0, 1), DOWN: (0, -1)}


def x_of(column: int) -> int:
    return column * CELL + CELL // 2


def y_of(row: int) -> int:
    return FENCE_Y + (ROWS - row) * CELL + CELL // 2
