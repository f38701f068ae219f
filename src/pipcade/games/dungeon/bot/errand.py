"""An errand: a few seconds of button presses, worked out ahead against the room's clock."""

from math import isqrt

from pipcade.engine import ACTION, LEFT, RIGHT, UP, clamp

from ..hero import shot_heat, stride_of
from ..levels import (
    BEAT,
    BLAST_HITS,
    BLOCK_HEIGHT,
    BLOCK_WIDTH,
    BOLT_SPEED,
    COLUMNS,
    DROP_EVERY,
    DROP_TICKS,
    FLOOR,
    FUSE_TICKS,
    HEAT_LIMIT,
    HELMET,
    MUZZLE,
    PIERCE,
    REFIRE,
    SHAKE_TICKS,
)
from ..state import BOMB, LOOSE, SHIELDED, STONE, Block, ceiling_at, column_at
from .sight import Sight

_TAP = 3
_HEAT_MARGIN = 3
_SHIELD_MARGIN = 1
_BERTH = 10  # ticks of daylight between the hero and a falling block


class Errand:
    """Times are on the room's clock, and are when the presses will reach the game."""

    def __init__(self, sight: Sight, delay: int) -> None:
        self._sight = sight
        self.begins = self.now = self.seen = sight.clock + delay + 1
        self.column = column_at(sight.x)
        self._taps: list[tuple[int, int]] = []
        self._stays = [(self.column, self.now)]
        self._cool_at = sight.clock + sight.heat
        self._ready_at = sight.clock + sight.jammed_for
        self._perils = self._foresee()

    def script(self, pause: int) -> list[int]:
        """The buttons for each tick, until the last result can be seen and `pause` more."""
        held = [0] * (max(self.now, self.seen) - self.begins + pause)
        for when, button in self._taps:
            for tick in range(when - self.begins, min(len(held), when - self.begins + _TAP)):
                held[tick] |= button
        return held

    def is_safe(self, linger: int = 0) -> bool:
        """Whether no block falls on the way, nor at the end of it for `linger` ticks."""
        if HELMET in self._sight.upgrades:
            return True
        step = BLOCK_WIDTH // stride_of(self._sight.upgrades)
        leaves = [since + step for _, since in self._stays[1:]] + [self.now + linger]
        return not any(
            column == struck and since <= last and first <= until
            for (column, since), until in zip(self._stays, leaves, strict=True)
            for struck, first, last in self._perils
        )

    def walk(self, column: int) -> None:
        while self.column != column:
            way = 1 if column > self.column else -1
            self.column += way
            self._taps.append((self.now, RIGHT if way > 0 else LEFT))
            self._stays.append((self.column, self.now))
            self.now += BLOCK_WIDTH // stride_of(self._sight.upgrades)

    def leave(self) -> None:
        door = self._sight.door
        self.walk(clamp(self.column, door, door + self._sight.plan.path - 1))
        self.now = max(self.now, self.seen)
        self._taps.append((self.now, UP))
        self.now += _TAP

    def dig(self, target: Block) -> None:
        """Destroy a block, and whatever is under it first."""
        dealt = 0  # to the upper block, by way of the lower
        for block in self._sight.blocks:
            if block.column != target.column or block.row < target.row:
                continue
            self.walk(block.column)
            if block.kind == LOOSE:
                self._bring_down(block, wait=block is not target)
            elif block.kind == BOMB:
                self._fire(block)
                self.now = self.seen = self.seen + FUSE_TICKS
                dealt = BLAST_HITS
                if any(other.kind == LOOSE for other in self._sight.blocks):
                    self.now += SHAKE_TICKS + 2 * _BERTH  # let whatever that shook free come down
            else:
                for _ in range(block.hits - dealt):
                    self._fire(block)
                if PIERCE in self._sight.upgrades and target.kind in (STONE, block.kind):
                    dealt = block.hits

    def _bring_down(self, block: Block, wait: bool) -> None:
        self._fire(block)
        peril = self._peril(block.column, block.row, self.seen + SHAKE_TICKS)
        if HELMET in self._sight.upgrades:
            self.now = self.seen = peril[2] - _BERTH  # stay, and headbutt it
            return
        self._perils.append(peril)
        risky = [column for column, _, last in self._perils if self.now < last < peril[2] + BEAT]
        havens = [column for column in range(COLUMNS) if column not in risky]
        door = self._sight.door + self._sight.plan.path // 2
        self.now += _BERTH // 2
        self.walk(min(havens, key=lambda at: (abs(at - block.column), abs(at - door))))
        if wait:
            self.now = peril[2] + 1

    def _fire(self, block: Block) -> None:
        sight = self._sight
        heat = shot_heat(sight.plan.heat, sight.upgrades)
        when = max(self.now, self._ready_at, self._cool_at + heat - HEAT_LIMIT + _HEAT_MARGIN)
        while block.kind == SHIELDED and not (
            _SHIELD_MARGIN <= self._lands(block, when) % BEAT < sight.opening - _SHIELD_MARGIN
        ):
            when += 1
        self._taps.append((when, ACTION))
        self._cool_at = max(self._cool_at, when) + heat
        self._ready_at = when + REFIRE
        self.seen = self._lands(block, when)
        self.now = when + _TAP

    def _lands(self, block: Block, fired: int) -> int:
        when = fired
        while MUZZLE - BOLT_SPEED * (when - fired) > self._underside(block.row, when):
            when += 1
        return when

    def _underside(self, row: int, clock: int) -> int:
        return ceiling_at(self._sight.plan, clock) + (row + 1) * BLOCK_HEIGHT

    def _foresee(self) -> list[tuple[int, int, int]]:
        """(column, from, until) for each block that is falling or soon will be."""
        sight = self._sight
        offset = sight.clock - sight.tick
        next_slam = ((max(0, sight.clock - DROP_TICKS)) // DROP_EVERY + 1) * DROP_EVERY + DROP_TICKS
        perils = [self._peril(faller.column, 0, faller.since + offset) for faller in sight.fallers]
        for block in sight.blocks:
            if block.kind == LOOSE:
                falls = block.due + offset if block.due else next_slam + SHAKE_TICKS
                perils.append(self._peril(block.column, block.row, falls))
        return perils

    def _peril(self, column: int, row: int, falls: int) -> tuple[int, int, int]:
        fall = isqrt(5 * max(0, FLOOR - self._underside(row, falls)))
        return column, falls, falls + fall + _BERTH
