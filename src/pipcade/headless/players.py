"""Simulated players: a game's bot behind human reflexes, a button-masher and an idler.

A game's `bot.py` has `observe(state)`, which returns only what the screen shows or the speakers
play, and a class `Bot(delay)`. Its `decide(sight)` is called once a tick and returns the buttons
to hold, or an (x, y) to tap, `delay` ticks after the tick that it has just been shown.
"""

import random
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

from ..engine import POINTER, SECOND, TICKS_PER_SECOND, Game, Setup
from ..engine.buttons import BUTTONS
from ..engine.contract import default_options
from .stepper import Move, Policy

MOST_PRESSES_A_SECOND = 8
_TAP_TICKS = 6  # a hold this short is one gesture: its release shares the error of its press


class Deciding(Protocol):
    def decide(self, sight: Any) -> Move: ...


@dataclass(frozen=True)
class Skill:
    name: str
    delay_ms: int
    error_ms: int

    @property
    def delay(self) -> int:
        return round(self.delay_ms * TICKS_PER_SECOND / 1000)


FAIR = Skill("fair", 200, 0)
NOVICE = Skill("novice", 350, 90)
REGULAR = Skill("regular", 250, 50)
EXPERT = Skill("expert", 180, 25)


class Reflexes:
    """A policy that carries out a bot's decisions late, with Gaussian error, and not too fast."""

    def __init__(
        self, bot: Deciding, observe: Callable[[Any], Any], skill: Skill, seed: int
    ) -> None:
        self._bot = bot
        self._observe = observe
        self._delay = skill.delay
        self._error = skill.error_ms * TICKS_PER_SECOND / 1000
        self._luck = random.Random(f"{skill.name} {seed}")
        self._tick = 0
        self._wanted = 0
        self._held = 0
        self._due: dict[int, list[Move]] = {}  # by tick: buttons to toggle, and taps
        self._last_change: dict[int, tuple[int, int]] = {}  # by button: (decided, carried out)
        self._presses: deque[int] = deque(maxlen=MOST_PRESSES_A_SECOND)

    def __call__(self, state: Any) -> Move:
        wanted = self._bot.decide(self._observe(state))
        if isinstance(wanted, tuple):
            # Moving the pointer is no press, so it is not held to a finger's rate.
            moves = getattr(self._bot, "points", False)
            when = self._tick + self._delay if moves else self._press_tick(self._tick)
            self._due.setdefault(when, []).append(wanted)
        elif wanted != self._wanted:
            for button in (*BUTTONS, SECOND, POINTER):
                if (wanted ^ self._wanted) & button:
                    self._schedule(button, bool(wanted & button))
            self._wanted = wanted
        tap = None
        for move in self._due.pop(self._tick, ()):
            if isinstance(move, tuple):
                tap = move
            else:
                self._held ^= move
        self._tick += 1
        return tap or self._held

    def _schedule(self, button: int, down: bool) -> None:
        decided, done = self._last_change.get(button, (-1, -1))
        earliest = max(self._tick, done + 1)
        if down:
            when = self._press_tick(earliest)
        elif self._tick - decided <= _TAP_TICKS:
            when = done + self._tick - decided
        else:
            when = max(earliest, self._aim())
        self._last_change[button] = (self._tick, when)
        self._due.setdefault(when, []).append(button)

    def _aim(self) -> int:
        return self._tick + self._delay + round(self._luck.gauss(0, self._error))

    def _press_tick(self, earliest: int) -> int:
        when = max(earliest, self._aim())
        if self._presses:
            when = max(when, self._presses[-1] + 1)  # in order, and one a tick, as on the page
        if len(self._presses) == MOST_PRESSES_A_SECOND:
            when = max(when, self._presses[0] + TICKS_PER_SECOND)
        self._presses.append(when)
        return when


def simulated(bot_module: Any, skill: Skill, seed: int) -> Policy:
    """A game's own bot, playing as well as `skill` lets it."""
    return Reflexes(bot_module.Bot(skill.delay), bot_module.observe, skill, seed)


def masher(game: Game[Any], seed: int) -> Policy:
    """Presses the game's buttons, or taps its board, at random about five times a second."""
    luck = random.Random(f"masher {seed}")
    buttons = [button.bit for button in game.buttons]
    held = 0

    def mash(_state: Any) -> Move:
        nonlocal held
        if luck.random() < 1 / 6:
            if (game.tap_grid or POINTER in buttons) and (not buttons or luck.random() < 0.5):
                return luck.randrange(game.size[0]), luck.randrange(game.size[1])
            held ^= luck.choice(buttons or [0])
        return held

    return mash


def idler(_state: Any) -> Move:
    return 0


def setup_for(game: Game[Any], seed: int, level: int = 1) -> Setup:
    """A setup with the game's default options."""
    return Setup(seed, level, default_options(game))
