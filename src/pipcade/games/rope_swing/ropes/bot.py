"""A player who pictures a few ways to let go, and takes the quickest that leaves room for error."""

from collections import deque
from dataclasses import dataclass

from pipcade.engine import ACTION

from . import motion
from .motion import FLYING, HANGING, STANDING, SUNK, Child, move
from .rules import World, apple_at
from .things import FINE, HIGH, LINE, WIDTH, Thing

_STRIDE = 4  # ticks between the moments that it weighs
_REGRIP = 8  # ticks from letting go to holding again
_PACE = 3 * FINE  # what a tick is worth, in distance
_APPLE = 600 * FINE
_SPLASH = -10_000 * FINE
_BACKSWING = 300 * FINE
_HORIZON = 150


@dataclass(frozen=True)
class Sight:
    tick: int  # stands for the phase of whatever moves
    child: Child
    things: tuple[Thing, ...]  # those that show


def look(world: World) -> Sight:
    edge = world.camera // FINE + WIDTH
    showing = (t for t in world.things if t.x - (t.size // 2 if t.kind > LINE else 0) < edge + 20)
    return Sight(world.tick, world.child, tuple(showing))


class Bot:
    """Its plan is to hold, except from one tick until another."""

    greedy = False

    def __init__(self, delay: int) -> None:
        self._sent = deque([False] * delay)  # decided, and not yet seen
        self._expected: deque[Child] = deque()  # now, and after each of those
        self._loose = range(0)
        self._review = 0  # the tick on which to think again
        self._furthest = 0
        self._left: Thing | None = None  # the last hold that it chose to leave, and when
        self._left_at = 0
        self._origin = 0  # worths are counted from here

    def decide(self, sight: Sight) -> int:
        things, expected = sight.things, self._expected
        tick = sight.tick + len(self._sent)
        if not expected or expected[0] != sight.child:
            self._foresee(sight)
        child = expected[-1]
        if things and things[-1].x > self._furthest:
            self._furthest = things[-1].x
            if self._furthest - child.x // FINE < 280:
                self._review = 0
        if child.stance != SUNK and (tick >= self._review or child.events & _NEWS):
            self._plan(child, things, tick)
        held = child.stance != SUNK and tick + 1 not in self._loose
        if child.stance == HANGING and not held:
            self._left, self._left_at = child.hold, tick
        self._sent.append(held)
        self._sent.popleft()
        expected.append(move(child, things, tick + 1, held))
        expected.popleft()
        return ACTION if held else 0

    def _foresee(self, sight: Sight) -> None:
        """Things have not gone as it meant them to, so it looks ahead afresh."""
        old = self._expected[-1] if self._expected else None
        self._expected.clear()
        self._expected.append(child := sight.child)
        # A finger that is slow to lift will still lift.
        overdue = child.stance == HANGING and child.hold is self._left and sight.tick >= self._left_at
        for ahead, held in enumerate(self._sent, 1):
            held = held and not (overdue and ahead == 1 and sight.tick < self._left_at + 20)
            self._expected.append(child := move(child, sight.things, sight.tick + ahead, held))
        if old != child:
            self._review = min(self._review, sight.tick + len(self._sent) + 2)

    def _plan(self, child: Child, things: tuple[Thing, ...], tick: int) -> None:
        x = child.x // FINE
        things = tuple(thing for thing in things if thing.x > x - 60 - 4 * thing.size or thing == child.hold)
        self._review, self._origin = tick + _HORIZON, child.x - _PACE * tick
        if child.stance == HANGING:
            self._plan_release(child, things, tick)
            return
        # In the air or on a floor, the only question is how long to wait before holding.
        soonest = max(0, self._loose.start + _REGRIP - tick - 1) if child.stance == FLYING else 0
        waits = [soonest + wait for wait in ((0, 14, 30, 60) if child.stance == FLYING else (0, 8, 16, 28, 44))]
        worths = [self._worth(child, things, tick, wait) for wait in waits]
        wait = waits[worths.index(max(worths))]
        if child.stance == STANDING and max(worths) < _SPLASH // 2:
            wait, self._review = _HORIZON, tick + 20
        self._loose = range(min(self._loose.start, tick), tick + 1 + wait)

    def _plan_release(self, child: Child, things: tuple[Thing, ...], tick: int) -> None:
        assert child.hold
        options: list[tuple[int, int, int]] = []  # worth, tick and wait
        bonus, now = 0, tick
        while now < tick + _HORIZON and child.stance == HANGING:
            if (now - tick) % _STRIDE == 0 and _is_worth_weighing(child, now):
                waits = (_REGRIP, 26, 44) if self.greedy else (_REGRIP,)
                worth, wait = max((self._worth(child, things, now, w), -w) for w in waits)
                options.append((worth + bonus, now, -wait))
            elif options and child.vx <= 0:
                break
            now += 1
            child = move(child, things, now, True)
            if self.greedy and apple_at(child, things):
                bonus = _APPLE
        if child.stance == FLYING:  # the hold has ended, or given way
            options += [(self._worth(child, things, now, 0) + bonus, now + 12, 0)] * 2
        self._loose, self._review = range(0), now
        best = _SPLASH // 2 if child.stance == HANGING else 2 * _SPLASH
        for at, (worth, when, wait) in enumerate(options):
            worth -= self._risk(options, at)
            if worth > best and options[at][0] > _SPLASH // 2:
                best, self._loose = worth, range(when + 1, when + 1 + wait)
                self._review = when + _HORIZON

    def _risk(self, options: list[tuple[int, int, int]], at: int) -> int:
        """What it would cost to be a little early or late."""
        risk = 0
        for off, cost in ((-2, 40), (-1, 160), (1, 160), (2, 40)):
            if not 0 <= at + off < len(options) or options[at + off][0] < _SPLASH // 2:
                risk += cost * FINE
        return risk

    def _worth(self, child: Child, things: tuple[Thing, ...], tick: int, wait: int) -> int:
        """Of holding again after `wait` ticks, judged part way up the next swing."""
        left, bonus, start = child.hold, 0, child.x
        for now in range(tick + 1, tick + _HORIZON):
            child = move(child, things, now, now > tick + wait)
            hold = child.hold
            if child.stance == SUNK:
                return _SPLASH
            if self.greedy and not bonus and apple_at(child, things):
                bonus = _APPLE
            if child.events & motion.LANDED:
                break
            if hold and child.events & motion.BOUNCED and hold.x + 120 > self._furthest:
                break  # what follows does not show yet
            if child.stance == HANGING and hold:
                if left and hold.x <= left.x and child.x > start and hold.kind != LINE:
                    return _SPLASH // 2 - 1 + (hold is left)
                if self.greedy and hold.y <= HIGH:
                    bonus = _APPLE
                if child.vx < 0:
                    bonus -= _BACKSWING * (8 if hold.kind in motion.GRIPS else 1)
                    break
                if 2 * (child.x - hold.x * FINE) > child.y - hold.y * FINE:
                    break
        return child.x + 50 * child.vx - _PACE * now + bonus - self._origin


_NEWS = motion.CAUGHT | motion.LANDED | motion.BOUNCED | motion.BUMPED | motion.BROKE


def _is_worth_weighing(child: Child, tick: int) -> bool:
    assert child.hold
    return child.vx > 100 and child.x > (child.hold.x - 16) * FINE


class Greedy(Bot):
    """Goes out of its way for apples."""

    greedy = True
