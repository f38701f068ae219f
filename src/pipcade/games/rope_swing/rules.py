"""A run: one river, with the time between jumps, apples, streaks and stars around it."""

from dataclasses import dataclass, replace

from pipcade.engine import ACTION, LOST, WON, Pad, Result, Setup, seconds

from . import river
from .levels import (
    APPLE_CROSSINGS,
    APPLE_POINTS,
    APPLE_REACH,
    APPLE_TICKS,
    BEATS,
    BEATS_A_SWING,
    CHEER,
    LEVELS,
    PERFECT,
    READY,
    SOAK,
    STREAK_POINTS,
)
from .river import CROSSINGS, LIVES


@dataclass(frozen=True)
class Bank:
    """The far bank of one crossing."""

    near: int
    far: int
    first: int  # ticks of the first outward swing: the first that lands on it,
    best: int  # the one that lands on its centre,
    last: int  # the last,
    apple: int  # and the first whose arc reaches the apple, or 0 if there is none

    def holds(self, distance: int) -> bool:
        return self.near <= distance <= self.far


@dataclass(frozen=True)
class Jump:
    angle: int
    distance: int
    late: int  # ticks after the count's GO; negative while the count leads up to it
    outward: bool
    dry: bool
    perfect: bool
    apple: bool
    points: int = 0  # known once it has landed

    @property
    def ticks(self) -> int:
        return 26 + self.distance // 36


@dataclass(frozen=True)
class Tally:
    streak: int = 0  # perfect landings in a row
    perfects: int = 0
    apples: int = 0
    dawdled: bool = False  # a jump came after the first swing
    misses: tuple[Jump, ...] = ()  # on this crossing


@dataclass(frozen=True)
class State:
    level: int
    rope: river.State
    bank: Bank
    old_bank: Bank  # the one before, which the scene wears down into this one
    tally: Tally
    jump: Jump | None = None  # the latest
    stage: str = "ready"  # then swing, flight, and cheer or soak
    age: int = 0  # ticks in this stage
    tick: int = 0
    score: int = 0
    outcome: str = ""


def start(setup: Setup) -> State:
    rope = river.start(setup.seed, LEVELS[setup.level - 1].tuning)
    bank = _survey(rope)
    return State(setup.level, rope, bank, bank, Tally())


def step(state: State, pad: Pad) -> State:
    if state.outcome:
        return state
    stage, age, tick = state.stage, state.age + 1, state.tick + 1
    if stage == "swing":
        if pad.pressed & ACTION:  # before the rope moves on: the press is for the tick on screen
            return _let_go(state)
        return replace(state, rope=river.step(state.rope).state, age=age, tick=tick)
    if stage == "ready" and age == READY:
        return replace(state, stage="swing", age=0, tick=tick)
    if stage == "flight" and state.jump and age == state.jump.ticks:
        return _come_down(state, state.jump)
    if (stage == "cheer" and age == CHEER) or (stage == "soak" and age == SOAK):
        bank = _survey(state.rope)
        return replace(state, stage="ready", age=0, tick=tick, bank=bank, old_bank=state.bank)
    return replace(state, age=age, tick=tick)


def result(state: State) -> Result:
    rope, tally, won = state.rope, state.tally, state.outcome == WON
    message = rope.message.replace(str(rope.score), f"{rope.score:,}")  # as the page writes it
    if state.jump and not won:
        message += f" That jump was {timing(state.jump)}."
    return Result(
        message,
        (won, won and rope.lives == LIVES, won and not tally.dawdled),
        (
            ("Crossings", f"{CROSSINGS if won else rope.crossing - 1}/{CROSSINGS}"),
            ("Perfect", str(tally.perfects)),
            ("Apples", f"{tally.apples}/{len(APPLE_CROSSINGS)}"),
        ),
    )


def timing(jump: Jump) -> str:
    return seconds(abs(jump.late), 2) + (" s late" if jump.late > 0 else " s early")


def count(state: State) -> tuple[int, int]:
    """(beat, ticks since it): 1 to 3 lead up to the best tick, which is 4. Otherwise beat 0."""
    rope = state.rope
    if state.stage not in ("ready", "swing"):
        return 0, 0
    gap = rope.period // BEATS_A_SWING
    now = rope.tick if state.stage == "swing" else state.age - READY
    along = now - state.bank.best + BEATS * gap
    beat, since = divmod(along % rope.period, gap)
    return (beat + 1, since) if along >= 0 and beat <= BEATS else (0, 0)


def _survey(rope: river.State) -> Bank:
    near, far = rope.river_width, rope.river_width + rope.window_width
    last = _last_within(rope, far, _peak(rope))
    best = _last_within(rope, (near + far) // 2, last)
    first = _last_within(rope, near - 1, best) + 1
    apple = max(best + PERFECT + 1, last - APPLE_TICKS + 1)  # it always costs the perfect landing
    return Bank(near, far, first, best, last, apple if rope.crossing in APPLE_CROSSINGS else 0)


def _last_within(rope: river.State, distance: int, tick: int) -> int:
    while river.reach(rope, tick) > distance:
        tick -= 1
    return tick


def _peak(rope: river.State) -> int:
    """The first tick at the front of the swing."""
    return (rope.period // 2 - rope.phase) % rope.period


def _let_go(state: State) -> State:
    rope, bank = river.release(state.rope).state, state.bank
    peak, half = _peak(rope), rope.period // 2
    past_peak = (rope.tick - peak + half) % rope.period - half
    # Each moment of the swing has a twin, at the same angle, on the first way out.
    twin, outward = peak - abs(past_peak), past_peak <= 0
    dry = bank.first <= twin <= bank.last
    perfect = dry and abs(twin - bank.best) <= PERFECT
    # The way back crosses the bank too, but a player aims at GO, so that is what to be late for.
    late, lead = rope.tick - bank.best, BEATS * (rope.period // BEATS_A_SWING)
    if late > 0:
        late = (late + lead) % rope.period - lead
    apple = bank.apple > 0 and 0 <= rope.distance - river.reach(rope, bank.apple) <= APPLE_REACH
    jump = Jump(rope.angle, rope.distance, late, outward, dry, perfect, apple)
    tally = replace(state.tally, dawdled=state.tally.dawdled or rope.tick > peak + half)
    return replace(
        state, rope=rope, jump=jump, tally=tally, stage="flight", age=0, tick=state.tick + 1
    )


def _come_down(state: State, jump: Jump) -> State:
    tally, bonus = state.tally, 0
    if not jump.dry:
        tally = replace(tally, streak=0, misses=tally.misses + (jump,))
    elif jump.perfect:
        tally = replace(tally, streak=tally.streak + 1, perfects=tally.perfects + 1, misses=())
        bonus = STREAK_POINTS * tally.streak
    elif jump.apple:  # daring keeps a streak alive
        tally = replace(tally, apples=tally.apples + 1, misses=())
        bonus = APPLE_POINTS
    else:
        tally = replace(tally, streak=0, misses=())
    # The bonus goes in first, so that the river's last line names the whole score.
    rope = river.land(replace(state.rope, score=state.score + bonus)).state
    return replace(
        state,
        rope=rope,
        jump=replace(jump, points=rope.score - state.score),
        tally=tally,
        stage="cheer" if jump.dry else "soak",
        age=0,
        tick=state.tick + 1,
        score=rope.score,
        outcome=rope.status if rope.status in (WON, LOST) else "",
    )
