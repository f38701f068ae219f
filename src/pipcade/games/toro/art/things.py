"""The five things that cross the arena. Each travels to the right, and has four frames."""

import math

from pipcade.art import Picture, grid

from .brush import centred, leaning, lit, tipped

_CACTUS = grid("""
    ..........KK..........
    .........KYKK.........
    .........LKKM.........
    ........LLGGGM........
    ........LGMGGM....LG..
    ........wGMGGM...LGGM.
    ..LG....LGMGwM...LGGM.
    .LGGM...LGMGGM...wGGM.
    .LGGM...LGMGGM...LGGM.
    .wGGM...LwMGGM...LGwM.
    .LGGM...LGMGGMLLLGGGM.
    .LGwM...LGMGGGGGGGGM..
    .LGGGLLLLGMGwGMMMMM...
    ..LGGGGGGGMGGM........
    ...MMMMMGGMGGM........
    ........wGMGGM........
    ........LGMGwM........
    ........LGMGGM........
""")
_POT = grid("""
    yffffffffffr
    ffffffffffrr
    .mmmmmmmmmm.
    .yffcfcffrr.
    ..ffffffrr..
""")

_HAT = grid("""
    .........ooo..ott.........
    ........oaaootttbb........
    ........oaottbtttb........
    .......ooaottbtttbb.......
    .......oaotttttttbb.......
    .......oottttttttbb.......
    ao.....oottttttttbb.....ot
    aoo....ffrrrYYrrrrm....otb
    .aoo...frrrrYyrrrmm...ottb
    .ootto.bbbbbbbbbbbb.otttb.
    ..ottttttttttttttttttttbb.
    ...btttttttttttttttttbbb..
    .....bbbtttttttttbbbbb....
    ........bbbbbbbbbb........
""")

_BOOT = grid("""
    ....cc.....cc.........
    ....fccc.cccm.........
    ....ffrcccrrm.........
    ....frrrrrrrm.........
    ....frrrYrrrm.........
    ....frYYYYYrm.........
    ....frrYYYrmm.........
    .....frYrYrm..........
    .....frrrrrm..........
    .....frrrrrm..........
    .....frrrrrm..........
    .....frrcrrm..........
    .....fcctccc..........
    .l...otttttto.........
    lwl.ootttbttttoo......
    .lgggggggttttttoooo.oo
    l.l.ottttttttttttttttb
    ....otttttttttttttttb.
    ....bbbbbbb..bbbbbbb..
    .....uuuu.............
    .....uuuu.............
""").recoloured(flame="sky", red="blue", maroon="navy")


def _horseshoe() -> Picture:
    shoe = grid("""
        ..llllll..
        ..llllll..
        ...lllll..
        ..lllll...
        .llnll....
        .lllll....
        lllll.....
        lllll.....
        llnll.....
        lllll.....
        lllll.....
        llllll....
        .llnlll...
        .lllllllll
        ..llllllll
        ...lllnlll
        ....llllll
        ......llll
    """).mirrored()
    return lit(shoe, "silver", "white", "ash", 1)


def _lasso(width: int, turn: int) -> Picture:
    """A twirling loop with its knot and its loose end."""
    height = 15 + (width - 24) // 6
    top = 6 - (height - 15) // 2 - 1
    loop = Picture(width, 30).ellipse(0, top, width, height, "cream")
    loop.ellipse(3, top + 3, width - 6, height - 6, "clear")
    knot = (width // 2 - 4, top + height - 2)
    wag = (0, 1, 2, 1)[turn]
    end = [(0, 1), (2, 4), (0, 7), (-4, 7 + wag // 2), (-7, 5 + wag)]
    loop.line([(knot[0] + dx, knot[1] + dy) for dx, dy in end], "cream", 2)

    def twist(x: int, y: int, colour: str) -> str | None:
        if colour == "clear":
            return None
        around = math.atan2((y - top - height / 2) / height, (x - width / 2) / width)
        strand = round(around * width * 0.42) if y < knot[1] + 2 else x + y
        return ("cream", "cream", "cream", "clay")[(strand - turn) % 4]

    loop.paint(twist).stamp(grid(".fr.\nffrm\nfrrm\n.mm."), knot[0] - 1, knot[1] - 1)
    return loop.outlined()


def _cactus(lean: int) -> Picture:
    plant = leaning(_CACTUS, lean)
    whole = Picture(plant.width, 23).stamp(plant, 0, 0).stamp(_POT, abs(lean) + 5, 18)
    return whole.outlined()


def _warning_ring() -> Picture:
    ring = Picture(46, 18).ellipse(0, 0, 46, 18, "red").ellipse(2, 2, 42, 14, "clear")
    return ring.paint(lambda x, y, _: "clear" if (x + 2) % 6 < 2 and 3 < x < 42 else None)


SPRITES = {
    "cactus": centred(*(_cactus(lean) for lean in (0, 1, 0, -1)), drop=-1),
    "lasso": centred(*(_lasso(wide, turn) for wide in (24, 34, 44) for turn in range(4)), drop=1),
    "horseshoe": centred(*(leaning(_horseshoe(), lean).outlined() for lean in (0, 2, 0, -2))),
    "hat": centred(*(tipped(_HAT, tip).outlined() for tip in (0, 2, 0, -2, -6, -4))),
    "boot": centred(*(tipped(_BOOT, tip).outlined() for tip in (0, 3, 0, -2, 4)), drop=-1),
    "lasso ring": centred(_warning_ring(), drop=-2),
    "stomp mark": centred(
        Picture(24, 12)
        .ellipse(0, 0, 24, 12, "red")
        .ellipse(2, 2, 20, 8, "clear")
        .line([(8, 4), (15, 7)], "red")
        .line([(8, 7), (15, 4)], "red"),
        drop=7,
    ),
    "shadow": centred(Picture(22, 6).ellipse(0, 0, 22, 6, "umber"), drop=11),
}
