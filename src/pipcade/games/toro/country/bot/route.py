"""An A* search through spots and ticks for the presses that reach a goal unharmed."""

from heapq import heappop, heappush
from typing import NamedTuple

from pipcade.engine import ACTION, DOWN, LEFT, RIGHT, UP

from ...grid import CELL, COLUMNS, STEPS, WIDTH
from .. import rows
from ..cowboy import FUSE
from ..moves import LEAP, REACH, aim, beside
from ..rows import GROUND, LANE, LEDGE, RIDE, TIMED
from ..rules import RECHARGE
from .sight import Sight, Spot

_MOST_TRIES = 3000
_HORIZON = 330  # ticks: it would sooner cut things finer than wait longer for a gap
_WAIT = 4  # ticks
_HASTE = 1.6  # above 1 the search gives up the very best route for a quick answer


class Pose(NamedTuple):
    """Toro, on a tick when he is free to move."""

    tick: int
    spot: Spot
    facing: int
    ready_at: int
    landed: int


class Goal(NamedTuple):
    """Safe ground: at one spot, or else anywhere from a row on, and not before a tick."""

    row: int
    column: int | None = None
    not_before: int = 0


class Press(NamedTuple):
    tick: int
    button: int
    spot: Spot  # where it should take him


def one_way(row: rows.Row) -> bool:
    """Only a leap crosses it, and he cannot leap back."""
    return row.cells == rows.DROP * COLUMNS or (row.kind == "freight" and row.cleared < 0)


class Route:
    def __init__(self, sight: Sight, margin: int, tail: int, breath: int) -> None:
        """It keeps `margin` pixels from harm, and leaves each spot safe for `tail` ticks more."""
        self._land, self._throw = sight.land, sight.throw
        self._margin, self._tail, self._breath = margin, tail, breath
        self._top = sight.land.base + len(sight.land.rows) - 1

    def find(self, start: Pose, goal: Goal) -> list[Press] | None:
        heap: list[tuple[float, int, int, Pose, tuple[Press, ...]]] = [(0, 0, 0, start, ())]
        seen, count, hops = set(), 0, self._hops_to(goal)
        for _ in range(_MOST_TRIES):
            if not heap:
                break
            _, _, effort, pose, presses = heappop(heap)
            if self._reached(pose, goal):
                return list(presses)
            for button, after in self._options(pose):
                turned = button if after.spot == pose.spot else 0
                key = (after.spot, after.tick // _WAIT, turned, after.ready_at <= after.tick)
                if key not in seen and after.tick < start.tick + _HORIZON:
                    seen.add(key)
                    count += 1
                    more = (*presses, Press(pose.tick, button, after.spot)) if button else presses
                    spent = effort + (10 if button == ACTION else 2 if button else 0)
                    guess = after.tick + spent + _HASTE * self._distance(after, goal, hops)
                    heappush(heap, (guess, count, spent, after, more))
        return None

    def _reached(self, pose: Pose, goal: Goal) -> bool:
        slot, number = pose.spot
        there = number >= goal.row if goal.column is None else pose.spot == (goal.column, goal.row)
        return (
            there
            and pose.tick >= goal.not_before
            and self._land.at(number).sort == GROUND
            and self._unmarked((slot, number), pose.tick, pose.tick + 40)
        )

    def _hops_to(self, goal: Goal) -> dict[Spot, int]:
        """From each square, round what is solid and heedless of what moves."""
        columns = range(COLUMNS) if goal.column is None else (goal.column,)
        numbers = range(goal.row, self._top + 1) if goal.column is None else (goal.row,)
        queue = [(column, number) for number in numbers for column in columns]
        hops = dict.fromkeys(queue, 0)
        for spot in queue:
            cell, leapt = self._land.holds(spot), one_way(self._land.at(spot[1]))
            if leapt or cell not in rows.SOLID + rows.DROP:
                for across, up in STEPS.values():
                    near = (spot[0] + across, spot[1] + up)
                    shown = 0 <= near[0] < COLUMNS and self._land.base <= near[1] <= self._top
                    if shown and near not in hops:
                        hops[near] = hops[spot] + 1
                        queue.append(near)
        return hops

    def _distance(self, pose: Pose, goal: Goal, hops: dict[Spot, int]) -> int:
        slot, number = pose.spot
        column = rows.x_at(self._land.at(number), slot, pose.tick) // CELL
        to_go = hops.get((column, number), COLUMNS) * (8 + self._breath)
        return max(to_go, goal.not_before - pose.tick)

    def _options(self, pose: Pose) -> list[tuple[int, Pose]]:
        tick, spot, facing, ready_at, landed = pose
        land, found = self._land, []
        row = land.at(spot[1])
        lingers = row.sort != LEDGE or tick + _WAIT - landed < rows.CRUMBLE - 2 * self._margin
        if lingers and self._safe(spot, tick, tick + _WAIT + 2):
            found.append((0, Pose(tick + _WAIT, spot, facing, ready_at, landed)))
        for button in (UP, LEFT, RIGHT, DOWN, ACTION):
            if not self._may_press(pose, button):
                continue
            aimed = aim(land, spot, facing, button, tick)
            if aimed is None:
                free = tick + 8 + self._breath
                if self._worth_facing(pose, button) and self._safe(spot, tick, free + 2):
                    found.append((button, Pose(free, spot, button, ready_at, landed)))
                continue
            target, way, lasts = aimed
            if lasts == LEAP and tick < ready_at:
                continue
            free, sideways = tick + lasts + self._breath, target[1] == spot[1]
            enters = tick + (1 if sideways else LEAP - 2 if lasts == LEAP else 4)
            if not self._safe(target, enters, free + 2):
                continue
            if sideways and not self._safe(spot, tick, tick + 5):
                continue
            if not sideways and not self._sure_footed(pose, button, target, enters, free):
                continue
            smashes = land.holds(target) in rows.SMASHABLE
            ready = tick + RECHARGE + self._margin if lasts == LEAP and not smashes else ready_at
            found.append((button, Pose(free, target, way, ready, tick + lasts)))
        return found

    def _may_press(self, pose: Pose, button: int) -> bool:
        number = pose.spot[1]
        if button == ACTION:
            return self._land.base < number <= self._top - 2
        return self._land.base <= number + STEPS[button][1] <= self._top

    def _worth_facing(self, pose: Pose, button: int) -> bool:
        if button in (UP, ACTION, pose.facing):
            return False
        ahead = beside(self._land, pose.spot, *STEPS[button], pose.tick)
        return ahead is not None and self._land.holds(ahead) in rows.SMASHABLE

    def _sure_footed(self, pose: Pose, button: int, target: Spot, enters: int, free: int) -> bool:
        """To or from a moving row, a press a little early or late must do as well."""
        speed = max(
            row.speed or 16 if row.sort >= RIDE else 0
            for row in (self._land.at(pose.spot[1]), self._land.at(target[1]))
        )
        if not speed:
            return True
        slack = self._margin * 12 // speed
        for tick in (pose.tick - slack, pose.tick + slack):
            aimed = aim(self._land, pose.spot, pose.facing, button, tick)
            if aimed is None or aimed[0][1] != target[1]:
                return False
            if aimed[0] != target and not self._safe(aimed[0], enters, free + 2):
                return False
        return True

    def _unmarked(self, spot: Spot, first: int, last: int) -> bool:
        throw = self._throw
        if throw is None:
            return True
        slack = 3 + self._margin
        if spot == throw.spot and first - slack <= throw.lands <= last + slack:
            return False
        lit = throw.rest if throw.what == "dynamite" else None
        if lit and first - slack <= throw.lands + FUSE <= last + slack:
            return abs(spot[1] - lit[1]) > 1 or abs(spot[0] - lit[0]) > 1
        return True

    def _safe(self, spot: Spot, first: int, last: int) -> bool:
        if self._throw and not self._unmarked(spot, first, last):
            return False
        slot, number = spot
        row, margin = self._land.at(number), self._margin
        if row.sort == GROUND:
            return True
        if row.sort == LANE:
            # Like a person it judges by distance, but it respects what comes with a bell.
            reach = REACH + (margin if row.speed < 48 else margin * row.speed // 16)
            return not rows.sweeps(row, slot * CELL + CELL // 2, reach, first, last + self._tail)
        if row.sort == LEDGE:
            return row.cells[slot] != rows.DROP
        span = last + self._tail - first + 2 * margin
        if row.sort == TIMED:
            beat = rows.strike_beat(row, slot, first - margin)
            return beat >= rows.STRIKE and beat + span < row.period
        if not all(
            margin < rows.x_at(row, slot, t) < WIDTH - margin for t in (first - 3, last + 4)
        ):
            return False
        if row.sort != RIDE:
            return True
        deck = rows.deck_at(row, slot)
        if deck < 0 or row.kind != "log":
            return deck >= 0
        beat = rows.log_beat(row, deck, first - margin)
        return beat >= rows.LOG_UNDER and beat + span < rows.LOG_CYCLE
