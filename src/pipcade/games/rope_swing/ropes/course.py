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
    things, end = lay("start", 0, 0, 100, reach)
    return Piece(0, "start", end, things)


def piece_after(last: Piece, name: str, reach: int, dice: Dice, spread: int) -> Piece:
    """The dice move it a little, so that no two rivers have the same rhythm."""
    spread = 100 if name == "jetty" else spread  # a standing jump goes only so far
    things, end = lay(name, last.end + dice.between(-8, 6), dice.between(-4, 4), spread, reach)
    return Piece(last.number + 1, name, end, things)
