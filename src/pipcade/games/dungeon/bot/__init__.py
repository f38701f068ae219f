"""A simulated player: it opens the door, then takes the relics that it thinks it has time for."""

from .player import Bot
from .sight import observe

__all__ = ["Bot", "observe"]
