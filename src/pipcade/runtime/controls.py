"""Turns presses, which arrive at any moment, into what is held on each tick."""

from typing import Any

from ..engine.buttons import ACTION, DOWN, LEFT, POINTER, RIGHT, UP
from ..engine.contract import Game
from ..engine.maths import clamp

_MOST_WAITING = 32  # more than fingers can manage between two ticks
_STEPS = {LEFT: (-1, 0), RIGHT: (1, 0), UP: (0, -1), DOWN: (0, 1)}


class Controls:
    """Lets one press through a tick, so that none is lost and their order is kept."""

    def __init__(self, game: Game[Any]) -> None:
        self.held = 0
        self.cursor: tuple[int, int] | None = None  # shown once a key has moved it
        self._game = game
        self._usable = sum(button.bit for button in game.buttons)
        self._waiting: list[tuple[int, bool, tuple[int, int] | None]] = []
        self._pointer = None
        if self._usable & POINTER:
            from .pointer import Pointer

            self._pointer = Pointer(game)
            self._usable |= 31

    def press(self, button: int) -> None:
        if self._usable & button:
            self._wait(button, True, None)
        elif self._game.tap_grid:
            self._steer_cursor(button)

    def release(self, button: int) -> None:
        if self._usable & button:
            self._waiting.append((button, False, None))

    def tap(self, x: int, y: int) -> None:
        width, height = self._game.size
        if self._pointer:
            self._pointer.move(x, y)
        elif self._game.tap_grid:
            self._wait(0, True, (clamp(x, 0, width - 1), clamp(y, 0, height - 1)))

    def let_go(self) -> None:
        self.held = 0
        self._waiting = []

    def next_tick(self) -> tuple[int, tuple[int, int] | None]:
        """The buttons held on this tick, and its tap."""
        moved, pressed, tap = 0, False, None
        while self._waiting:
            button, down, where = self._waiting[0]
            if moved & button or (down and pressed):
                break
            self._waiting.pop(0)
            if down or self.held & button:
                moved |= button
            pressed = pressed or down
            tap = where or tap
            self.held = self.held | button if down else self.held & ~button
        return self._pointer.tick(self) if self._pointer else (self.held, tap)

    def _wait(self, button: int, down: bool, where: tuple[int, int] | None) -> None:
        if len(self._waiting) < _MOST_WAITING:
            self._waiting.append((button, down, where))

    def _steer_cursor(self, button: int) -> None:
        cell = self._game.tap_grid
        columns, rows = (max(1, length // cell) for length in self._game.size)
        column, row = columns // 2, rows // 2
        if self.cursor:
            column, row = self.cursor[0] // cell, self.cursor[1] // cell
        dx, dy = _STEPS.get(button, (0, 0))
        x = clamp(column + dx, 0, columns - 1) * cell + cell // 2
        y = clamp(row + dy, 0, rows - 1) * cell + cell // 2
        self.cursor = (x, y)
        if button == ACTION:
            self.tap(x, y)
