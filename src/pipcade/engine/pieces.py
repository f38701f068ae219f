"""Levels that are made piece by piece as they come into view."""

from collections.abc import Callable
from typing import Any, TypeVar

Piece = TypeVar("Piece", bound=Any)


def unroll(
    pieces: tuple[Piece, ...], near: int, far: int, follow: Callable[[Piece], Piece | None]
) -> tuple[Piece, ...]:
    """The pieces that lie between two distances along a level, given those that did before.

    A piece has an `end`, the distance at which the next begins. `follow(piece)` makes that next
    one, or returns None after the last. On most ticks this returns `pieces` itself.
    """
    while pieces[-1].end < far:
        piece = follow(pieces[-1])
        if piece is None:
            break
        if piece.end <= pieces[-1].end:
            raise ValueError("each piece must end further along than the one before")
        pieces += (piece,)
    while len(pieces) > 1 and pieces[0].end <= near:
        pieces = pieces[1:]
    return pieces
