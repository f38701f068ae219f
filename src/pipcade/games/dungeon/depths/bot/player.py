"""Picks a column to work on, walks there between the marks, and fires."""

from collections import deque
from typing import Literal

from pipcade.engine import ACTION, LEFT, RIGHT, UP, sign

from ...hero import stride_of
from ...levels import BEAT, BLOCK_WIDTH, BOLT_SPEED, CHOICE_GUARD, DROP_EVERY, MUZZLE
from ...rules import GO_HOME, GO_ON
from ...state import PLAYING, SHIELDED, Block
from .. import gear
from ..floors import NOTCHES, PULSE, REST, SHIELD_OPENING, SPILLS, TOPPLE_TICKS
from ..state import KEYSTONE, MOSS, Door, armoured, hatted, in_the_way, lowest
from .footwork import Footwork
from .sight import Sight

Greed = Literal["none", "bold", "all"]
Doors = Literal["wise", "lesser", "better", "left"]

FAVOURITES = (
    *("redline", "arc", "ember", "frost", "coolant", "pierce", "drone", "vent", "split", "twin"),
    *("powder", "hourglass", "boots", "jack", "lens", "helmet", "core", "ruby", "midas"),
)
# Ticks of headroom that it keeps in hand when it goes for relics.
_RESERVE = {"none": 10**6, "bold": 40 * 60, "all": 25 * 60}
# How many ticks before a blow it means to be off the tile.
_DARING = PULSE // 2  # the middle of the moment that pays
_WARY = 20  # of a toppling column, which kills
_TAP = 3
_THINK_EVERY = 4


class Bot:
    """Without a `gun` it takes them in turn, by the first room's doors."""

    def __init__(
        self,
        delay: int,
        greed: Greed = "bold",
        gun: str = "",
        doors: Doors = "wise",
        favourites: tuple[str, ...] = FAVOURITES,
        descents: int = 1,
    ) -> None:
        self._delay, self._greed, self._gun, self._doors = delay, greed, gun, doors
        self._favourites, self._descents = favourites + FAVOURITES, descents
        # The slower its hands, the more room it gives them.
        self._nerve = max(_DARING, (delay - 9) // 2)
        self._script: deque[int] = deque()
        self._entered_at = -1
        self._column = 0  # where its steps so far will leave it
        self._stepped_at = 0
        self._door = 0

    def decide(self, sight: Sight) -> int:
        if not self._script:
            if sight.phase == PLAYING:
                self._script.extend(self._play(sight))
            else:
                self._script.extend(self._choose(sight))
        return self._script.popleft()

    def _choose(self, sight: Sight) -> list[int]:
        if not sight.choice:
            return [0]
        way = (
            sight.choice.cards.index(self._card(sight, sight.choice.cards)) - sight.choice.selected
        )
        button = RIGHT if way > 0 else LEFT if way < 0 else ACTION
        return [0] * (CHOICE_GUARD + self._delay) + [button] * _TAP + [0] * 2 * self._delay

    def _card(self, sight: Sight, cards: tuple[str, ...]) -> str:
        if GO_HOME in cards:
            return GO_ON if sight.kit.descent + 1 < self._descents else GO_HOME
        if cards == gear.GUNS:
            return self._gun or cards[sum(block.hits for block in sight.blocks if block) % 3]
        wanted = self._favourites
        if sight.prices:
            cards = tuple(c for c, price in zip(cards, sight.prices) if price <= sight.kit.purse)
            wanted = (gear.WINCH, *wanted[:4], gear.LEAVE)
        return next(card for card in wanted if card in cards)

    def _play(self, sight: Sight) -> list[int]:
        if sight.room.entered_at != self._entered_at:
            self._entered_at, self._column = sight.room.entered_at, sight.hero.goal
            self._door = self._pick_door(sight)
        if sight.tick - self._stepped_at > 2 * self._delay:
            self._column = sight.hero.goal  # in case a step was lost
        column, now = self._column, sight.tick + self._delay
        goal, button = self._errand(sight, now)
        way, pace = sign(goal - column), BLOCK_WIDTH // stride_of(sight.kit.upgrades)
        wait = _THINK_EVERY
        dangers = self._dangers(sight)
        if dangers:
            feet = Footwork(dangers, pace)
            if way and not feet.can_step(column, way, now):
                way = 0
            if not way and not feet.can_wait(column, now + wait):
                wait = 1
                if not feet.can_wait(column, now + wait):
                    ways = (1, -1) if goal > column or (goal == column and column < 4) else (-1, 1)
                    safe = [side for side in ways if feet.can_step(column, side, now)]
                    way = safe[0] if safe else feet.least_bad(column)
        if not way:
            held = button if goal == column else self._trigger(sight, column, now, False)
            return [held] * wait
        self._column, self._stepped_at = min(8, max(0, column + way)), sight.tick
        # The charged gun charges on the way, unless it might go off under a keystone.
        keystones = any(block and block.kind == KEYSTONE for block in sight.blocks)
        held = ACTION if sight.kit.gun == gear.CHARGED and button == ACTION and not keystones else 0
        return [held | (RIGHT if way > 0 else LEFT)] * _TAP + [held] * (pace - _TAP)

    def _dangers(self, sight: Sight) -> dict[int, tuple[int, int]]:
        dangers = {mark.column: (mark.at - self._nerve, mark.until) for mark in sight.room.marks}
        if not hatted(sight.kit, sight.room):
            nerve = max(_DARING, (self._delay - 7) // 2, SPILLS[sight.room.floor][-1][0] - PULSE)
            nerve = _WARY if self._greed == "none" else nerve
            for block in sight.blocks[-9:]:
                if block and block.due and block.kind == KEYSTONE:
                    first, last = dangers.get(block.column, (block.due, block.due))
                    dangers[block.column] = (
                        min(first, block.due - nerve),
                        max(last, block.due + _WARY),
                    )
        return dangers

    def _pick_door(self, sight: Sight) -> int:
        doors = sight.room.doors
        if len(doors) == 1 or self._doors == "lesser":
            return 0
        if self._doors == "left":
            return int(doors[1].column < doors[0].column)
        tired = _headroom(sight) < (50 if doors[0].prize == REST else 35) * 60
        return 1 if self._doors == "better" or not tired else 0

    def _errand(self, sight: Sight, now: int) -> tuple[int, int]:
        """The column to be in, and the button to hold there."""
        room, column = sight.room, self._column
        door: Door = room.doors[self._door]
        above = lowest(sight.blocks, column)
        spilling = above and above.kind == KEYSTONE and now < above.due
        if spilling and self._greed != "none":
            return column, 0
        if door.opened_at < 0:
            targets = [
                block
                for block in in_the_way(room, sight.blocks, door)
                if not (block.due or armoured(room, block))
            ]
        else:
            spare = _headroom(sight) - _RESERVE[self._greed]
            targets = [
                block
                for block in sight.blocks
                if block and block.relic and not block.due and _cost(sight, block, column) < spare
            ]
            if not targets:
                return min(max(column, door.column), door.column + door.width - 1), UP
        if not targets:
            return column, 0
        goal = min(targets, key=lambda block: _rank(sight, block, column)).column
        return goal, self._trigger(sight, goal, now, True) if goal == column else ACTION

    def _trigger(self, sight: Sight, column: int, now: int, wanted: bool) -> int:
        block = lowest(sight.blocks, column)
        if not block or block.due or armoured(sight.room, block):
            return 0
        if block.kind == KEYSTONE:
            return ACTION if wanted and not sight.room.marks and now // 8 % 2 else 0
        if block.kind == SHIELDED and sight.kit.gun == gear.QUICK:
            flight = (MUZZLE - sight.roof.y(now) - 20 * block.row - 20) // BOLT_SPEED
            return ACTION if (now + flight + 2) % BEAT < SHIELD_OPENING else 0
        return ACTION


def _headroom(sight: Sight) -> int:
    """Ticks until the last drop."""
    return (NOTCHES - 1 - sight.roof.notch) * DROP_EVERY + sight.roof.drop_at - sight.tick


def _cost(sight: Sight, relic: Block, column: int) -> int:
    """A rough count of the ticks that it takes to fetch."""
    stack = sight.blocks[relic.row * 9 + relic.column :: 9]
    if stack[-1] and stack[-1].kind == KEYSTONE:
        return 24 * abs(relic.column - column) + TOPPLE_TICKS
    return 24 * abs(relic.column - column) + 15 * sum(block.hits for block in stack if block)


def _rank(sight: Sight, block: Block, column: int) -> int:
    """The nearest first, but moss last, since it grows back."""
    foot = lowest(sight.blocks, block.column)
    mossy = foot is not None and foot.kind == MOSS and foot.row == block.row == 0
    return abs(block.column - column) + 3 * (mossy and not sight.room.guarded)
