"""Toro, built from a few drawn parts that each pose moves about."""

from pipcade.art import Picture, Sprite, grid

from .brush import lit

_SIZE = (44, 42)
_ANCHOR = (22, 24)


def _hide(picture: Picture, depth: int = 2) -> Picture:
    return lit(picture, "dusk", "slate", "night", depth).outlined()


_CROWN = """
    .w............
    ww............
    wc............
    wc.........d.d
    wcc......ddddd
    wccc...ddddddd
    .cccccaddddddd
    ..aacaaddddddd
    ......dddddddd
    ..dddddddddddd"""
_FACE = """
    .dKKKddddddddd
    ..dKdddddddddd
    ......dddddddd
    .......ddhhhhh
    .......dhhhhhh
    .......hhmmhhh
    .......Khmmhhh
    .......KKhhhhh
    ........KKKKKK
"""
_EYES = {
    "glare": "kk....\nwwkk..\nwwwkk.\nwwkk..\n.www..",
    "blink": "kk....\n..kk..\n...kk.\nwwkk..\n.www..",
    "rage": "kk....\nYYkk..\nYYYkk.\nYYrr..\n.YYY..",
    "happy": "......\n.ww...\nw..w..\nw..w..\n......",
    "dazed": "......\nw..w..\n.ww...\n.ww...\nw..w..",
    "shock": ".www..\nwwwww.\nwwkww.\nwwwww.\n.www..",
}
_RING = grid("Y..y\nY..y\n.Yy.")
_MOUTHS = {"happy": "mmmmmm\n.mrrm.", "dazed": "...rr.\n...rr.\n...Kr.", "shock": ".kkkk.\n.kmmk."}


def face(mood: str = "glare") -> Picture:
    head = _hide(grid(_CROWN + _FACE).mirrored(), 1).cropped(0, 0, 30, 24)
    eye = grid(_EYES[mood])
    head.stamp(eye, 9, 8).stamp(eye.flipped(), 15, 8).stamp(grid(".gg\ngs."), 11, 6)
    if mood in _MOUTHS:
        return head.stamp(grid(_MOUTHS[mood]), 12, 19)
    return head.stamp(_RING.outlined(), 12, 18).rect(13, 18, 4, 1, "peach").rect(14, 19, 2, 1, "K")


_EARS_FROM_BEHIND = """
    .ddddddddddddd
    ..ddd..ddddddd
    .......ddddddd
"""
_NAPE = _hide(grid(_CROWN + _EARS_FROM_BEHIND).mirrored(), 1).stamp(grid(".ggs\ngss."), 10, 6)

_PROFILE = """
    .w..............w..
    ww..............wc.
    wc..............cc.
    wcc....d.dd....cca.
    wccc..ddddddd.cca..
    .cccccaddddddcaa...
    ..aacaaddddddd.....
    ....ddddddddddd....
    .dddddddddddddd....
    dKKKddddddddddd....
    .dKddddddddddddd...
    ...dddddddddhhhhhh.
    ...ddddddddhhhhhhhh
    ...dddddddhhhmmhhmh
    ....ddddddKhhmmhhmh
    .....dddddKKhhhhhhK
    .......ddddKKKKKKK.
"""


def _profile(mood: str) -> Picture:
    head = _hide(grid(_PROFILE), 1).cropped(0, 0, 21, 22)
    eye = grid(_EYES[mood])
    head.stamp(eye, 8, 7).stamp(eye.cropped(0, 1, 2, 3), 14, 8).stamp(grid("gg"), 9, 5)
    return head.stamp(_RING.outlined(), 14, 16).rect(15, 16, 4, 1, "peach").rect(16, 17, 2, 1, "K")


_FLANK = _hide(
    grid("""
        .............dddddd.....
        ...........dddddddddd...
        .........ddddddddddddd..
        ...dddddddddddddddddddd.
        .ddddddddddddddddddddddd
        .ddddddddddddddddddddddd
        dddddddddddddddddddddddd
        dddddddddddddddddddddddd
        dddddddddddddddddddddddd
        dddddddddddddddddddddddd
        dddddddddddddddddddddddd
        .ddddddddddddddddddddddd
        .ddddddddddddddddddddddd
        ..ddddddddddddddddddddd.
        .......ddddddddddddddd..
        ...........ddddddddd....
    """),
    3,
).stamp(grid("..ggg\ngg..."), 12, 2)
_BRAND = grid("..c..\nccccc\n.ccc.\n.c.c.")
_SHOULDERS = _hide(Picture(24, 16).ellipse(0, 0, 24, 16, "dusk"), 3)
_RUMP = grid("""
    .....gggggsss.....
    ...gggssssssssd...
    ..ggssssssssssdd..
    .ggsssssssssssddd.
    .gssssssssssssddd.
    gssssssssssssssddd
    sssssssssssssssddd
    ssssssssssssssdddn
    .ssssssdddssssddn.
    .dssssdn..dsssddn.
    ..dsddn....dsddn..
""").outlined()
_KERCHIEF = grid("""
    frrrrrrrrrrrrrrm
    .frrwrrrrrrwrrm.
    ...rrrrwrrrrm...
    .....rrrrrm.....
    .......rm.......
""").outlined()
_SIDE_KERCHIEF = grid("""
    ff.r...
    .frrr..
    ..frrr.
    ..frr..
    .frwr..
    .frrr..
    .frrr..
    .rrwr..
    .rrrrr.
    .rrrrrr
    ..rrwrr
    ..mrrrr
    ...mrrm
    ....mm.
""").outlined()
_LEG = grid("sddn\nsddn\nsddn\nsddn\nllgg\nllgg").outlined()
_FAR_LEG = _LEG.recoloured(slate="night", dusk="night", silver="ash", ash="slate")
_KICK = grid("...sdd\n..sddn\n.sddn.\nlldn..\nlgg...").outlined()
_TAILS = [
    grid(tail).outlined().cropped(0, 1, 15, 12)
    for tail in (
        "......g\n......g\n......s\n.......s\n.......s\n.......cc\n......ccaa\n.......aa",
        "......g\n......g\n......s\n.....s\n.cc.s\nccca\n.aa",
        "......g\n......g\n......s\n.......s\n........s.cc\n.........ccca\n..........aa",
    )
]
_SIDE_TAILS = [
    grid(tail).outlined()
    for tail in (
        ".....\n.....\n.....\n...ss\n..s..\n..s..\n..s..\n.cca.\n.cca.\n..a..",
        ".....\n.....\n.....\n...ss\n..s..\n.s...\ncca..\ncaa..",
        "cc...\ncca..\n.as..\n...ss",
    )
]


def _posed(*parts: tuple[Picture, int, int]) -> Picture:
    """Each part is given by its middle column and its top row, counted from the anchor."""
    pose = Picture(*_SIZE)
    for part, x, y in parts:
        pose.stamp(part, _ANCHOR[0] + x - part.width // 2, _ANCHOR[1] + y)
    return pose


def _away(head: int = 0, body: int = 0, legs: tuple[int, int] = (0, 0), tail: int = 0) -> Picture:
    return _posed(
        (_FAR_LEG, -10, 1 - max(legs)),
        (_FAR_LEG, 10, 1 - max(legs)),
        (_NAPE, 0, head - 20),
        (_SHOULDERS, 0, body - 9),
        (_KERCHIEF, 0, body - 10),
        (_LEG, -5, 5 + legs[0]),
        (_LEG, 5, 5 + legs[1]),
        (_RUMP, 0, body - 4),
        (_TAILS[tail], 0, body - 2),
    )


def _towards(
    head: int = 0, body: int = 0, legs: tuple[int, int] = (0, 0), mood: str = "glare"
) -> Picture:
    return _posed(
        (_FAR_LEG, -10, 2 - max(legs)),
        (_FAR_LEG, 10, 2 - max(legs)),
        (_LEG, -6, 5 + legs[0]),
        (_LEG, 6, 5 + legs[1]),
        (_SHOULDERS, 0, body - 9),
        (_KERCHIEF.cropped(0, 0, 18, 7), 0, body + 4),
        (face(mood), 0, head - 17),
    )


def _sideways(
    head: int = 0, body: int = 0, stride: int = 0, tail: int = 0, mood: str = "glare"
) -> Picture:
    """A stride of 1 is at full stretch and -1 has the hooves gathered."""
    if stride > 0:
        legs = [(_KICK, -13, 3), (_KICK, -9, 5), (_KICK.flipped(), 10, 4), (_KICK.flipped(), 5, 5)]
    else:
        near = -2 * stride
        legs = [(_FAR_LEG, near - 6, 4), (_FAR_LEG, 7 - near, 4)]
        legs += [(_LEG, near - 10, 5), (_LEG, 3 - near, 5)]
    return _posed(
        *legs,
        (_SIDE_TAILS[tail], -16, body - 9),
        (_FLANK, -2, body - 10),
        (_BRAND, -8, body - 2),
        (_SIDE_KERCHIEF, 2, body - 8),
        (_profile(mood), 9, head - 15),
    )


def _cheering(lift: int, wave: int) -> Picture:
    arm = _KICK.turned(1)
    return _posed(
        (_LEG, -5, 5 - lift // 2),
        (_LEG, 5, 5 - lift // 2),
        (arm, -14, -7 - lift + wave),
        (arm.flipped(), 14, -7 - lift - wave),
        (_SHOULDERS, 0, -8 - lift),
        (_KERCHIEF, 0, 1 - lift),
        (face("happy"), 0, -19 - lift),
    )


def _floored(mood: str, sway: int, head: int) -> Picture:
    sole = grid(".llg.\nllkgg\nllkgg\nlgkgs\n.ggs.").outlined()
    return _posed(
        (_SHOULDERS, 0, -6),
        (_KERCHIEF, 0, 5),
        (sole, -11, 6),
        (sole, 11, 6),
        (face(mood), sway, head - 15),
    )


# Each way he faces has four idle frames, three of a hop and, up or down, two of a charge.
_FRAMES = {
    "bull up": [
        _away(),
        _away(1, 0, (-2, 0), 1),
        _away(1, 1),
        _away(0, 0, (0, 0), 2),
        _away(-2, -1, (2, 2), 0),
        _away(-1, 0, (-2, -1), 2),
        _away(3, 2, (0, 0), 1),
        _away(2, -1, (2, -2), 1),
        _away(2, -1, (-2, 2), 2),
    ],
    "bull down": [
        _towards(),
        _towards(1, 0, (-2, 0)),
        _towards(1, 1),
        _towards(0, 0, (0, 0), "blink"),
        _towards(-1, -2, (2, 2)),
        _towards(-1, 0, (-2, -1)),
        _towards(3, 2),
        _towards(3, -2, (2, -2), "rage"),
        _towards(3, -2, (-2, 2), "rage"),
    ],
    "bull side": [
        _sideways(),
        _sideways(1, 0, 0, 1),
        _sideways(1, 1),
        _sideways(0, 0, 0, 1, "blink"),
        _sideways(-1, -1, 1, 2),
        _sideways(0, -1, -1, 2),
        _sideways(2, 2, 0, 1),
    ],
    "bull wins": [_cheering(0, 2), _cheering(3, 0), _cheering(0, -2), _cheering(3, 0)],
    "bull loses": [_floored("shock", 0, -3), _floored("dazed", -1, 0), _floored("dazed", 1, 1)],
}

SPRITES = {name: Sprite(*frames, anchor=_ANCHOR) for name, frames in _FRAMES.items()}
