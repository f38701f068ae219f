"""What lies about the arena: apples, mud, barrels, markers, the gate and puffs of dust."""

from pipcade.art import Picture, Sprite, grid

from .brush import centred

_APPLE = grid("""
    .......b.LLG..
    ......b.LGG...
    ..rrr.b.rrr...
    .rKKrrbrrrrr..
    rKwKrrrrrrrrm.
    rKKrrrrrrrrrm.
    rKrrrrrrrrrrm.
    rrrrrrrrrrrmm.
    rrrrrrrrrrrmm.
    .rrrrrrrrrmm..
    .mrrrrrrmmmm..
    ..mmmm.mmmm...
""").cropped(0, 0, 13, 12)
_SMALL_APPLE = grid("""
    ....bLG.
    .rrbrrr.
    rKrrrrrm
    rKrrrrrm
    rrrrrrmm
    .rrrrmm.
    ..mm.m..
""").outlined()
_GOLD = {"red": "gold", "maroon": "amber", "pink": "white"}
_GLINT = grid("..w..\n..w..\nwwwww\n..w..\n..w..")

_BARREL = grid("""
    .....aaaaaaaa.....
    ...aaobbbbbbooa...
    ..aobttttttttboo..
    ..aobtooooootbot..
    ..oaaottttttoott..
    .ootaaaaooooottbb.
    .lotoobttttbttbbs.
    .wllgobttttbtgsss.
    oolllllggggggsssbb
    oabooobgggggbtbbub
    oabooobtttttbttbub
    oabooobtttttbttbub
    oabooobtttttbttbub
    oobooobtttttbtbbub
    lobooobtttttbtbbus
    .wllgobtttttbgsss.
    .olllllggggggsssb.
    .ootoobgggggbtbbb.
    ..otoobttttbtbbu..
    ...ttobttttbbbu...
    .....bbbbbbbu.....
""")
_PUDDLE = ((9, 0, 16, 5), (0, 3, 22, 6), (9, 6, 19, 5), (3, 9, 16, 5))  # overlapping ovals
_STAR = grid("..Y..\nYYwYY\n.YYY.\n.Y.Y.").outlined()
_HEART = grid(".K.r.\nKwrrr\nrrrrr\n.rrr.\n..r..").outlined("maroon")
_PADLOCK = grid("""
    ..lllg..
    .l....g.
    .l....g.
    YYYYYYYy
    YwYkkYYy
    YYYkkYyy
    YYYYkYyy
    yyyyyyyy
""").outlined()
_ARROW = grid("""
    .....w.....
    ....wYY....
    ...wYYYY...
    ..wYYYYYY..
    .wYYYYYYYy.
    wyyyYYYyyyy
    ...wYYYy...
    ...wYYYy...
    ...yyyyy...
""").outlined()


def _apple(glint: int = 0, **swaps: str) -> Picture:
    apple = _APPLE.recoloured(**swaps).outlined().outlined("white").cropped(-2, -1, 21, 18)
    return apple.stamp(_GLINT, *((0, 1), (15, 9))[glint - 1]) if glint else apple


def _mud(ripple: int) -> Picture:
    """A puddle with the sky in it, and a ring that spreads from a bubble."""
    mud = Picture(28, 17)
    # Sunk in the dirt: the far bank is in shadow and the near one catches the light.
    for colour, down in (("cream", 3), ("umber", 0), ("bark", 1), ("clay", 2)):
        for x, y, w, h in _PUDDLE:
            mud.ellipse(x, y + down, w, h, colour)
    high = ripple // 4 + 2
    left, top = 14 - ripple // 2, 9 - high // 2
    mud.ellipse(left, top, ripple, high, "bark")
    mud.ellipse(left + 2, top + 1, max(1, ripple - 4), high - 2, "clay")
    return mud.rect(13, 3, 6, 1, "ice").rect(3, 7, 3, 1, "ice").rect(8, 13, 4, 1, "ice")


def _halo(size: int) -> Picture:
    high = size * 2 // 5
    return (
        Picture(size, high)
        .ellipse(0, 0, size, high, "white")
        .ellipse(2, 1, size - 4, high - 2, "clear")
    )


def _target(inset: int) -> Picture:
    corner = grid("CCCCCC\nCCCCCC\nCC....\nCC....\nCC....\nCC....").outlined("navy")
    mark, far = Picture(28, 28), 20 - inset
    for turn, at in enumerate(((inset, inset), (far, inset), (far, far), (inset, far))):
        mark.stamp(corner.turned(turn), *at)
    return mark


def _gate_leaf(width: int, swing: int) -> Picture:
    """The left half of the gate, hinged at its left edge. It swings away, so its end rises."""
    leaf = Picture(44, 40)
    for top in (16, 22, 28):
        leaf.line([(1, top), (width, top - swing)], "white", 1)
        leaf.line([(1, top + 1), (width, top + 1 - swing)], "white", 1)
        leaf.line([(1, top + 2), (width, top + 2 - swing)], "silver", 1)
    leaf.line([(2, 29), (width - 1, 17 - swing)], "red", 2)
    for x, top in ((0, 14), (width - 2, 14 - swing)):
        leaf.rect(x, top, 3, 19, "white").rect(x + 2, top, 1, 19, "silver")
    return leaf.outlined()


_PUFFS = (
    ".cc.\ncwcc\n.oo.",
    "...ccc..\n.ccwwcc.\ncwwccccc\ncccccccc\n.ooccoo.\n...oo...",
    ".ccc.....\ncwwcc.cc.\ncwccccwcc\nocccccccc\n.oo.ccco.\n.....oo..",
    ".cc....\ncwcc...\n.oo..cc\n.....oo\n..cc...",
    "cc....\noo....\n.....c",
)


def _puff(age: int) -> Picture:
    """Two small clouds that roll apart and thin out."""
    cloud = grid(_PUFFS[age])
    half = Picture(20, 14).stamp(cloud, max(0, 14 - 2 * age - cloud.width), 7 - age)
    return Picture(40, 14).stamp(half, 0, 0).stamp(half.flipped(), 20, 0)


def _bang(size: int) -> Picture:
    points = [(8, 0), (4, 2), (6, 6), (2, 4)]
    for _ in range(3):
        points += [(-y, x) for x, y in points[-4:]]
    star = Picture(2 * size + 1, 2 * size + 1)
    for scale, colour in ((size, "flame"), (size * 3 // 4, "gold"), (size // 2, "white")):
        star.polygon([(size + x * scale // 8, size + y * scale // 8) for x, y in points], colour)
    return star


_PRINT = Picture(12, 10)
for _at in ((0, 0), (7, 6)):
    _PRINT.stamp(grid(".t.t.\ntt.tt\ntt.tt\ntt.tt"), *_at)
_WIND = Picture(84, 24)
for _x, _y, _length in ((4, 4, 22), (40, 12, 28), (14, 20, 16)):
    _WIND.rect(_x, _y, _length, 1, "white").rect(_x + 3, _y + 1, _length, 1, "sky")
    _WIND.stamp(grid(".ww.\nwS.w\n...w\nwwwS"), _x + _length, _y - 3)

SPRITES = {
    "apple": centred(_apple()),
    "golden apple": centred(*(_apple(glint, **_GOLD) for glint in (0, 1, 0, 2))),
    "halo": centred(*(_halo(size) for size in (18, 22, 26, 22)), drop=8),
    "sprout": centred(
        grid("LL...LG\nGLL.LGG\n.GGLG..\n...G...")
        .outlined("moss")
        .cropped(-1, 0, 11, 8)
        .stamp(grid("..tttttt...\ntttbbbbbttt"), 0, 5),
        drop=5,
    ),
    "apple left": _SMALL_APPLE,
    "apple eaten": _SMALL_APPLE.recoloured(
        red="dusk", maroon="dusk", pink="slate", lime="slate", grass="slate", bark="slate"
    ),
    "mud": centred(*(_mud(ripple) for ripple in (4, 8, 12, 16)), drop=3),
    "barrel": centred(_BARREL.outlined(), drop=-3),
    "target": centred(_target(0), _target(1), drop=1),
    "hoofprints": centred(_PRINT, _PRINT.turned(1), drop=5),
    "incoming": centred(grid("rr...\nfrr..\n.frr.\n..frr\n.frr.\nfrr..\nrr...").outlined("white")),
    "wind": Sprite(_WIND, _WIND.flipped()),
    "gate": Sprite(
        *(_gate_leaf(*pose) for pose in ((40, 0), (32, 5), (20, 9), (8, 11))), anchor=(1, 34)
    ),
    "padlock": centred(_PADLOCK),
    "arrow": centred(_ARROW),
    "star": centred(_STAR),
    "heart": centred(_HEART),
    "dust": centred(*(_puff(age) for age in range(5))),
    "bang": centred(*(_bang(size) for size in (9, 15, 12, 6))),
    "steam": centred(*(_puff(age).recoloured(cream="white", ochre="ice") for age in range(5))),
}
