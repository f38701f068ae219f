"""Drawing helpers that several pictures share."""

import math
from collections.abc import Sequence
from itertools import pairwise

from pipcade.art import Picture, Sprite

Point = tuple[float, float]


def layered(picture: Picture, colours: str, anchor: tuple[int, int] = (0, 0)) -> Sprite:
    """One frame for each colour. The scene tints them, so eight seasons cost one drawing."""
    frames = {colour: Picture(picture.width, picture.height) for colour in colours.split()}
    for y in range(picture.height):
        for x in range(picture.width):
            if (colour := picture.at(x, y)) != "clear":
                frames[colour].dot(x, y, "ink")
    return Sprite(*frames.values(), anchor=anchor)


def curve(points: Sequence[Point], steps: int = 12) -> list[Point]:
    """A Catmull-Rom spline through the points."""
    padded = [complex(*point) for point in (points[0], *points, points[-1])]
    path = []
    for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:]):
        for step in range(steps):
            t = step / steps
            z = b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
            path.append((z.real, z.imag))
    return [*path, points[-1]]


def blob(picture: Picture, x: float, y: float, radius: float, colour: str) -> None:
    """A disc whose centre may lie between pixels."""
    for row in range(math.floor(y - radius), math.ceil(y + radius) + 1):
        if (square := radius * radius - (row - y) ** 2) >= 0:
            left, right = math.ceil(x - square**0.5), math.floor(x + square**0.5)
            picture.rect(left, row, right - left + 1, 1, colour)


def stroke(
    picture: Picture, points: Sequence[Point], first: float, last: float, colour: str
) -> None:
    """A line with round ends whose radius runs from `first` to `last`."""
    for part, (a, b) in enumerate(pairwise(points)):
        steps = math.ceil(math.dist(a, b) * 1.5) or 1
        for step in range(steps + 1):
            t = step / steps
            radius = first + (last - first) * (part + t) / (len(points) - 1)
            blob(picture, a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t, radius, colour)


def edged(picture: Picture, colour: str = "ink") -> Picture:
    """Outlined, at the same size."""
    return picture.outlined(colour).cropped(1, 1, picture.width, picture.height)
