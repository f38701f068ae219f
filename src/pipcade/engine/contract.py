"""The game contract: what a game tells the arcade about itself."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from .buttons import Pad
from .effects import Effects
from .pen import Pen

TICKS_PER_SECOND = 60
SEEDS = 1 << 30  # every seed is a small integer on MicroPython

WON = "won"
LOST = "lost"

State = TypeVar("State")


@dataclass(frozen=True)
class Setup:
    """Everything that decides a run apart from the player's inputs."""

    seed: int = 0
    level: int = 1
    options: tuple[str, ...] = ()  # names of the options that are on, in the game's order
    checkpoint: int = 0  # what `checkpoint_of` gave when the last try was lost; 0 is the start


@dataclass(frozen=True)
class Button:
    """A button that the game uses. The label shows in hints and on the touch pad."""

    bit: int
    label: str


@dataclass(frozen=True)
class Option:
    """An on-or-off setting of the rules. Replays know options by position: only append."""

    name: str
    label: str
    default: bool = False


@dataclass(frozen=True)
class Award:
    """Something to earn on each level. Saves know awards by position: only append."""

    label: str
    icon: str = "star"  # star, bronze, silver or gold


@dataclass(frozen=True)
class Result:
    """What the end screen says about a finished run."""

    message: str  # why it was lost, or a line of praise
    awards: tuple[bool, ...] = ()  # which of Game.awards were earned
    stats: tuple[tuple[str, str], ...] = ()  # up to four (label, value) pairs


@dataclass(frozen=True, kw_only=True)
class Game(Generic[State]):
    """A game. Its folder's `game.py` holds one of these as `GAME`.

    A state is a frozen dataclass of integers, booleans, strings, None, tuples and other such
    dataclasses. It has a `score` (0 or more) and an `outcome`: "" during play, then WON or LOST.
    """

    name: str  # in addresses, saves and links: lower-case letters, digits and hyphens
    title: str
    tagline: str
    instructions: tuple[str, ...]
    size: tuple[int, int]  # of the board, in pixels

    # The rules: pure functions.
    start: Callable[[Setup], State]
    step: Callable[[State, Pad], State]
    result: Callable[[State], Result] | None = None
    rules_version: int = 1
    # The state to log when a player leaves mid-run. Give it an outcome if a win is already safe.
    leave: Callable[[State], State] | None = None

    # The scene: it reads states and never changes them.
    draw: Callable[[State, Pen], None]
    react: Callable[[State, State, Effects], None] | None = None  # (before, after) of each tick
    ghost: Callable[[State, State, Pen], None] | None = None  # (state, the rival's state)
    intro: Callable[[int, Pen, Effects], bool] | None = None  # each tick, until it returns False
    countdown: bool = False

    # Controls.
    buttons: tuple[Button, ...] = ()
    swipes: bool = False  # a swipe on the board presses a direction
    tap_grid: int = 0  # above 0 the board takes taps, and keys move a cursor over cells this size

    # Progress.
    levels: tuple[str, ...] = ("Level 1",)
    level_word: str = "level"
    level_of: Callable[[State], int] | None = None  # for runs that span several levels
    checkpoint_of: Callable[[State], int] | None = None  # where Play again starts after a loss
    distance_of: Callable[[State], int] | None = None  # makes it endless, and keeps the best
    options: tuple[Option, ...] = ()
    awards: tuple[Award, ...] = ()

    # Modes. This game is the first, and each other is a Game in the sub-package of its name.
    modes: tuple[str, ...] = ()
    daily_modes: tuple[tuple[str, str], ...] = ()  # (from this date on, the daily's mode)
    opens_at: int = 2  # in a later mode: the level of the first that a player must have reached

    # (name, functions): the page offers them as window[name], on plain JSON values.
    exports: tuple[str, dict[str, Callable[..., Any]]] | None = None


def default_options(game: Game[Any]) -> tuple[str, ...]:
    return tuple(option.name for option in game.options if option.default)


def option_bits(game: Game[Any], names: tuple[str, ...]) -> int:
    return sum(1 << i for i, option in enumerate(game.options) if option.name in names)


def option_names(game: Game[Any], bits: int) -> tuple[str, ...]:
    return tuple(option.name for i, option in enumerate(game.options) if bits >> i & 1)
