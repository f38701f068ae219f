"""The three guardians. Each face is drawn as its left half, mirrored, and cut into blocks."""

from pipcade.art import Picture, Sprite, grid, lettering

from ...art.masonry import FRET, Ramp, Sprites, bevelled, boss, centred, slab
from ...levels import BLOCK_HEIGHT, BLOCK_WIDTH
from ..floors import GUARDIANS, ROWS

_JADE: Ramp = "kMGL"
_GOLD: Ramp = "ktyY"
_BONE: Ramp = "kglw"
_HALF = (60, 60)
# Shapes run on past the right edge, so that no line is drawn down the middle of a face.
# Every face has its eyes about (42, 29), where the machine has them.


def _raised(points: list[tuple[int, int]], ramp: Ramp, depth: int = 2) -> Picture:
    return bevelled(Picture(80, 60).polygon(points, "white"), ramp, depth).cropped(1, 1, 60, 60)


def _king() -> Picture:
    head = Picture(*_HALF)
    for y, x in ((13, 0), (6, 2), (0, 7)):  # feathers
        head.stamp(
            _raised(
                [(x + 1, y + 1), (x + 10, y + 1), (30, y + 8), (30, y + 13), (x + 5, y + 7)],
                "kmrf",
                1,
            ),
            0,
            0,
        )
    for x, length in ((3, 14), (9, 19), (15, 16)):  # pendants
        slab(head, x, 38, 7, length, "kpTC").rect(x + 1, 34 + length, 5, 3, "gold")
    boss(head, 1, 19, 23, 23, _GOLD).ellipse(7, 25, 11, 11, "clay").ellipse(8, 26, 9, 9, "teal")
    head.rect(10, 28, 3, 2, "cyan")
    head.stamp(_raised([(24, 14), (79, 14), (79, 58), (32, 58), (24, 48)], _JADE), 0, 0)
    slab(head, 22, 5, 78, 14, _GOLD)
    for x in (26, 34, 42):
        head.stamp(grid(FRET, **{"#": "clay"}), x, 9)
    for x in (24, 38):
        slab(head, x, 0, 9, 7, _GOLD)
    boss(head, 51, 0, 18, 19, _GOLD).ellipse(55, 4, 10, 11, "maroon").ellipse(56, 5, 8, 8, "red")
    head.polygon([(30, 23), (53, 26), (53, 35), (35, 35), (30, 31)], "moss")
    head.polygon([(32, 24), (51, 27), (51, 33), (36, 33), (32, 30)], "ink")
    head.stamp(_raised([(28, 20), (36, 20), (54, 24), (54, 26), (28, 23)], _JADE, 1), 0, 0)
    head.stamp(_raised([(57, 25), (70, 25), (70, 39), (51, 39), (51, 36), (55, 34)], _JADE), 0, 0)
    head.rect(28, 36, 2, 8, "cyan").rect(32, 38, 2, 4, "cyan").rect(54, 38, 3, 2, "ink")
    slab(head, 36, 42, 48, 15, _GOLD).rect(39, 45, 30, 9, "ink").rect(52, 51, 8, 3, "red")
    head.polygon([(40, 45), (44, 45), (42, 52)], "white")
    for x in (46, 51, 56):
        head.rect(x, 45, 4, 3, "white")
    return head


def _frog() -> Picture:
    skin: Ramp = "kTCI"
    head = Picture(*_HALF)
    for x, y in ((3, 3), (0, 14)):  # fins
        head.stamp(
            _raised([(x + 1, y), (x + 14, y + 1), (28, y + 14), (x + 8, y + 14)], "kPOK", 1), 0, 0
        )
        head.line([(x + 5, y + 3), (22, y + 13)], "plum")
    body = Picture(80, 60).ellipse(1, 16, 118, 42, "white").ellipse(25, 3, 30, 34, "white")
    body.rect(40, 12, 40, 20, "white").ellipse(1, 28, 30, 29, "white")
    head.stamp(bevelled(body, skin, 3), -1, -1)
    head.line([(3, 42), (10, 49), (20, 52)], "teal", 3).line(
        [(27, 32), (34, 40), (48, 40)], "teal", 2
    )
    belly = Picture(80, 14).ellipse(0, -12, 98, 25, "cream").ellipse(0, -14, 98, 24, "sand")
    head.stamp(belly.recoloured(cream="ochre"), 11, 45)
    head.line([(6, 38), (11, 43), (22, 46), (60, 47)], "ink", 2).rect(50, 48, 10, 3, "orchid")
    head.ellipse(29, 14, 24, 24, "ink").ellipse(30, 15, 22, 22, "amber")
    head.ellipse(31, 16, 18, 18, "gold").ellipse(34, 24, 17, 10, "ink").rect(34, 21, 3, 2, "white")
    head.polygon([(28, 12), (46, 11), (54, 22), (50, 22), (29, 16)], "cyan")
    head.line([(29, 16), (52, 22)], "ink", 2).rect(55, 38, 2, 3, "ink")
    for x, y, size in ((9, 30, 6), (18, 25, 5), (19, 35, 4), (34, 7, 4)):
        head.ellipse(x, y, size, size - 1, "teal")
    head.stamp(
        _raised([(50, 3), (54, 7), (60, 1), (66, 7), (70, 3), (68, 14), (52, 14)], _GOLD, 1), 0, 0
    )
    return head.rect(58, 8, 2, 3, "red")


def _skull() -> Picture:
    head = Picture(*_HALF)
    horn = [(3, 1), (8, 11), (16, 15), (30, 13), (28, 33), (14, 31), (4, 23), (1, 12)]
    head.stamp(_raised(horn, "kmrf", 3), 0, 0)
    for points in (((4, 19), (9, 14)), ((11, 27), (15, 17)), ((20, 30), (22, 17))):
        head.line(points, "maroon")
    for x, top in ((3, 36), (13, 34)):  # exhausts
        slab(slab(head, x + 1, top, 8, 56 - top, "kdsg"), x, 51, 10, 8, "kdsg")
        head.rect(x + 3, 54, 4, 5, "flame").rect(x + 4, 54, 2, 3, "gold")
    slab(head, 2, 38, 32, 7, "kdsg")
    head.stamp(_raised([(27, 38), (79, 38), (79, 58), (35, 58), (27, 51)], _BONE), 0, 0)
    head.rect(33, 42, 30, 12, "ink").gradient(34, 43, 26, 11, ["maroon", "flame", "gold"])
    dome = Picture(80, 60).ellipse(24, 1, 72, 44, "white").rect(22, 26, 58, 13, "white")
    head.stamp(bevelled(dome.rect(33, 36, 47, 7, "white"), _BONE, 3), -1, -1)
    head.polygon([(28, 19), (34, 19), (53, 27), (51, 34), (40, 37), (31, 34), (28, 28)], "slate")
    head.polygon([(29, 21), (34, 21), (52, 28), (50, 33), (40, 35), (32, 33), (29, 28)], "ink")
    head.polygon([(59, 31), (59, 39), (54, 40)], "ink")
    for x in (35, 43, 51):
        slab(head, x, 42, 8, 7, _BONE)
        slab(head, x + 4, 51, 7, 5, _BONE)
    head.line([(50, 3), (48, 8), (52, 11), (50, 16)], "slate")
    return head.polygon([(59, 5), (55, 13), (59, 19)], "red").rect(58, 11, 2, 5, "gold")


def _blocks(half: Picture) -> list[Picture]:
    """The three left columns of a face."""
    face = half.mirrored()
    return [
        face.cropped(across * BLOCK_WIDTH, row * BLOCK_HEIGHT, BLOCK_WIDTH, BLOCK_HEIGHT)
        for row in range(ROWS)
        for across in range(3)
    ]


def _machine() -> Picture:
    """What is under every mask."""
    iron: Ramp = "knds"
    machine = Picture(*_HALF)
    for x in (12, 20):
        machine.line([(x, 0), (x, 22), (x + 10, 34)], "ink", 4)
        machine.line([(x, 0), (x, 22), (x + 10, 34)], "maroon" if x == 12 else "teal", 2)
    slab(machine, 28, 2, 70, 38, iron)
    slab(slab(machine, 31, 38, 5, 14, "kdsg"), 34, 50, 60, 7, iron)
    for x in range(39, 60, 6):
        machine.rect(x, 40, 3, 3, "ash").rect(x, 47, 3, 3, "ash").rect(x, 8, 3, 9, "ink")
    return boss(machine, 32, 20, 21, 19, "kdsg").ellipse(35, 23, 15, 13, "ink")


def _fist() -> Picture:
    fist = slab(Picture(26, 32), 5, 0, 17, 8, _GOLD).rect(11, 2, 5, 3, "red")
    slab(fist, 1, 7, 24, 17, _JADE)
    for x in (1, 7, 13, 19):
        slab(fist, x, 18, 7 - (x == 19), 14, _JADE).rect(x + 2, 25, 3, 1, "moss")
    return slab(fist, 0, 11, 12, 9, _JADE)


def _title(name: str, colour: str) -> Picture:
    words = lettering(name.removeprefix("The ").upper(), colour)
    return Picture(200, words.height).stamp(words, 100 - words.width // 2, 2)


def sprites() -> Sprites:
    pupil = grid(".###.\n##w##\n#www#\n##w##\n.###.", **{"#": "red"})
    names = (stages[0].name for stages in GUARDIANS)
    return {
        "mask": centred(*(block for face in (_king, _frog, _skull) for block in _blocks(face()))),
        "machine": Sprite(_machine(), anchor=(60, 0)),
        "fist": Sprite(_fist(), anchor=(13, 32)),
        "pupil-red": centred(pupil),
        "pupil-gold": centred(pupil.recoloured(red="gold")),
        "pupil-teal": centred(pupil.recoloured(red="teal", white="cyan")),
        "title": centred(*map(_title, names, ("lime", "cyan", "flame"))),
    }
