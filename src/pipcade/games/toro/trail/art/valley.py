"""The herd's valley, for the ending."""

from pipcade.art import Picture, Sprite, grid

from ...art.brush import centred
from ...grid import WIDTH


def _valley() -> Picture:
    """Its far side, to stand against the sky."""
    far = Picture(WIDTH, 70)
    far.ellipse(104, 8, 44, 44, "gold").ellipse(108, 12, 36, 36, "white")
    for x, top in ((20, 4), (64, 14), (194, 10), (236, 0)):
        far.polygon([(x, top), (x + 40, top + 40), (x - 40, top + 40)], "ash")
        far.polygon([(x, top), (x + 40, top + 40), (x, top + 40)], "slate")
        far.polygon([(x, top), (x + 8, top + 8), (x, top + 6), (x - 8, top + 8)], "white")
    far.rect(0, 40, WIDTH, 30, "grass")
    for x, wide, top, colour in ((-30, 150, 32, "moss"), (140, 150, 31, "moss"), (0, 252, 37, "G")):
        far.ellipse(x, top, wide, 40, colour)
    far.rect(0, 56, WIDTH, 14, "grass").ellipse(-40, 62, 332, 30, "lime")
    far.ellipse(82, 42, 88, 15, "sky")
    for y, wide in ((44, 30), (47, 22), (50, 14), (53, 6)):
        far.rect(126 - wide // 2, y, wide, 1, "white")
    return far


SPRITES: dict[str, Picture | Sprite] = {
    "valley": _valley(),
    "garland": centred(grid(".K..w..K.\nKYKwYwKYK\n.K..w..K.").outlined("maroon")),
}
