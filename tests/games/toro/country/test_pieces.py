"""Every piece can be crossed, from any of its squares, and its pen can be had on the way."""

from itertools import pairwise

import pytest

from pipcade.engine import Dice
from pipcade.games.toro.country import rows
from pipcade.games.toro.country.laying import ground, lay
from pipcade.games.toro.country.pieces import PIECES, STAGES
from pipcade.games.toro.grid import COLUMNS
from tests.games.toro.country.staging import OPEN

ORDINARY = [piece for pieces in PIECES.values() for piece in pieces]
EVERY = ORDINARY + list(STAGES.values())


def laid(piece):
    """With its barricade down."""
    plan = lay(piece, 0, 100, True, Dice(1))
    return [ground(0, OPEN), *(ground(0, OPEN) if row.cells and row.size else row for row in plan)]


def reached(plan, start):
    """The squares that hops, smashes and leaps over a gorge lead to, without ever turning back."""
    found = [start]
    for column, number in found:
        gorge = number + 1 < len(plan) and plan[number + 1].cells == rows.DROP * COLUMNS
        for near in ((column - 1, number), (column + 1, number), (column, number + 1 + gorge)):
            new = 0 <= near[0] < COLUMNS and near[1] < len(plan) and near not in found
            if new and (plan[near[1]].cells or OPEN)[near[0]] not in rows.SOLID + rows.DROP:
                found.append(near)
    return found


def test_from_no_square_is_the_way_on_shut():
    for piece in EVERY:
        plan = laid(piece)
        squares = reached(plan, (4, 0))
        ends = {square for square in squares if square[1] == len(plan) - 1}
        dead = [square for square in squares if not ends.intersection(reached(plan, square))]
        # A nook is fine, as long as one step back leads out of it.
        assert ends and [it for it in dead if (it[0], it[1] - 1) not in squares] == [], piece


@pytest.mark.parametrize("piece", ORDINARY, ids=range(len(ORDINARY)))
def test_a_piece_has_one_pen_which_he_need_not_double_back_for(piece):
    plan = laid(piece)
    cells = [(plan[number].cells or OPEN)[column] for column, number in reached(plan, (4, 0))]
    assert cells.count(rows.PEN) == 1
    assert plan[-1].sort == rows.GROUND and plan[-1].cells.count(rows.OPEN) >= 6


def test_rows_are_nine_squares_and_buildings_have_their_roofs():
    for piece in EVERY:
        plan = laid(piece)
        assert {len(row.cells) for row in plan} <= {0, COLUMNS}, piece
        for row, behind in pairwise(plan):
            walls = [column for column, cell in enumerate(row.cells) if cell == rows.BUILDING]
            assert walls == [
                column for column, cell in enumerate(behind.cells) if cell == rows.ROOF
            ]


def test_a_stage_has_a_lever_or_a_stump_for_each_blow():
    for name, piece in STAGES.items():
        plan = lay(piece, 0, 100, False, Dice(1))
        cells = "".join(row.cells for row in plan)
        if name.startswith(("points", "snag")):
            assert cells.count(rows.LEVER) + cells.count(rows.SNAG) == plan[-2].size
