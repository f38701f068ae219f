"""The bot's mind: which apple to go for, how much room to leave, and when to think again."""

from pipcade.engine import ACTION, DOWN

from ..grid import PASTURE, STEPS
from ..levels import CHARGE, HOP, MUDDY_HOP
from .sight import Sight, Square
from .timetable import Timetable

# Like a person it judges by distance, so a faster row leaves it less time to be wrong.
MARGIN = 5  # pixels that it keeps between Toro and a hit; slow players keep a little more
WARY = 75  # ticks for which it does not count on a gap that it cannot see yet
CORNERED = ((3, 65), (3, 0), (1, 0), (0, 0))  # the (margin, wary) that it then settles for
RETHINK = 10  # ticks


class Bot:
    def __init__(self, delay: int, greedy: bool = False) -> None:
        self._delay = delay
        self._cautions = ((max(MARGIN, delay // 2 - 2), WARY), *CORNERED)
        self._breath = delay // 5  # ticks from landing to its next press: slow players tap slowly
        self._greedy = greedy  # fetches the golden apple first
        self._presses: list[tuple[int, int]] = []  # (the tick it should land on, button)
        self._think_at = 0
        # It sees the past, so it keeps count of where its presses will have taken Toro.
        self._square: Square = (0, 0)
        self._leap = 2  # the rows that a charge would cross, the way he faces
        self._ready_at = self._charged_at = -100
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
        if button == ACTION:
            step, lasts = (0, self._leap), CHARGE
            self._charged_at = lands
        else:
            step, lasts = STEPS[button], MUDDY_HOP if self._square in sight.mud else HOP
            self._leap = -2 if button == DOWN else 2
        self._square = (self._square[0] + step[0], self._square[1] + step[1])
        self._ready_at = lands + lasts + self._breath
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
        for margin, wary in self._cautions:
            table = Timetable(sight, margin, wary, self._breath, leaving)
            if sight.charged and sight.tick > self._charged_at + CHARGE:
                table.allow_charge(self._square, self._leap)
            presses = table.plan(self._square, self._delay, goal)
            if presses is None:
                presses = table.escape(self._square, self._delay)
            if presses is not None:
                return presses
        return []
