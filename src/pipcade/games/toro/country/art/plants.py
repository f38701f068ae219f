"""What grows or lies in his way and cannot be smashed."""

from pipcade.art import Picture, grid

from .parts import Ramp, ball, rock, standing

_GREEN = ("lime", "grass", "moss")


def _saguaro(ramp: Ramp) -> Picture:
    light, base, dark = ramp
    plant = Picture(22, 31)
    plant.rect(2, 17, 8, 4, base).rect(3, 20, 7, 1, dark).rect(13, 12, 7, 4, base)
    plant.rect(13, 15, 6, 1, dark)
    for x, top, wide, foot in ((0, 9, 5, 19), (17, 4, 5, 14), (7, 0, 8, 31)):
        plant.rect(x, top + 1, wide, foot - top - 1, base).rect(x + 1, top, wide - 2, 1, light)
        plant.rect(x, top + 1, 1, foot - top - 2, light)
        plant.rect(x + wide - 1, top + 1, 1, foot - top - 1, dark)
    plant.rect(10, 3, 1, 28, dark).rect(13, 2, 1, 29, dark)
    for x, y in ((8, 6), (12, 11), (8, 17), (12, 23), (2, 13), (19, 8)):
        plant.dot(x, y, "cream")
    return plant.outlined()


def _tree(ramp: Ramp) -> Picture:
    whole = Picture(28, 33).rect(12, 20, 5, 13, "bark").rect(12, 20, 2, 13, "clay")
    whole.rect(10, 31, 9, 2, "bark")
    for x, y, size in ((6, 0, 16), (0, 7, 14), (14, 7, 14), (6, 10, 15)):
        whole.stamp(ball(size, size, ramp), x, y)
    for x, y in ((4, 14), (15, 5), (22, 13), (13, 18)):
        whole.rect(x, y, 2, 2, "red")
    return whole.outlined()


def _pear(ramp: Ramp) -> Picture:
    plant = Picture(25, 23)
    for x, y, wide, high in ((0, 4, 9, 10), (14, 2, 9, 11), (6, 9, 11, 12)):
        plant.stamp(ball(wide, high, ramp).outlined(), x, y)
        plant.dot(x + 6, y + 6, "cream").dot(x + 3, y + 8, "cream")
    flower = grid("KYK\n.K.").outlined()
    return plant.stamp(flower, 2, 2).stamp(flower, 17, 0)


def _pine(ramp: Ramp) -> Picture:
    light, base, dark = ramp
    whole = Picture(25, 35).rect(11, 28, 4, 7, "bark")
    for top, half in ((14, 12), (7, 9), (0, 6)):
        foot = top + half + 4
        whole.polygon([(12, top), (12 + half, foot), (12 - half, foot)], base)
        whole.polygon([(13, top + 2), (12 + half, foot), (15, foot)], dark)
        whole.rect(13 - half, foot, 2 * half, 1, dark).line([(12, top), (12 - half, foot)], light)
    return whole.outlined()


def _telegraph() -> Picture:
    pole = Picture(22, 36).stamp(rock(18, 9, ("peach", "ash", "slate")), 2, 27)
    pole.rect(9, 0, 4, 30, "bark").rect(9, 0, 1, 30, "ochre")
    for y in (4, 11):
        pole.rect(0, y, 22, 2, "bark").rect(0, y, 22, 1, "ochre")
        for x in (1, 5, 15, 19):
            pole.rect(x, y - 2, 2, 2, "cyan")
    return pole.outlined()


def _reeds() -> Picture:
    reeds = Picture(24, 26)
    for x, top, lean in ((5, 6, -3), (10, 0, -1), (14, 4, 2), (18, 9, 4)):
        reeds.line([(x, 25), (x + lean, top + 4)], "grass")
        reeds.line([(x + 1, 25), (x + 1 - lean, top + 12)], "lime")
        reeds.rect(x + lean - 1, top, 3, 6, "clay").rect(x + lean - 1, top, 1, 5, "ochre")
    return reeds.stamp(ball(22, 8, ("grass", "moss", "pine")), 1, 18).outlined()


def _lantern() -> Picture:
    post = Picture(20, 32).stamp(rock(18, 8, ("ash", "slate", "dusk")), 0, 24)
    post.rect(4, 0, 3, 27, "clay").rect(4, 0, 1, 27, "ochre").rect(4, 1, 12, 2, "clay")
    lamp = grid("...s...\n..sss..\n.sssss.\n.YwwYy.\n.YwwYy.\n.YYYYy.\n.yYYyy.\n.sssss.")
    return post.stamp(lamp, 11, 3).outlined()


def _hoodoo() -> Picture:
    spire = Picture(24, 34)
    for y, wide, high in ((22, 24, 12), (15, 16, 9), (8, 11, 9), (0, 19, 9)):
        spire.stamp(rock(wide, high, ("amber", "flame", "maroon"), y), 12 - wide // 2, y)
    return spire.outlined()


_SKULL = grid(
    "w.........w\nww.......ww\n.wwwwwwwww.\n...wwwwl...\n...kwwkl...\n....wwl....\n....wll...."
)
_SCENERY = (
    _saguaro(_GREEN),
    _tree(_GREEN),
    _pear(_GREEN),
    rock(24, 18, ("white", "silver", "ash")).outlined(),
    _telegraph(),
    _lantern(),
    _pine(("ice", "teal", "navy")),
    _reeds(),
    _hoodoo(),
    rock(25, 22, ("amber", "flame", "maroon"), 1).outlined().stamp(_SKULL.outlined(), 5, 7),
)

SPRITES = {"scenery": standing(*_SCENERY)}
