"""Finding a way between marked tiles."""

from ...levels import COLUMNS


class Footwork:
    """`dangers` has, by column, the first and last tick at which not to be in it."""

    def __init__(self, dangers: dict[int, tuple[int, int]], pace: int) -> None:
        self._dangers = dangers
        self._pace = pace  # ticks from the middle of one column to the middle of the next
        # The ticks until a step crosses the line, which belongs to the column on its right.
        self._crossing = {1: pace // 2, -1: pace // 2 + 1}

    def can_wait(self, column: int, tick: int) -> bool:
        """Whether someone who stands in this column until this tick can still get away."""
        danger = self._dangers.get(column)
        if not danger or tick > danger[1]:
            return True
        for way in (-1, 1):
            beside = self._dangers.get(column + way)
            reopens = beside[1] + 3 - self._crossing[way] if beside else tick
            if self.can_step(column, way, tick):
                return True
            if tick < reopens < danger[0] and self.can_step(column, way, reopens):
                return True
        return False

    def can_step(self, column: int, way: int, tick: int) -> bool:
        here, there = self._dangers.get(column), self._dangers.get(column + way)
        if not 0 <= column + way < COLUMNS:
            return False
        if here and tick <= here[1] and tick + self._crossing[way] > here[0]:
            return False
        if there and tick + self._crossing[way] - 2 <= there[1] and tick + self._pace >= there[0]:
            return False
        return self.can_wait(column + way, tick + self._pace)

    def least_bad(self, column: int) -> int:
        """The way to the nearest unmarked column, when it is too late to be sure of reaching it."""
        clear = [other for other in range(COLUMNS) if other not in self._dangers]
        nearest = min(clear, key=lambda other: abs(other - column), default=COLUMNS // 2)
        return (nearest > column) - (nearest < column) or 1
