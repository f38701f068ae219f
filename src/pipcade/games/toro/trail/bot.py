"""The open country's simulated player."""

from ..country.bot import Bot, observe

__all__ = ["Bot", "observe"]
