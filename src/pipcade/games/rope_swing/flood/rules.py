"""The Flood: pieces without end, and a wave that gathers speed."""

from dataclasses import dataclass

from pipcade.engine import LOST, Dice, Pad, Result, Setup

from ..ropes import motion
from ..ropes.course import REACHES, Piece, first_piece, piece_after
from ..ropes.rules import Tally, World, advance, arrive
from ..ropes.things import FINE, HOIST

METRE, METRE_POINTS = 20, 5  # pixels, and what it scores
START = 67  # where she stands on the first jetty
REACH_LENGTH = 4200  # pixels of each reach, before the next comes round
LEAD = 104 * FINE  # the wave surges when it is further behind than this
_SURGE = 8  # closing one part in this many each tick
_PATIENCE = 240  # ticks that it waits for her to jump
_WAVE_SPEED, _WAVE_MOST, _WAVE_GAIN = 50, 125, 200  # it gains a fine unit in this many pixels
_SPREAD, _SPREAD_MOST, _SPREAD_GAIN = 98, 110, 1100  # percent, and pixels for each one more
_POOLS = (
    "three pair windfall long low-fruit stairs treetop spring canopy pad",
    "pair windfall sail sail-fruit hoist loft barge barges leap",
    "windfall line lines rooftops bell peal bridge arches geese gaggle race",
    "fray frays draught thermal fall veil stack chasm",
    "mast fleet crane cargo gull gulls chasm frays",
)


@dataclass(frozen=True)
class State:
    seed: int
    world: World
    wave: int  # its x, in fine units
    distance: int = 0  # metres
    score: int = 0
    outcome: str = ""


def reach_at(x: int) -> int:
    return max(0, x) // REACH_LENGTH % len(REACHES)


def follow(seed: int, last: Piece) -> Piece:
    dice, reach = Dice(seed, last.number), reach_at(last.end)
    names = [name for name in _POOLS[reach].split() if name != last.name]
    name = dice.choice(names) if last.number else "three"
    return piece_after(
        last, name, reach, dice, min(_SPREAD_MOST, _SPREAD + last.end // _SPREAD_GAIN)
    )


def start(setup: Setup) -> State:
    world = arrive(first_piece(0), lambda last: follow(setup.seed, last), 0, Tally())
    return State(setup.seed, world, world.child.x - LEAD)


def step(state: State, pad: Pad) -> State:
    world = advance(state.world, pad, lambda last: follow(state.seed, last))
    child, wave = world.child, state.wave
    if world.tick > _PATIENCE or child.stance != motion.STANDING:
        speed = min(_WAVE_MOST, _WAVE_SPEED + max(0, wave) // (FINE * _WAVE_GAIN))
        # It surges up to the hold that she left, so falling back on that one is no danger.
        behind = min(child.x, _knot(child)) - LEAD
        wave += max(speed, (behind - wave) // _SURGE)
    distance = max(state.distance, (child.x // FINE - START) // METRE)
    lost = child.stance == motion.SUNK or wave >= front(world)
    return State(
        state.seed,
        world,
        wave,
        distance,
        distance * METRE_POINTS + world.tally.points,
        LOST if lost else "",
    )


def front(world: World) -> int:
    """What the wave must reach. On a rope that is the knot, so a backswing alone is no danger."""
    child = world.child
    return max(child.x, _knot(child)) if child.stance == motion.HANGING else child.x


def _knot(child: motion.Child) -> int:
    """Of the rope that she hangs from or has left."""
    hold = child.hold
    return hold.x * FINE if hold and hold.kind <= HOIST else child.x


def result(state: State) -> Result:
    child, tally = state.world.child, state.world.tally
    cause = "Splash! You fell in" if child.stance == motion.SUNK else "The wave caught you"
    reach = REACHES[reach_at(child.x // FINE)].lower()
    stats = (
        ("Distance", f"{state.distance} m"),
        ("Apples", str(tally.apples)),
        ("Best streak", str(tally.best_streak)),
    )
    return Result(f"{cause} at {reach}, {state.distance} m downriver.", (), stats)
