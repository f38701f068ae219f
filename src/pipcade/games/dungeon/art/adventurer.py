"""The hero: a space suit, a scarf and a borrowed hat. Hat and gun are sprites of their own."""

from pipcade.art import Picture, Sprite, grid

from .masonry import Sprites, standing

_FACES = {
    "calm": """
        bbbbtbbtbbb.
        bbbthhhhhhh.
        bbthhwkhhwk.
        bhthhwkhhwk.
        bothhhhhhhhh
        .bhhKKhhhhh.
        ..ohhhhbbh..
        ...oohhhh...
    """,
    "blink": """
        bbbbtbbtbbb.
        bbbthhhhhhh.
        bbthhhhhhhh.
        bhthhkkhhkk.
        bothhhhhhhhh
        .bhhKKhhhhh.
        ..ohhhhbbh..
        ...oohhhh...
    """,
    "grit": """
        bbbbtbbtbbb.
        bbbthhhhhhh.
        bbthhwkhhwk.
        bhthhwwhhww.
        bothhhhhhhhh
        .bhhKhbbbbh.
        ..ohhbwwwb..
        ...oohhhh...
    """,
    "scared": """
        bbbbtbbtbbb.
        bbbtwkwhwkwh
        bIthwwwowwwh
        bIthwwwowwwh
        bothoooooooh
        .bhhhhhkkhh.
        ..ohhhhkmh..
        ...oohhhh...
    """,
    "happy": """
        bbbbtbbtbbb.
        bbbthhhhhhh.
        bbthhkkhhkk.
        bhthkhhhhhhk
        bothhhhhhhhh
        .bhKKhkkkkh.
        ..ohhhkrrh..
        ...oohhhh...
    """,
}

_TORSO = """
    ....rfffrrrm....
    .TTwmrrrrrmlwl..
    TCTwwwlrmlllwwl.
    TCTwwlwwwwCl.ll.
    TTpwwlwwwwll....
    TCTwwlwwwllg....
    TTpttglwwllg....
    .pptbbbbYybb....
"""

_LEGS = {
    "stand": """
        ...wllllgl...
        ...wlg.wlg...
        ...wlg.wlg...
        ...tbb.tbb...
        ...tbbbtbbb..
    """,
    "crouch": """
        .............
        ..wwllllwll..
        ..wlg...wlg..
        ..tbb...tbb..
        .tbbb...tbbb.
    """,
    "reach": """
        ..gllllwwl...
        tbglg..wwll.t
        bbb.....wltbb
        b........tbb.
        .............
    """,
    "pass": """
        ...wllllll...
        ....wwlgg....
        ..tbbwlg.....
        ..bb.tbb.....
        .....tbbb....
    """,
    "push": """
        ..wwlllggg...
        .wwlg..gllg..
        tbl.....glg..
        bb......bbb..
        bb......bbbb.
    """,
}

_SCARVES = ("...rr\n..rrm\n..rm.\n..m..", "rf.fr\nmrrrm\n..m..", ".ffrr\nrrmmm\nm....")

# (face, legs, scarf, how far the body sinks). The scene knows these by position.
_POSES = (
    ("calm", "stand", 0, 0),
    ("calm", "stand", 0, 1),
    ("blink", "stand", 0, 0),
    ("calm", "reach", 1, -1),
    ("calm", "pass", 2, 0),
    ("calm", "push", 1, -1),
    ("calm", "pass", 2, 0),
    ("grit", "crouch", 1, 2),
    ("scared", "crouch", 0, 1),
    ("scared", "stand", 0, 1),
    ("happy", "crouch", 2, 1),
    ("happy", "reach", 1, -1),
)

_FEDORA = """
    ....oaa.aot....
    ...oaaoooott...
    ...oaoooottt...
    ...TCCTTTTpp...
    aaaooooooottttb
    .tttbbbbbbbbbb.
"""

_HARD_HAT = """
    .....YwYYy.....
    ...YYwYYYyyy...
    ..YwYYYYYyyIw..
    ..YYYYYYyyyII..
    ..yyyyyyyyyfff.
    .fffffffffffff.
"""

# It points straight up, so its grip sticks out in front.
GUN = """
    ..w.......
    .ICT......
    ..g.......
    wwlgs.....
    .ICT......
    wwlgs.....
    .ICT......
    .rrm......
    frrrm.....
    fwrrmll...
    fwrrm.l...
    frrrmttb..
    frrmmtttbb
    .rmm.ttbbb
    ..l....bb.
"""

_PANCAKE = """
    ........kkkk.kkkk...................
    .......kwwwwkwwwwk..................
    .....bbhwkwwhwwkwhhrrf..wwwwww......
    rf.bbbhhwwwwhwwwwhhrrrwwwwCwwllbYltb
    .rrmbbohhhhkkrrkhhomrwwwlllllllbyltb
    ...mbbboohhhhrrhhoomgllggggggggbbgbb
"""

_SOUL = """
    ...YYYYY...
    ..Y.....Y..
    ...YYYYY...
    ...........
    ...wwwww...
    ..wwwwwwI..
    .wwwwwwwwI.
    .wwkwwwkwI.
    .wwkwwwkwI.
    wwwwwkwwwII
    w.wwwwwwI.I
    ..wwwwwII..
    ...wwwII...
    ....wII....
    ..III......
"""


def _pose(face: str, legs: str, scarf: int, sink: int) -> Picture:
    body = Picture(22, 23).stamp(grid(_LEGS[legs]), 4, 18)
    body.stamp(grid(_SCARVES[scarf]), 0, 8 + sink).stamp(grid(_TORSO), 3, 10 + min(sink, 1))
    if sink < 0:
        body.rect(7, 17, 7, 1, "silver")
    return body.stamp(grid(_FACES[face]), 3, 2 + sink).outlined()


def sprites() -> Sprites:
    gun = grid(GUN)
    warm = gun.recoloured(ice="gold", cyan="amber", teal="flame")
    hot = warm.recoloured(white="gold", silver="amber", ash="flame", slate="red", gold="white")
    return {
        "hero": standing(*(_pose(*pose) for pose in _POSES)),
        "hat": standing(grid(_FEDORA).outlined(), grid(_HARD_HAT).outlined()),
        "gun": Sprite(gun.outlined(), warm.outlined(), hot.outlined(), anchor=(3, 0)),
        "pancake": standing(grid(_PANCAKE).outlined()),
        "soul": standing(grid(_SOUL)),
    }
