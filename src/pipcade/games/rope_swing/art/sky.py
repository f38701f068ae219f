"""Skies, water colours and weather. Frames of "sky" and "water" go by river."""

import math
import random

from pipcade.art import Picture, Sprite, grid

from .tools import blob, layered

# (sky from the top down, water from the far shore to the near one, ripples)
_HOURS = (
    ("sky sky ice ice white cream", "ice sky sky blue", "ice"),
    ("blue blue sky sky sky ice", "sky teal teal teal", "cyan"),
    ("dusk plum orchid pink flame amber gold", "amber flame orchid plum plum dusk", "peach"),
    ("teal sky sky ice cream sand", "sky blue blue navy", "sky"),
    ("slate ash ash silver pink peach cream", "peach silver ash ash slate", "silver"),
    ("night dusk slate slate ash silver", "ash slate teal pine pine", "ash"),
    ("ink night navy navy navy blue", "blue navy navy navy", "sky"),
    ("night navy navy plum orchid pink peach", "orchid plum navy navy night", "orchid"),
)


def _bands(height: int, colours: str, solid: int) -> Picture:
    """Bands that meet in thin stripes. The last one goes on for `solid` rows more."""
    bands = colours.split()
    picture = Picture(16, height, bands[-1])
    for y in range(height - solid):
        ahead = (0, 4, 1, 8)[y % 4]
        picture.rect(
            0, y, 16, 1, bands[min(len(bands) - 1, (y + ahead) * len(bands) // (height - solid))]
        )
    return picture


def _ripples(colour: str) -> Picture:
    picture = Picture(96, 34)
    for x, y, long in ((4, 2, 7), (46, 7, 10), (22, 15, 5), (64, 21, 8), (8, 26, 11), (40, 31, 4)):
        picture.rect(x, y, long, 1, colour).rect(x + long + 2, y, 2, 1, colour)
    return picture


def _clouds() -> Picture:
    picture = Picture(76, 26)
    puffs = ((10, 21, 7), (64, 21, 7), (52, 16, 9), (22, 16, 9), (36, 12, 11), (44, 21, 7))
    for x, y, radius in puffs:
        blob(picture, x, y, radius + 0.4, "silver")
        blob(picture, x - 1.5, y - 2, radius - 1.4, "white")
    picture.rect(0, 24, 76, 2, "clear").rect(0, 23, 76, 1, "silver")
    return Picture(184, 46).stamp(picture, 0, 22).stamp(picture, 108, 0)


def _mist() -> Picture:
    """Long wisps with round ends, joined down the middle."""
    picture = Picture(170, 104)
    wisps = (
        (60, 112, 5), (72, 96, 4), (46, 128, 8), (62, 104, 5), (50, 150, 9), (66, 118, 5),
        (36, 134, 8), (56, 108, 5), (44, 164, 9), (60, 122, 5), (22, 144, 8), (54, 110, 5),
        (34, 156, 9), (62, 112, 4), (48, 130, 7),
    )  # fmt: skip
    top = 0
    for row, (left, right, tall) in enumerate(wisps):
        radius, middle = tall / 2, top + (tall - 1) / 2
        picture.rect(left, top, right - left, tall, "white")
        # Every other row is a gap between wisps, with hollow ends.
        for x in (left, right - 1):
            blob(picture, x, middle, radius, "clear" if row % 2 else "white")
        top += tall
    return picture


def _aurora() -> Picture:
    picture = Picture(160, 50)
    for x in range(0, 160, 3):
        hem = round(36 + 7 * math.sin(x / 15) + 3 * math.sin(x / 6.5) - x / 20)
        tall = round((18 + 7 * math.sin(x * 0.6)) * math.sin(math.pi * x / 160) ** 0.6)
        picture.rect(x, hem - tall, 3, tall, "teal").rect(x, hem - tall // 3, 3, tall // 3, "cyan")
    return picture


def _scattered(shapes: tuple[str, ...], count: int, frames: int = 1) -> Sprite:
    """A seamless tile of falling things, which take their shapes in turn."""
    luck = random.Random(count)
    spots = [(n * 74 // count + luck.randrange(4), luck.randrange(74)) for n in range(count)]
    tiles = [Picture(80, 80) for _ in range(frames)]
    for frame, tile in enumerate(tiles):
        for n, (x, y) in enumerate(spots):
            tile.stamp(grid(shapes[(n + frame) % len(shapes)]), x, y)
    return Sprite(*tiles)


def _moon() -> Picture:
    picture = Picture(21, 21)
    blob(picture, 10, 10, 10.3, "silver")
    blob(picture, 9.3, 9.3, 9.3, "white")
    for x, y, radius in ((6, 7, 2.2), (13, 12, 2.8), (7, 14, 1.2), (13, 5, 1.2)):
        blob(picture, x, y, radius, "silver")
    return picture


_BALLOON = """
    ...rwrwr...
    .rrwwrwwrm.
    rrwwrrrwwrm
    rrwwrrrwwrm
    rrwwrrrwlrm
    .rrwrrrwlm.
    ..rwwrwlm..
    ...rwrlm...
    ....rrm....
    ....b.b....
    ....ttb....
    ....ttb....
"""

SPRITES = {
    "sky": Sprite(*(_bands(150, sky, 26) for sky, _, _ in _HOURS)),
    "water": Sprite(*(_bands(106, water, 16) for _, water, _ in _HOURS)),
    "ripples": Sprite(*(_ripples(colour) for _, _, colour in _HOURS)),
    "clouds": layered(_clouds(), "silver white"),
    "mist": Sprite(_mist(), anchor=(85, 52)),
    "aurora": Sprite(_aurora()),
    "balloon": Sprite(grid(_BALLOON, r="orchid", m="plum", w="gold", l="amber")),
    "moon": Sprite(_moon(), anchor=(10, 10)),
    "stars": _scattered(("w", "S", ".S.\nSwS\n.S.", "l", "I"), 9, 2),
    "petals": _scattered(("Kw\nKK", "wK", ".K\nKw"), 3, 2),
    "fluff": _scattered((".w.\nwcw\n.w.", "w"), 2),
    "leaves": _scattered((".yyf.\nyffrb\n.fr..", "yf.\nffr\n.rb", "yyfrb"), 5, 2),
    "rain": _scattered(("..g\n..g\n.l.\n.l.\nl..\nI..", ".g\n.g\nl.\nl."), 10),
    "snow": _scattered(("w", "ww\nww", "I", ".w.\nwww\n.w."), 8),
}
