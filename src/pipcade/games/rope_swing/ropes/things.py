"""What stands along the river, and where the things that move are."""

from dataclasses import dataclass

from pipcade.engine import ONE, TURN, cos, sin

WIDTH, HEIGHT = 384, 288
WATER = 252
HIGH = 80  # holds up to here are the high line
FINE = 256  # motion is counted in these parts of a pixel

# In order, so that comparisons tell them apart: holds, of which those past BOUGH can be caught only
# once, then floors, then the rest.
ROPE, BELL, MAST, BOUGH, FRAY, SAIL, HOIST, CRANE, GULL, LINE = range(10)
JETTY, BARGE, PAD = range(10, 13)
BRIDGE, ROCK, GOOSE, DRAUGHT, FALL, GUST, APPLE = range(13, 20)
KINDS = [
    "rope",
    "bell",
    "mast",
    "bough",
    "fray",
    "sail",
    "hoist",
    "crane",
    "gull",
    "line",
    "jetty",
    "barge",
    "pad",
    "bridge",
    "rock",
    "goose",
    "draught",
    "fall",
    "gust",
    "apple",
]

SAIL_ARM, SAIL_TURN = 46, 256  # pixels, and ticks for a turn
ROLL, ROLL_TICKS = 22, 190  # of a masthead, each way
DRIFT, DRIFT_TICKS = 22, 240  # of a barge
LINE_DROP = 7  # a washing line falls one pixel in this many
GUST_TICKS = 200  # a gust blows for the second half of these
# How far a hold carries her: pixels across, pixels down, and the ticks that it takes.
RIDES = {HOIST: (0, -56, 60), CRANE: (130, 0, 70), GULL: (280, 20, 96)}


@dataclass(frozen=True)
class Thing:
    """In pixels. A hold hangs from (x, y); all else is `size` wide with its middle at x."""

    kind: int
    x: int
    y: int  # the top of a floor or a rock, and the underside of a bridge
    size: int  # of a hold, the length of its rope or line
    reach: int = 0  # whose scenery it belongs to


def place(thing: Thing, tick: int, hung: int = 0) -> tuple[int, int]:
    """Where it is, in fine units, once she has hung from it for `hung` ticks."""
    kind, x, y = thing.kind, thing.x * FINE, thing.y * FINE
    if kind == ROPE:
        return x, y
    if kind == SAIL:
        turn = sail_angle(hung)
        return x + _wave(SAIL_ARM, turn), y - SAIL_ARM * FINE * cos(turn) // ONE
    tick += thing.x  # so that neighbours are out of step
    if kind == MAST:
        return x + _wave(ROLL, tick * TURN // ROLL_TICKS), y
    if kind == BARGE:
        return x + _wave(DRIFT, tick * TURN // DRIFT_TICKS), y
    if kind == GOOSE:
        return x, y + _wave(thing.size, tick * TURN // 170)
    if kind == BOUGH and hung < 48:  # it bends under her and springs back
        return x, y + _wave(14, hung * TURN // 96)
    if kind == BELL and hung < 120:  # the bell turns over, and hauls her up
        return x, y - _wave(20, hung * TURN // 240)
    if kind in RIDES:
        across, down, ticks = RIDES[kind]
        done = min(hung, ticks)
        eased = done * FINE // ticks if kind == GULL else _wave(1, done * TURN // (4 * ticks))
        return x + across * eased, y + down * eased
    return x, y


def sail_angle(hung: int) -> int:
    """Clockwise from straight up, of the sail with the rope. It meets her at the lower left."""
    return TURN * 21 // 32 - hung * TURN // SAIL_TURN


def line_height(thing: Thing, x: int) -> int:
    """Of a washing line above `x`, both in fine units."""
    return thing.y * FINE + (x - thing.x * FINE) // LINE_DROP


def is_blowing(tick: int) -> bool:
    return tick % GUST_TICKS >= GUST_TICKS // 2


def _wave(pixels: int, angle: int) -> int:
    return pixels * FINE * sin(angle) // ONE
