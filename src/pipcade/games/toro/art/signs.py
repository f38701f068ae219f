"""Lettering: the logo, the countdown and the page's backdrop."""

import math

from pipcade.art import Picture, grid, lettering

from .brush import centred, lit

_TALL = 38


def _spurred(letter: Picture, *sides: tuple[int, int]) -> Picture:
    """With the points that a Western poster's letters have halfway up: (x, which way)."""
    middle = _TALL // 2
    for x, way in sides:
        letter.polygon([(x, middle - 4), (x + 3 * way, middle), (x, middle + 4)], "gold")
    return letter


def _bowl(width: int, height: int, cut: int, colour: str = "gold") -> Picture:
    """A box with its corners cut off."""
    right, foot = width - 1, height - 1
    top = [(0, cut), (cut, 0), (right - cut, 0), (right, cut)]
    return Picture(width, height).polygon(top + [(x, foot - y) for x, y in top[::-1]], colour)


def _t() -> Picture:
    letter = Picture(34, _TALL).rect(0, 0, 34, 8, "gold").rect(12, 0, 10, _TALL, "gold")
    letter.polygon([(0, 8), (6, 8), (3, 14), (0, 14)], "gold")
    letter.polygon([(33, 8), (27, 8), (30, 14), (33, 14)], "gold")
    letter.polygon([(12, 29), (21, 29), (26, 33), (26, 37), (7, 37), (7, 33)], "gold")
    return _spurred(letter, (12, -1), (21, 1))


def _o() -> Picture:
    letter = Picture(36, _TALL).stamp(_bowl(30, _TALL, 7), 3, 0)
    letter.polygon(
        [(13, 10), (15, 8), (20, 8), (22, 10), (22, 27), (20, 29), (15, 29), (13, 27)], "."
    )
    return _spurred(letter, (3, -1), (32, 1))


def _r() -> Picture:
    letter = Picture(37, _TALL).stamp(_bowl(28, 23, 6), 5, 0).rect(4, 0, 10, _TALL, "gold")
    letter.polygon([(14, 7), (21, 7), (23, 9), (23, 13), (21, 15), (14, 15)], "clear")
    letter.polygon([(0, 0), (6, 0), (6, 8), (4, 8), (0, 4)], "gold")
    letter.polygon([(4, 29), (13, 29), (17, 33), (17, 37), (0, 37), (0, 33)], "gold")
    letter.polygon([(17, 22), (27, 20), (33, 32), (36, 33), (36, 37), (24, 37)], "gold")
    return _spurred(letter, (4, -1))


def _painted(word: Picture, depth: int) -> Picture:
    """Sunset paint with a bright upper edge, standing out from its own red side."""
    paint = Picture(word.width, word.height)
    paint.gradient(0, 0, word.width, word.height, ("cream", "gold", "gold", "amber", "flame"))
    face = word.copied().paint(
        lambda x, y, colour: (
            None
            if colour == "clear"
            else "white"
            if "clear" in (word.at(x, y - 1), word.at(x - 1, y))
            else paint.at(x, y)
        )
    )
    block = Picture(word.width + 2 + depth // 2, word.height + 2 + depth)
    for step in range(depth, 0, -1):
        side = "maroon" if step > depth // 2 else "red"
        block.stamp(word.recoloured(gold=side).outlined(side), step // 2, step)
    return block.stamp(face.outlined("umber"), 0, 0).outlined(corners=True)


def _horn() -> Picture:
    """The left horn: discs that shrink along a curve."""
    horn = Picture(94, 40)
    for step in range(101):
        t = step / 100
        x = (1 - t) ** 3 * 86 + 3 * t * (1 - t) ** 2 * 46 + 3 * t * t * (1 - t) * -4 + t**3 * 5
        y = (1 - t) ** 3 * 8 + 3 * t * (1 - t) ** 2 * 12 + 3 * t * t * (1 - t) * 44 + t**3 * 1
        size = round(11 - 9.5 * t**1.6)
        horn.ellipse(round(x - size / 2), round(y - size / 2), size, size, "cream")
    return horn


_HEAD = """
    ...............d..d.
    ............d.dddddd
    ..........dddddddddd
    .........ddddddddddd
    ........dddddddddddd
    ........dddddddddddd
    ........dkkkdddddddd
    ........ddwkkkdddddd
    ........ddwwwkkkdddd
    ........ddwwwwrkkddd
    ........ddwwwrkwdddd
    ..dddd..dddwwwwwdddd
    .dKKKKdddddddddddddd
    ddKKKKdddddddddddddd
    .ddKKdd.dddddddddddd
    ...dd....dddhhhhhhhh
    .........ddhhhhhhhhh
    .........dhhhmmmhhhh
    .........dhhhmmmmhhh
    ..........Khhhmmmhhh
    ..........KKhhhhhhhh
    ...........KKKhhhhhh
    .............KKKKKKK
"""


def _head() -> Picture:
    head = lit(grid(_HEAD).mirrored(), "dusk", "slate", "night", 1).outlined().cropped(0, 0, 42, 32)
    ring = Picture(10, 10).ellipse(0, 0, 10, 10, "gold").ellipse(2, 2, 6, 6, "clear")
    return head.stamp(lit(ring, "gold", "gold", "amber", 1).outlined().cropped(0, 3, 12, 9), 15, 22)


def _logo() -> Picture:
    horn = _horn()
    horns = Picture(196, 40).stamp(horn, 0, 0).stamp(horn.flipped(), 102, 0)
    logo = Picture(200, 80).stamp(lit(horns, "cream", "white", "ochre", 3).outlined(), 1, 0)
    word, x = Picture(146, _TALL), 0
    for letter, kerning in ((_t(), -1), (_o(), 2), (_r(), 0), (_o(), 0)):
        word.stamp(letter, x, 0)
        x += letter.width + kerning
    ribbon = Picture(132, 11, "red").rect(0, 10, 132, 1, "maroon").rect(0, 0, 132, 1, "flame")
    ribbon.polygon([(0, 1), (4, 5), (0, 9)], "clear").polygon([(131, 1), (127, 5), (131, 9)], ".")
    motto = lettering("THE GREAT RODEO ESCAPE", "white", small=True)
    ribbon.stamp(motto, 66 - motto.width // 2, 2)
    logo.stamp(ribbon.outlined(), 33, 67).stamp(_painted(word, 4), 25, 23)
    return logo.stamp(_head(), 79, 0)


_FIGURES = {
    "3": "YYYYYY.\nYYYYYYY\n....YYY\n.YYYYY.\n.YYYYYY\n....YYY\nYY..YYY\nYYYYYYY\n.YYYYY.",
    "2": ".YYYYY.\nYYYYYYY\nYY..YYY\n....YYY\n..YYYY.\n.YYYY..\nYYY...Y\nYYYYYYY\nYYYYYYY",
    "1": "..YYY..\n.YYYY..\nYYYYY..\n..YYY..\n..YYY..\n..YYY..\n..YYY..\nYYYYYYY\nYYYYYYY",
    "GO": """
        .YYYYY...YYYYY..YY
        YYYYYYY.YYYYYYY.YY
        YY...YY.YY...YY.YY
        YY......YY...YY.YY
        YY.YYYY.YY...YY.YY
        YY.YYYY.YY...YY.YY
        YY...YY.YY...YY...
        YYYYYYY.YYYYYYY.YY
        .YYYYY...YYYYY..YY
    """,
}


def _badge(figure: str, colours: tuple[str, str, str]) -> Picture:
    """A figure on a sheriff's star."""
    light, base, dark = colours
    star = Picture(80, 80)
    rays = [(reach, i * math.pi / 5) for i, reach in enumerate((37, 21) * 5)]
    points = [(round(40 + r * math.sin(way)), round(41 - r * math.cos(way))) for r, way in rays]
    star.polygon(points, base)
    for x, y in points[::2]:
        star.ellipse(x - 3, y - 3, 7, 7, base)
    lit(star, base, light, dark).ellipse(23, 24, 35, 35, dark)
    cells = grid(_FIGURES[figure])
    word = Picture(3 * cells.width, 3 * cells.height).paint(
        lambda x, y, _: cells.at(x // 3, y // 3)
    )
    word = _painted(word, 2)
    return star.outlined(corners=True).stamp(word, 42 - word.width // 2, 26)


def _planks() -> Picture:
    wall = Picture(96, 48, "umber")
    for row, joint in enumerate((10, 58, 34)):
        y = 16 * row
        wall.rect(0, y, 96, 1, "ink").rect(joint, y, 1, 16, "ink")
        for dx, dy, length in ((8, 5, 18), (34, 11, 22), (60, 7, 12)):
            for x in range(joint + dx, joint + dx + length):
                wall.dot(x % 96, y + dy, "night")
        for x in (joint - 3, joint + 3):
            wall.dot(x, y + 4, "bark").dot(x, y + 12, "bark")
    return wall


SPRITES = {
    "logo": _logo(),
    "backdrop": _planks(),
    "countdown": centred(
        _badge("3", ("flame", "red", "maroon")),
        _badge("2", ("pink", "orchid", "plum")),
        _badge("1", ("sky", "blue", "navy")),
        _badge("GO", ("lime", "grass", "moss")),
    ),
}
