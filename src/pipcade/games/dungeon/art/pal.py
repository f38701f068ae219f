"""PAL, the A.I.: one set of faces, shown on a small screen and on a big one."""

from pipcade.art import Picture, grid

from .masonry import STEEL, Sprites, centred, slab

# (left eye, left half of the mouth, colour), in the order of the faces in lines.py.
_FACES = (
    (".....\n..##.\n.####\n.####\n.####\n..##.", ".....\n.#...\n..###", "cyan"),
    (".....\n.....\n#####\n..###\n..###\n.....", "", "cyan"),
    (".....\n..#..\n.###.\n##.##\n#...#\n.....", "#####\n.####\n..###", "lime"),
    (".###.\n#...#\n#.#.#\n#...#\n.###.\n.....", "...##\n..#..\n..###", "amber"),
    (".....\n.....\n.....\n#####\n.##..\n.....", ".....\n..###\n.....", "sky"),
    ("..#..\n..#..\n#####\n.###.\n.#.#.\n.....", "#....\n#####\n.####", "gold"),
    ("#...#\n.#.#.\n..#..\n.#.#.\n#...#\n.....", ".....\n..###\n.#...", "red"),
)
_SMIRK = ".........#\n.......##.\n..#####..."
_TALKING = "..######..\n..######..\n...####..."


def _face(eye: str, mouth: str, colour: str, talking: bool) -> Picture:
    def lit(text: str) -> Picture:
        return grid(text, **{"#": colour})

    lips = lit(_TALKING) if talking else lit(mouth).mirrored() if mouth else lit(_SMIRK)
    right = lit(eye) if eye.count("#####") else lit(eye).flipped()
    return Picture(16, 11).stamp(lit(eye), 1, 0).stamp(right, 10, 0).stamp(lips, 3, 8)


def _portrait(face: Picture) -> Picture:
    box = slab(Picture(28, 28), 0, 4, 28, 24, "ksgl")
    box.rect(13, 2, 2, 2, "ash").rect(12, 0, 4, 2, "red").dot(12, 0, "pink")
    box.rect(3, 7, 22, 16, "ink").rect(4, 8, 20, 14, "night")
    for y in range(8, 22, 2):
        box.rect(4, y, 20, 1, "pine")
    box.rect(4, 24, 2, 1, "lime").rect(7, 24, 2, 1, "amber").rect(17, 24, 7, 1, "dusk")
    return box.stamp(face, 6, 10)


def _lamps(face: Picture) -> Picture:
    """The face on a board of lamps, one for each of its pixels."""
    board = Picture(face.width * 5, face.height * 5)
    for y in range(face.height):
        for x in range(face.width):
            board.rect(x * 5, y * 5, 4, 4, face.at(x, y))
    return board


def _monitor() -> Picture:
    case = Picture(128, 96)
    for x in (0, 118):
        slab(case, x, 26, 10, 36, "kdsg").rect(x + 4, 32, 2, 24, "teal")
    slab(slab(case, 6, 0, 116, 96, "ksgl"), 10, 4, 108, 78, "dlng")
    case.rect(11, 5, 106, 76, "ink").rect(13, 7, 102, 72, "night")
    for y in range(7, 79, 2):
        case.rect(13, y, 102, 1, "ink")
    case.line([(16, 18), (16, 10), (26, 10)], "dusk")
    for x in range(84, 114, 3):
        case.rect(x, 85, 1, 6, "dusk")
    for x, colour in ((14, "lime"), (21, "amber"), (28, "red")):
        case.rect(x, 85, 5, 5, "ink").rect(x + 1, 86, 3, 3, colour)
    return slab(case, 50, 83, 28, 10, STEEL).stamp(
        grid("CC...C..C..\nC.C.C.C.C..\nCC..CCC.C..\nC...C.C.CCC"), 58, 86
    )


def sprites() -> Sprites:
    faces = [_face(*face, talking) for face in _FACES for talking in (False, True)]
    return {
        "pal": centred(*(_portrait(face) for face in faces)),
        "pal-lamps": centred(*(_lamps(face) for face in faces[:10])),
        "monitor": centred(_monitor()),
    }
