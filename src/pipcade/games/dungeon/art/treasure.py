"""Relics, upgrades and the other things that can be picked."""

from pipcade.art import Picture, grid

from .masonry import STEEL, Sprites, centred, slab, standing

_RELICS = (
    """
    Y.Y.w.Y.y
    YYYYYYYyy
    .YwYYYYy.
    .YkkYkky.
    yYCkYCkyf
    .YYYyYYy.
    .YYfffyy.
    ..YYYyy..
    .yyyyfff.
    """,
    """
    wYYYYYYyy
    YwYYYYyyf
    YwYrrYyyf
    .YYrmYyf.
    ..YYyyf..
    ....y....
    ...Yyf...
    ....y....
    ..YYyyf..
    """,
    """
    .........
    w...w...y
    Y..YYy..y
    YY.YYy.yy
    YwYYYYYyy
    YYYYYYyyy
    YCYYrYyCf
    YYYYmyyyf
    yyyyyffff
    """,
    """
    ...wYy...
    ..Y...y..
    ..Y...y..
    ...YYy...
    wYYYCYyyf
    YyyYTyfff
    ...YYy...
    ...YYy...
    ..YYyyf..
    """,
)

_CARDS = {
    "pierce": """
        .......ww.......
        ......wIIw......
        .....wICCIw.....
        ....wICwwCIw....
        .......ww.......
        .SSSSk.wI.kSSSB.
        .SBBBBkwIkBBBBN.
        .SBBBk.wI.kBBBN.
        .BNNNNkwIkNNNNN.
        .......wI.......
        .aaaak.IC.kaaao.
        .aooookICkoooot.
        .aoook.IC.kooot.
        .ottttkCTkttttt.
        .......CT.......
        .......TT.......
    """,
    "coolant": """
        .....wllggs.....
        ......lggs......
        ....wwllllgs....
        ...wIIIIIIISB...
        ..wISSSwSSSSBB..
        ..wISwSwSwSSBB..
        ..wISSwwwSSSBB..
        ..IIwwwIwwwSBB..
        ..IISSwwwSSSBB..
        ..IISwSwSwSSBB..
        ..ISSSSwSSSSBN..
        ..SSSSSSSSSBBN..
        ..wllllllgggss..
        ..lgggggggsssd..
    """,
    "boots": """
        w......wwlllg...
        ww.....lggggs...
        Iwww...frrrrm...
        .IIwww.frrrrm...
        wwwIwwwfrwwrm...
        .IIwwIwfrrrrm...
        ...IIIIfrwwrm...
        .......frrrrrm..
        ......ffrrrrffr.
        ......frrrrrrrrm
        ......rrrrrrrrmm
        ......wlllllllgg
        .......CC...CC..
        .......I....I...
    """,
    "helmet": """
        ......YwYy......
        ....YYYwYyyy....
        ...YwwYwYyYyy...
        ..YwwYYYYyYYyy..
        ..YwYYgllgYYyy..
        .YYYYglwwIgYyyf.
        .YYYYglwIIgYyyf.
        .YYYYYggssYyyyf.
        .yyyyyyyyyyyyff.
        YYYYYYYYYYYYyyyy
        .ffffffffffffff.
    """,
    "tuner": """
        ..C..wl..wg..C..
        .C...wl..wg...C.
        .C.I.wl..wg.I.C.
        C..I.wl..wg.I..C
        C..I.wl..wg.I..C
        .C.I.wl..wg.I.C.
        .C...wl..lg...C.
        ..C..wlllgg..C..
        ......lggs......
        .......lg.......
        .......lg.......
        .......rm.......
        .......rm.......
        ......frrm......
        .......mm.......
    """,
    "lens": """
        ...YYYYy........
        ..YIwwIIy.......
        .YIwIIIISy......
        YIwIKwKrSSy.....
        YIIKrKrrmSy.....
        YIIIrrrmSSf.....
        yIIIIrmSSSf.....
        .ySSSSSSSf......
        ..ySSSSSfyy.....
        ...yfffffytt....
        .........tott...
        ..........tott..
        ...........totb.
        ............tbb.
    """,
    "home": """
        .......YY.......
        ..Y....YY....Y..
        ...Y........Y...
        ......YYYY......
        ....YYwwYYYy....
        ....YwYYYYYy....
        YY.YYYkYYkYYy.YY
        YY.YYYkYYkYYy.YY
        ...YYYYYYYYyy...
        ....YYkYYkYy....
        ....yYYkkYyy....
        ......yyyy......
        ...Y........Y...
        ..Y....YY....Y..
        .......YY.......
    """,
    "deeper": """
        ....wwwwwwll....
        ..wwwwwwwwwlll..
        .wwwwwwwwwwwllg.
        .wwwwwwwwwwwllg.
        .wwkkkwwwwkkklg.
        .wkkCkkwwkkCkkg.
        .wkkkkkwwkkkkkg.
        .wwkkkwwwwkkklg.
        .lwwwwwkkwwwllg.
        ..llwwwkkwwllg..
        ....wwwwwwlg....
        ....wkwkwklg....
        ....lklklkgg....
    """,
}


def _niche(relic: Picture) -> Picture:
    return (
        Picture(15, 12)
        .rect(1, 0, 13, 12, "ink")
        .rect(0, 1, 15, 10, "ink")
        .rect(1, 1, 13, 10, "maroon")
        .stamp(relic.outlined(), 2, 1)
    )


def _plinth() -> Picture:
    plinth = slab(Picture(26, 18), 4, 3, 18, 12, STEEL)
    slab(slab(plinth, 0, 0, 26, 5, "ksgl"), 1, 13, 24, 5, "kdsg")
    return plinth.rect(8, 8, 10, 2, "teal").rect(11, 8, 4, 2, "cyan")


def sprites() -> Sprites:
    relics = [grid(relic) for relic in _RELICS]
    drawn: Sprites = {
        "relic": centred(*(relic.outlined() for relic in relics)),
        "niche": centred(*(_niche(relic) for relic in relics)),
        "plinth": standing(_plinth()),
    }
    for name, text in _CARDS.items():
        icon = grid(text).outlined()
        drawn[name] = centred(
            Picture(18, 18).stamp(icon, 9 - icon.width // 2, 9 - icon.height // 2)
        )
    return drawn
