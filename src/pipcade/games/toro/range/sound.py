"""The open country's sounds and tunes."""

from ..country.sound import SOUNDS, TUNES

__all__ = ["SOUNDS", "TUNES"]
