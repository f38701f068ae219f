"""The frog who counts, the ducks, the onlookers and the small things that the child wants."""

from pipcade.art import Picture, Sprite, grid

from .tools import blob, edged

_FROG = """
    ..LLL...LLL..
    .LwwwL.LwwwG.
    .LwwkLLLwwkG.
    .LwwkLLLwwkG.
    LLLLLLLLLLLGG
    LKLLLLLLLLLKG
    GLMMMMMMMMMGG
    .GGcccccccGG.
    GLGcccccccGGM
    GGLGcccccGLGM
    MLLLM...MLLLM
"""
_GLYPHS = (
    "..xx..\n.xxx..\n..xx..\n..xx..\n..xx..\n..xx..\n..xx..\n.xxxx.",
    ".xxxx.\nxx..xx\n....xx\n...xx.\n..xx..\n.xx...\nxx....\nxxxxxx",
    ".xxxx.\nxx..xx\n....xx\n..xxx.\n....xx\n....xx\nxx..xx\n.xxxx.",
    """
    .xxxx...xxxx..xx
    xx..xx.xx..xx.xx
    xx.....xx..xx.xx
    xx.xxx.xx..xx.xx
    xx..xx.xx..xx.xx
    xx..xx.xx..xx...
    xx..xx.xx..xx.xx
    .xxxx...xxxx..xx
    """,
)


def _frog(croak: bool) -> Picture:
    frog = Picture(15, 14).stamp(grid(_FROG), 1, 2 - croak)
    if croak:
        frog.ellipse(2, 8, 11, 5, "cream").rect(4, 9, 3, 1, "white").rect(5, 7, 5, 1, "maroon")
    pad = Picture(25, 8).ellipse(1, 1, 23, 6, "moss").ellipse(1, 1, 22, 5, "grass")
    return Picture(25, 18).stamp(edged(pad, "pine"), 0, 10).stamp(edged(frog, "pine"), 5, 1)


def _portrait(mood: str) -> Picture:
    face = Picture(28, 28)
    face.ellipse(5, 18, 18, 14, "grass").ellipse(8, 20, 12, 12, "cream")
    face.ellipse(1, 8, 26, 15, "grass").ellipse(1, 8, 24, 13, "lime")
    for x in (7, 20):
        blob(face, x, 7, 5.3, "grass")
        blob(face, x - 0.5, 6.5, 4.7, "lime")
        if mood == "glad":
            face.stamp(grid("..kkk..\n.kk.kk.\nkk...kk"), x - 3, 5)
        else:
            blob(face, x, 7, 3.6, "white")
            pupil = ".kk.\nkwkk\nkkkk\n.kk." if mood == "calm" else "....\n.kk.\n.kk."
            face.stamp(grid(pupil), x - 1 - (x > 14), 5)
    face.rect(3, 14, 3, 2, "pink").rect(22, 14, 3, 2, "pink")
    face.dot(12, 12, "moss").dot(15, 12, "moss")
    mouths = {
        "calm": "p............p\n.pp........pp.\n...pppppppp...",
        "glad": "pppppppppppppp\n.pmmmmmmmmmmp.\n..pmmKKKKmmp..\n...ppKKKKpp...\n.....pppp.....",
        "aghast": ".....pppp.....\n....pmmmmp....\n....pmmmmp....\n....pmKKmp....\n.....pppp.....",
    }
    face.stamp(grid(mouths[mood]), 7, 15)
    face.stamp(grid("rr....rr\nrrrmmrrm\nrrmmmrmm\nmm....mm"), 10, 23)
    return edged(face)


def _bubble(beat: int) -> Picture:
    go = beat == 3
    glyph = grid(_GLYPHS[beat], x="maroon" if go else "night")
    wide, paper = glyph.width + 8, "gold" if go else "white"
    left = 14 - wide // 2
    bubble = Picture(28, 18).rect(left, 2, wide, 10, paper).rect(left + 1, 1, wide - 2, 12, paper)
    bubble.polygon([(11, 13), (16, 13), (13, 16)], paper)
    return edged(bubble.stamp(glyph, left + 4, 3))


_DUCK = (
    """
    ..............
    ..............
    .........ww...
    ........wwkw..
    ........wwwwyy
    w........ww...
    www.wwwwwww...
    .wwwlwwwlwww..
    ..wwwlllwwwl..
    ...llllllll...
    """,
    """
    ...ww.........
    ...www........
    ....www....ww.
    ....lwww..wwkw
    .....lww.wwwyy
    ww.wwwwwwww...
    .wwwwwwwwl....
    ..lllllll.....
    .yy...........
    ..............
    """,
    """
    ..............
    ..............
    ...........ww.
    ..........wwkw
    .........wwwyy
    ww.wwwwwwww...
    .wwwlwwwwl....
    ..lllwwwl.....
    .yy.lwww......
    ....www.......
    """,
)
_DUCKLING = "....YY..\n...YYkY.\nY..YYYYf\nYYYYYY..\n.yyYYy..\n..yyy..."


def _ducks() -> Picture:
    """A duck with two ducklings in tow."""
    family = Picture(40, 13).stamp(grid(_DUCK[0]).outlined("dusk"), 23, 0)
    for x in (0, 11):
        family.stamp(grid(_DUCKLING).outlined("bark"), x, 4)
    return family.rect(0, 11, 9, 1, "ice").rect(11, 11, 9, 1, "ice").rect(23, 11, 15, 1, "ice")


_ONLOOKER = """
    ...HHHH...
    ..HJJHHH..
    .HJHHHHHH.
    .HHHHHHHH.
    .HHHHHHHH.
    FHHHHHHHHF
    ..HHHHHH..
    ....FF....
    ..AAAAAZ..
    .AAAAAAZZ.
    .AAAAAAZZ.
    .AAAAAAZZ.
    ..AAAAZZ..
    ..AAAAZZ..
    ..AAAAZZ..
"""
# The colours of hair, its shine, skin, shirt and its shadow; then a hat.
_VILLAGERS = (
    ("bark clay peach sky blue", ""),
    ("amber gold peach orchid plum", ".....rr.rr..\n......rmr..."),
    ("night slate clay gold amber", "....nnnn....\n...nsnnnn..."),
    ("silver white peach teal pine", ".....ll.....\n....lwll...."),
    ("bark clay ochre white silver", "...aaaaaa...\n...acaaao...\n...rrrrrr...\naaaaaaaaoooo"),
    ("night slate bark flame red", ""),
    ("flame amber peach blue navy", ".....ww.....\n....rrrr....\n...rrrrrm...\n..wwwwwwll.."),
)


def _crowd(frame: int) -> Picture:
    """Seen from behind: watching, then cheering."""
    row = Picture(16 * len(_VILLAGERS), 20)
    for n, (colours, hat) in enumerate(_VILLAGERS):
        hair, shine, skin, shirt, shadow = colours.split()
        one = Picture(16, 22).stamp(
            grid(_ONLOOKER, H=hair, J=shine, F=skin, A=shirt, Z=shadow), 3, 3
        )
        if hat:
            one.stamp(grid(hat), 2, 1 + (hat.count("\n") > 1))
        up = frame and n % 2 == 0
        for x, shoulder in ((1, 4), (13, 10)) if frame else ():
            one.line([(shoulder, 12), (x, 9)], shirt, 2).rect(
                x, 4 if up else 6, 2, 5 if up else 3, skin
            )
        row.stamp(edged(one), 16 * n, (0 if up else 2) + n % 2)
    return row


_APPLE = """
    ....bGL.
    ....bG..
    .rrrbrr.
    rKwrrrrm
    rKrrrrrm
    rrrrrrrm
    rrrrrrmm
    .rrrrmm.
    ..mm.m..
"""
_LANTERN = """
    ..sss..
    .sgggs.
    sssssss
    .sYwYs.
    .sYwYs.
    .syYys.
    .sssss.
"""
_HEART = """
    .rr...rr.
    rKwr.rrrm
    rKrrrrrrm
    rrrrrrrrm
    .rrrrrrm.
    ..rrrrm..
    ...rrm...
    ....m....
"""
_GLINTS = (
    "....Y....\n....Y....\n...YwY...\n..YwwwY..\nYYwwwwwYY\n..YwwwY..\n...YwY...\n....Y....\n....Y....",
    ".........\n....Y....\n....Y....\n...YwY...\n.YYwwwYY.\n...YwY...\n....Y....\n....Y....\n.........",
)
_BIRDS = (
    "k...k.........\n.k.k..........\n..k......k.k..\n........k.k.k.",
    "..............\n.k.k....k...k.\nk.k.k....k.k..\n..........k...",
)

SPRITES = {
    "frog": Sprite(_frog(False), _frog(True), anchor=(12, 14)),
    "coach": Sprite(*map(_portrait, ("calm", "glad", "aghast"))),
    "beat": Sprite(*map(_bubble, range(4)), anchor=(14, 17)),
    "ducks": Sprite(_ducks(), anchor=(20, 11)),
    "duck": Sprite(*(grid(duck).outlined("dusk") for duck in _DUCK[1:]), anchor=(8, 11)),
    "duckling": Sprite(grid(_DUCKLING).outlined("bark"), anchor=(5, 7)),
    "crowd": Sprite(*map(_crowd, range(2))),
    "apple": Sprite(grid(_APPLE).outlined("umber"), anchor=(5, 6)),
    "lantern": Sprite(grid(_LANTERN).outlined(), anchor=(4, 0)),
    "heart": Sprite(grid(_HEART).outlined()),
    "no-heart": Sprite(grid(_HEART, r="dusk", K="dusk", w="dusk", m="dusk").outlined("slate")),
    "glint": Sprite(*(grid(glint).outlined("clay") for glint in _GLINTS), anchor=(5, 5)),
    "birds": Sprite(*map(grid, _BIRDS)),
}
