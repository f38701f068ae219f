from typing import NamedTuple

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipcade.engine import Dice, unroll

SHORTEST, LONGEST, SIGHT = 10, 90, 200


class Piece(NamedTuple):
    number: int
    end: int


@settings(max_examples=40)
@given(st.integers(0, 2**30 - 1), st.lists(st.integers(0, 5) | st.integers(0, 900), max_size=30))
def test_any_pace_sees_the_same_level_through_a_window_of_flat_size(seed, strides):
    def follow(piece):
        return Piece(
            piece.number + 1, piece.end + Dice(seed, piece.number).between(SHORTEST, LONGEST)
        )

    whole = [Piece(0, 1)]
    while whole[-1].end < sum(strides) + SIGHT:
        whole.append(follow(whole[-1]))
    pieces, near = (whole[0],), 0
    for stride in strides:
        near += stride
        before, pieces = pieces, unroll(pieces, near, near + SIGHT, follow)
        first = next(piece.number for piece in whole if piece.end > near)
        last = next(piece.number for piece in whole if piece.end >= near + SIGHT)
        assert list(pieces) == whole[first : last + 1]
        assert len(pieces) <= SIGHT // SHORTEST + 1
        assert (pieces is before) == (pieces == before)


def test_a_level_that_ends_keeps_its_last_piece():
    def follow(piece):
        return Piece(piece.number + 1, piece.end + 10) if piece.number < 3 else None

    pieces = unroll((Piece(0, 10),), 500, 700, follow)
    assert pieces == (Piece(3, 40),)
    assert unroll(pieces, 600, 800, follow) is pieces


def test_a_piece_with_no_length_is_an_error_and_not_an_endless_loop():
    with pytest.raises(ValueError, match="further along"):
        unroll((Piece(0, 10),), 0, 100, lambda piece: piece)
