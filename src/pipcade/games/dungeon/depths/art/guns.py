"""The three guns, what each upgrade bolts on to them, and their bolts."""

from pipcade.art import Picture, Sprite, grid

from ...art.adventurer import GUN
from ...art.masonry import Sprites, centred
from ..gear import UPGRADES

_THUMPER = """
    ICCCCCT.....
    wwllggs.....
    .wlggs......
    .wlggs......
    wwllggs.....
    YYYyyyf.....
    wwllggs.....
    ICCCCTs.....
    wlllggs.....
    wlllggsll...
    .wlggs..l...
    .sssddttb...
    ..sdd.ttbbb.
    ......ttbbb.
    ........bb..
"""
_LANCE = """
    w...l.....
    w.I.l.....
    w.C.l.....
    w.C.l.....
    wlCgg.....
    .OKP......
    ..l.......
    .OKP......
    KwOOP.....
    KwCOPll...
    KOTOP.l...
    KOOPPttb..
    .OPP.tttbb
    ..l..ttbbb
    .......bb.
"""
HELD = {"quick": grid(GUN), "heavy": grid(_THUMPER), "charged": grid(_LANCE)}

# What each upgrade adds, and where: from the muzzle, with the hero to the left.
_FITTINGS = {
    "pierce": (-1, -4, ".K.\n.O.\nKOP\nOPP"),
    "arc": (2, 2, "YY.Y\n..Y."),
    "split": (-3, -1, "L.....L\nG.....G"),
    "frost": (-4, 4, "wI\nIS\nI."),
    "ember": (3, 5, ".y\nyf\nfr"),
    "vent": (-6, 0, "lg..\nlg..\n.lgg"),
    "redline": (-1, 9, "www\nwrw"),
    "coolant": (4, 8, "ll\nIS\nIS\nSB"),
    "twin": (-4, 1, "C.......C\nl.......g\nl.......g"),
    "powder": (-19, 17, ".y.\nrrm\nrrm"),
    "boots": (-12, 26, "frr.frr\nC...C.."),
    "jack": (-20, 11, "YYY\n.y.\nYyy"),
    "lens": (-6, 11, ".Y.\nYIY\n.Y."),
    "hourglass": (-11, 21, "aaa\n.w.\naaa"),
    "ruby": (-1, 6, "Krm\n.m."),
    "midas": (-3, 13, "YYy\nYyf"),
    "core": (-1, 12, "LwL\nGLG"),
}
_ORIGIN = (22, 6)
# "o" is the part that the scene tints.
_DART = "..w..\n.owo.\n.owo.\n..o..\n..o.."
_THIN = "..w..\n.owo.\n" + "owwwo\n" * 3 + ".owo.\n" * 5 + "..o..\n" * 6
_FAT = "...www...\n.oowwwoo.\n" + "oowwwwwoo\n" * 4 + ".oowwwoo.\n" * 3 + "o.oowoo.o\n" * 3
_FAT += "o..ooo..o\n" * 3 + "...ooo...\n" * 3 + "....o....\n" * 3
_LITTLE_PAL = "....g....\nlllllllls\nlkkkkkkks\nlkCkkkCks\nlkkCCCkks\nsssssssss"


def _held(gun: Picture) -> Sprite:
    warm = gun.recoloured(ice="gold", cyan="amber", teal="flame")
    hot = warm.recoloured(white="gold", silver="amber", ash="flame", slate="red", gold="white")
    return Sprite(gun.outlined(), warm.outlined(), hot.outlined(), anchor=(3, 0))


def _fitting(name: str) -> Picture:
    frame = Picture(30, 36)
    if name in _FITTINGS:
        x, y, text = _FITTINGS[name]
        frame.stamp(grid(text).outlined(), _ORIGIN[0] + x - 1, _ORIGIN[1] + y - 1)
    return frame


def _bolts() -> Sprite:
    """Each size whole, and then its white core."""
    shapes = [grid(text, o=edge) for text in (_DART, _THIN, _FAT) for edge in ("white", "clear")]
    frames = (Picture(9, 21).stamp(shape, 4 - shape.width // 2, 0) for shape in shapes)
    return Sprite(*frames, anchor=(4, 12))


def sprites() -> Sprites:
    rotors = ("..wwlww..", "...lwl...")
    # The quick gun is the temple's.
    drawn: Sprites = {"held-" + name: _held(gun) for name, gun in HELD.items() if name != "quick"}
    return drawn | {
        "fitting": Sprite(*map(_fitting, UPGRADES), anchor=_ORIGIN),
        "shot": _bolts(),
        "little-pal": centred(*(grid(f"{rotor}\n{_LITTLE_PAL}").outlined() for rotor in rotors)),
    }
