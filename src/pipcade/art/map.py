"""The picture on which a player chooses a level."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

from .picture import Picture

# The narrowest phone shows a map about six fingertips wide.
_BUTTONS_ACROSS = 6


@dataclass(frozen=True)
class Map:
    picture: Picture  # with its path drawn in
    stops: Sequence[tuple[int, int]]  # the centre of each level's marker
    hero: str  # the sprite that stands on the chosen stop

    def __post_init__(self) -> None:
        if not isinstance(self.picture, Picture):
            raise TypeError(f"a map's picture must be a Picture, not {type(self.picture).__name__}")
        if not isinstance(self.hero, str):
            raise TypeError("a map's hero must be the name of a sprite")
        width, height = self.picture.width, self.picture.height
        gap = -(-width // _BUTTONS_ACROSS)
        edge = gap // 2
        for level, stop in enumerate(self.stops, 1):
            if not (isinstance(stop, tuple | list) and [type(n) for n in stop] == [int, int]):
                raise TypeError(f"stop {level} must be (x, y) in whole pixels, not {stop!r}")
            if not (edge <= stop[0] <= width - edge and edge <= stop[1] <= height - edge):
                raise ValueError(
                    f"stop {level}, {stop}, must be {edge} pixels or more inside the"
                    f" {width}x{height} picture"
                )
        for (one, (x, y)), (other, (x2, y2)) in combinations(enumerate(self.stops, 1), 2):
            if max(abs(x - x2), abs(y - y2)) < gap:
                raise ValueError(
                    f"stops {one} and {other} are too close for a finger:"
                    f" put them {gap} pixels apart, across or down"
                )
