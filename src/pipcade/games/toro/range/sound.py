"""The open country's sounds and tunes."""

from ..country.sound import SOUNDS
from ..country.tunes import TUNES

__all__ = ["SOUNDS", "TUNES"]
