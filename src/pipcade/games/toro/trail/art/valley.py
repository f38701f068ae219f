"""The herd's valley, for the ending."""

import math
import random

from pipcade.art import Picture, Sprite, grid, lettering

from ...art.brush import centred
from ...country.art.plants import tree
from ...country.art.skies import morning
from ...country.view import HORIZON
from ...grid import HEIGHT, WIDTH

_PETALS = ("white", "pink", "white", "sky")


def _valley() -> Picture:
    valley, luck = Picture(WIDTH, HEIGHT, "grass"), random.Random(12)
    valley.rect(0, 0, WIDTH, 16, "sky").stamp(morning(), 0, 14)
    for top, swell, phase, colour in ((66, 3, 1, "lime"), (72, 4, 2, "grass"), (86, 5, 4, "lime")):
        for x in range(WIDTH):
            valley.rect(x, top + round(swell * math.sin(x / 31 + phase)), 1, HEIGHT, colour)
    valley.ellipse(82, HORIZON + 15, 88, 17, "moss").ellipse(83, HORIZON + 16, 86, 15, "sky")
    for y, wide in ((64, 30), (67, 22), (70, 14), (73, 6)):
        valley.rect(126 - wide // 2, y, wide, 1, "white" if wide > 20 else "ice")
    for y in range(176, HEIGHT):  # the end of the trail
        half = 5 + (y - 176) // 7 + y // 3 % 2
        valley.rect(109 - half, y, 2 * half + 2, 1, "ochre").rect(
            110 - half, y, 2 * half, 1, "sand"
        )
    for _ in range(110):
        x, y = luck.randrange(WIDTH), luck.randrange(92, HEIGHT)
        flower = grid(".p.\npYp\n.pG", p=luck.choice(_PETALS))
        if valley.at(x, y) == valley.at(x + 4, y + 2) == "lime":
            valley.stamp(flower if luck.random() < 0.3 else grid("G.G.G\n.GGG."), x, y)
    for x, y in ((-8, 44), (14, 52), (206, 48), (230, 54)):
        valley.stamp(tree(("lime", "grass", "moss"), "red"), x, y)
    return valley


def _title() -> Picture:
    words = lettering("Home at last", "gold")
    words.paint(lambda x, y, colour: "amber" if colour == "gold" and y > 9 else None)
    return words.outlined("maroon", True).outlined("ink", True)


PICTURE = _valley()
SPRITES: dict[str, Picture | Sprite] = {
    "valley": PICTURE,
    "home at last": centred(_title()),
    "garland": centred(grid(".K..w..K.\nKYKwYwKYK\n.K..w..K.").outlined("maroon")),
}
