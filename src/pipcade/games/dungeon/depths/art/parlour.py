"""The bottom of the Depths: NAN, who is PAL's big screen in a shawl, and her front room."""

from pipcade.art import Picture, Sprite, grid

from ...art import pal
from ...art.masonry import Sprites, bevelled, boss, centred, slab
from ...levels import FLOOR, HEIGHT

_HAIR = "kglw"


def _room() -> Picture:
    room = Picture(120, HEIGHT, "umber")
    for x in range(0, 120, 16):
        room.rect(x, 0, 7, 170, "plum")
        for y in range(8, 170, 20):
            room.stamp(grid(".m.\nmKm\n.m."), x + 10, y)
    for x in range(0, 120, 20):
        slab(room, x, 170, 21, 49, "kubt").rect(x + 5, 178, 11, 32, "umber")
    slab(room, -2, 166, 124, 6, "kbto")
    room.line([(22, 86), (35, 74), (48, 86)], "sand")  # a picture of PAL hangs here
    slab(room, 16, 84, 38, 38, "ktyY").rect(20, 88, 30, 30, "sky")
    # A lamp and a pot of tea.
    room.polygon([(16, 132), (32, 132), (38, 152), (10, 152)], "ink")
    room.polygon([(17, 133), (31, 133), (36, 151), (12, 151)], "gold").rect(12, 149, 25, 3, "flame")
    room.rect(22, 153, 4, 66, "ink").rect(23, 153, 2, 66, "amber")
    slab(slab(room, 34, 203, 5, 16, "kbto"), 26, 199, 22, 5, "kglw")
    boss(room, 31, 189, 12, 11, "kSIw").line([(42, 195), (46, 191)], "ice", 2)
    room.rect(0, FLOOR, 120, 22, "maroon").rect(0, FLOOR, 120, 1, "ink").rect(
        0, 222, 120, 2, "amber"
    )
    for x in range(0, 120, 12):
        room.stamp(grid("..y..\n.yry.\nyrkry\n.yry.\n..y.."), x + 3, 229)
    return room


def _nan() -> Picture:
    """Her left half, less the screen: a bun, curls, spectacles and a shawl."""
    nan = boss(Picture(80, FLOOR), 62, 26, 36, 28, _HAIR).line([(52, 24), (66, 36)], "gold", 2)
    for x, y in ((10, 76), (10, 60), (20, 47), (36, 43), (52, 42), (68, 43)):
        boss(nan, x, y, 24 if x > 60 else 20, 20, _HAIR)
        nan.line([(x + 7, y + 12), (x + 7, y + 8), (x + 12, y + 8)], "ash")
    rim = Picture(40, 40).ellipse(0, 0, 40, 40, "gold").ellipse(2, 2, 36, 36, "clear")
    nan.stamp(rim, 35, 69).rect(74, 85, 6, 2, "gold").rect(24, 85, 12, 2, "gold")
    nan.line([(43, 82), (48, 77)], "white").rect(36, 114, 10, 4, "orchid")
    shawl = Picture(100, 68).polygon([(30, 0), (99, 0), (99, 67), (2, 67), (6, 24)], "white")
    nan.stamp(bevelled(shawl, "kNBS", 3), 6, 149)
    nan.polygon([(30, 150), (79, 150), (79, 186), (14, 176)], "ink")
    nan.polygon([(31, 151), (79, 151), (79, 184), (16, 174)], "orchid")
    for x in range(18, 76, 8):
        nan.ellipse(x, 171 + (x - 16) // 6, 7, 7, "pink").dot(x + 3, 174 + (x - 16) // 6, "plum")
    for x, y in ((52, 151), (59, 155), (66, 158), (73, 159)):
        boss(nan, x, y, 8, 8, _HAIR)
    return nan


def _needle() -> Picture:
    needle = Picture(48, 28).line([(6, 24), (47, 8)], "ink", 4).line([(6, 24), (47, 8)], "gold", 2)
    return boss(needle, 14, 10, 15, 15, "ksgl")


def _portrait(face: Picture) -> Picture:
    portrait = face.recoloured(cyan="pink", lime="pink", red="silver", pine="umber")
    for x in (-1, 6, 13, 20):
        boss(portrait, x, 0, 9, 8, _HAIR)
    for x in (4, 14):
        portrait.line([(x, 9), (x + 9, 9), (x + 9, 16), (x, 16), (x, 9)], "gold")
    return portrait


def sprites() -> Sprites:
    faces = pal.sprites()["pal"]
    assert isinstance(faces, Sprite)
    knitting = Picture(22, 12, "ink").rect(1, 0, 20, 12, "red").rect(1, 0, 20, 4, "cream")
    for x in range(2, 20, 4):
        knitting.rect(x, 6, 2, 1, "maroon").rect(x + 1, 9, 2, 1, "maroon")
    return {
        "parlour": _room(),
        "nan": Sprite(_nan(), anchor=(80, 0)),
        "needle": Sprite(_needle(), anchor=(46, 0)),
        "knitting": knitting,
        "nan-face": centred(*map(_portrait, faces.frames[4:6])),
    }
