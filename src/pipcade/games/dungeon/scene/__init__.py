"""How the game looks and sounds. Nothing here changes a state."""

from .frame import draw, ghost
from .reactions import react
from .story import intro

__all__ = ["draw", "ghost", "intro", "react"]
