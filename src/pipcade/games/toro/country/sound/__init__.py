"""What is heard in the open country."""

from .effects import SOUNDS
from .tunes import TUNES

__all__ = ["SOUNDS", "TUNES"]
