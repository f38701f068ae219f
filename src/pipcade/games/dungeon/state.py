"""The records of a run, and what can be read straight off them.

Whatever moves steadily (the ceiling, bolts, falling blocks, heat) is worked out from the tick at
which it began, so most ticks change nothing but the tick.
"""

from dataclasses import dataclass

from .levels import (
    BEAT,
    BLOCK_HEIGHT,
    BLOCK_WIDTH,
    BOLT_SPEED,
    COLUMNS,
    DROP_EVERY,
    DROP_TICKS,
    FLOOR,
    GUN_REACH,
    HERO_HEIGHT,
    HERO_REACH,
    MUZZLE,
    TUNER,
    TUNER_TICKS,
    WALL,
    Plan,
)

STONE, LOOSE, BOMB, SHIELDED = "stone", "loose", "bomb", "shielded"
PLAYING, LEAVING, UPGRADING, DAYLIGHT = "playing", "leaving", "upgrading", "daylight"


@dataclass(frozen=True)
class Block:
    column: int
    row: int  # 0 is against the ceiling
    kind: str = STONE
    strength: int = 1  # the hits that it takes when whole
    hits: int = 1  # the hits that it still takes
    relic: bool = False
    struck_at: int = -100
    due: int = 0  # the tick at which it falls or explodes, once it has been set off


@dataclass(frozen=True)
class Faller:
    """A loose block on its way down."""

    column: int
    top: int
    since: int

    def bottom(self, tick: int) -> int:
        return self.top + BLOCK_HEIGHT + (tick - self.since) ** 2 // 5


@dataclass(frozen=True)
class Bolt:
    x: int
    since: int
    piercing: bool = False

    def tip(self, tick: int) -> int:
        return MUZZLE - BOLT_SPEED * (tick - self.since)


@dataclass(frozen=True)
class Room:
    number: int
    plan: Plan
    door: int  # its leftmost column
    blocks: tuple[Block, ...]
    fallers: tuple[Faller, ...] = ()
    won_at: int = -1  # the tick at which the door opened
    bag: int = 0  # relics picked up here, and not yet banked
    shots: int = 0
    wasted: int = 0

    @property
    def won(self) -> bool:
        return self.won_at >= 0

    def in_path(self, column: int) -> bool:
        return self.door <= column < self.door + self.plan.path

    def blocks_in_path(self) -> int:
        return sum(1 for block in self.blocks if self.in_path(block.column))


@dataclass(frozen=True)
class Hero:
    x: int
    goal: int  # the column where the walk ends
    facing: int = 1
    pressed_at: int = 0

    @property
    def gun_x(self) -> int:
        return self.x + GUN_REACH * self.facing


@dataclass(frozen=True)
class Gun:
    fired_at: int = -1000
    cool_at: int = 0
    jammed_until: int = 0
    buffered: bool = False  # Fire was pressed a little early


@dataclass(frozen=True)
class Talk:
    """What the A.I. is saying."""

    news: str = ""  # an announcement
    read_at: int = 0  # from this tick on, a remark may clear it
    remark: str = ""
    face: int = 0
    since: int = 0
    told: tuple[int, ...] = ()  # how many lines of each topic have been used


@dataclass(frozen=True)
class Choice:
    cards: tuple[str, ...]
    selected: int
    armed_at: int  # Fire picks a card from this tick on


@dataclass(frozen=True)
class Tally:
    """The run so far, for the end screen."""

    wins: int = 0
    relics: int = 0
    shots: int = 0
    wasted: int = 0


@dataclass(frozen=True)
class Event:
    """Something that happened on this tick, for the A.I. and the scene to react to."""

    kind: str
    x: int = 0
    y: int = 0
    value: int = 0


@dataclass(frozen=True)
class State:
    seed: int
    options: tuple[str, ...]
    room: Room
    hero: Hero
    upgrades: tuple[str, ...] = ()
    tick: int = 0
    phase: str = PLAYING
    since: int = 0  # the tick at which the phase began
    clock: int = 0  # ticks of play in this room
    gun: Gun = Gun()
    bolts: tuple[Bolt, ...] = ()
    choice: Choice | None = None
    talk: Talk = Talk()
    events: tuple[Event, ...] = ()
    tally: Tally = Tally()
    score: int = 0
    outcome: str = ""
    death: str = ""  # "block", "faller" or "ceiling"


def centre_of(column: int) -> int:
    return WALL + column * BLOCK_WIDTH + BLOCK_WIDTH // 2


def column_at(x: int) -> int:
    return min(COLUMNS - 1, (x - WALL) // BLOCK_WIDTH)


def ceiling_at(plan: Plan, clock: int) -> int:
    """The y of the ceiling's underside. A drop gathers speed, like anything that heavy."""
    drops, since = divmod(clock, DROP_EVERY)
    fallen = drops * plan.drop
    if drops and since < DROP_TICKS:
        fallen -= plan.drop - plan.drop * since * since // (DROP_TICKS * DROP_TICKS)
    return min(FLOOR, FLOOR - plan.height + fallen)


def doom_of(plan: Plan) -> int:
    """The clock at the start of the drop that brings the blocks down on the hero."""
    headroom = plan.height - 2 * BLOCK_HEIGHT - HERO_HEIGHT
    return (headroom // plan.drop + 1) * DROP_EVERY


def until_drop(state: State) -> int:
    return DROP_EVERY - state.clock % DROP_EVERY


def next_drop_is_low(state: State) -> bool:
    """Whether it leaves blocks at head height. Only a gap between them can then save the hero."""
    return state.clock + DROP_EVERY >= doom_of(state.room.plan)


def crusher(state: State, clock: int) -> str:
    """What would touch the hero at that clock, where the hero now stands."""
    headroom = FLOOR - HERO_HEIGHT - ceiling_at(state.room.plan, clock)
    if headroom < 2 * BLOCK_HEIGHT:
        for block in state.room.blocks:
            if headroom < (block.row + 1) * BLOCK_HEIGHT and beneath(state.hero.x, block.column):
                return "block"
    return "ceiling" if headroom < 0 else ""


def beneath(x: int, column: int) -> bool:
    return abs(x - centre_of(column)) < BLOCK_WIDTH // 2 + HERO_REACH


def countdown(state: State) -> tuple[int, bool]:
    """Ticks to the next drop, and whether it kills a hero who stays put. Then it stops at 0."""
    drop = state.clock - state.clock % DROP_EVERY
    if drop and crusher(state, drop + DROP_TICKS):
        return 0, True
    return until_drop(state), bool(crusher(state, drop + DROP_EVERY + DROP_TICKS))


def heat_of(state: State) -> int:
    return max(0, state.gun.cool_at - state.tick)


def opening_of(state: State) -> int:
    """For how many ticks at the start of each beat the shields are down."""
    return state.room.plan.opening + (TUNER_TICKS if TUNER in state.upgrades else 0)


def shields_up(state: State) -> bool:
    return state.clock % BEAT >= opening_of(state)


def can_leave(state: State) -> bool:
    room = state.room
    return state.phase == PLAYING and room.won and room.in_path(column_at(state.hero.x))
