"""Bolts, flames, blasts and smoke."""

import math

from pipcade.art import Picture, Sprite, grid

from .masonry import Sprites, centred, standing

_BOLT = "\n".join(
    ["..w..", ".IwI."]
    + ["CIwIC"] * 5
    + [".CwC."] * 4
    + [".TIT."] * 3
    + ["..C.."] * 3
    + ["..T.."] * 3
)

_BURNING = {"sand": "gold", "silver": "gold", "ash": "flame", "slate": "red"}
_FLAMES = (
    "...f...\n...f...\n..fyf..\n..fyf.f\n.fyYyf.\n.fyYyf.\nfyYwYyf\nfyYwYyf\n.fYwYf.",
    "....f..\n.f.....\n...ff..\n..fyyf.\n..fYyf.\n.fyYYyf\nfyYwYyf\nfyYwYf.\n.fYwYf.",
    ".......\n..f..f.\n..ff...\n.fyf...\n.fyyf..\nfyYYyf.\nfyYwYyf\n.fYwYyf\n.fYwYf.",
)


def _star(size: int, reach: int, outer: str, inner: str) -> Picture:
    middle, star = size // 2, Picture(size, size)
    for length, colour in ((reach, outer), (reach * 2 // 3, inner)):
        waist = max(1, length // 3)
        points = []
        for dx, dy in ((0, -1), (1, 0), (0, 1), (-1, 0)):
            points.append((middle + dx * length, middle + dy * length))
            points.append((middle + (dx - dy) * waist // 2, middle + (dx + dy) * waist // 2))
        star.polygon(points, colour)
    return star


def _cloud(size: int, reach: float, radius: int, colours: str) -> Picture:
    """A ring of puffs that spreads and thins."""
    cloud = Picture(size, size)
    for layer, colour in enumerate(colours):
        for puff in range(7):
            angle, r = puff * math.tau / 7, radius - 2 * layer - puff % 2
            x = round(size / 2 + math.cos(angle) * (reach - layer)) - layer // 2
            y = round(size / 2 + math.sin(angle) * (reach - layer) * 0.8) - layer // 2
            if r > 0:
                cloud.ellipse(x - r, y - r, 2 * r, 2 * r, colour)
    return cloud


def sprites() -> Sprites:
    bolt = grid(_BOLT)
    dust = ((4, 6, "aw"), (8, 5, "gl"), (11, 3, "sg"), (13, 2, "s"))
    puffs = [_cloud(30, *frame) for frame in dust]
    return {
        "bolt": Sprite(
            bolt, bolt.recoloured(cyan="orchid", ice="pink", teal="plum"), anchor=(2, 0)
        ),
        "zap": centred(*(_star(17, reach, "cyan", "white") for reach in (8, 6, 3))),
        "twinkle": centred(*(_star(9, reach, "gold", "white") for reach in (2, 4, 2))),
        "blast": centred(*(puff.recoloured(**_BURNING) for puff in puffs)),
        "dust": centred(*puffs),
        "flame": standing(*map(grid, _FLAMES)),
    }
