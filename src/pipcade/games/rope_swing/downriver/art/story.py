"""The hat's thieves, the last bank and the ending."""

from pipcade.art import Picture, Sprite, lettering

from ...art import folk
from ...art.tools import edged
from ...ropes.art import fittings
from ...ropes.art.creatures import flapping


def _bat(wing: int) -> Picture:
    half = Picture(17, 24)
    half.polygon(
        [(16, 10), (9, 8 + wing), (1, 11 + wing), (5, 15 + wing // 2), (9, 14), (16, 18)], "orchid"
    )
    half.line([(16, 10), (9, 8 + wing), (1, 11 + wing)], "pink").ellipse(12, 7, 10, 13, "plum")
    return edged(half.rect(12, 5, 2, 4, "plum").rect(14, 11, 2, 2, "gold").mirrored())


def _finish() -> Picture:
    """A chequered flag."""
    flag = Picture(28, 62).rect(1, 1, 2, 61, "white").rect(3, 2, 24, 16, "white")
    for x in range(6):
        for y in range(x % 2, 4, 2):
            flag.rect(3 + 4 * x, 2 + 4 * y, 4, 4, "night")
    return edged(flag)


def _lighthouse() -> Picture:
    tower = Picture(44, 160).polygon([(3, 160), (11, 38), (32, 38), (40, 160)], "white")
    stripes = (("white", "silver"), ("red", "maroon"))
    tower.paint(lambda x, y, c: None if c == "clear" else stripes[y // 24 % 2][x > 22 + y // 14])
    tower.rect(13, 18, 18, 17, "night").rect(15, 20, 14, 13, "gold").rect(19, 22, 6, 9, "white")
    tower.polygon([(10, 18), (21, 5), (33, 18)], "red").rect(6, 35, 32, 4, "night")
    tower.ellipse(-2, 148, 30, 24, "slate").ellipse(20, 151, 26, 20, "dusk")
    return edged(
        tower.rect(19, 56, 5, 8, "night").rect(19, 100, 5, 8, "night").rect(16, 130, 11, 18, "bark")
    )


def _bunting() -> Picture:
    """One pole and one span of it."""
    span = Picture(80, 62).rect(0, 2, 4, 60, "umber").rect(1, 3, 2, 59, "white")
    sag = [(x, 4 + x * (80 - x) // 130) for x in range(0, 81, 4)]
    for n, (x, y) in enumerate(sag[2:-2:3]):
        flag = Picture(11, 12).polygon([(1, 1), (9, 1), (5, 10)], ("red", "gold", "sky")[n % 3])
        span.stamp(edged(flag, "umber"), x - 2, y)
    return span.line(sag, "umber").rect(0, 0, 4, 4, "gold")


def _in_hat(portrait: Picture) -> Picture:
    return portrait.copied().stamp(fittings.SPRITES["hat"].frames[0], 5, -3)


_THE_END = lettering("The End", "gold").outlined("umber", corners=True).outlined("umber")

SPRITES = {
    "crow": flapping("dusk", "night", "ink"),
    "bat": Sprite(_bat(-6), _bat(6), anchor=(10, 16)),
    "finish": Sprite(_finish(), anchor=(2, 62)),
    "bunting": Sprite(_bunting()),
    "lighthouse": Sprite(_lighthouse(), anchor=(22, 160)),
    "coach-in-hat": Sprite(_in_hat(folk.SPRITES["coach"].frames[1])),
    "the-end": Sprite(_THE_END, anchor=(_THE_END.width // 2, 10)),
}
