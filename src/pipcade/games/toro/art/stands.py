"""The rodeo around the arena: stands, crowd, gateway, bunting, floodlights and the near rail."""

import math
import random

from pipcade.art import Picture, Sprite, grid

from ..grid import CELL, GATE, WIDTH

_WIDE = GATE[0] * CELL  # from the side of the board to the gate

# H is the hat, F the face and J the shirt.
_WATCHING = """
    ...HHHH...
    .H.HHHH.H.
    .HHHHHHHH.
    ..FFFFFF..
    ..FkFFkF..
    ..FFFFFF..
    ...FFFF...
    ..JJJJJJ..
    .JJJJJJJJ.
    .JJJJJJJJ.
    .JJJJJJJJ.
"""
_GASPING = """
    ...HHHH...
    .H.HHHH.H.
    .HHHHHHHH.
    ..........
    ...uuuu...
    ..wkFFkw..
    ..FFFFFF..
    .FFFkkFFF.
    .F.FkkF.F.
    .JJJFFJJJ.
    .JJJJJJJJ.
    ..JJJJJJ..
    ..JJJJJJ..
    ..JJJJJJ..
"""
_CHEERING = """
    F..HHHH..F
    JH.HHHH.HJ
    JHHHHHHHHJ
    J.FFFFFF.J
    J.FkFFkF.J
    J.FFmmFF.J
    JJ.FmmF.JJ
    .JJJJJJJJ.
    ..JJJJJJ..
    ..JJJJJJ..
    ..JJJJJJ..
    ..JJJJJJ..
    ..JJJJJJ..
"""
_HATS = ("white", "clay", "cream", "slate", "ochre", "silver")
_FACES = ("peach", "peach", "ochre", "clay", "sand")
_SHIRTS = ("red", "blue", "teal", "amber", "orchid", "grass", "sky", "pink")


def _stand(frame: int) -> Picture:
    """Frames 0 and 1 watch, 2 gasps, and 3 and 4 cheer."""
    stand = Picture(_WIDE, 46).rect(0, 10, _WIDE, 30, "umber").rect(0, 9, _WIDE, 1, "clay")
    luck = random.Random(4)
    for tier in range(2):
        floor = 19 + 12 * tier
        for seat, x in enumerate(range(-2 - 4 * tier, _WIDE - 8, 11)):
            clothes = {"H": luck.choice(_HATS), "F": luck.choice(_FACES), "J": luck.choice(_SHIRTS)}
            up = (seat + tier + frame) % 2
            pose = _GASPING if frame == 2 else _CHEERING if frame > 2 and up else _WATCHING
            fan = grid(pose, **clothes).outlined("umber")
            stand.stamp(fan, x, floor + 2 - fan.height - (up if seat % 3 == 0 else 0))
        stand.rect(0, floor, _WIDE, 2, "bark")
    stand.rect(0, 31, _WIDE, 15, "clay")
    for x in range(0, _WIDE, 7):
        stand.rect(x, 33, 1, 13, "bark")
    stand.rect(0, 30, _WIDE, 1, "umber").rect(0, 31, _WIDE, 2, "sand").rect(0, 33, _WIDE, 1, "bark")
    for x in range(3, _WIDE - 20, 26):
        swag = Picture(21, 19)
        for inset, colour in ((0, "red"), (3, "white"), (6, "blue")):
            swag.ellipse(inset, inset, 21 - 2 * inset, 19 - 2 * inset, colour)
        stand.stamp(swag.cropped(0, 9, 21, 10), x, 33)
    return stand.rect(0, 45, _WIDE, 1, "umber")


def _gateway(flutter: int) -> Picture:
    """Two tall posts, which the bunting hangs from."""
    post = Picture(5, 66, "clay").rect(0, 0, 1, 66, "sand").rect(4, 0, 1, 66, "bark")
    for y in (9, 12, 40, 58):
        post.rect(0, y, 5, 1, "bark")
    post = post.cropped(0, -4, 5, 70).stamp(grid(".YYy.\nYwYYy\nYYYyy\n.yyy."), 0, 0)
    post = post.outlined("umber")
    gateway = Picture(WIDTH, 72).stamp(_bunting(flutter), 0, 6)
    return gateway.stamp(post, _WIDE - 6, 0).stamp(post, WIDTH - _WIDE - 1, 0)


def _bunting(flutter: int) -> Picture:
    strings = Picture(WIDTH, 26)
    colours = ("red", "white", "gold", "cyan", "orchid")
    for left, right in (
        (-2, _WIDE - 4),
        (_WIDE - 4, WIDTH - _WIDE + 2),
        (WIDTH - _WIDE + 2, WIDTH),
    ):
        for x in range(left, right):
            y = round(6 * math.sin(math.pi * (x - left) / (right - left)))
            strings.dot(x, y, "umber")
            if (x - left) % 9 == 6 and x < right - 4:
                tip = x + (x // 9 + flutter) % 2
                strings.polygon([(x - 2, y + 1), (x + 2, y + 1), (tip, y + 6)], colours[x // 9 % 5])
    return strings


_HAT_BACK = """
    ......HHHHHH......
    .....HHHHHHHh.....
    .....HHHHHHhh.....
    H....uuuuuuuu....h
    HHH.HHHHHHHHhh.hhh
    .HHHHHHHHHHHHhhhh.
    ...hhhhhhhhhhhh...
    .....uuuuuuuu.....
    .....uuuuuuuu.....
    ..JJJJJJJJJJJJJJ..
    .JJJJJJJJJJJJJJJJ.
    .JJJJJJJJJJJJJJJJ.
"""


def _near_rail(bob: int) -> Picture:
    """The rail below the pen, and the backs of the front row, in shadow."""
    rail = Picture(126, 18).rect(0, 4, 126, 14, "night")
    rail.rect(0, 1, 126, 6, "umber").rect(0, 2, 126, 4, "clay").rect(0, 2, 126, 1, "sand")
    for x in range(18, 126, 42):
        rail.rect(x, 0, 6, 18, "umber").rect(x + 1, 1, 4, 17, "bark").rect(x + 1, 1, 4, 1, "sand")
    for seat, x in enumerate(range(0, 126, 21)):
        hat, shade = (("slate", "dusk"), ("bark", "maroon"), ("ash", "slate"))[seat % 3]
        back = grid(_HAT_BACK, H=hat, h=shade, J=("navy", "plum")[seat % 2]).outlined()
        rail.stamp(back, x, 5 + (seat + bob) % 2)
    return rail


SPRITES = {
    "stand": Sprite(*(_stand(frame) for frame in range(5)), anchor=(0, 46)),
    "gateway": Sprite(_gateway(0), _gateway(1), anchor=(0, 71)),
    "near rail": Sprite(_near_rail(0), _near_rail(1)),
}
