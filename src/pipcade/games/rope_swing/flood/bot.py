"""The simulated player of The Flood."""

from ..ropes.bot import Bot, Sight, look
from .rules import State

__all__ = ["Bot", "observe"]


def observe(state: State) -> Sight:
    return look(state.world)
