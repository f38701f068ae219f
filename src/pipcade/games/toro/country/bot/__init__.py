"""A simulated player for both modes: it plans from one safe ground to the next."""

from .player import Bot
from .sight import observe

__all__ = ["Bot", "observe"]
