"""A search through squares and ticks, done on whole sets at once.

A set of moments (a square at a tick) is one integer with a bit for each. Shifting it moves every
moment by the same hop, so a round of the search costs a few operations whatever its size.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from pipcade.engine import ACTION, DOWN, LEFT, RIGHT, UP

from ..grid import COLUMNS, GATE, PASTURE, PEN, STEPS, WIDTH, x_of
from ..levels import CHARGE, HOP, MUDDY_HOP
from ..rules import LANDING
from ..traffic import LOOKOUT, REACH
from .sight import Motion, RowSight, Sight, Square

Move = tuple[int, int, int]  # its button, the moments when it may begin, and its shift

HORIZON = 200  # ticks
_SPAN = HORIZON + 32  # bits a square: the spare ones catch hops that end past the horizon
_ALWAYS = (1 << HORIZON) - 1

# For each length of hop: the last tick in the old row and the first in the new one.
_CROSSING = {HOP: (1, 4), MUDDY_HOP: (9, 14)}


def _base(square: Square) -> int:
    # A spare column keeps a hop off one side from coming in at the other.
    return (square[1] * (COLUMNS + 1) + square[0]) * _SPAN


def moment(square: Square, tick: int) -> int:
    return 1 << _base(square) + tick


def _always(squares: Iterable[Square]) -> int:
    return sum(_ALWAYS << _base(square) for square in squares)


def _shifted(moments: int, by: int) -> int:
    return moments << by if by >= 0 else moments >> -by


def _throughout(moments: int, first: int, last: int) -> int:
    """The moments from which every tick from `first` to `last` later is in the set."""
    covered = 1
    while covered <= last - first:
        reach = min(covered, last - first + 1 - covered)
        moments &= moments >> reach
        covered += reach
    return moments >> first


_PEN = _always((column, PEN) for column in range(COLUMNS))
_ARENA = _always((column, row) for column in range(COLUMNS) for row in range(PASTURE))
_GRASS = _always((column, PASTURE) for column in GATE)
_LAST_TICK = sum(moment((c, r), HORIZON - 1) for c in range(COLUMNS) for r in range(PASTURE))
_HAVENS = _PEN | _GRASS | _LAST_TICK


@cache
def _travel(motion: Motion) -> list[int]:
    """How far a row will have gone by each tick."""
    travel = [motion.speed * tick >> 4 for tick in range(HORIZON)]
    begins, ends = max(0, -motion.beat), motion.lasts - motion.beat
    for tick in range(begins, HORIZON if motion.surge else 0):
        travel[tick] += motion.surge * (min(tick, ends) - begins) // motion.lasts
    return travel


@lru_cache(maxsize=100_000)
def _swept(motion: Motion, first: int, last: int, reach: int) -> int:
    """The moments of one row that come within `reach` of what is now `first` to `last` along it."""
    travel, moments = _travel(motion), 0
    for column in range(COLUMNS):
        spot = x_of(column) if motion.way > 0 else WIDTH - x_of(column)
        begins = bisect_left(travel, spot - last - reach)
        ends = bisect_right(travel, spot - first + reach)
        moments |= (1 << ends) - (1 << begins) << column * _SPAN
    return moments


@cache
def _whole_row(begins: int, ends: int) -> int:
    return sum((1 << ends) - (1 << begins) << column * _SPAN for column in range(COLUMNS))


def _danger(row: RowSight, margin: int, wary: int) -> int:
    """The moments of one row at which something comes within `margin` of a hit.

    For the first `wary` ticks, whatever is still out of sight is taken to be solid.
    """
    motion, reach = row.motion, REACH + margin
    steady = motion if motion.surge else Motion(motion.way, motion.speed)
    danger = _swept(steady, -10 * WIDTH, -LOOKOUT, reach) & _whole_row(0, wary)
    for x in row.places:
        at = x if motion.way > 0 else WIDTH - x
        danger |= _swept(steady, at, at, reach)
        if motion.spread:
            wide = _whole_row(max(0, -motion.beat), motion.lasts - motion.beat)
            danger |= _swept(steady, at, at, reach + motion.spread) & wide
    return danger


class Timetable:
    """When each square can be stood on and each hop made, in ticks from the one that was seen."""

    def __init__(self, sight: Sight, margin: int, wary: int, breath: int, gate_open: bool) -> None:
        self._breath = breath
        danger = _always(sight.barrels)
        for number, row in enumerate(sight.rows(), 1):
            danger |= _danger(row, margin, wary) << _base((0, number))
        safe = _ARENA & ~danger | (_GRASS if gate_open else 0)
        self._safe = safe
        self._hops: list[Move] = []
        self._charge: list[Move] = []
        mud = _always(sight.mud)
        for lasts, ground in ((HOP, ~mud), (MUDDY_HOP, mud)) if mud else ((HOP, -1),):
            out, into = _CROSSING[lasts]
            # Going sideways he is in the row all the time, between the two squares.
            for buttons, leaves, enters in (((LEFT, RIGHT), into, out), ((UP, DOWN), out, into)):
                here = _throughout(safe, 0, leaves) & ground
                there = _throughout(safe, enters, lasts + breath)
                for button in buttons:
                    step = _base(STEPS[button])
                    self._hops.append(
                        (button, here & _shifted(there, -step), step + lasts + breath)
                    )

    def allow_charge(self, square: Square, rows: int) -> None:
        """Add the one charge that he has, from the square that he is on."""
        step, lasts = _base((0, rows)), CHARGE + self._breath
        there = _shifted(_throughout(self._safe, LANDING, lasts), -step)
        self._charge = [(ACTION, _always([square]) & there, step + lasts)]

    def plan(self, square: Square, tick: int, goal: Square | None) -> list[tuple[int, int]] | None:
        """The (tick, button) presses that reach the goal soonest and leave a way to live on.

        A goal of None is the pasture.
        """
        rounds = list(self._rounds(moment(square, tick), self._hops + self._charge))
        for end in self._arrivals(rounds[-1], goal):
            if self._lives_on(end):
                return self._presses(rounds, end)
        return None

    def escape(self, square: Square, tick: int) -> list[tuple[int, int]] | None:
        """The fewest presses that stay alive."""
        rounds = []
        for reached in self._rounds(moment(square, tick), self._hops + self._charge):
            rounds.append(reached)
            if ends := reached & _LAST_TICK:
                return self._presses(rounds, ends & -ends)
        return None

    def _waited(self, moments: int) -> int:
        """With every later tick that standing still reaches. A carry runs along the safe bits."""
        safe = self._safe
        moments &= safe
        return ((safe + moments) ^ safe | moments) & safe

    def _rounds(self, origin: int, moves: list[Move]) -> Iterator[int]:
        """What can be reached with no hop, with one, with two, until nothing is added."""
        reached, before = self._waited(origin), -1
        while reached != before:
            yield reached
            before = reached
            for _, begins, shift in moves:
                reached |= _shifted(before & begins, shift)
            reached = self._waited(reached)

    def _arrivals(self, reached: int, goal: Square | None) -> list[int]:
        """The first moment of each spell that can be spent on the goal, soonest first."""
        firsts = reached & ~(reached << 1) & (_always([goal]) if goal else _GRASS)
        found = []
        while firsts:
            found.append(firsts & -firsts)
            firsts &= firsts - 1
        return sorted(found, key=lambda end: end.bit_length() % _SPAN)

    def _lives_on(self, origin: int) -> bool:
        return any(reached & _HAVENS for reached in self._rounds(origin, self._hops))

    def _presses(self, rounds: list[int], end: int) -> list[tuple[int, int]]:
        """Walk back from the end, making each hop as early as it can be made."""
        presses = []
        depth = next(depth for depth, reached in enumerate(rounds) if reached & end)
        while depth:
            depth -= 1
            # The spell on this square that leads up to `end`.
            gaps = ~self._safe & (end - 1)
            spell = (end << 1) - (1 << gaps.bit_length())
            options = []
            for button, begins, shift in self._hops + self._charge:
                if starts := _shifted(spell, -shift) & begins & rounds[depth]:
                    first = starts & -starts
                    options.append(((first.bit_length() - 1) % _SPAN, button, first))
            tick, button, end = min(options)
            presses.append((tick, button))
            while depth and rounds[depth - 1] & end:
                depth -= 1
        return presses[::-1]
