"""A river, laid out piece by piece as it comes into view."""

from dataclasses import dataclass

from pipcade.engine import Dice

from .pieces import lay
from .things import Thing

ORCHARD, MILL, TOWN, GORGE, HARBOUR = range(5)
REACHES = ("The Orchard", "The Mill", "The Town", "The Gorge", "The Harbour")


@dataclass(frozen=True)
class Piece:
    number: int
    name: str
    end: int
    things: tuple[Thing, ...]


def first_piece(reach: int) -> Piece:
    things, end = lay("start", 0, 0, reach)
    return Piece(0, "start", end, things)


def piece_after(last: Piece, name: str, reach: int, dice: Dice, widen: int = 0) -> Piece:
    """The dice move it a little, so that no two rivers have the same rhythm."""
    gap = dice.between(-8, 6) + (widen if last.name not in ("start", "jetty") else 0)
    things, end = lay(name, last.end + gap, dice.between(-4, 4), reach)
    return Piece(last.number + 1, name, end, things)
