"""What walks or rolls along a row by itself. Each travels to the right."""

import math

from pipcade.art import Picture, grid

from .parts import PHASES, ball, rock, running, standing

_TROT = (0, 0, 2, 2)  # two of the phases are enough for all but the steers
_HORSE = grid("""
    .................u.o......
    ................uuoo......
    ...............uuootto....
    ..............uuottktww...
    .............uuotttttwww..
    ............uuottttttttwh.
    ...........uuotttbb.btthk.
    .uu.ooooooooottttb...bbb..
    uuuottttttttttttttb.......
    uu.otttttttttttttttb......
    uu.ttttttttttttttttb......
    u..ttttttttttttttttb......
    u..btttttbbbbbttttbb......
    ....bttbb.....bttbb.......
""")
_MULE = grid("""
    ................l..l......
    ................lK.lK.....
    ......aaaa......lK.lK.....
    .....accaao.....sllgg.....
    ....rrrrrrrr...sslgggg....
    ...aacarcaaao..slggkggg...
    ...accaraaaoo.sslggggwww..
    ..llaaoraooolllgggggwwwwk.
    .slBBBBrBBBBgggggs.swwww..
    s.gBSBSrSBSBggggs.........
    s.gBBBBrBBBBggggs.........
    n.gggggrggggggggs.........
    n.sggggssssssggss.........
    ...sggs......sggs.........
""")
_SHEEP = grid("""
    ......ww.www..........
    ...wwwwwwwwwww.www....
    ..wwwwwwwwwwwwwwwwww..
    .wwwwwlwwwwwwwwwwwdd..
    .wwwwwwlwwwwlwdddddddd
    wwwwwwwwwwwwwlwddwkddd
    wwwlwwwwwwwwwwwwdddddK
    wwwwlwwwwlwwwwwlddddd.
    lwwwwwwwwwlwwwwl.ddd..
    .lwwwwwwwwwwwwll......
    .llwwllwwwllwlll......
    ..llllllllllllg.......
    ....gg.gggg.gg........
""")
STEER = grid("""
    ................w............w.
    ................wc..........cw.
    .................cc........cc..
    ..................ccaoooooca...
    ..............ffff.aafwwwfa....
    ...ffffffffffftttttbttwwwtt....
    ..fttttwwwtttttttttttkwwwkt....
    .bttttwwwwwtttttttbtttwwwtt....
    b.tttttwwwwttttwwtbtttwwwww....
    b.ttttttwwttttwwwwtbtthhhhhh...
    u.tttttttttttttwwttbbhhmhhmh...
    u.bttttttttttttttttbbKhhhhhK...
    ..bbtttbbbbbbbbtttbbb.KKKKK....
    ...bttb........bttbb...........
""")
_GATOR = grid("""
    ..............................LL..........
    ..............L..L..L..L.....LYkL.........
    ........L..L.LGLLGLLGLLGL...LGYkGL.....LL.
    .....L.LGLLGLGGGGGGGGGGGGLLLGGGGGGLLLLLGkL
    ..L.LGLGGGGGGGMGGMGGMGGGGGGGGGGGGGGGGGGGGG
    LLGLGGGGGGMGGGGGGGGGGGGMGGGGGGGMwMwMwMwMw.
    .MMGGGGGGGGGGMGGMGGMGGGGGGGGGG............
    ...MMMMGGGGGGGGGGGGGGGGGGGGGGG............
    .......MMMcccccccccccccccMMMMM............
    ...........aaaaaaaaaaaaaa.................
""")
_JAW = grid("mrrrrrrrr..\nGwGwGwGwGwG\ncccccccccc.")
_CLAW = grid("GGM.\nGGM.\nLGLG")


def _gator(phase: int) -> Picture:
    gator = Picture(42, 14).stamp(_GATOR, 0, 1)
    gape = (0, 1, 2, 1)[phase]
    gator.rect(29, 7, 9, gape + 1, "maroon").stamp(_JAW, 30, 6 + gape)
    for x, step in ((12, phase), (23, phase + 2)):
        gator.stamp(_CLAW, x + (-2, 0, 2, 0)[step % 4], 10 + (step % 4 != 1))
    return gator.outlined()


def _spinning(size: int, phase: int, marks: int, reach: float) -> list[tuple[int, int]]:
    """Points spaced round a circle, which come back to themselves after the last phase."""
    angles = [(mark + phase / len(PHASES)) * math.tau / marks for mark in range(marks)]
    middle = (size - 1) / 2
    return [
        (round(middle + reach * math.cos(a)), round(middle + reach * math.sin(a))) for a in angles
    ]


def _plate(phase: int) -> Picture:
    plate = Picture(18, 18).ellipse(0, 0, 18, 18, "blue").ellipse(1, 1, 16, 16, "white")
    plate.ellipse(5, 5, 8, 8, "ice").ellipse(7, 7, 4, 4, "blue")
    for x, y in _spinning(17, phase, 4, 5.6):
        plate.rect(x, y, 2, 2, "blue")
    return plate.outlined()


def _boulder(phase: int) -> Picture:
    stone = ball(22, 22, ("silver", "ash", "slate"))
    for x, y in _spinning(19, phase, 2, 6):
        stone.stamp(grid(".dd.\ndssl\n.ll."), x, y)
    for x, y in _spinning(21, phase + 2, 2, 8):
        stone.rect(x, y, 2, 2, "dusk")
    return stone.outlined()


def _fallen(split: bool) -> Picture:
    stone = rock(22, 21, ("cream", "amber", "flame"), 1)
    if split:
        stone.line([(12, 0), (9, 7), (13, 12), (10, 20)], "clear", 2)
    return stone.outlined()


def _tumbleweed(phase: int) -> Picture:
    """Twigs that curl out from its heart."""
    weed = Picture(19, 19).ellipse(1, 1, 17, 17, "bark")
    for inner, outer in zip(_spinning(19, phase, 7, 5), _spinning(19, phase + 3, 7, 9)):
        weed.line([(9, 9), inner, outer], "gold")
    return weed.outlined()


def _hen(peck: int) -> Picture:
    head = grid(".r.\nwwy\nwr.")
    hen = Picture(10, 9).stamp(grid("w......\nww.www.\nwwwlwww\n.wllww.\n..www..\n...y..."), 0, 3)
    return hen.stamp(head, 5 + 2 * peck, 2 + 3 * peck).outlined("umber")


_WINGS = [
    grid(wings).outlined("umber")
    for wings in ("w.....w\nww.r.ww\n.wwwww.\n..wyw..", "...r...\n..www..\nwwwwwww\nw.wyw.w")
]
# They fly up as he comes: hens in the town, and crows beyond it.
_BIRDS = {"hen": {}, "crow": {"white": "dusk", "silver": "slate", "red": "dusk"}}

SPRITES = {
    "mule": standing(*(running(_MULE, (3, 13), 6, n, "ash", "slate").outlined() for n in _TROT)),
    "sheep": standing(*(running(_SHEEP, (4, 11), 4, n, "dusk", "night").outlined() for n in _TROT)),
    "steer": standing(*(running(STEER, (4, 15), 7, n, "clay", "bark").outlined() for n in PHASES)),
    "horse": standing(*(running(_HORSE, (4, 14), 7, n, "clay", "bark").outlined() for n in _TROT)),
    "gator": standing(*map(_gator, (0, 0, 2, 2)), foot=9),
    "plate": standing(*map(_plate, (0, 2)), foot=10),
    "boulder": standing(*map(_boulder, PHASES)),
    "tumbleweed": standing(*map(_tumbleweed, (0, 2)), foot=10),
    "fallen rock": standing(_fallen(False), _fallen(True)),
    "bird": standing(*(_hen(n).recoloured(**it) for it in _BIRDS.values() for n in (0, 1)), foot=0),
}
for _name, _feathers in _BIRDS.items():
    SPRITES[_name + " flying"] = standing(
        *(it.recoloured(**_feathers) for it in _WINGS * 5), foot=0
    )
