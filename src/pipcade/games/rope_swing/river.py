"""The rules of one river: six crossings and three lives. Plain data in, plain data out.

Distances are centimetres from the near bank. Angles are tenths of a degree from straight down,
positive towards the far bank. There are 60 ticks in a second.
"""

from dataclasses import dataclass, replace
from typing import Any

from pipcade.engine import ONE, TURN, Dice, cos, lerp

__all__ = ["Move", "State", "Tuning", "land", "reach", "release", "start", "step", "swing"]

CROSSINGS = 6
LIVES = 3
_CENTRE_POINTS, _EDGE_POINTS = 500, 100
_SHORTEST, _PLUMB, _LONGEST = 60, 300, 980  # jumps from the back, bottom and front of the swing
_SEEDS = 1_073_741_789  # a prime below 2**30: round huge seeds stay apart, and all stay small


@dataclass(frozen=True)
class Tuning:
    """The character of a river. Each pair runs evenly from crossing one to crossing six."""

    first_period: int = 168  # ticks for a swing out and back
    last_period: int = 140
    first_window: int = 26  # ticks of the outward swing that land on the bank
    last_window: int = 12
    first_centre: int = 66  # the middle of the bank, in percent of the longest jump
    last_centre: int = 81
    sweep: int = 300  # the rope's greatest angle
    wind: int = 0  # added to the longest jump, and in proportion to shorter ones


# What Tuning accepts, as (least, most) for each field that ends with the word.
_LIMITS = (
    ("period", 60, 600),
    ("window", 3, 100),
    ("centre", 20, 95),
    ("sweep", 200, 800),
    ("wind", -300, 300),
)
_TUNED = (
    "first_period",
    "last_period",
    "first_window",
    "last_window",
    "first_centre",
    "last_centre",
    "sweep",
    "wind",
)
_GENTLE = Tuning()


@dataclass(frozen=True)
class State:
    """A moment of a game. It is flat, so `State(**json.loads(text))` brings one back."""

    seed: int
    first_period: int  # from here to `wind`: the tuning that the game began with
    last_period: int
    first_window: int
    last_window: int
    first_centre: int
    last_centre: int
    sweep: int
    wind: int
    status: str = "swinging"  # or airborne, won, lost
    crossing: int = 1
    lives: int = LIVES
    score: int = 0
    tick: int = 0  # since this try began
    angle: int = 0
    period: int = 0
    phase: int = 0  # ticks past the back of the swing when a try begins
    river_width: int = 0
    window_width: int = 0
    distance: int = 0  # of the last jump
    message: str = "Let go to land on the far bank."


@dataclass(frozen=True)
class Move:
    """What came of a call. A refused one gives its reason and the very same state."""

    ok: bool
    reason: str
    state: State


def start(seed: object = 0, tuning: Tuning = _GENTLE) -> State:
    """Crossing one. Raises ValueError for a tuning that cannot give six fair crossings."""
    first = last = _lay_out(State(_whole(seed), *_checked(tuning)), 1)
    for crossing in range(2, CROSSINGS + 1):  # fail now, not in the middle of a game
        last = _lay_out(last, crossing)
    return first


def swing(state: State, tick: int) -> int:
    """The rope's angle at any tick of this crossing."""
    along = (tick + state.phase) % state.period
    along = min(along, state.period - along)  # the way back meets the very same angles
    return (ONE // 2 - state.sweep * cos(TURN * along // state.period)) // ONE


def reach(state: State, tick: int) -> int:
    """How far a jump would go from any tick of this crossing. Only the angle then matters."""
    lean = swing(state, tick) * 1000 // state.sweep
    slope = (_LONGEST - _SHORTEST) // 2
    curve = (_LONGEST + _SHORTEST) // 2 - _PLUMB
    still_air = _PLUMB + (slope * 1000 + curve * lean) * lean // 1_000_000
    return still_air + state.wind * still_air // _LONGEST


def step(state: State) -> Move:
    """Swing on by one tick."""
    if state.status != "swinging":
        return _refuse(state, "step")
    tick = state.tick + 1
    return Move(True, "", replace(state, tick=tick, angle=swing(state, tick)))


def release(state: State) -> Move:
    """Let go of the rope."""
    if state.status != "swinging":
        return _refuse(state, "release")
    distance = reach(state, state.tick)
    return Move(True, "", replace(state, status="airborne", distance=distance, message="Wheee!"))


def land(state: State) -> Move:
    """Come down, on the bank or in the water."""
    if state.status != "airborne":
        return _refuse(state, "land")
    half = state.window_width // 2
    off = state.distance - state.river_width - half
    if abs(off) > half:
        return Move(True, "", _splash(state, "short of" if off < 0 else "past"))
    points = _CENTRE_POINTS - (_CENTRE_POINTS - _EDGE_POINTS) * abs(off) // half
    score = state.score + points
    if state.crossing == CROSSINGS:
        line = f"You made all {CROSSINGS} crossings and scored {score}!"
        return Move(True, "", replace(state, status="won", score=score, message=line))
    landed = replace(state, score=score, message=f"Landed for {points} points.")
    return Move(True, "", _lay_out(landed, state.crossing + 1))


def _splash(state: State, where: str) -> State:
    line = f"Splash! You fell {where} the bank."
    if state.lives > 1:
        return _from_the_top(replace(state, lives=state.lives - 1, message=line))
    made = state.crossing - 1
    line += f" You made {made} crossing{'' if made == 1 else 's'} and scored {state.score}."
    return replace(state, status="lost", lives=0, message=line)


def _refuse(state: State, call: str) -> Move:
    why = {"swinging": "you are still on the rope", "airborne": "you are in the air"}
    return Move(False, f"Cannot {call}: {why.get(state.status, 'the game is over')}.", state)


def _from_the_top(state: State) -> State:
    return replace(state, status="swinging", tick=0, angle=swing(state, 0))


def _lay_out(before: State, crossing: int) -> State:
    """Build a crossing from landings that can be reached, harder than the one `before`."""
    dice = Dice(before.seed, crossing)
    done, total = crossing - 1, CROSSINGS - 1
    period = lerp(before.first_period, before.last_period, done, total) + dice.between(-4, 4)
    period -= period % 2
    phase = -dice.below(period // 12) % period  # a step or two back, then away
    state = replace(before, crossing=crossing, period=period, phase=phase)

    jumps = [reach(state, along - phase) for along in range(period // 2 + 1)]
    percent = lerp(before.first_centre, before.last_centre, done, total)
    aim = jumps[-1] * percent // 100 + dice.between(-12, 12)
    ticks = lerp(before.first_window, before.last_window, done, total)
    if crossing > 1:
        ticks = min(ticks, _ticks_to_react(before))

    # Try the landings nearest to the aim as the centre, and give up ticks only when all fail.
    centres = [jump for _, jump in sorted((abs(jump - aim), jump) for jump in jumps)[:5]]
    for count in range(min(ticks, len(jumps) - 2), 2, -1):
        for centre in centres:
            offs = sorted(abs(jump - centre) for jump in jumps)
            half = offs[count - 1]  # so the edge is a landing too
            exact = 0 < half < offs[count]
            missable = jumps[0] < centre - half and centre + half < jumps[-1]
            harder = centre - half > before.river_width and 2 * half < before.window_width
            if exact and missable and (harder or crossing == 1):
                state = replace(state, river_width=centre - half, window_width=2 * half)
                return _from_the_top(state)
    raise ValueError(f"this tuning leaves no room for crossing {crossing}")


def _ticks_to_react(state: State) -> int:
    """The rope slows near its peak, so a narrower window could otherwise last longer."""
    ticks, tick = 0, state.period // 2 - state.phase
    while (past := reach(state, tick) - state.river_width) >= 0:
        ticks += int(past <= state.window_width)
        tick -= 1
    return ticks


def _checked(tuning: Tuning | State) -> list[Any]:
    for name in _TUNED:
        value = getattr(tuning, name, None)
        for word, least, most in _LIMITS:
            if name.endswith(word) and not (type(value) is int and least <= value <= most):
                raise ValueError(f"{name} must be a whole number from {least} to {most}")
    return [getattr(tuning, name) for name in _TUNED]


def _whole(seed: object) -> int:
    """Any seed as a small whole number. What is not a number is 0."""
    if isinstance(seed, str):
        return _read(seed.strip(" \t\r\n"))
    if isinstance(seed, bool) or not isinstance(seed, (int, float)):
        return 0
    try:
        return int(seed) % _SEEDS
    except (ValueError, OverflowError):  # NaN and infinity
        return 0


def _read(text: str) -> int:
    """A decimal number, read by hand because int() and float() differ between Pythons."""
    whole, _, fraction = (text[1:] if text[:1] in ("+", "-") else text).partition(".")
    if any(letter not in "0123456789" for letter in whole + fraction):
        return 0
    number = 0
    for digit in whole:
        number = (number * 10 + int(digit)) % _SEEDS
    return (-number if text[:1] == "-" else number) % _SEEDS
