"""Lets `from __future__ import annotations` pass on MicroPython."""

annotations = None
