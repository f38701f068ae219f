"""A map of square tiles, written as text."""

from math import ceil
from typing import Any

from ..engine.frame import frame_of
from .actors import world_of
from .mistakes import Mistake


class TileMap:
    """Each letter is a tile `size` pixels square. Those in `sprites` are drawn."""

    _world: Any = None

    def __init__(self, text: str, size: int, sprites: dict[str, str]) -> None:
        if type(size) is not int or size < 1:
            raise Mistake(f"a tile's size must be a whole number of pixels, not {size!r}")
        self.rows = _rows(text)
        self._size = size
        self._sprites = sprites
        self._drawn: dict[int, list[tuple[str, tuple[int, ...]]]] = {}  # by row
        self._first = 0  # the column that those begin at
        self.width = size * len(self.rows[0])
        self.height = size * len(self.rows)
        for image in sprites.values():
            world_of(self).expect(image)

    def at(self, x: float, y: float) -> str:
        """The letter under a point, or a space beyond the edge."""
        return self._letter(int(x // self._size), int(y // self._size))

    def set(self, x: float, y: float, letter: str) -> None:
        column, row = int(x // self._size), int(y // self._size)
        if not isinstance(letter, str) or len(letter) != 1:
            raise Mistake(f'a tile is one letter, such as ".", not {letter!r}')
        if 0 <= row < len(self.rows) and 0 <= column < len(self.rows[row]):
            self.rows[row] = self.rows[row][:column] + letter + self.rows[row][column + 1 :]
            self._drawn.pop(row, None)

    def find(self, letters: str) -> list[tuple[int, int]]:
        """The middle of each tile that has one of these letters."""
        return [
            self._middle(column, row)
            for row, line in enumerate(self.rows)
            for column, letter in enumerate(line)
            if letter in letters
        ]

    def touching(self, box: Any, letters: str) -> list[tuple[int, int]]:
        """The same, but only of those that an Actor or a Rect overlaps."""
        size = self._size
        return [
            self._middle(column, row)
            for row in range(int(box.top // size), ceil(box.bottom / size))
            for column in range(int(box.left // size), ceil(box.right / size))
            if self._letter(column, row) in letters
        ]

    def draw(self) -> None:
        world, size = self._world, self._size
        pen = world.pen()
        left, top = (max(0, at // size - 1) for at in frame_of(pen).camera or (0, 0))
        columns, rows = (length // size + 4 for length in world.size)
        if left != self._first:
            self._first, self._drawn = left, {}
        for row in range(top, min(top + rows, len(self.rows))):
            if row not in self._drawn:
                self._drawn[row] = self._strips(self.rows[row][left : left + columns])
            for image, xs in self._drawn[row]:
                pen.row(image, xs, row * size + size // 2)

    def _strips(self, line: str) -> list[tuple[str, tuple[int, ...]]]:
        """Each sprite in the part of a row that shows, with where it goes."""
        strips = []
        for letter in sorted(self._sprites):
            if letter in line:
                columns = [self._first + at for at, one in enumerate(line) if one == letter]
                xs = tuple([self._middle(column, 0)[0] for column in columns])
                self._world.size_of(self._sprites[letter])
                strips.append((self._sprites[letter], xs))
        return strips

    def _letter(self, column: int, row: int) -> str:
        inside = 0 <= row < len(self.rows) and 0 <= column < len(self.rows[row])
        return self.rows[row][column] if inside else " "

    def _middle(self, column: int, row: int) -> tuple[int, int]:
        return column * self._size + self._size // 2, row * self._size + self._size // 2


def _rows(text: str) -> list[str]:
    """Its lines, less their indentation and of one length. On one line, spaces part the rows."""
    lines = [line.rstrip() for line in text.split("\n")] if "\n" in text else text.split()
    used = [at for at, line in enumerate(lines) if line]
    if not used:
        raise Mistake("a TileMap needs some rows of letters")
    indent = min([len(lines[at]) - len(lines[at].lstrip()) for at in used])
    rows = [line[indent:] for line in lines[used[0] : used[-1] + 1]]
    width = max([len(row) for row in rows])
    return [row + " " * (width - len(row)) for row in rows]
