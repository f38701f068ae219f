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
        self.rows = text.split()
        self._size = size
        self._sprites = sprites
        self._drawn: dict[str, list[tuple[str, tuple[int, ...]]]] = {}  # by a row's letters
        self.width = size * max([len(row) for row in self.rows] or [0])
        self.height = size * len(self.rows)
        for image in sprites.values():
            world_of(self).expect(image)

    def at(self, x: float, y: float) -> str:
        """The letter under a point, or a space beyond the edge."""
        return self._letter(int(x // self._size), int(y // self._size))

    def set(self, x: float, y: float, letter: str) -> None:
        column, row = int(x // self._size), int(y // self._size)
        if not isinstance(letter, str) or len(letter.strip()) != 1:
            raise Mistake(f'a tile is one letter, such as ".", not {letter!r}')
        if self._letter(column, row) != " ":
            self.rows[row] = self.rows[row][:column] + letter + self.rows[row][column + 1 :]
            self._drawn.clear()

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
        first = max(0, (frame_of(pen).camera or (0, 0))[1] // size - 1)
        for row, line in enumerate(self.rows[first : first + world.size[1] // size + 3]):
            if line not in self._drawn:
                self._drawn[line] = self._strips(line)
            for image, xs in self._drawn[line]:
                pen.row(image, xs, (first + row) * size + size // 2)

    def _strips(self, line: str) -> list[tuple[str, tuple[int, ...]]]:
        strips = []
        for letter in sorted(self._sprites):
            if letter in line:
                xs = [self._middle(at, 0)[0] for at, one in enumerate(line) if one == letter]
                self._world.size_of(self._sprites[letter])
                strips.append((self._sprites[letter], tuple(xs)))
        return strips

    def _letter(self, column: int, row: int) -> str:
        inside = 0 <= row < len(self.rows) and 0 <= column < len(self.rows[row])
        return self.rows[row][column] if inside else " "

    def _middle(self, column: int, row: int) -> tuple[int, int]:
        return column * self._size + self._size // 2, row * self._size + self._size // 2
