"""Skies, water colours and weather. Frames of "sky" and "water" go by river."""

import math
import random

from pipcade.art import Picture, Sprite, grid

from .tools import blob, layered, stroke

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


def bands(height: int, colours: str, solid: int) -> Picture:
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
    """Low rolls of fog, one in front of another, each with a tail that the air draws out."""
    picture = Picture(170, 104)
    rolls = ((96, 24, 40), (70, 42, 50), (104, 60, 58), (66, 78, 60), (92, 96, 72))
    for middle, foot, reach in rolls:
        for along, tall in ((-0.55, 13), (-0.15, 24), (0.25, 19), (0.6, 10)):
            x = round(middle + along * reach) - tall
            picture.ellipse(x, foot - tall, 2 * tall, tall + 2, "white")
        tail = [(middle - reach, foot), (middle, foot), (middle + reach, foot - 1)]
        stroke(picture, tail, 2.6, 1, "white")
    return picture


def _aurora() -> Picture:
    """A curtain with a bright hem, whose rays thin out upwards."""
    picture = Picture(160, 50)
    for x in range(160):
        hem = round(38 + 8 * math.sin(x / 17) - x / 14)
        tall = round(14 * math.sin(math.pi * x / 160) ** 0.7)
        ray = tall * (0, 2, 0, 3, 0, 4, 0, 3)[x % 8] // 4
        picture.rect(x, hem - tall - ray, 1, tall + ray, "teal")
        picture.rect(x, hem - tall // 2, 1, tall // 2, "cyan")
        picture.rect(x, hem - tall // 6, 1, tall // 6, "ice")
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
    "sky": Sprite(*(bands(150, sky, 26) for sky, _, _ in _HOURS)),
    "water": Sprite(*(bands(106, water, 16) for _, water, _ in _HOURS)),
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
