"""The blocks. A colour means the same strength as in the temple, and each floor has its own cut."""

from pipcade.art import Picture, Sprite, grid

from ...art.blocks import CRACKS
from ...art.masonry import Ramp, Sprites, bevelled, centred, slab
from ...levels import BLOCK_HEIGHT, BLOCK_WIDTH
from ..floors import STRENGTHS

_RAMPS = ("utoa", "pMGL", "kNBS", "kPOK", "ksgl", "kmrf", "kndC")

_KEYSTONE = """
    kkkkkkkkkkkkkkkkkkkkkkkk
    kccccccccccccccccccccaok
    kcaaaaaaaakkkkaaaaaaaotk
    kcaoaaaaakwwwwkaaaaoaotk
    .kcaaaaaakwwwwkaaaaaotk.
    .kcaaaaaakwwwwkaaaaaotk.
    .kcaaakkkkwwwwkkkkaaotk.
    .kcaaakwwwwwwwwwwkaaotk.
    ..kcaaakwwwwwwwwkaaotk..
    ..kcaaaakwwwwwwkaaaotk..
    ..kcaaaaakwwwwkaaaaotk..
    ..kcaaaaaakwwkaaaaaotk..
    ...kcaaaaaakkaaaaaotk...
    ...kcaoaaaaaaaaaoaotk...
    ...kaoooooooooooootbk...
    ...kttttttttttttttbbk...
    ....kkkkkkkkkkkkkkkk....
    .......Y....Y...Y.......
    .........Y..............
    ..............Y.........
"""

_IDOL = """
    .kk..kkkkkkk
    kYyk.kwwllll
    kyYykwllllll
    .kyylllllllg
    .kwlkkklllll
    .kllkLLkklll
    .kllkLwLLkll
    .klllkkkkllg
    .kgllllllllk
    .kglkkkkkkkk
    .kglkwkGGLLL
    .kglkkkMGGLL
    .ksgglllkGGL
    .ksggggggggg
    .ksggggggggg
    .ksggggggggg
    .ksggggggggg
    .kssgggggggg
    ..ksssssssss
    ...kkkkkkkkk
"""


def _boulder(ramp: Ramp) -> Picture:
    """Rounded, with a spiral fossil."""
    shape = Picture(22, 18).rect(2, 0, 18, 18, "white").rect(0, 2, 22, 14, "white")
    rock = bevelled(shape.rect(1, 1, 20, 16, "white"), ramp, 2)
    return rock.line([(7, 10), (7, 4), (15, 4), (15, 10), (10, 10), (10, 7), (12, 7)], ramp[1])


def _gem(ramp: Ramp) -> Picture:
    line, shadow, face, light = ramp
    corners = [(3, 0), (20, 0), (23, 3), (23, 16), (20, 19), (3, 19), (0, 16), (0, 3), (3, 0)]
    gem = Picture(BLOCK_WIDTH, BLOCK_HEIGHT).polygon(corners, shadow)
    gem.polygon([(3, 1), (20, 1), (1, 17), (1, 3)], light).rect(4, 4, 16, 12, face)
    return gem.line(corners, line).line([(6, 9), (10, 5)], light).rect(3, 2, 2, 1, "white")


def _ingot(ramp: Ramp) -> Picture:
    ingot = slab(Picture(BLOCK_WIDTH, BLOCK_HEIGHT), 0, 0, BLOCK_WIDTH, BLOCK_HEIGHT, ramp)
    for x in (3, 19):
        ingot.rect(x, 3, 2, 2, ramp[0]).dot(x, 3, "white")
    for y in (4, 7, 10):
        ingot.rect(7, y, 10, 1, ramp[0]).rect(7, y + 1, 10, 1, ramp[3])
    return ingot


def _moss() -> Picture:
    bush = Picture(BLOCK_WIDTH, BLOCK_HEIGHT)
    tufts = ((0, 8), (12, 8), (6, 9), (0, 1), (12, 1), (6, 0))
    for x, y in tufts:
        bush.ellipse(x, y, 12, 11, "ink")
    for x, y in tufts:
        bush.ellipse(x + 1, y + 1, 10, 9, "moss").ellipse(x + 1, y + 1, 8, 6, "grass")
        bush.rect(x + 3, y + 2, 3, 1, "lime")
    flower = grid(".K.\nKYK\n.K.")
    return bush.stamp(flower, 4, 5).stamp(flower, 16, 3)


def _lamps(hits: int) -> Picture:
    """One for each hit left: fat while they are few, and then in two rows."""
    across = hits if hits <= 5 else (hits + 1) // 2
    pitch, tall = (4 if across <= 5 else 3 if across <= 7 else 2), (3 if hits <= 5 else 2)
    left, top = 11 - across * pitch // 2, int(hits <= 5)
    lamps = Picture(BLOCK_WIDTH, 7).rect(left, top, across * pitch + 1, 7 - 2 * top, "ink")
    for lamp in range(hits):
        x, y = left + 1 + lamp % across * pitch, top + 1 + lamp // across * 3
        lamps.rect(x, y, pitch - 1, tall, "white")
    return lamps


def _cracked(count: int) -> Picture:
    cracks = Picture(BLOCK_WIDTH, BLOCK_HEIGHT)
    for crack in CRACKS[:count]:
        cracks.line(crack, "ink")
    return cracks


def _rime() -> Picture:
    rime = Picture(BLOCK_WIDTH, BLOCK_HEIGHT + 4).rect(0, 0, BLOCK_WIDTH, 3, "ice")
    for x, length in ((0, 20), (4, 6), (9, 4), (16, 7), (22, 22)):
        rime.rect(x, 0, 2, length, "ice").rect(x, 0, 1, length + 2, "white")
    return rime


def sprites() -> Sprites:
    sprout = grid("LL...LL\nGLL.LLG\n.GGGGG.\n...G...\n...M...")
    rail = Picture(12, 6, "ink").rect(0, 1, 12, 4, "dusk")
    return {
        "rock": centred(*(cut(ramp) for cut in (_boulder, _gem, _ingot) for ramp in _RAMPS)),
        "lamps": centred(*(_lamps(hits + 1) for hits in range(STRENGTHS[-1]))),
        "cracks": centred(*(_cracked(count) for count in (1, 2, 3, 5))),
        "loose": centred(grid(_KEYSTONE)),
        "idol": centred(grid(_IDOL).mirrored()),
        "moss": centred(_moss()),
        "bud": centred(sprout.recoloured(lime="grass", grass="moss").outlined(), sprout.outlined()),
        "rime": Sprite(_rime(), anchor=(12, 10)),
        "rail": rail.rect(2, 2, 4, 2, "cyan").rect(0, 1, 12, 1, "slate"),
    }
