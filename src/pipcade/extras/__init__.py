"""Turned sprites, overlaps and tile maps. Only a game that may use these downloads them."""

from ..engine import Pen

__all__ = ["draw_tiles", "overlaps", "tile_at", "turned"]


def turned(name: str, degrees: int = 0, scale: int = 100) -> str:
    """The name of a sprite turned anticlockwise about its anchor, and scaled by a percentage."""
    degrees %= 360
    return f"{name}@{degrees}@{scale}" if degrees or scale != 100 else name


def overlaps(one: tuple[int, int, int, int], other: tuple[int, int, int, int]) -> bool:
    """Whether two boxes, each (x, y, w, h), share a pixel."""
    x, y, w, h = one
    left, top, across, down = other
    return x < left + across and left < x + w and y < top + down and top < y + h


def tile_at(rows: tuple[str, ...], size: int, x: int, y: int) -> str:
    """The letter under a pixel of a map whose tiles are `size` square, or "" beyond its edge."""
    column, row = x // size, y // size
    return rows[row][column] if 0 <= row < len(rows) and 0 <= column < len(rows[row]) else ""


def draw_tiles(pen: Pen, rows: tuple[str, ...], size: int, sprites: dict[str, str]) -> None:
    """Draw a map from (0, 0). Each letter in `sprites` stands for that sprite."""
    for row, letters in enumerate(rows):
        for letter in sorted(sprites):
            if letter in letters:
                xs = tuple(size * at for at, one in enumerate(letters) if one == letter)
                pen.row(sprites[letter], xs, size * row)
