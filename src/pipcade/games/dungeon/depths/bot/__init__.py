"""A simulated player: it opens a door, dodges late, and spends spare headroom on relics."""

from .player import Bot
from .sight import observe

__all__ = ["Bot", "observe"]
