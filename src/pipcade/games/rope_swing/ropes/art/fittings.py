"""What floats in the river or stands in it, and the small things on the ropes."""

import cmath
import math

from pipcade.art import Picture, Sprite, grid

from ...art.tools import edged, stroke


def _planks() -> Picture:
    """A length of jetty, on one pile."""
    jetty = (
        Picture(28, 24)
        .rect(10, 5, 7, 17, "umber")
        .rect(11, 5, 4, 17, "bark")
        .rect(11, 8, 1, 9, "clay")
    )
    jetty.rect(11, 17, 5, 4, "moss").rect(7, 21, 13, 1, "white").rect(0, 0, 28, 8, "umber")
    for x in range(0, 28, 7):
        jetty.rect(x, 1, 6, 5, "ochre").rect(x, 1, 6, 2, "sand").dot(x + 2, 4, "bark")
    return jetty


def _pad(pressed: int) -> Picture:
    pad = Picture(42, 16).ellipse(1, 3 + pressed, 40, 12 - pressed, "moss")
    pad.ellipse(1, 1 + pressed, 40, 10 - pressed, "lime").ellipse(
        4, 3 + pressed, 34, 7 - pressed, "grass"
    )
    for x in (8, 15, 27, 34):
        pad.line([(21, 6 + pressed // 2), (x, 4 + pressed + x % 2 * 4)], "lime")
    return edged(pad, "pine")


def _hull(wide: int, paint: str, shade: str) -> Picture:
    hull = Picture(wide, 22)
    hull.polygon([(1, 1), (14, 5), (wide - 16, 5), (wide - 2, 1), (wide - 12, 20), (8, 20)], paint)
    hull.paint(
        lambda x, y, c: (
            None
            if c == "clear"
            else shade
            if y in (12, 16) or y > 17
            else "cream"
            if y == 8
            else None
        )
    )
    return edged(hull, "umber").rect(4, 21, wide - 12, 1, "white")


def _barge() -> Picture:
    barge = Picture(160, 32)
    for x in range(8, 150, 16):
        bale = Picture(17, 18, "amber").rect(0, 0, 15, 10, "gold").rect(1, 0, 12, 2, "cream")
        barge.stamp(bale.rect(5, 0, 1, 18, "clay").rect(9, 5, 4, 1, "amber"), x, 1)
    return edged(barge, "bark").stamp(_hull(160, "teal", "pine"), 0, 9)


def _stack() -> Picture:
    rock = Picture(44, 72).polygon(
        [(1, 70), (6, 34), (7, 4), (12, 1), (33, 1), (37, 8), (38, 40), (42, 70)], "slate"
    )
    rock.polygon(
        [(1, 70), (6, 34), (7, 4), (12, 1), (24, 1), (20, 24), (25, 44), (18, 70)], "silver"
    )
    for x, y in ((8, 16), (18, 30), (6, 44), (22, 52)):
        rock.rect(x, y, 13, 1, "dusk").rect(x + 2, y + 1, 9, 2, "ash")
    rock = edged(rock.rect(9, 1, 26, 3, "grass").rect(11, 1, 14, 1, "lime")).cropped(0, 0, 44, 64)
    return rock.ellipse(0, 59, 20, 6, "white").ellipse(18, 60, 26, 5, "ice")


def _torrent() -> Picture:
    water = Picture(36, 48).rect(1, 0, 34, 48, "sky").rect(3, 0, 12, 48, "ice")
    for x, y, tall in (
        (0, 4, 20),
        (5, 26, 18),
        (10, 2, 16),
        (17, 18, 22),
        (23, 0, 12),
        (28, 28, 16),
        (34, 10, 20),
    ):
        water.rect(x, y, 2, tall, "white").rect(x + 2, y + 3, 1, tall - 4, "ice")
    return water


def _air() -> Picture:
    air = Picture(40, 64)
    for x, y in ((6, 2), (26, 32)):
        air.line([(x, y + 4), (x + 4, y), (x + 8, y + 4)], "white", 2).rect(
            x + 4, y + 6, 1, 14, "ice"
        )
    return air.stamp(grid(".LL\nLLG\nG.."), 30, 10).stamp(grid("yy.\nyff\n..f"), 8, 44)


_WASHING = (
    "xxxx...xxxx\nxxxxxxxxxxz\nxx.xxxxxz.z\n...xxxxxz..\n...xxxxxz..\n...xxxxzz..",
    ".xxxxxxxz..\n.xxxxxxxz..\n.xxxz.xxz..\n.xxxz.xxz..\n.xxxz.xxz..\n.xxxz.xxz..\n.xxzz.xzz..",
    "...xxz.....\n...wwl.....\n...xxz.....\n...wwl.....\n...xxxxz...\n....xxzz...",
)
_DYES = (("white", "silver"), ("sky", "blue"), ("gold", "amber"))
_BELL = """
    ......bb......
    ....YYYYyy....
    ...YwYYYYyo...
    ...YwYYYYyo...
    ...YwYYYYyo...
    ..YYwYYYYyyo..
    ..YwYYYYYyyo..
    .YYYYYYYYyyyo.
    YYYYYYYYYyyyoo
    oooooottoooooo
    ......tt......
"""


def _bell(lean: int) -> Picture:
    bell, upright = Picture(22, 13), grid(_BELL)
    for y in range(upright.height):
        bell.stamp(upright.cropped(0, y, 14, 1), 4 + lean * y // 3, y + 1)
    return edged(bell, "umber")


def _fireflies(frame: int) -> Picture:
    swarm = Picture(60, 80)
    for n in range(9):
        shape = ("Y", ".L.\nLwL\n.L.", "YY\nYL")[(n + frame) % 3]
        swarm.stamp(grid(shape), n * 23 % 57, n * 34 % 77)
    return swarm


def _arrow(degrees: int, size: int, light: str, body: str) -> Picture:
    """It points the way that she would fly."""
    arrow, turn = Picture(25, 25), cmath.rect(size, -math.radians(degrees))
    tips = [12 + 12j + turn * tip for tip in (-0.6 - 1j, 0.5, -0.6 + 1j)]
    for drop, colour in ((0, body), (-0.8, light)):
        thick = size / 4 + 0.3 + drop
        stroke(arrow, [(z.real + drop, z.imag + drop) for z in tips], thick, thick, colour)
    return edged(arrow, "umber")


def _hat(lean: int) -> Picture:
    """A boater, seen at a tilt."""
    flat = grid(
        "....ccccccaa....\n....cwccccaa....\n....ccccccaa....\n....rrrrrrmm....\n"
        "cccccccccccaaaao\n.aaaaaaaaaooooo."
    )
    hat = Picture(18, 14)
    for x in range(16):
        hat.stamp(flat.cropped(x, 0, 1, 6), x + 1, 4 + lean * (x - 8) // 3)
    return edged(hat, "umber")


SPRITES = {
    "planks": Sprite(_planks()),
    "pad": Sprite(_pad(0), _pad(3), anchor=(21, 5)),
    "barge": Sprite(_barge(), anchor=(80, 2)),
    "hull": Sprite(_hull(104, "maroon", "umber"), anchor=(52, 20)),
    "stack": Sprite(_stack(), anchor=(22, 1)),
    "torrent": Sprite(_torrent()),
    "air": Sprite(_air()),
    "washing": Sprite(
        *(
            grid(shape, x=light, z=dark).cropped(0, 0, 11, 7).outlined("dusk")
            for shape, (light, dark) in zip(_WASHING, _DYES)
        ),
        anchor=(6, 0),
    ),
    "bell": Sprite(*map(_bell, (0, 1, 0, -1)), anchor=(11, 0)),
    "knot": Sprite(grid(".ca.\ncaao\naoot\n.ot.").outlined("umber"), anchor=(3, 3)),
    "toggle": Sprite(grid("aaaaaaaao\ntttttttbb").outlined("umber"), anchor=(5, 1)),
    "spark": Sprite(
        grid(".....\n..w..\n.wcw.\n..w..\n.....").outlined("clay"),
        grid("..Y..\n.YwY.\nYwwwY\n.YwY.\n..Y..").outlined("flame"),
        anchor=(3, 3),
    ),
    "arrow": Sprite(
        *(
            _arrow(degrees, size + more, *tones)
            for more, tones in ((0, ("gold", "gold")), (1, ("white", "gold")))
            for degrees, size in ((25, 5), (38, 7), (50, 5))
        ),
        anchor=(12, 12),
    ),
    "fireflies": Sprite(*map(_fireflies, range(3)), anchor=(30, 40)),
    "hat": Sprite(*map(_hat, (0, 1, 0, -1)), anchor=(9, 9)),
}
