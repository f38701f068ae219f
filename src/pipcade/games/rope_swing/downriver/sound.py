"""The mode sounds as the river of ropes does."""

from ..ropes.sound import SOUNDS, TUNES

__all__ = ["SOUNDS", "TUNES"]
