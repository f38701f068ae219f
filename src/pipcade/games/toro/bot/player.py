"""The bot's mind: which apple to go for, how much room to leave, and when to think again."""

from ..board import PASTURE, STEPS
from ..levels import HOP, MUDDY_HOP
from .sight import Sight, Square
from .timetable import BREATH, Timetable

# The pixels it likes to keep between Toro and a hit, then what it settles for when cornered.
# Like a person it judges by distance, so a faster row leaves it less time to be wrong.
MARGINS = (6, 3, 0)
RETHINK = 10  # ticks


class Bot:
    def __init__(self, delay: int, greedy: bool = False) -> None:
        self._delay = delay
        self._greedy = greedy  # fetches the golden apple first
        self._presses: list[tuple[int, int]] = []  # (the tick it should land on, button)
        self._think_at = 0
        # It sees the past, so it keeps count of where its presses will have taken Toro.
        self._square: Square = (0, 0)
        self._ready_at = -100
        self._fetched: set[Square] = set()

    def decide(self, sight: Sight) -> int:
        if sight.tick > self._ready_at + self._delay and not sight.moving:
            self._square = sight.square
            self._fetched.clear()
        lands = sight.tick + self._delay
        if lands >= max(self._think_at, self._ready_at):
            self._presses = [(sight.tick + tick, key) for tick, key in self._think(sight)]
            self._think_at = lands + RETHINK
        if not self._presses or self._presses[0][0] > lands:
            return 0
        button = self._presses.pop(0)[1]
        column, row = self._square
        self._ready_at = lands + (MUDDY_HOP if self._square in sight.mud else HOP) + BREATH
        self._square = (column + STEPS[button][0], row + STEPS[button][1])
        if self._square == self._goal(sight):
            self._fetched.add(self._square)
        return button

    def _goal(self, sight: Sight) -> Square | None:
        wanted = (sight.golden, *sight.apples) if self._greedy else sight.apples
        return next((at for at in wanted if at and at not in self._fetched), None)

    def _think(self, sight: Sight) -> list[tuple[int, int]]:
        if self._square[1] >= PASTURE:
            return []
        goal = self._goal(sight)
        leaving = goal is None and sight.apples_left == len(sight.apples)
        for margin in MARGINS:
            table = Timetable(sight, margin, leaving)
            presses = table.plan(self._square, self._delay, goal)
            if presses is None:
                presses = table.escape(self._square, self._delay)
            if presses is not None:
                return presses
        return []
