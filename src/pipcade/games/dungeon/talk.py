"""Decides what the A.I. says."""

from .state import State


def comment(state: State) -> State:
    return state
