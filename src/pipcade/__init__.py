"""Pipcade: a pocket arcade whose games are written in Python and played in any browser."""
