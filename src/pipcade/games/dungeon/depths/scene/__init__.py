"""How the Depths look and sound. Nothing here changes a state."""

from .frame import draw, ghost, intro
from .reactions import react

__all__ = ["draw", "ghost", "intro", "react"]
