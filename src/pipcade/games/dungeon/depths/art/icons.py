"""The pictures on cards and doors. Those drawn as a left half are mirrored."""

from pipcade.art import Picture, grid

from ...art.masonry import Sprites, centred
from .guns import HELD

_WHOLE = {
    "arc": """
        .......wYYYy
        ......wYYYy.
        .....wYYYy..
        ....wYYYy...
        ...wYYYy....
        ..wYYYYYYYy.
        ..yyyYYYYy..
        .....wYYy...
        ....wYYy....
        ....YYy.....
        ...YYy......
        ...Yy.......
        ..Yy........
    """,
    "split": """
        L....w.....L.
        .L...w....L..
        ..LLLL.LLLG..
        ..LGG..LGGM..
        ..LG..LGGGM..
        w.LGG..LGGM.w
        ..LGGG..LGM..
        ..LGG..LGGM..
        ..GMMM.MMMM..
        .L.....w..L..
        L......w...L.
    """,
    "ember": """
        .....f......
        .....ff.....
        ....rff..f..
        ..f.rfff.f..
        ..frffyfrf..
        .rfffyyfffr.
        .rffyyYyffr.
        rffyYYYyyffr
        rfyyYwwYyyfr
        rfyYwwwwYyfr
        .rfyYwwYyfr.
        ..rrfyyfrr..
    """,
    "vent": """
        ..........ww.w
        .........wwlw.
        ....ggg...ll..
        ...g...g......
        ...g.Y.g...ww.
        ..wwlllgg.wl..
        .wwllllggwlg..
        wwlllllgglg...
        wllllllgggs...
        rrrrrrrrmmm...
        lllllggggss...
        .ggggsssss....
    """,
    "redline": """
        ....llllgg....
        ..llwwwwwrgs..
        .lwwwkwwrrrrs.
        .lwkwwwwwrkrs.
        lwwwwwwwwkrrrs
        lwwwwwwwkwwrrs
        lwkwwwkkwwwwws
        gwwwwwkkwwwwls
        .gllllllllllss
        ..ssssssssss..
    """,
    "powder": """
        .......Y.w.
        ......c.Y..
        .....c.....
        .aaoooottb.
        .llgggggss.
        aaoootottbb
        aaorrrrrtbb
        aaorwrwrtbb
        aaorrrrrtbb
        aaoootottbb
        .llgggggss.
        .aoottttbb.
    """,
    "midas": """
        ....Yy.....w.
        .Yy.Yy.Yy.www
        .Yy.Yy.Yy..w.
        .Yy.Yy.Yy....
        .YyYYyYYy....
        .YwYYYYYy.Yy.
        .YwYYYYYyYYy.
        .YYYYYYYYYy..
        .YYYYYYyyy...
        ..YYYYyyf....
        ..OOOOPPP....
        ..KOOOOPP....
    """,
    "winch": """
        ......L......
        .....LLG.....
        ....LLLGG....
        ...LLLLGGG...
        .....LLG.....
        wl.........gs
        wlaoaoaoaotgs
        wlaoaoaoaotgsll
        wlotototottgs.l
        wltbtbtbtbbgs.rr
        wl.........gs
        llgggggggggss
    """,
    "shop": """
        ...frrrrrm...
        ...frrrrrmY..
        ..ffrrrrrmmY.
        ..frrrrrrmmY.
        wllllllllllgs
        lkkkkkkkkkkks
        lkkYYkkkYYkks
        lkkYYkkkYYkks
        lkkkkkkkkkkks
        lkkYkkkkkYkks
        lkkkYYYYYkkks
        gssssssssssss
    """,
    "hoard": """
        ....w..Yy...w.
        ...YYywYYy....
        ..YwYYYYCYyy..
        .YYrYYwYYYyyf.
        aoooooooooottb
        YyttttYYttttyf
        YyooooYkooooyf
        Yyooooyyooooyf
        Yyoooooooottyf
        Yyttttttttbbyf
        yfbbbbbbbbbbff
    """,
}

_HALVES = {
    "frost": """
        ....I.w
        .....Iw
        ..I...w
        ...w..w
        I...w.w
        .I...ww
        wwwwwwI
        .S...II
        S...I.I
        ...I..I
        ..S...I
        .....SI
        ....S.I
    """,
    "twin": """
        ......w
        .w....I
        .I....C
        .C....T
        .T...wl
        wlg..wl
        wlg..CC
        CCT..wl
        wlg..wl
        wlgrrrr
        .mrrrfr
        ...mmrr
    """,
    "drone": """
        .wwlllww
        .......g
        .wllllll
        .lkkkkkk
        .lkCCkkk
        glkCCkkk
        glkkkkkk
        .lkkCkkk
        .lkkkCCC
        .gssssss
        ......CI
        .......C
    """,
    "jack": """
        .wllllll
        .ggggggg
        ......YY
        ....YYy.
        ..YYy...
        gYyggglg
        ..YYy...
        ....YYy.
        ......Yy
        ..frrrrr
        .rrmmmmm
    """,
    "hourglass": """
        aooooo
        tttttt
        .Iw...
        .IYYYY
        ..IYYY
        ...IYY
        ....IY
        ...I.Y
        ..I..Y
        .Iw.YY
        .IYYYY
        aooooo
        tttttt
    """,
    "ruby": """
        ...KKwK
        ..KrrKr
        .KrrKrr
        KKKKKKK
        mrrrrfr
        .mrrrfr
        ..mrrfr
        ...mrrr
        ....mrr
        .....mr
        .......
        ......r
        ......m
    """,
    "core": """
        O......
        OO.....
        POO.ggl
        .POglll
        ..gllgg
        .glsLLL
        .gsLkLw
        .gsLLkw
        .gsGLLL
        ..gsGkk
        ...gsss
        ....ggg
    """,
    "upgrade": """
        ......w
        .....wI
        ....wIC
        ...wICC
        ..wICCC
        .wICCCC
        wICCCCC
        TTTTICC
        ....ICC
        ....TTT
        .......
        ....ICC
        ....TTT
    """,
    "trial": """
        wl.....
        wwl....
        .wwl...
        ..wwl..
        ...wwl.
        ....wwl
        .....ww
        .Y..llw
        .YYlll.
        ..YYl..
        .rrYY..
        rrm.Y..
        Ym.....
    """,
    "rest": """
        .KKrr..
        KwKrrr.
        KKrrrrr
        Krrrrrr
        rrrrrrr
        mrrrrrr
        .mrrrrr
        ..mrrrr
        ...mrrr
        ....mrr
        .....mr
    """,
    "onward": """
        ...wwll
        .wwlggg
        .wlgkkk
        wlgkkkk
        wlkkkkk
        wlkkkkk
        wlkkkdd
        wlkkkkk
        wlkkddd
        wlkkkkk
        wlkssss
        lgkdddd
    """,
}

# The same doors, small, for the route on the end screen.


def sprites() -> Sprites:
    icons = {name: grid(text) for name, text in _WHOLE.items()} | HELD
    icons |= {name: grid(text).mirrored() for name, text in _HALVES.items()}
    icons["leave"] = icons["onward"]
    drawn: Sprites = {}
    for name, icon in icons.items():
        edged = icon.outlined()
        drawn[name] = centred(
            Picture(18, 18).stamp(edged, 9 - edged.width // 2, 9 - edged.height // 2)
        )
    return drawn
