"""Random numbers of our own, so that a seed means the same on every Python."""

from collections.abc import Sequence
from typing import TypeVar

Item = TypeVar("Item")

_WORD = 0xFFFFFFFF
_GOLDEN = 0x9E3779B9


def _scramble(word: int) -> int:
    """The 32-bit finaliser of MurmurHash3: each bit in flips about half of the bits out."""
    word = (word ^ word >> 16) * 0x85EBCA6B & _WORD
    word = (word ^ word >> 13) * 0xC2B2AE35 & _WORD
    return word ^ word >> 16


class Dice:
    """A stream of random numbers that follows from the integers it is made with.

    Make one where it is needed, as in `Dice(state.seed, state.room)`, and let it go: rules stay
    pure, and one use cannot disturb another.
    """

    def __init__(self, *keys: int) -> None:
        self._word = 0
        for key in keys:
            self._word = _scramble((self._word + _GOLDEN + key % (_WORD + 1)) & _WORD)

    def below(self, limit: int) -> int:
        """One of 0 to `limit - 1`."""
        if limit < 1:
            raise ValueError("below() needs a limit of 1 or more, not " + str(limit))
        self._word = (self._word + _GOLDEN) & _WORD
        return _scramble(self._word) * limit >> 32

    def between(self, low: int, high: int) -> int:
        """One of `low` to `high`, both included."""
        return low + self.below(high - low + 1)

    def chance(self, percent: int) -> bool:
        return self.below(100) < percent

    def choice(self, items: Sequence[Item]) -> Item:
        return items[self.below(len(items))]

    def shuffled(self, items: Sequence[Item]) -> tuple[Item, ...]:
        deck = list(items)
        for last in range(len(deck) - 1, 0, -1):
            other = self.below(last + 1)
            deck[last], deck[other] = deck[other], deck[last]
        return tuple(deck)


def noise(a: int, b: int = 0) -> int:
    """0 to 255, the same for the same numbers. Cheap enough to scatter scenery every frame."""
    # Every product fits 30 bits, so MicroPython allocates nothing.
    word = ((a & 0x7FFF) * 12347 + (b & 0x7FFF) * 7919 + 4099) & 0x7FFF
    word = (word ^ word >> 7) * 21845 & 0x7FFF
    return (word ^ word >> 6) * 9241 >> 7 & 255
