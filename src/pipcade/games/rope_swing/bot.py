"""A player who keeps time with the count, which is both played and shown."""

from pipcade.engine import ACTION

from . import rules
from .levels import BEATS


def observe(state: rules.State) -> int:
    """How many of the count's lamps are lit."""
    return rules.count(state)[0]


class Bot:
    def __init__(self, delay: int) -> None:
        self._delay = delay
        self._now = 0
        self._lit = 0
        self._first_beat = 0
        self._press_at = -1

    def decide(self, lit: int) -> int:
        self._now += 1
        if lit != self._lit and lit == 1:
            self._first_beat = self._now
        elif lit != self._lit and lit == 2:  # two beats give the tempo
            gap = self._now - self._first_beat
            self._press_at = self._first_beat + BEATS * gap - self._delay
        self._lit = lit
        return ACTION if self._now == self._press_at else 0
