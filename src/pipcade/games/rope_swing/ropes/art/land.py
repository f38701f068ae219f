"""Bands of scenery that repeat without a seam. Their frames go by reach."""

import math
from collections.abc import Callable

from pipcade.art import Picture, Sprite, grid

from ...art.sky import bands
from ...art.tools import blob

_FAR, _MID = (320, 130), (320, 120)
# Two hours for each reach, then night, the storm and the dawn after it.
_SKIES = (
    "sky sky ice ice white cream",
    "blue sky sky ice ice white",
    "sky ice white cream cream gold",
    "orchid pink peach cream gold amber",
    "blue slate orchid pink peach cream",
    "dusk plum orchid pink flame amber",
    "teal sky ice ice white",
    "navy teal sky ice peach",
    "blue blue sky sky ice white",
    "blue sky ice cream peach pink",
    "ink night navy navy blue",
    "night dusk dusk slate slate ash",
    "blue sky sky ice peach gold",
)
_WATERS = (
    "sky sky blue blue",
    "sky teal teal pine",
    "orchid plum dusk navy",
    "teal teal pine pine",
    "teal blue blue navy",
)


def _ridge(
    picture: Picture, top: int, waves: tuple[tuple[float, int, float], ...], colour: str
) -> list[int]:
    """Fill below a sum of (height, repeats, phase) sines, and return its outline."""
    turn = math.tau / picture.width
    tops = [
        round(top + sum(tall * math.sin(x * turn * often + phase) for tall, often, phase in waves))
        for x in range(picture.width)
    ]
    for x, y in enumerate(tops):
        picture.rect(x, y, 1, picture.height, colour)
    return tops


def _wrap(picture: Picture, part: Picture, x: int, foot: int) -> None:
    for left in (x, x - picture.width):
        picture.stamp(part, left, foot - part.height)


def bush(size: int, shade: str, body: str, light: str = "") -> Picture:
    tree = Picture(4 * size, 3 * size).rect(2 * size - 1, 2 * size, 2, size, shade)
    for dx, dy, part in ((0, 1.05, 0.95), (-0.8, 1.7, 0.75), (0.8, 1.7, 0.75)):
        x, y, radius = (2 + dx) * size, dy * size, part * size
        blob(tree, x, y, radius, shade)
        blob(tree, x - 1, y - 1.5, radius - 1.3, body)
        if light:
            blob(tree, x - radius / 3, y - radius / 2.2, radius / 3, light)
    return tree


def fir(tall: int, shade: str, light: str) -> Picture:
    half = tall // 4 + 1
    tree = Picture(2 * half + 1, tall)
    for y in range(tall):
        wide = (y + y % 5 * 2) * half // (tall + 8)
        tree.rect(half - wide, y, 2 * wide + 1, 1, shade).rect(half - wide, y, wide, 1, light)
    return tree


def house(wide: int, tall: int, wall: str, shade: str, roof: str, glass: str) -> Picture:
    """With its gable to the river."""
    rise = wide // 2 + 1
    front = Picture(wide + 2, tall + rise).rect(wide - 7, 3, 4, rise, shade)
    front.polygon([(0, rise), (rise, 0), (wide + 1, rise)], roof)
    front.polygon([(4, rise), (rise, 4), (wide - 3, rise)], wall).rect(
        1, rise + 1, wide, tall, wall
    )
    front.rect(wide - 2, rise + 1, 3, tall, shade).rect(rise - 1, rise - 4, 2, 3, shade)
    for y in range(rise + 5, rise + tall - 5, 12):
        for x in range(5, wide - 6, 8):
            front.rect(x, y, 4, 6, glass if (x * 3 + y + wide) % 5 < 2 else shade)
        front.rect(1, y + 8, wide, 1, shade)
    return front


def _peaks(picture: Picture, peaks: tuple[tuple[int, int], ...], shade: str, light: str) -> None:
    for x, top in peaks:
        tall = picture.height - top
        peak = Picture(2 * tall, tall).polygon([(0, tall), (tall, 0), (2 * tall, tall)], shade)
        face = [(0, tall), (tall, 0), (tall - 5, 15), (tall + 3, 23), (tall - 12, 53), (tall, tall)]
        peak.polygon(face, light)
        cap = [(tall - 14, 14), (tall, 0), (tall - 4, 13), (tall - 9, 11), (tall - 13, 17)]
        _wrap(picture, peak.polygon(cap, "white"), (x - tall) % picture.width, picture.height)


def _orchard(far: Picture, mid: Picture) -> None:
    _ridge(far, 48, ((12, 2, 1), (5, 5, 0)), "ice")
    _ridge(far, 68, ((10, 1, 4), (6, 3, 2)), "sky")
    tops = _ridge(mid, 62, ((10, 1, 0), (5, 2, 2)), "lime")
    blossom = bush(5, "pink", "white")
    for x in (*range(10, 130, 20), *range(200, 290, 20)):
        _wrap(mid, blossom, x, tops[x + 10] + 5)
    _wrap(mid, house(18, 11, "white", "silver", "flame", "silver"), 160, tops[170] + 4)
    tops = _ridge(mid, 92, ((7, 2, 3), (2, 4, 0)), "grass")
    for x in range(0, 320, 40):
        tree = bush(8 + x % 3 * 2, "moss", "grass", "lime")
        _wrap(mid, tree, x, tops[x + 16] + 14)


def _mill(far: Picture, mid: Picture) -> None:
    _ridge(far, 56, ((9, 2, 0), (4, 3, 1)), "peach")
    tops = _ridge(far, 78, ((8, 1, 2), (4, 4, 2)), "sand")
    mill = Picture(27, 34).polygon([(8, 34), (11, 11), (15, 11), (18, 34)], "sand")
    mill.line([(3, 2), (23, 22)], "sand", 3).line([(23, 2), (3, 22)], "sand", 3)
    for x in (40, 190, 240):
        _wrap(far, mill, x, tops[x + 13] + 3)
    tops = _ridge(mid, 70, ((9, 1, 1), (3, 3, 0)), "gold")
    for x, top in enumerate(tops):
        for furrow in (6, 14):
            mid.rect(x, top + furrow, 1, (x + furrow * 4) % 80 // 30, "amber")
    for x in (14, 26, 38, 200, 212):
        poplar = Picture(9, 32).ellipse(0, 0, 9, 32, "clay").ellipse(0, 1, 6, 26, "ochre")
        _wrap(mid, poplar, x, tops[x] + 4)
    _wrap(mid, house(30, 16, "flame", "clay", "bark", "cream"), 110, tops[125] + 8)
    tops = _ridge(mid, 98, ((4, 2, 4),), "amber")
    rick = Picture(20, 14).ellipse(0, 0, 20, 30, "ochre").ellipse(0, 0, 16, 26, "cream")
    for x in (20, 70, 96, 180, 250, 280):
        _wrap(mid, rick.rect(0, 8, 20, 1, "ochre"), x, tops[x] + 10)


def _town(far: Picture, mid: Picture) -> None:
    _ridge(far, 84, ((6, 2, 0),), "orchid")
    for x in range(0, 320, 20):
        block = house(16, 46 + x * 7 % 23, "orchid", "orchid", "orchid", "pink")
        _wrap(far, block, x, 130)
    for x, top in ((50, 6), (230, 22)):
        far.rect(x, top + 34, 15, 90, "orchid").rect(x + 6, top + 38, 3, 7, "pink")
        far.polygon([(x - 1, top + 34), (x + 7, top), (x + 15, top + 34)], "orchid")
    far.ellipse(128, 36, 36, 40, "orchid").rect(144, 26, 4, 12, "orchid").rect(
        126, 54, 40, 40, "orchid"
    )
    walls = (("slate", "dusk", "night"), ("plum", "dusk", "maroon"), ("ash", "slate", "dusk"))
    x = 0
    for n, wide in enumerate((34, 26, 42, 26, 34, 34, 26, 42, 26, 30)):
        _wrap(mid, house(wide, (44, 32, 46, 56, 32)[n % 5], *walls[n % 3], "ochre"), x, 120)
        x += wide


def _gorge(far: Picture, mid: Picture) -> None:
    _peaks(far, ((50, 0), (150, 26), (250, 10)), "sky", "ice")
    tops = _ridge(far, 88, ((8, 2, 0),), "teal")
    for x in range(0, 320, 8):
        _wrap(far, fir(14 + x % 3 * 4, "teal", "teal"), x, tops[x] + 4)
    for x, wide, tall in (
        (56, 60, 62),
        (0, 70, 98),
        (226, 56, 50),
        (160, 76, 84),
        (110, 50, 26),
        (276, 48, 30),
    ):
        cliff = Picture(wide, tall + 22)
        for n, y in enumerate(range(22, tall + 22, 13)):
            inset = max(0, 9 - 2 * n) + n % 2 * 2
            cliff.rect(inset, y, wide - 2 * inset, 13, "slate")
            cliff.rect(inset, y, 7 + n * 5 % 11, 12, "ash")
            cliff.rect(wide - inset - 12 - n * 7 % 9, y, 12 + n * 7 % 9, 13, "dusk")
            cliff.rect(inset + 10 + n * 9 % 14, y + 12, wide // 3, 1, "dusk")
        cliff.rect(8, 20, wide - 16, 4, "moss").rect(8, 20, wide // 2, 1, "grass")
        for left, high in ((9, 21), (20, 15), (wide - 24, 18)):
            cliff.stamp(fir(high, "pine", "moss"), left, 21 - high)
        _wrap(mid, cliff, x, 120)
    mid.rect(192, 36, 6, 84, "sky").rect(192, 36, 2, 84, "ice")


def _harbour(far: Picture, mid: Picture) -> None:
    far.polygon([(10, 96), (44, 70), (70, 66), (100, 76), (130, 78), (140, 96)], "ash")
    far.polygon([(10, 96), (44, 70), (70, 66), (52, 80), (46, 96)], "silver")
    far.polygon([(116, 78), (118, 50), (122, 50), (124, 78)], "white").rect(117, 60, 7, 5, "pink")
    far.rect(117, 45, 7, 5, "ash").rect(119, 46, 3, 3, "gold")
    far.rect(0, 94, 320, 36, "sky").rect(0, 94, 320, 1, "ice").rect(0, 112, 320, 18, "blue")
    for x in range(0, 320, 32):
        far.rect(x, 99 + x * 5 % 11, 14, 1, "ice").rect(x + 9, 108 + x % 3 * 3, 20, 1, "sky")
    for x in (200, 270):
        far.polygon([(x, 93), (x + 7, 80), (x + 7, 93)], "white").rect(x, 95, 12, 2, "slate")
    ship = Picture(84, 78).polygon(
        [(0, 62), (16, 66), (66, 66), (83, 60), (72, 78), (6, 78)], "slate"
    )
    for x, top in ((24, 8), (50, 0)):
        ship.rect(x, top, 2, 66, "slate").rect(x + 2, top, 7, 3, "pink")
        for n, y in enumerate(range(top + 7, 52, 16)):
            half = 7 + 2 * n
            ship.rect(x - half, y, 2 * half + 2, 13, "silver").rect(
                x - half, y, half + 4, 12, "white"
            )
    _wrap(mid, ship.line([(51, 2), (83, 60)], "ash").rect(6, 69, 68, 1, "ash"), 10, 114)
    for x, wide, tall, wall in (
        (170, 34, 30, "peach"),
        (204, 26, 42, "ice"),
        (230, 34, 20, "cream"),
    ):
        _wrap(mid, house(wide, tall, wall, "ash", "slate", "sky"), x, 110)
    mid.rect(160, 110, 116, 10, "slate").rect(160, 110, 116, 2, "silver")


def _turf(bank: Picture, light: str, body: str, shade: str) -> None:
    tops = _ridge(bank, 7, ((1.5, 1, 0), (1, 3, 1)), body)
    for x, top in enumerate(tops):
        bank.rect(x, top - (0, 2, 0, 0, 3, 1, 0, 0)[x % 8], 1, 4, light)
        bank.rect(x, 14 + (0, 1, 2, 1)[x // 2 % 4], 1, 9, "bark").dot(
            x, 13 + (0, 1, 2, 1)[x // 2 % 4], shade
        )
    bank.rect(0, 20, 64, 2, "umber")


def _quay(bank: Picture, light: str, body: str, joint: str) -> None:
    bank.rect(0, 6, 64, 16, body).rect(0, 6, 64, 2, light)
    for row, y in enumerate((8, 13, 18)):
        bank.rect(0, y, 64, 1, joint)
        for x in range(row % 2 * 8, 64, 16):
            bank.rect(x, y, 1, 5, joint).rect(x + 1, y + 1, 5, 1, light)
    bank.rect(0, 20, 64, 2, "pine")


def _banks() -> list[Picture]:
    banks = [Picture(64, 22) for _ in range(5)]
    _turf(banks[0], "lime", "grass", "moss")
    _turf(banks[1], "cream", "sand", "ochre")
    _quay(banks[2], "slate", "dusk", "night")
    for x, y, wide in ((0, 6, 24), (40, 4, 24), (18, 10, 28)):
        banks[3].ellipse(x, y, wide, 30, "night").ellipse(x, y, wide - 5, 24, "dusk")
        banks[3].ellipse(x + 4, y + 1, wide // 2, 4, "slate")
    _quay(banks[4], "silver", "ash", "slate")
    banks[4].stamp(grid("nsdnn\n.snn.\n.snn.\n.snn."), 20, 2)
    return banks


def _rushes() -> Picture:
    """In front of everything, at the foot of the board."""
    picture = Picture(230, 30)
    for x, tall, bend in (
        (8, 18, -3),
        (12, 27, 1),
        (16, 22, 4),
        (21, 14, 4),
        (130, 20, -2),
        (135, 14, 3),
    ):
        picture.line([(x, 30), (x, 30 - tall // 2), (x + bend, 30 - tall)], "pine", 2)
        if tall > 19:
            picture.rect(x + bend - 1, 28 - tall, 3, 7, "umber")
    return picture


def _rainbow() -> Picture:
    bow = Picture(340, 160)
    for n, colour in enumerate(("red", "amber", "gold", "lime", "cyan", "orchid", "clear")):
        bow.ellipse(4 * n, 4 * n, 340 - 8 * n, 340 - 8 * n, colour)
    return bow


def _scenery(draw: Callable[[Picture, Picture], None]) -> tuple[Picture, Picture]:
    far, mid = Picture(*_FAR), Picture(*_MID)
    draw(far, mid)
    return far, mid


FAR, MID = zip(*map(_scenery, (_orchard, _mill, _town, _gorge, _harbour)))

SPRITES = {
    "heavens": Sprite(*(bands(220, sky, 40) for sky in _SKIES)),
    "stream": Sprite(*(bands(54, water, 6) for water in _WATERS)),
    "far": Sprite(*FAR),
    "mid": Sprite(*MID),
    "bank": Sprite(*_banks()),
    "rainbow": Sprite(_rainbow(), anchor=(170, 160)),
    "rushes": Sprite(_rushes()),
}
