"""What he can stand on over water or a drop. These lie flat, a row deep, and are drawn as tiles."""

from pipcade.art import Picture, Sprite, grid

from ...grid import CELL
from .parts import ball, planks, wheel


def _flatcar() -> Picture:
    deck = planks(80, 17, ("cream", "sand", "ochre"), 7, True).cropped(0, 0, 80, 21)
    deck.rect(0, 17, 80, 4, "red").rect(0, 20, 80, 1, "maroon")
    for x in range(3, 80, 12):
        deck.dot(x, 18, "gold")
    car = Picture(3 * CELL, CELL).stamp(deck.outlined(), 1, 1)
    for x in (5, 14, 61, 70):
        car.stamp(wheel(7, 0, "silver", "slate", "night").cropped(0, 3, 9, 6), x, 22)
    return car


def _raft() -> Picture:
    raft = Picture(80, 21)
    for pole, inset in enumerate((2, 0, 3, 1)):
        y, length = 5 * pole, 78 - inset + pole % 2
        raft.rect(inset, y, length, 6, "bark").rect(inset, y, length, 4, "ochre")
        raft.rect(inset, y, length, 1, "sand").rect(inset + length - 2, y, 2, 4, "cream")
        raft.rect(19 + 23 * pole % 40, y + 2, 7, 1, "clay")
        for x in (9, 67):
            raft.rect(x, y, 3, 5, "cream").rect(x + 2, y + 1, 1, 4, "clay")
    wake = Picture(3 * CELL, CELL).rect(3, 25, 78, 1, "sky").rect(0, 24, 3, 1, "ice")
    return wake.stamp(raft.outlined(), 1, 2)


def _log(sunk: int) -> Picture:
    log = Picture(108, 18).rect(4, 0, 100, 18, "clay").ellipse(0, 0, 9, 18, "clay")
    log.rect(4, 1, 100, 3, "ochre").rect(3, 13, 101, 5, "bark")
    for x, y, length in ((9, 6, 17), (34, 9, 22), (62, 5, 14), (80, 10, 15), (14, 11, 9)):
        log.rect(x, y, length, 1, "bark")
    log.stamp(grid("..GLLG...\nGGGGGGGM.\n.MG.MM..."), 40, 0).stamp(grid(".bb.\nbuub\n.oo."), 72, 8)
    log.ellipse(98, 0, 10, 18, "sand").ellipse(100, 3, 6, 12, "ochre").ellipse(102, 6, 2, 6, "sand")
    log = log.outlined()
    if sunk == 3:
        return Picture(4 * CELL, CELL).stamp(log.paint(lambda x, y, c: _drowned(x, y, c)), 1, 7)
    showing = log.height - 5 * sunk
    whole = Picture(4 * CELL, CELL).stamp(log.cropped(0, 0, 110, showing), 1, 5 + 2 * sunk)
    line = 5 + 2 * sunk + showing
    for x in range(0, 112, 8):
        whole.rect(x + sunk, line - x // 8 % 2 * bool(sunk), 7, 1, "white" if sunk else "sky")
    return whole


def _drowned(x: int, y: int, colour: str) -> str:
    return "night" if colour != "clear" and y % 2 else "clear"


def _ferry() -> Picture:
    deck = planks(80, 17, ("cream", "sand", "ochre"), 4).cropped(0, 0, 80, 23)
    deck.rect(0, 17, 80, 6, "white").rect(0, 19, 80, 1, "red").rect(0, 22, 80, 1, "silver")
    for x in (0, 77):
        deck.rect(x, 0, 3, 17, "red").rect(x, 0, 1, 17, "flame")
        deck.stamp(ball(3, 4, ("white", "gold", "gold")), x, 0)
    boat = Picture(3 * CELL, CELL).stamp(deck.outlined(), 1, 1)
    boat.stamp(wheel(15, 1, "red", "gold").cropped(0, 0, 17, 9), 33, 18)
    for x in (8, 68):
        boat.stamp(grid(".rww.\nr...w\nw...r\n.wrr."), x, 20)
    return boat.rect(28, 26, 26, 1, "white")


_CRACKS = (
    ((3, 8), (9, 10), (13, 7), (17, 12), (24, 10)),
    ((13, 1), (13, 7)),
    ((17, 12), (14, 16), (15, 20)),
)


def _ledge(cracked: int) -> Picture:
    slab = Picture(26, 26).rect(0, 1, 26, 20, "peach").rect(1, 0, 24, 1, "cream")
    slab.polygon([(0, 21), (25, 21), (22, 24), (15, 23), (11, 25), (3, 23)], "clay")
    slab.rect(0, 1, 1, 18, "cream").rect(25, 2, 1, 19, "ochre").rect(0, 20, 26, 1, "ochre")
    for crack in _CRACKS:
        slab.line(crack, ("clay", "umber", "red")[cracked], 1 + bool(cracked))
    return slab.outlined("umber")


SPRITES = {
    "flatcar": _flatcar(),
    "raft": _raft(),
    "log": Sprite(*map(_log, range(4))),
    "ferry": _ferry(),
    "ledge": Sprite(*map(_ledge, range(3))),
}
