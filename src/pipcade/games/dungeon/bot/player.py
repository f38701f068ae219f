"""Chooses one errand after another, and looks again after each."""

from collections import deque
from typing import Literal

from pipcade.engine import ACTION, LEFT, RIGHT

from ..levels import (
    BLOCK_HEIGHT,
    BOOTS,
    CHOICE_GUARD,
    COLUMNS,
    COOLANT,
    FLOOR,
    HELMET,
    HERO_HEIGHT,
    LENS,
    PIERCE,
    TUNER,
)
from ..rules import GO_HOME, GO_ON
from ..state import BOMB, LOOSE, Block, ceiling_at, centre_of, column_at, doom_of
from .errand import Errand
from .sight import Sight

Greed = Literal["none", "bold", "all"]

FAVOURITES = (COOLANT, LENS, PIERCE, BOOTS, TUNER, HELMET)
_LOOK = 4  # ticks for a late finger to land before the next look
_MARGIN = 10  # a bold player goes for a relic that leaves this many ticks in hand
_DETOUR = 100  # or this many, if a block will fall across the way


class Bot:
    """Greed is "none", "all" (every relic, whatever the clock says) or "bold" (those that fit).

    Like people, it will not walk away from a relic that it has started on.
    """

    def __init__(
        self,
        delay: int,
        greed: Greed = "bold",
        favourites: tuple[str, ...] = FAVOURITES,
        endless: bool = False,
    ) -> None:
        self._delay = delay
        self._greed = greed
        self._favourites = (GO_ON if endless else GO_HOME, *favourites)
        self._script: deque[int] = deque()
        self._prize: tuple[int, int] | None = None

    def decide(self, sight: Sight) -> int:
        if not self._script:
            self._script.extend(self._play(sight) if sight.playing else self._choose(sight))
        return self._script.popleft()

    def _choose(self, sight: Sight) -> list[int]:
        self._prize = None
        if not sight.cards:
            return [0]
        liked = [card for card in self._favourites if card in sight.cards] or [sight.cards[0]]
        way = sight.cards.index(liked[0]) - sight.selected
        button = RIGHT if way > 0 else LEFT if way < 0 else ACTION
        return [0] * 2 * CHOICE_GUARD + [button] * 3 + [0] * (self._delay + _LOOK)

    def _play(self, sight: Sight) -> list[int]:
        walking = sight.x != centre_of(column_at(sight.x))
        if walking or any(block.due and block.kind == BOMB for block in sight.blocks):
            return [0]
        path = [block for block in sight.blocks if 0 <= block.column - sight.door < sight.plan.path]
        errands = self._clear(sight, path) if path else self._loot(sight)
        for errand in errands:
            if errand.is_safe(linger=2 * self._delay):
                return errand.script(self._delay + _LOOK)
        return self._shelter(sight)

    def _clear(self, sight: Sight, path: list[Block]) -> list[Errand]:
        """Bombs first, since they do the work of several shots, then the nearest block."""
        here = column_at(sight.x)
        shaking = [block.column for block in path if block.due]
        targets = [block for block in path if block.column not in shaking]
        targets.sort(key=lambda block: (block.kind != BOMB, abs(block.column - here), block.row))
        falling = [faller.column for faller in sight.fallers]
        stops = [_first_stop(sight, block) for block in targets if block.column not in falling]
        return [self._dig(sight, block) for block in stops]

    def _loot(self, sight: Sight) -> list[Errand]:
        relics = [block for block in sight.blocks if self._covets(sight, block)]
        started = [block for block in relics if (block.column, block.row) == self._prize]
        trips = []
        for block in started or relics:
            trip = self._dig(sight, block)
            trip.now = max(trip.now, trip.seen) + self._delay + _LOOK
            trip.leave()
            fits = trip.now + (_MARGIN if trip.is_safe() else _DETOUR) <= _crushed_at(sight)
            if fits or started or self._greed == "all":
                trips.append((trip.now, block))
        if trips:
            block = min(trips, key=lambda trip: trip[0])[1]
            if any(other.due and other.column == block.column for other in sight.blocks):
                return []
            self._prize = (block.column, block.row)
            return [self._dig(sight, block)]
        errand = Errand(sight, self._delay)
        errand.leave()
        return [errand]

    def _covets(self, sight: Sight, block: Block) -> bool:
        headbutt = block.kind == LOOSE and HELMET in sight.upgrades and not block.due
        return self._greed != "none" and (block.relic or headbutt)

    def _dig(self, sight: Sight, block: Block) -> Errand:
        errand = Errand(sight, self._delay)
        errand.dig(block)
        return errand

    def _shelter(self, sight: Sight) -> list[int]:
        """Wait for a block to fall, in the nearest place where it will not."""
        here = column_at(sight.x)
        for column in sorted(range(COLUMNS), key=lambda column: abs(column - here)):
            errand = Errand(sight, self._delay)
            errand.walk(column)
            if errand.is_safe(linger=3 * self._delay):
                return errand.script(_LOOK + (self._delay if column != here else 0))
        return [0]


def _first_stop(sight: Sight, target: Block) -> Block:
    """There is other work to do while a loose block under the target comes down."""
    lowest = next(block for block in sight.blocks if block.column == target.column)
    return lowest if lowest.kind == LOOSE else target


def _crushed_at(sight: Sight) -> int:
    clock = doom_of(sight.plan)
    while ceiling_at(sight.plan, clock) + 2 * BLOCK_HEIGHT <= FLOOR - HERO_HEIGHT:
        clock += 1
    return clock
