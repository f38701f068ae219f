"""A player who pictures a few ways to let go, and takes the quickest that leaves room for error."""

from collections import deque
from functools import cache
from typing import NamedTuple

from pipcade.engine import ACTION

from . import motion
from .motion import FLYING, HANGING, STANDING, SUNK, Child, move
from .rules import World, apple_at
from .things import APPLE, DRAUGHT, FINE, GULL, HIGH, LINE, PAD, WIDTH, Thing, place

_STRIDE = 4  # ticks between the moments that it weighs
_MOST_MOMENTS = 14
_REGRIP = 8  # ticks from letting go to holding again
_HORIZON = 150  # ticks that it looks ahead
_NEWS = motion.CAUGHT | motion.LANDED | motion.BOUNCED | motion.BUMPED | motion.BROKE
# Ticks that it considers waiting before it holds.
_WAITS = {FLYING: (0, 14, 30, 60), STANDING: (0, 8, 16, 28, 44)}
_GREEDY_WAITS = (_REGRIP, 26, 44)
# What things are worth, in pixels gained.
_TICK, _APPLE, _BACKSWING, _DOUBT, _SPLASH = 3, 600, -300, -150, -10_000
_BUMP, _GOOD_ENOUGH = -150, -60
_MARGINS = ((-2, 50), (-1, 160), (1, 160), (2, 30))  # strides off, and the cost of a splash there


class Sight(NamedTuple):
    tick: int  # stands for the phase of whatever moves
    child: Child
    things: tuple[Thing, ...]
    edge: int  # the board's right side: what lies beyond it is not looked at


class Moment(NamedTuple):
    tick: int
    child: Child
    bonus: int  # for an apple taken on the way to it


def look(world: World) -> Sight:
    return Sight(world.tick, world.child, world.things, world.camera // FINE + WIDTH)


class Bot:
    """Its plan is always to hold, except for one span of ticks."""

    greedy = False

    def __init__(self, delay: int) -> None:
        self._sent = deque([False] * delay)  # decided, and not yet seen
        self._expected: deque[Child] = deque()  # now, and after each of those
        self._loose = range(0)
        self._review = 0  # the tick on which to think again
        self._left: tuple[Thing | None, int] = (None, 0)  # the hold that it last left, and when
        self._edge = 0
        self._origin = 0  # worths are counted from here
        self._blind = False  # it had too little in view to trust its plan

    def decide(self, sight: Sight) -> int:
        things, expected = sight.things, self._expected
        tick = sight.tick + len(self._sent)
        if not expected or expected[0] != sight.child:
            self._foresee(sight)
        child = expected[-1]
        curious = self._blind and sight.edge > self._edge + 24
        if child.stance != SUNK and (tick >= self._review or child.events & _NEWS or curious):
            self._plan(child, sight, tick)
        held = child.stance != SUNK and tick + 1 not in self._loose
        if child.stance == HANGING and not held:
            self._left = child.hold, tick
        self._sent.append(held)
        self._sent.popleft()
        expected.append(move(child, things, tick + 1, held))
        expected.popleft()
        return ACTION if held else 0

    def _foresee(self, sight: Sight) -> None:
        """Things have not gone as it meant them to, so it looks ahead afresh."""
        child, (left, when) = sight.child, self._left
        # A finger that is slow to lift will still lift.
        overdue = child.stance == HANGING and child.hold == left and 0 <= sight.tick - when < 20
        self._expected.clear()
        self._expected.append(child)
        for ahead, held in enumerate(self._sent, 1):
            child = move(
                child, sight.things, sight.tick + ahead, held and not (overdue and ahead == 1)
            )
            self._expected.append(child)
        self._review = min(self._review, sight.tick + len(self._sent) + 2)

    def _plan(self, child: Child, sight: Sight, tick: int) -> None:
        things = tuple(
            thing
            for thing in sight.things
            if thing.x + thing.size + 40 > child.x // FINE
            and thing.x - (thing.size // 2 if thing.kind > LINE else 40) < sight.edge
            and (self.greedy or thing.kind != APPLE)
        )
        self._edge, self._review, self._blind = sight.edge, tick + _HORIZON, False
        self._origin = child.x // FINE - _TICK * tick
        if child.stance == HANGING:
            self._choose_release(self._moments(child, things, tick), things)
            return
        # In the air or on a floor, the only question is how long to wait before holding.
        soonest = max(0, self._left[1] + _REGRIP - tick) if child.stance == FLYING else 0
        waits = [soonest + wait for wait in _WAITS[child.stance]]
        # A finger that is down may have caught something already, so it is slow to lift it.
        doubt = _DOUBT if self._sent and self._sent[-1] else 0
        worth, wait = max(
            (max(_SPLASH, self._worth(child, things, tick, wait) + doubt * (wait > 0)), -wait)
            for wait in waits
        )
        if worth == _SPLASH and child.stance == STANDING:
            wait, self._review = -_HORIZON, tick + 20
        self._blind |= worth == _SPLASH
        self._loose = range(tick, tick + 1 - wait)

    def _moments(self, child: Child, things: tuple[Thing, ...], tick: int) -> list[Moment]:
        """Those worth weighing on the next swing forwards."""
        hold, moments, bonus, now = child.hold, list[Moment](), 0, tick
        assert hold
        while now < tick + _HORIZON and child.stance == HANGING:
            if moments and (child.vx <= 0 or len(moments) == _MOST_MOMENTS):
                break
            if (now - tick) % _STRIDE == 0 and _is_worth_weighing(child, hold, now):
                moments.append(Moment(now, child, bonus))
            now += 1
            child = move(child, things, now, True)
            if self.greedy and apple_at(child, things):
                bonus = _APPLE
        self._review = now
        if hold.kind >= GULL and child.stance == FLYING:  # the ride's end needs no timing
            moments += [Moment(now, child, bonus)] * 3
        return moments

    def _choose_release(self, moments: list[Moment], things: tuple[Thing, ...]) -> None:
        @cache
        def weigh(at: int) -> tuple[int, int]:
            """The worth of letting go at a moment, and the wait that gives it."""
            if not 0 <= at < len(moments):
                return _SPLASH, 0
            tick, child, bonus = moments[at]
            waits = _GREEDY_WAITS if self.greedy else (_REGRIP,)
            worth, wait = max((self._worth(child, things, tick, w), -w) for w in waits)
            return worth + bonus * (worth > _SPLASH), -wait

        def judge(at: int) -> int:
            risk = sum(cost for off, cost in _MARGINS if weigh(at + off)[0] == _SPLASH)
            return weigh(at)[0] - risk

        # Mostly the gold arrows are right, and there is no need to weigh anything else.
        kicks = [motion.kick(one.child, one.tick) for one in moments]
        habit = kicks.index(max(kicks)) if any(kicks) else -1
        if self.greedy or min(weigh(habit + off)[0] for off in (0, -1, 1)) < _GOOD_ENOUGH:
            dry = [at for at in range(len(moments)) if weigh(at)[0] > _SPLASH]
            habit = max(dry, key=judge, default=-1)
            self._blind |= len(dry) < 3 or weigh(habit)[0] < _GOOD_ENOUGH
        self._loose = range(0)
        if habit >= 0:
            when = moments[habit].tick
            self._loose, self._review = range(when + 1, when + 1 + weigh(habit)[1]), when + _HORIZON

    def _worth(self, child: Child, things: tuple[Thing, ...], tick: int, wait: int) -> int:
        """Of holding again after `wait` ticks, judged part way up the next swing."""
        left, bonus, bumped, start = child.hold, 0, 0, child.x
        unsure = [one for one in things if one.kind in (PAD, DRAUGHT) and one.x + 160 > self._edge]
        for now in range(tick + 1, tick + _HORIZON):
            child = move(child, things, now, now > tick + wait)
            hold = child.hold
            if child.stance == SUNK:
                return _SPLASH
            if self.greedy and not bonus and apple_at(child, things):
                bonus = _APPLE
            if child.events & motion.BUMPED and not bumped:
                bumped = _BUMP
            if child.events & motion.LANDED:
                break
            if unsure and any(_is_lifted(child, thing) for thing in unsure):
                self._blind = True  # where this throws her does not show yet
                break
            if child.stance == HANGING and hold:
                if left and hold.x <= left.x and child.x > start and hold.kind != LINE:
                    return _SPLASH
                if self.greedy and hold.y <= HIGH:
                    bonus = _APPLE
                if child.vx < 0:
                    bonus += _BACKSWING * (8 if hold.kind in motion.GRIPS else 1)
                    break
                if 2 * (child.x - hold.x * FINE) > child.y - hold.y * FINE:
                    break
        return (child.x + 50 * child.vx) // FINE - _TICK * now + bonus + bumped - self._origin


class Greedy(Bot):
    """Goes out of its way for apples and the high line."""

    greedy = True


def _is_lifted(child: Child, thing: Thing) -> bool:
    if thing.kind == PAD:
        return child.hold == thing and not child.age
    return child.stance == FLYING and child.x // FINE > thing.x and child.vx > motion.RUN


def _is_worth_weighing(child: Child, hold: Thing, tick: int) -> bool:
    """Past the bottom of a swing, or near the end of a ride."""
    if hold.kind >= GULL:
        return child.x // FINE > hold.x + (hold.size if hold.kind == LINE else 280) - 50
    return child.vx > 100 and child.x > place(hold, tick, child.age)[0] - 8 * FINE
