"""A simulated player."""

from collections import deque

from pipcade.engine import ACTION, LEFT, RIGHT, UP

from .levels import BEAT
from .state import LOOSE, PLAYING, SHIELDED, State, column_at


def observe(state: State) -> State:
    return state


class Bot:
    def __init__(self, delay: int) -> None:
        self._delay = delay
        self._script: deque[int] = deque()

    def decide(self, sight: State) -> int:
        if not self._script:
            self._script.extend(self._plan(sight))
        return self._script.popleft()

    def _plan(self, sight: State) -> list[int]:
        room, here, rest = sight.room, column_at(sight.hero.x), [0] * (self._delay + 12)
        if sight.phase != PLAYING:
            return [0] * 30 + [ACTION] * bool(sight.choice)
        if room.fallers or any(block.due for block in room.blocks):
            return [0]
        path = [block for block in room.blocks if room.in_path(block.column)]
        target = min(path, key=lambda block: abs(block.column - here), default=None)
        goal = target.column if target else room.door
        if goal != here:
            return ([RIGHT if goal > here else LEFT] + [0] * 11) * abs(goal - here) + rest
        if not target:
            return [UP, *rest]
        if sight.tick < sight.gun.jammed_until:
            return [0]
        if target.kind == LOOSE:
            return [ACTION, *[0] * 8, LEFT if here else RIGHT, *rest]
        if target.kind == SHIELDED and (sight.clock + self._delay) % BEAT > 10:
            return [0]
        return [ACTION, *rest]
