"""A simulated player: it watches the rows, plans a few seconds ahead and presses the buttons."""

from .player import Bot
from .sight import observe

__all__ = ["Bot", "observe"]
