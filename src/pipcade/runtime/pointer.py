"""Where the pointer is, in a game that has one. Only such games download this."""

from typing import Any

from ..engine import ACTION, DOWN, LEFT, POINTER, RIGHT, UP, Game, clamp

_CROSSING_TICKS = 48  # for keys to take it across the board
_RAMP_TICKS = 8  # to that speed, so that a short press is a small step


class Pointer:
    """Arrows and the action button, where the game has no use for them, move it and press it."""

    def __init__(self, game: Game[Any]) -> None:
        self._by_keys = False  # what moved it last: then it needs a cursor
        self._size = game.size
        self._own = sum(button.bit for button in game.buttons)
        self._place: tuple[int, int] | None = None
        self._steered = 0

    def move(self, x: int, y: int) -> None:
        self._place = clamp(x, 0, self._size[0] - 1), clamp(y, 0, self._size[1] - 1)
        self._by_keys = False

    def tick(self, controls: Any) -> tuple[int, tuple[int, int] | None]:
        """The game's own buttons among those that are held, and the pointer's place."""
        held: int = controls.held
        spare = held & ~self._own
        dx = bool(spare & RIGHT) - bool(spare & LEFT)
        dy = bool(spare & DOWN) - bool(spare & UP)
        self._steered = min(self._steered + 1, _RAMP_TICKS) if dx or dy else 0
        if self._steered or (spare & ACTION and not self._place):
            step = max(1, max(self._size) * self._steered // (_CROSSING_TICKS * _RAMP_TICKS))
            x, y = self._place or (self._size[0] // 2, self._size[1] // 2)
            self.move(x + dx * step, y + dy * step)
            self._by_keys = True
        controls.cursor = self._place if self._by_keys else None
        return held & self._own | (POINTER if spare & ACTION else 0), self._place
