"""The records of a descent, and what can be read straight off them."""

from dataclasses import dataclass

from ..levels import BEAT, BOLT_SPEED, COLUMNS, DROP_TICKS, HELMET, MUZZLE
from ..state import LOOSE, PLAYING, SHIELDED, Block, Choice, Event, Gun, Hero, Talk, column_at
from .floors import NOTCH, ROOMS_A_FLOOR, ROWS, SHIELD_OPENING, TOP, Plan
from .gear import CORE, CURSES, FROST, LINGER, QUICK, RELIC_POINTS, STOOP

MOSS, IDOL = "moss", "idol"  # kinds of block, beside the temple's
KEYSTONE = LOOSE  # here it takes its column with it
ARMING, WAKING, ENDING = "arming", "waking", "ending"  # phases, beside the temple's and the doors'
NEVER = -1000


@dataclass(frozen=True)
class Door:
    column: int  # its leftmost
    width: int
    prize: str
    opened_at: int = NEVER

    def spans(self, column: int) -> bool:
        return 0 <= column - self.column < self.width


@dataclass(frozen=True)
class Mark:
    """A tile that an attack will strike."""

    column: int
    at: int
    until: int


@dataclass(frozen=True)
class Room:
    number: int  # from 1, through all the floors
    plan: Plan
    doors: tuple[Door, ...]
    behind: str  # the prize on the door that led here
    entered_at: int
    attack_at: int
    won_at: int = NEVER
    bag: int = 0  # relics picked up here, and not yet banked
    buds: tuple[Block, ...] = ()  # moss that will grow back
    attacks: int = 0  # so far
    weapon: str = ""
    marked_at: int = NEVER
    marks: tuple[Mark, ...] = ()
    hurt_at: int = NEVER
    dared_at: int = NEVER  # when the hero last stood on a tile in the pulse before a blow
    slid_at: int = NEVER
    slid_by: int = 0  # columns
    stage: int = 0  # of a guardian
    face: int = 2  # a guardian's leftmost column

    @property
    def floor(self) -> int:
        """From 0."""
        return (self.number - 1) // ROOMS_A_FLOOR

    @property
    def guarded(self) -> bool:
        return self.number % ROOMS_A_FLOOR == 0


@dataclass(frozen=True)
class Roof:
    notch: int
    drop_at: int
    moved_at: int = NEVER
    was: int = 0  # its y before it moved

    def y(self, tick: int) -> int:
        y, since = TOP + self.notch * NOTCH, tick - self.moved_at
        if since < DROP_TICKS:
            return self.was + (y - self.was) * since * since // (DROP_TICKS * DROP_TICKS)
        return y


@dataclass(frozen=True)
class Bolt:
    x: int
    since: int
    hits: int
    count: int = -1  # the hits that the gun had fired before it, or -1 if a gadget fired it

    def tip(self, tick: int) -> int:
        return MUZZLE - BOLT_SPEED * (tick - self.since)


@dataclass(frozen=True)
class Barrel:
    """What the upgrades and the charged gun need to know, beside the temple's `Gun`."""

    count: int = 0  # hits fired
    spare: int = 0  # hundredths of a hit, carried to the next shot
    column: int = -1  # of the last shot
    charging_at: int = 0


@dataclass(frozen=True)
class Kit:
    """All that the hero takes from room to room."""

    gun: str = QUICK
    upgrades: tuple[str, ...] = ()
    picks: int = 0  # upgrades still to be chosen
    jacked: bool = False  # the jack is used up
    purse: int = 0
    points: int = 0  # all the score that is not in the purse
    route: tuple[str, ...] = ()  # the prize of each door taken
    descent: int = 0  # from 0: the number of curses
    beaten: int = 0  # the hardest descent won in this run, from 1

    def cursed(self, curse: str) -> bool:
        return curse in CURSES[: self.descent]

    @property
    def top(self) -> int:
        """The highest notch that the ceiling can go back to."""
        return (CORE in self.upgrades) + self.cursed(STOOP)


@dataclass(frozen=True)
class State:
    seed: int
    room: Room  # between rooms, the one to come
    blocks: tuple[Block | None, ...]  # a grid, row by row from the ceiling
    roof: Roof
    hero: Hero
    kit: Kit
    gun: Gun
    talk: Talk
    phase: str = ARMING
    since: int = 0  # the tick at which the phase began
    tick: int = 0
    barrel: Barrel = Barrel()
    bolts: tuple[Bolt, ...] = ()
    choice: Choice | None = None
    events: tuple[Event, ...] = ()
    outcome: str = ""
    death: str = ""  # "block", "faller", "ceiling", or the weapon that brought the ceiling down

    @property
    def score(self) -> int:
        return self.kit.points + self.kit.purse * RELIC_POINTS


def lowest(blocks: "tuple[Block | None, ...] | list[Block | None]", column: int) -> Block | None:
    return blocks[2 * COLUMNS + column] or blocks[COLUMNS + column] or blocks[column]


def in_the_way(
    room: Room, blocks: "tuple[Block | None, ...] | list[Block | None]", door: Door
) -> list[Block]:
    """All of a guardian is in the way, wherever it has moved to."""
    left, right = (0, COLUMNS) if room.guarded else (door.column, door.column + door.width)
    rows = (blocks[row + left : row + right] for row in (0, COLUMNS, 2 * COLUMNS))
    return [block for row in rows for block in row if block]


def door_above(state: State) -> Door | None:
    """The open door that the hero could leave by."""
    if state.phase == PLAYING:
        for door in state.room.doors:
            if door.opened_at > 0 and door.spans(column_at(state.hero.x)):
                return door
    return None


def coated(kit: Kit, upgrade: str, block: Block, tick: int) -> bool:
    """Whether a bolt has left its frost or its fire on the block."""
    return tick - block.struck_at < LINGER and block.struck_at > 0 and upgrade in kit.upgrades


def hatted(kit: Kit, room: Room) -> bool:
    """A hard hat is good for one knock in each room."""
    return HELMET in kit.upgrades and room.hurt_at < 0


def shielded(kit: Kit, block: Block, tick: int) -> bool:
    up = block.kind == SHIELDED and tick % BEAT >= SHIELD_OPENING
    return up and not coated(kit, FROST, block, tick)


def armoured(room: Room, block: Block) -> bool:
    """A guardian is shot away one row at a time."""
    return room.guarded and block.row < ROWS - 1 - room.stage
