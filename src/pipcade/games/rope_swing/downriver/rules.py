"""A stretch of Downriver: jetties, three lives, the chase and the stars."""

from dataclasses import dataclass, replace

from pipcade.engine import LOST, TICKS_PER_SECOND, WON, Pad, Result, Setup, seconds

from ..ropes import motion
from ..ropes.course import Piece
from ..ropes.rules import Tally, World, advance, arrive
from ..ropes.things import APPLE, FINE
from .stretches import STRETCHES, course, follow, reach_of

LIVES = 3
FINALE, FINALE_RUN = 400, 60  # ticks of the ending, and of her last steps in it
SOAK = 50  # ticks from a mishap to the jetty
# How far ahead of her the hat keeps, begins to slip away, and is lost.
HAT_NEAR, HAT_FAR, HAT_GONE = 96 * FINE, 230 * FINE, 450 * FINE
_HAT_SPEEDS = (330, 370, 420, 450, 470)  # by reach
_FINISH_POINTS, _SECOND_POINTS = 300, 20
_AT_REST = Pad(0, 0, None)


@dataclass(frozen=True)
class Route:
    """What stays the same through a run."""

    seed: int
    level: int
    goal: int  # the x at which the last bank begins
    apples: int
    whole: bool  # begun at the first jetty
    chase: bool


@dataclass(frozen=True)
class State:
    route: Route
    world: World
    jetty: Piece  # the last that she passed
    hat: int  # its x, in fine units
    clock: int = 0  # ticks since she first jumped
    lives: int = LIVES
    mishap: str = ""  # "splash" or "hat", until she is back on the jetty
    since: int = 0  # ticks since that
    finale: int = 0  # ticks of the ending, after the last stretch
    score: int = 0
    outcome: str = ""


def start(setup: Setup) -> State:
    seed, level = setup.seed, setup.level
    pieces = course(seed, level)
    jetty = [p for p in pieces if p.name in ("start", "jetty") and p.number <= setup.checkpoint][-1]
    apples = sum(thing.kind == APPLE for piece in pieces for thing in piece.things)
    bank, chase = pieces[-1].things[0], "chase" in STRETCHES[level - 1].mood
    route = Route(seed, level, bank.x - bank.size // 2, apples, not jetty.number, chase)
    world = arrive(jetty, lambda last: follow(seed, level, last), 0, Tally())
    return State(route, world, jetty, world.child.x + HAT_NEAR)


def step(state: State, pad: Pad) -> State:
    route, jetty = state.route, state.jetty

    def onward(last: Piece) -> Piece | None:
        return follow(route.seed, route.level, last)

    if state.finale:
        outcome = WON if state.finale == FINALE else ""
        world = advance(state.world, _AT_REST, onward) if state.finale < FINALE_RUN else state.world
        return replace(state, world=world, finale=state.finale + 1, outcome=outcome)
    if state.since == SOAK:
        world = arrive(jetty, onward, state.world.tick + 1, replace(state.world.tally, streak=0))
        hat = world.child.x + HAT_NEAR
        return replace(state, world=world, hat=hat, clock=state.clock + 1, mishap="", since=0)
    world = advance(state.world, pad, onward)
    child, score = world.child, world.tally.points
    clock = state.clock + (1 if state.clock or child.stance != motion.STANDING else 0)
    hat = _hat(state, child) if route.chase else state.hat
    if state.mishap:
        return replace(state, world=world, hat=hat, clock=clock, since=state.since + 1, score=score)
    for piece in world.pieces:
        if piece.name == "jetty" and jetty.end < piece.end < child.x // FINE + 190:
            jetty = piece
    lives, mishap, outcome = state.lives, "", ""
    if child.stance == motion.SUNK or (route.chase and hat - child.x > HAT_GONE):
        lives, mishap = lives - 1, "splash" if child.stance == motion.SUNK else "hat"
        outcome = "" if lives else LOST
    elif child.stance == motion.STANDING and child.x // FINE > route.goal - 12:
        spare = STRETCHES[route.level - 1].par - clock // TICKS_PER_SECOND if route.whole else 0
        score, outcome = score + _FINISH_POINTS + _SECOND_POINTS * max(0, spare), WON
        if route.level == len(STRETCHES):
            return State(route, world, jetty, hat, clock, lives, finale=1, score=score)
    return State(route, world, jetty, hat, clock, lives, mishap, 0, 0, score, outcome)


def leave(state: State) -> State:
    """Walking out of the ending is still a win."""
    return replace(state, outcome=WON) if state.finale else state


def _hat(state: State, child: motion.Child) -> int:
    """It waits for her to leave the jetty, is never caught, and stops over the last bank."""
    hat = state.hat
    if child.stance == motion.STANDING and hat == child.x + HAT_NEAR:
        return hat
    speed = _HAT_SPEEDS[reach_of(state.route.level)]
    if hat - child.x > HAT_FAR:  # it dawdles, which leaves time for one backswing
        speed //= 3
    hat += max(speed, (child.x + HAT_NEAR + 60 * FINE - hat) // 12)
    return min(hat, (state.route.goal + 440) * FINE)


def result(state: State) -> Result:
    route, tally = state.route, state.world.tally
    stretch, won = STRETCHES[route.level - 1], state.outcome == WON
    in_time = route.whole and state.clock < stretch.par * TICKS_PER_SECOND
    if not won:
        cause = "The hat got away." if state.mishap == "hat" else "Splash! That was your last life."
        message = cause + (" Go on from the last jetty." if state.jetty.number else "")
    elif route.level == len(STRETCHES):
        message = "You caught the hat, at the very edge of the sea!"
    else:
        dry = route.whole and state.lives == LIVES
        message = f"{stretch.name} is behind you" + (", and not a drop on you!" if dry else ".")
    stats = (
        ("Time", f"{seconds(state.clock)} s" if route.whole else "From a jetty"),
        ("To beat", f"{stretch.par} s"),
        ("Apples", f"{tally.apples}/{route.apples}"),
        ("Best streak", str(tally.best_streak)),
    )
    return Result(message, (won, won and tally.apples == route.apples, won and in_time), stats)
