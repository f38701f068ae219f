"""Stops a loop that would freeze the tab. build/guards.py has each loop call these."""

import builtins
import time
from collections.abc import Iterator
from typing import Any

from ..runtime.host import Host

_PATIENCE = 1.0  # seconds in one tick
_SEARCH = 0.2  # seconds more, to tell the loop that is stuck from those inside it
_TURNS_A_LOOK = 64


class EndlessLoop(BaseException):
    """Not an Exception, so that the game cannot catch it by accident."""


class _Watch:
    def __init__(self) -> None:
        self.restart()

    def restart(self) -> None:
        self._began = 0.0
        self._turns = 0
        self._late = 0.0
        self._ended: set[int] = set()  # the lines of loops that have come to an end since

    def turn(self, line: int) -> bool:
        self._turns += 1
        if self._late or not self._turns % _TURNS_A_LOOK:
            now = time.time_ns() / 1e9
            self._began = self._began or now
            self._late = max(0, now - self._began - _PATIENCE)
            if self._late > (3 * _SEARCH if line in self._ended else _SEARCH):
                self.restart()
                raise EndlessLoop(line)
        return True

    def left(self, line: int) -> bool:
        if self._late:
            self._ended.add(line)
        return False

    def over(self, line: int, items: Any) -> Any:
        """Only a loop over something long or endless is worth slowing down."""
        short = isinstance(items, (tuple, str, dict)) or (type(items) is range and len(items) < 999)
        return items if short else self._guarded(line, items)

    def _guarded(self, line: int, items: Any) -> Iterator[Any]:
        for item in items:
            self.turn(line)
            yield item
        self.left(line)


def _restarting(method: Any) -> Any:
    def restarted(*values: Any) -> Any:
        _watch.restart()
        return method(*values)

    return restarted


_watch = _Watch()
for _name in ("turn", "left", "over"):
    setattr(builtins, f"_loop_{_name}_", getattr(_watch, _name))
for _name in ("__init__", "frame", "call"):
    setattr(Host, _name, _restarting(getattr(Host, _name)))
