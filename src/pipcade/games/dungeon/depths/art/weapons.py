"""What the rooms and the guardians strike with, and the mark that comes first."""

from pipcade.art import Picture, Sprite, grid

from ...art.masonry import Sprites, centred, standing

_DART = "r.w.r\nrrwrr\nmrwrm\n.mlm.\n" + "..l..\n" * 6 + "wwlgs\n.wlg.\n.wlg.\n..w..\n..w.."
_DROP = """
    ....I....
    ....I....
    ...IIS...
    ...IIS...
    ..IwISS..
    .IwISSSB.
    .IwSSSSB.
    IwISSSSBB
    IISSSSSBB
    ISSSSSBBB
    .SSSBBBB.
    ..BBBBB..
"""
_TALLEST = 52  # a tile as tall as anything rises, so that its tip is never repeated


def _mark() -> Picture:
    """A lit tile, and a sign over the head of the hero, who is usually standing on it."""
    mark = Picture(24, 60).rect(0, 55, 24, 5, "ink").rect(1, 56, 22, 3, "red")
    mark.rect(1, 56, 22, 1, "white")
    sign = Picture(14, 14)
    for inset in range(7):
        sign.rect(inset, 6 - inset, 14 - 2 * inset, 2 + 2 * inset, "gold")
    sign.rect(6, 3, 2, 5, "ink").rect(6, 9, 2, 2, "ink")
    return mark.rect(1, 15, 22, 1, "white").stamp(sign.outlined(), 4, 0)


def _chevron() -> Picture:
    """What a mark fills up with. The room shows through the gaps."""
    stripe = Picture(22, 8)
    return stripe.paint(lambda x, y, _: "red" if (y + abs(2 * x - 21) // 2) % 8 < 5 else None)


def _fire() -> Picture:
    fire = Picture(24, _TALLEST)
    tips = (8, 0, 4)
    for layer, colour in enumerate(("red", "flame", "gold")):
        inset, down = 1 + 3 * layer, 7 * layer
        points = [(inset, 30), (inset, 15 + down // 2)]
        for tongue, tip in enumerate(tips):
            x = 12 + (tongue - 1) * (7 - 2 * layer)
            points += [(x - 1, tip + down), (x + 3 - layer, 12 + down)]
        fire.polygon([*points, (23 - inset, 17 + down // 2), (23 - inset, 30)], colour)
    return fire


def _geyser(frame: int) -> Picture:
    jet = Picture(24, _TALLEST).rect(3, 6, 18, _TALLEST, "sky").rect(18, 6, 3, _TALLEST, "blue")
    for x in (5, 10, 15):
        jet.rect(x, 12 + (x * 5 + frame * 14) % 28, 2, 12, "ice")
    for x in (0, 7, 14):
        jet.ellipse(x, (x + frame) % 2 * 3, 10, 9, "white")
    return jet


def sprites() -> Sprites:
    blob = grid(_DROP).recoloured(ice="lime", sky="grass", blue="moss").cropped(0, 2, 9, 10)
    spark = grid(
        "...Y......Y.....\n..YwY....YwY...Y\nYYw.wY..Yw.wYYYw\nww...wYYw...www.\n......ww........"
    )
    return {
        "mark": standing(_mark()),
        "chevron": _chevron(),
        "fire": Sprite(_fire(), _fire().flipped()),
        "geyser": Sprite(*map(_geyser, range(2))),
        "dart": standing(grid(_DART).outlined()),
        "rain": standing(grid(_DROP).outlined()),
        "spit": standing(blob.outlined(), blob.flipped().outlined()),
        "lightning": centred(spark, spark),
    }
