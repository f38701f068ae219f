"""What the player sees and hears. It reads states and never changes them."""

from .frame import draw, ghost
from .reactions import react

__all__ = ["draw", "ghost", "react"]
