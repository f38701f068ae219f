"""The logo: DUNGEON is the falling ceiling, and DOOM is what it lands on."""

from pipcade.art import Picture, grid

from .masonry import Sprites, bevelled

# Each letter is an outline, then its holes, as "x,y" corners.
_CARVED = {
    "D": ("0,0 14,0 19,5 19,16 14,21 0,21 2,18 2,3", "8,5 11,5 13,7 13,14 11,16 8,16"),
    "U": ("0,0 7,0 7,14 9,16 11,16 13,14 13,0 20,0 18,3 18,17 14,21 6,21 2,17 2,3",),
    "N": ("0,0 7,0 13,11 13,0 20,0 18,3 18,21 13,21 7,10 7,21 0,21 2,18 2,3",),
    "G": ("5,0 19,0 19,7 15,4 8,4 6,6 6,15 8,17 13,17 13,13 9,10 19,10 19,21 5,21 1,17 1,4",),
    "E": ("0,0 18,0 18,7 15,4 7,4 7,8 14,8 14,12 7,12 7,17 15,17 18,14 18,21 0,21 2,18 2,3",),
    "O": ("5,0 15,0 19,4 19,17 15,21 5,21 1,17 1,4", "9,5 11,5 13,7 13,14 11,16 9,16 7,14 7,7"),
}
_MOLTEN = {
    "D": ("0,0 26,0 36,9 36,25 26,34 0,34 3,29 3,5", "14,9 22,9 25,12 25,22 22,25 14,25"),
    "O": (
        "8,0 27,0 35,8 35,26 27,34 8,34 0,26 0,8",
        "12,9 23,9 25,12 25,22 22,25 13,25 10,22 10,12",
    ),
    "M": ("0,0 12,0 21,13 30,0 44,0 41,5 41,29 44,34 31,34 31,16 21,29 11,16 11,34 0,34",),
}
_OF = """
    ........CCC
    .......CC..
    .CCCC.CCCCC
    CC..CC.CC..
    CC..CC.CC..
    CC..CC.CC..
    .CCCC..CC..
    ......CC...
"""


def _shape(outlines: tuple[str, ...]) -> Picture:
    shape = Picture(46, 46)
    for nth, outline in enumerate(outlines):
        pairs = (corner.split(",") for corner in outline.split())
        shape.polygon([(int(x), int(y)) for x, y in pairs], "clear" if nth else "white")
    return shape


def _molten(letter: str) -> Picture:
    heat = Picture(48, 48).gradient(0, 0, 48, 40, ["gold", "amber", "flame", "red", "red"])
    heat.rect(0, 40, 48, 8, "red")
    stone = bevelled(_shape(_MOLTEN[letter]), "kmwc", 2)
    return stone.paint(lambda x, y, colour: heat.at(x, y) if colour == "white" else None)


def _logo() -> Picture:
    logo = Picture(194, 76)
    for x, letter in zip((22, 61, 99, 137), "DOOM"):
        logo.stamp(_molten(letter), x, 28)
    for x, lid in ((74, 1), (112, -1)):  # the two Os are watching
        logo.ellipse(x - 1, 39, 13, 15, "white").rect(x + 3, 43, 5, 8, "teal")
        logo.rect(x + 4, 44, 3, 6, "ink").dot(x + 3, 49, "cyan")
        brow = [(-6, 38), (6, 38), (6, 46), (-6, 40)]
        logo.polygon([(x + 5 + lid * across, y) for across, y in brow], "ink")
    for x, drip in ((29, 6), (42, 3), (73, 8), (84, 4), (113, 3), (122, 6), (143, 4), (175, 8)):
        logo.rect(x - 1, 63, 5, drip + 1, "ink").rect(x, 61, 3, drip + 2, "red")
        logo.rect(x + 2, 63, 1, drip, "maroon").dot(x, 60 + drip, "flame")
    for x in (34, 93, 118, 169):
        logo.line([(x, 30), (x - 2, 33), (x + 1, 35), (x, 37)], "maroon")
    for nth, letter in enumerate("DUNGEON"):
        stone = bevelled(_shape(_CARVED[letter]), "utac", 2)
        stone.paint(lambda x, y, colour: "ochre" if colour == "sand" and y + x % 2 > 13 else None)
        logo.stamp(stone, 21 + nth * 23, 2)
    logo.rect(14, 26, 178, 3, "teal").rect(10, 27, 184, 1, "cyan").rect(60, 27, 90, 1, "white")
    logo.stamp(grid(_OF).outlined(corners=True), 9, 39)
    edged = logo.outlined(corners=True)
    shadow = edged.copied().paint(lambda x, y, colour: "ink" if colour != "clear" else None)
    return Picture(198, 80).stamp(shadow, 1, 2).stamp(edged, 0, 0)


def sprites() -> Sprites:
    return {"logo": _logo()}
