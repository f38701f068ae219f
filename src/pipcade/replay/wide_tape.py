"""The tape of a game with the second button or the pointer. Only such games download this.

docs/formats.md gives the layout.
"""

from typing import Any

from ..engine.buttons import BUTTONS, POINTER, SECOND, Pad
from ..engine.contract import Game
from .tape import Tape, TapeError

_BUTTONS = BUTTONS + (SECOND, POINTER)
_PLACE = 128  # stands among the buttons for a tap, or a move of the pointer
_LONGEST_CODE = 20
# The pointer is heard less often while a tape is ahead of this, so that an hour fits a run file.
_SPARE_LETTERS, _LETTERS_IN_TEN_TICKS = 30_000, 8


class WideTape(Tape):
    _placing = _PLACE

    def __init__(self, game: Game[Any], text: str = "", moves: int = 0) -> None:
        super().__init__(2, text, moves)
        self._size = game.size
        self._points = any(button.bit == POINTER for button in game.buttons)
        self._takes_taps = game.tap_grid > 0
        self._place = self._drift = (0, 0)  # as far as the tape has been read
        self._pointer: tuple[int, int] | None = None  # as far as it has been played

    def record(self, tick: int, held: int, tap: tuple[int, int] | None = None) -> Pad:
        """In a game with the pointer, `tap` is where that now is."""
        if tap and not (self._points or self._takes_taps):
            raise ValueError("this game takes no taps: give it a tap_grid")
        changed = (held ^ self._held) & (_PLACE - 1)
        if tap:
            tap = min(max(tap[0], 0), self._size[0] - 1), min(max(tap[1], 0), self._size[1] - 1)
        crowded = len(self._letters) > _SPARE_LETTERS + tick * _LETTERS_IN_TEN_TICKS // 10
        if self._points and (tap == self._pointer or (crowded and not changed & POINTER)):
            tap = None
        for button in [one for one in _BUTTONS if changed & one] + ([_PLACE] if tap else []):
            self._write_move(tick, button, tap)
            self.moves += 1
            self.play(tick)
        return self._pad(changed & held, None if self._points else tap)

    def _pad(self, pressed: int, tap: tuple[int, int] | None) -> Pad:
        if tap and self._points:
            self._pointer, tap = tap, None
        return Pad(self._held, pressed, self._pointer if pressed & POINTER else tap, self._pointer)

    # One move.

    def _write_move(self, tick: int, button: int, tap: tuple[int, int] | None) -> None:
        self._end = self._bit
        wait = tick - self._last_tick
        self._write_number(1 - wait if wait < 2 else wait)  # the next tick is the commonest
        if button == _PLACE and tap:
            self._write(1, 1)
            # A hand moves smoothly, so the change in its speed is small.
            for axis in (0, 1):
                change = tap[axis] - self._place[axis] - self._drift[axis]
                self._write_number(2 * change - 1 if change > 0 else -2 * change)
        else:
            self._write(_BUTTONS.index(button), 4)

    def _read_move(self) -> tuple[int, int, tuple[int, int] | None]:
        wait = self._read_number()
        self._last_tick += 1 - wait if wait < 2 else wait
        if not self._read(1):
            index = self._read(3)
            if index >= len(_BUTTONS):
                raise TapeError("there is no such button")
            return self._last_tick, _BUTTONS[index], None
        self._drift = self._drift[0] + self._read_change(), self._drift[1] + self._read_change()
        x, y = self._place = self._place[0] + self._drift[0], self._place[1] + self._drift[1]
        inside = 0 <= x < self._size[0] and 0 <= y < self._size[1]
        if not inside or not (self._points or self._takes_taps):
            raise TapeError("the board has no such place")
        return self._last_tick, _PLACE, self._place

    # Exponential-Golomb codes.

    def _write_number(self, number: int) -> None:
        self._write(number + 1, 2 * (len(bin(number + 1)) - 2) - 1)

    def _read_number(self) -> int:
        zeros = 0
        while not self._read(1):
            zeros += 1
            if zeros > _LONGEST_CODE:
                raise TapeError("a number is too long")
        return (1 << zeros | self._read(zeros)) - 1

    def _read_change(self) -> int:
        number = self._read_number()
        return (number + 1) // 2 if number & 1 else -(number // 2)
