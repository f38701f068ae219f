"""What he smashes, what is left of it, and the marks along a trail."""

from pipcade.art import Picture, Sprite, grid

from ...art.brush import centred
from ...grid import CELL
from .calves import PLEADING
from .parts import ball, planks, standing

_PINE = ("cream", "sand", "clay")
_VASES = (
    """
    ..wwww
    ...BBB
    ....ww
    ....ww
    ..wwww
    .wwBww
    wwBSBw
    wwwBww
    wBwwwB
    .wwwww
    ..BBBB
    ...www
    ..wwww""",
    """
    .......Y
    ......ww
    w...KKKK
    ww.wwwww
    .wwwwwrw
    .wwwwrKr
    ..wwwwrw
    ...wwGww
    ....KKKK""",
    """
    ...YYY
    ....CC
    .YY.CC
    Y..CCC
    Y.CCCC
    .YCwCw
    ..CCwC
    ..CCCC
    ...TTT
    ....YY
    ..YYYY""",
)


def _crate() -> Picture:
    crate = Picture(22, 24).stamp(planks(22, 7, _PINE, 3), 0, 0).rect(0, 7, 22, 17, "sand")
    crate.stamp(planks(16, 11, ("bark", "clay", "bark"), 4, True), 3, 10).rect(0, 7, 22, 1, "clay")
    crate.line([(3, 20), (18, 10)], "sand", 3).rect(21, 7, 1, 17, "ochre").rect(0, 23, 22, 1, "o")
    for x, y in ((1, 9), (20, 9), (1, 22), (20, 22)):
        crate.dot(x, y, "bark")
    return crate.outlined()


def _rails(width: int, posts: tuple[int, ...], ramp: tuple[str, str, str]) -> Picture:
    light, base, dark = ramp
    fence = Picture(width, 17)
    for y in (4, 11):
        fence.rect(0, y, width, 3, base).rect(0, y, width, 1, light).rect(0, y + 2, width, 1, dark)
    for x in posts:
        fence.rect(x, 1, 4, 16, base).rect(x, 0, 3, 2, light).rect(x + 3, 1, 1, 16, dark)
    return fence.outlined()


def _china(vase: str) -> Picture:
    half = grid(vase)
    piece = half.mirrored().outlined()
    stand = Picture(18, 9).rect(0, 0, 18, 3, "clay").rect(0, 0, 18, 1, "ochre")
    stand.rect(2, 3, 2, 6, "bark").rect(14, 3, 2, 6, "bark").rect(4, 3, 10, 2, "white")
    whole = Picture(20, 26).stamp(stand.outlined(), 0, 15)
    return whole.stamp(piece, 10 - piece.width // 2, 17 - piece.height)


def _dresser() -> Picture:
    dresser = Picture(26, 30, "bark").rect(0, 0, 26, 2, "ochre").rect(2, 3, 22, 16, "umber")
    for y in (4, 12):
        for x in (3, 10, 17):
            dresser.ellipse(x, y, 6, 6, "white").rect(x + 2, y + 2, 2, 2, "blue")
        dresser.rect(1, y + 6, 24, 1, "ochre")
    return dresser.rect(2, 21, 10, 7, "clay").rect(14, 21, 10, 7, "clay").outlined()


def _pen(frame: int) -> Picture:
    pen = Picture(28, 32).stamp(_rails(26, (0, 22), ("sand", "ochre", "clay")), 0, 3)
    pen.rect(2, 20, 24, 9, "gold").stamp(PLEADING[frame], 14 - PLEADING[frame].width // 2, 3)
    front = _rails(26, (0, 22), ("flame", "red", "maroon")).cropped(0, 0, 28, 19)
    pen.stamp(front.cropped(0, 0, 28, 9), 0, 17).stamp(front.cropped(0, 10, 28, 9), 0, 23)
    return pen.stamp(grid(".l.\nYYY\nYkY\nyyy").outlined(), 12, 23)


def _lever(thrown: bool) -> Picture:
    lever, tip = Picture(24, 28), 18 if thrown else 6
    lever.line([(12, 23), (tip, 6)], "silver", 2).ellipse(4, 19, 16, 14, "slate")
    lever.rect(2, 25, 20, 3, "dusk").rect(11, 22, 2, 2, "gold")
    ramp = ("lime", "grass", "moss") if thrown else ("flame", "red", "maroon")
    lever.stamp(ball(12, 12, ramp), tip - 6, 0)
    mark = grid("....w\n...ww\nw.ww.\nwww..\n.w...") if thrown else Picture(6, 2, "white")
    return lever.stamp(mark, tip - 3, 6 - mark.height // 2).outlined()


def _keg() -> Picture:
    keg = Picture(16, 18).ellipse(0, -3, 16, 24, "red").rect(12, 2, 3, 14, "maroon")
    keg.rect(2, 3, 2, 12, "flame").rect(1, 4, 14, 1, "gold").rect(1, 14, 14, 1, "gold")
    keg.ellipse(3, 0, 10, 3, "sand").stamp(grid("w...w\n.w.w.\n..w..\n.w.w.\nw...w"), 5, 7)
    return keg.outlined()


def _dynamite(spark: int) -> Picture:
    sticks = Picture(14, 21)
    for x in (0, 4, 8):
        sticks.rect(x, 8, 4, 13, "red").rect(x, 8, 1, 13, "flame").rect(x + 3, 8, 1, 13, "maroon")
    sticks.rect(0, 13, 12, 3, "cream").line([(6, 7), (7, 4), (10, 3)], "white")
    flare = ("Y.Y\n.w.\nY.Y", ".Y.\nYwY\n.Y.")[spark]
    return sticks.outlined().stamp(grid(flare), 11, 2)


def _stump() -> Picture:
    stump = Picture(24, 16).polygon([(4, 5), (19, 5), (23, 15), (14, 13), (9, 15), (0, 14)], "clay")
    stump.rect(15, 7, 2, 7, "bark").rect(7, 8, 1, 6, "bark").line([(18, 7), (22, 1)], "ochre", 2)
    stump.ellipse(3, 1, 17, 8, "cream").ellipse(6, 3, 11, 4, "ochre").rect(9, 4, 5, 2, "cream")
    return stump.outlined()


def _trough() -> Picture:
    trough = Picture(26, 16, "ochre").rect(2, 1, 22, 6, "sky").rect(2, 1, 22, 1, "blue")
    trough.stamp(planks(26, 7, ("sand", "clay", "bark"), 3), 0, 7).rect(5, 14, 16, 2, "clear")
    trough.rect(5, 3, 5, 1, "white").rect(16, 5, 4, 1, "ice")
    return trough.rect(3, 7, 2, 9, "silver").rect(21, 7, 2, 9, "silver").outlined()


def _barricade() -> Picture:
    wall = Picture(CELL, 24)
    for x, top in ((0, 2), (7, 0), (14, 3), (21, 1)):
        wall.polygon([(x, top + 4), (x + 3, top), (x + 6, top + 4), (x + 6, 23), (x, 23)], "clay")
        wall.rect(x, top + 4, 2, 20, "ochre").rect(x + 6, top + 4, 1, 20, "umber")
    wall.rect(0, 11, CELL, 6, "white").rect(0, 17, CELL, 1, "umber")
    wall.paint(lambda x, y, _: "red" if 11 <= y < 17 and (x + y) % 14 < 7 else None)
    return wall.outlined().cropped(1, 0, CELL, 26)


def _bunting(flutter: int) -> Picture:
    bunting = Picture(36, 7).rect(0, 0, 36, 1, "umber")
    tips = (".xxxxx.\n..xxx..\n...x...", ".xxxxxx\n...xxx.\n.....x.")[flutter]
    for place, colour in enumerate(("red", "white", "sky", "gold")):
        bunting.rect(9 * place, 1, 7, 2, colour).stamp(grid(tips, x=colour), 9 * place, 3)
    return bunting


def _mark() -> Picture:
    spot = Picture(26, 20).ellipse(0, 0, 26, 20, "white").ellipse(2, 2, 22, 16, "red")
    return spot.line([(9, 7), (16, 12)], "white", 2).line([(16, 7), (9, 12)], "white", 2)


_CHEVRON = (
    Picture(28, 13).line([(0, 0), (6, 6), (0, 12)], "white").line([(1, 0), (7, 6), (1, 12)], "w")
)
_SPLINTERS = """
    ..............ca..
    ca...........cao..
    aaca........cao...
    .ooaaca.....ao....
    ....ooaa..........
    ..........c.......
    ....c...ccccccca..
    ...co...oooooo....
"""
_SHARDS = "ww......B...\nwBw....www..\n.....w......\n..Bw.....wB.\n..wwl....lw."

SPRITES = {
    "crate": standing(_crate()),
    "fence": standing(_rails(CELL, (3, 21), ("white", "white", "silver")).cropped(1, 0, CELL, 19)),
    "china": standing(*map(_china, _VASES)),
    "dresser": standing(_dresser()),
    "pen": standing(_pen(0), _pen(1), foot=13),
    "lever": standing(_lever(False), _lever(True)),
    "keg": centred(_keg(), _keg().turned(1)),
    "dynamite": centred(_dynamite(0), _dynamite(1)),
    "stump": standing(_stump()),
    "trough": standing(_trough()),
    "barricade": standing(_barricade()),
    "rubble": standing(*(grid(bits).outlined("bark") for bits in (_SPLINTERS, _SHARDS)), foot=9),
    "bunting": Sprite(_bunting(0), _bunting(1)),
    "pole": standing(Picture(2, 44, "cream").rect(1, 0, 1, 44, "ochre").outlined()),
    "mark": centred(_mark(), drop=3),
    "rock shadow": centred(
        *(
            Picture(wide, wide // 2).ellipse(0, 0, wide, wide // 2, "umber")
            for wide in (12, 18, 24)
        ),
        drop=6,
    ),
    "chevrons": Sprite(_CHEVRON, _CHEVRON.flipped()),
    "alarm": centred(
        grid("YYY\nYYY\nYYY\nYYY\n.Y.\n...\nYYY\nYYY").outlined("red", True).outlined()
    ),
    "noose": centred(grid("c" * 26 + "\n" + "ttcc" * 6 + "tt\n" + "c" * 26).outlined()),
    "long shadow": centred(Picture(64, 6).ellipse(0, 0, 64, 6, "umber"), drop=11),
    "small shadow": centred(Picture(12, 4).ellipse(0, 0, 12, 4, "umber"), drop=9),
}
