"""Random input that goes looking for crashes."""

import random
from collections.abc import Callable
from typing import Any

from ..engine import POINTER, Game
from ..headless.players import masher
from ..headless.stepper import Move, Policy

_HASTES = (0, 0.05, 0.3, 0.9)  # the chance of a move on each tick
_MOOD_TICKS = 120  # on average


def monkey(game: Game[Any], seed: int) -> Policy:
    """Plays in moods, from frantic to still."""
    luck = random.Random(f"monkey {seed}")
    buttons = [button.bit for button in game.buttons]
    held, haste = 0, -1.0

    def place(length: int) -> int:
        return luck.choice((0, length - 1)) if luck.random() < 0.25 else luck.randrange(length)

    def fidget(_state: Any) -> Move:
        nonlocal held, haste
        if haste < 0 or luck.random() < 1 / _MOOD_TICKS:
            held, haste = luck.choice(buttons or [0]), luck.choice(_HASTES)
        elif luck.random() < haste:  # one press a tick, as on the page
            if (game.tap_grid or POINTER in buttons) and (not buttons or luck.random() < 0.5):
                return place(game.size[0]), place(game.size[1])
            held ^= luck.choice(buttons)
        return held

    return fidget


def leaner(button: int) -> Policy:
    """Holds one button down for good, which finds the board's edges."""
    return lambda _state: button


def noted(player: Callable[[], Policy], moves: list[Move]) -> Policy:
    """A player whose moves are added to a list."""
    policy = player()

    def note(state: Any) -> Move:
        moves.append(policy(state))
        return moves[-1]

    return note


def faltering(game: Game[Any], seed: int, moves: list[Move]) -> Policy:
    """Makes these moves and then mashes, so as to lose late in a level."""
    rest, mash = iter(moves), masher(game, seed)
    return lambda state: mash(state) if (move := next(rest, None)) is None else move
