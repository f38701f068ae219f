"""Rope Swing: let go at the right moment to land on the far bank."""
