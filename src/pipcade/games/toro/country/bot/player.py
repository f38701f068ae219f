"""The bot's mind: what to go for, how much room to leave, and when to think again."""

from pipcade.engine import ACTION

from .. import rows
from ..calves import behind
from ..cowboy import RANGE
from ..moves import LEAP, aim
from ..rules import RECHARGE
from ..state import Throw
from .route import Goal, Pose, Press, Route, one_way
from .sight import AHEAD, Sight, Spot

MARGIN = 5  # pixels that it keeps from harm, as in the rodeo; slow players keep a little more
_SPARE = 3  # pixels more, for one with no calves to get through a gap
_LOST_PRESS = 16  # ticks after which a press that has not shown is given up
_LOOK_AGAIN = 14  # ticks
_PATIENT_LOOKS = 10  # after which it risks the calves, and then itself


class Bot:
    def __init__(self, delay: int, greedy: bool = True) -> None:
        """A greedy one goes for every calf. The other spends a line's room on its own safety."""
        self._delay, self._greedy = delay, greedy
        self._margin = max(MARGIN, delay // 2 - 2) + (0 if greedy else _SPARE)
        self._breath = delay // 3  # ticks from landing to its next press
        self._plan: list[Press] = []
        self._unseen: list[Press] = []  # it sees the past, so it keeps count of these
        self._seen = 0
        self._free_at = self._think_at = self._looks = 0
        self._throw: Throw | None = None
        self._smashing = False

    def decide(self, sight: Sight) -> int:
        while self._unseen and (
            self._seen < sight.presses or self._unseen[0].tick + _LOST_PRESS < sight.tick
        ):
            self._seen += 1
            if self._unseen.pop(0).spot != sight.spot:
                self._plan, self._think_at = [], 0
        self._seen = sight.presses
        if sight.throw != self._throw:
            self._throw = sight.throw
            self._plan, self._think_at = [], 0
        now = sight.tick + self._delay
        if now < self._free_at:
            return 0
        if self._smashing:  # it looks at what the smash did before it goes on
            if self._unseen or sight.tick < sight.landed - 3:
                return 0
            self._smashing = False
        if not self._plan and now >= self._think_at:
            self._plan = self._think(sight, now)
            self._think_at = 0 if self._plan else now + _LOOK_AGAIN
        if not self._plan or self._plan[0].tick > now:
            return 0
        press = self._plan.pop(0)
        self._unseen.append(press)
        self._free_at = now + 8 + self._breath
        if press.button == ACTION and self._holds(sight, press.spot) in rows.SMASHABLE:
            self._plan, self._smashing = [], True
        return press.button

    @staticmethod
    def _holds(sight: Sight, spot: Spot) -> str:
        shown = 0 <= spot[1] - sight.land.base < len(sight.land.rows)
        return sight.land.holds(spot) if shown else rows.OPEN

    def _expected(self, sight: Sight, now: int) -> Pose:
        """Where the presses that it has not yet seen will have put him."""
        spot, facing, ready_at, landed = sight.spot, sight.facing, sight.ready_at, sight.landed
        for tick, button, _ in self._unseen:
            aimed = aim(sight.land, spot, facing, button, tick)
            if aimed:
                spot, facing, landed = aimed[0], aimed[1], tick + aimed[2]
            elif button != ACTION:
                facing = button
            if aimed and aimed[2] == LEAP:
                ready_at = tick + RECHARGE
        wait = self._margin if ready_at > sight.tick else 0
        return Pose(now, spot, facing, ready_at + wait, landed)

    def _think(self, sight: Sight, now: int) -> list[Press]:
        pose = self._expected(sight, now)
        if pose.landed > now:
            pose = pose._replace(tick=pose.landed + self._breath)
        grounded = sight.land.at(pose.spot[1]).sort == rows.GROUND
        goal, tail = self._goal(sight, pose), max(map(behind, sight.places), default=0)
        cautions = [(self._margin, tail), (self._margin, 0), (2, 0), (0, 0)]
        if grounded:  # it stays put for want of a route, so the rest are only for dodging a throw
            cautions = [cautions[min(2, self._looks // _PATIENT_LOOKS)]] + cautions[1:]
        for margin, tail in cautions:
            route = Route(sight, margin, tail, self._breath)
            plan = route.find(pose, goal)
            self._looks = 0 if plan is not None else self._looks + 1
            if plan is None:
                plan = route.find(pose, Goal(sight.land.base))
            if plan is not None:
                return plan
        return []

    def _goal(self, sight: Sight, pose: Pose) -> Goal:
        land, number = sight.land, pose.spot[1]
        grounds = [n for n, row in enumerate(land.rows, land.base) if row.sort == rows.GROUND]
        onward = next((n for n in grounds if n > number), number)
        barred = [n for n, row in enumerate(land.rows, land.base) if n < number and one_way(row)]
        lowest = max(barred, default=land.base)
        for column, at in sight.strays if self._greedy else ():
            if at >= lowest:
                return Goal(at, column)
        if sight.stand and sight.stand - number <= RANGE:
            return _duel(sight, [n for n in grounds if 0 < sight.stand - n <= RANGE])
        for at in grounds:
            cells = land.at(at).cells if lowest <= at <= min(onward, number + AHEAD - 2) else ""
            if self._greedy and rows.PEN in cells:
                return Goal(at, cells.index(rows.PEN))
            if rows.LEVER in cells and not 0 < sight.stand - at <= RANGE:
                return Goal(at, cells.index(rows.LEVER))
        return Goal(onward)


def _duel(sight: Sight, grounds: list[int]) -> Goal:
    """Go for one of the cowboy's tricks, or else stand where he will throw one."""
    throw, anywhere = sight.throw, sight.stand - RANGE
    for at in grounds:
        for column, cell in enumerate(sight.land.at(at).cells):
            if cell == rows.SNAG and throw and throw.spot == (column, at):
                return Goal(anywhere, None, throw.lands)
            if cell in rows.KEG + rows.DYNAMITE + rows.LEVER + rows.SNAG:
                return Goal(at, column)
    return Goal(anywhere)
