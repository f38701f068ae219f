"""Each floor's ceiling, piers and paving, the signs on them, the shop and the camp."""

from pipcade.art import Picture, Sprite, grid

from ...art.halls import Hall, ceiling, paving, pier
from ...art.machinery import SKULL
from ...art.masonry import Sprites, boss, centred, slab, standing

_HALLS = (
    Hall("knup", "", "kubt", "", "pMG"),
    Hall("knNB", "", "kNBS", "", "pTC"),
    Hall("knum", "", "knds", "", ""),
)


def _notch(left: int) -> Picture:
    plate = Picture(12, 11, "ink")
    if not left:
        return plate.stamp(grid(SKULL), 2, 2)
    colour = ("red", "amber", "lime", "lime")[left - 1]
    return Picture(12, 11).rect(0, 3, 12, 5, "ink").rect(1, 4, 10, 3, colour)


def _camp() -> Picture:
    """Logs for the fire, and a tent."""
    camp = Picture(100, 40).polygon([(52, 39), (76, 2), (99, 39)], "ink")
    camp.polygon([(54, 39), (76, 5), (97, 39)], "clay").polygon(
        [(54, 39), (76, 5), (76, 39)], "sand"
    )
    camp.polygon([(68, 39), (76, 17), (84, 39)], "umber").rect(76, 0, 1, 5, "silver")
    slab(camp, 20, 34, 24, 6, "kubt")
    for x in (16, 41):
        boss(camp, x, 34, 8, 7, "kdsg")
    return camp


def _awning() -> Picture:
    awning = Picture(24, 22)
    for x, face, shadow in ((0, "red", "maroon"), (12, "cream", "ochre")):
        awning.ellipse(x, 8, 12, 13, "ink").ellipse(x, 7, 12, 13, shadow)
        awning.rect(x, 0, 12, 13, face).rect(x, 0, 12, 2, shadow)
    return awning


def _counter() -> Picture:
    counter = slab(Picture(24, 60), 0, 3, 25, 58, "kubt").rect(5, 22, 15, 30, "umber")
    return counter.rect(0, 0, 24, 4, "ink").rect(0, 1, 24, 2, "sand")


def _fez() -> Picture:
    fez = Picture(40, 26).polygon([(9, 0), (30, 0), (35, 25), (4, 25)], "red")
    fez.polygon([(26, 0), (30, 0), (35, 25), (29, 25)], "maroon").line(
        [(11, 3), (8, 18)], "flame", 2
    )
    fez.line([(20, 0), (33, 2), (37, 8)], "gold").rect(36, 8, 3, 9, "gold")
    return fez.outlined()


def sprites() -> Sprites:
    plaque = slab(Picture(26, 22), 0, 0, 26, 22, "ktyY").rect(2, 2, 22, 18, "night")
    return {
        "ceiling": Sprite(*map(ceiling, _HALLS)),
        "floor": Sprite(*map(paving, _HALLS)),
        "pier-left": Sprite(*map(pier, _HALLS)),
        "pier-right": Sprite(*(pier(hall).flipped() for hall in _HALLS)),
        "plaque": centred(plaque),
        "notch": centred(*map(_notch, range(5))),
        "camp": standing(_camp()),
        "awning": _awning(),
        "counter": _counter(),
        "fez": standing(_fez()),
        "drape": grid("NNNNBBNNNnnknn"),
    }
