"""Drawing helpers that several pictures share."""

import math
from collections.abc import Sequence
from itertools import groupby, pairwise

from pipcade.art import Picture, Sprite

Point = tuple[float, float]


def layered(picture: Picture, colours: str, anchor: tuple[int, int] = (0, 0)) -> Sprite:
    """One frame for each colour. The scene tints them, so eight seasons cost one drawing."""
    order = colours.split()
    frames = [Picture(picture.width, picture.height) for _ in order]
    for y in range(picture.height):
        row = [picture.at(x, y) for x in range(picture.width)]
        depths = [order.index(colour) if colour != "clear" else -1 for colour in row]
        for layer, frame in enumerate(frames):
            # Under a later layer anything goes, and long runs make the smallest PNG.
            x = 0
            for covered, run in groupby(depths, layer.__le__):
                span = list(run)
                if covered and layer in span:
                    frame.rect(x, y, len(span), 1, "ink")
                x += len(span)
    return Sprite(*frames, anchor=anchor)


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
