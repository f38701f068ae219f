"""Sounds and effects."""

from pipcade.engine import Effects

from . import rules


def react(before: rules.State, after: rules.State, fx: Effects) -> None:
    if before.stage == "flight" != after.stage:
        fx.announce(after.rope.message)
