"""Outside at last: sunrise over the jungle, from the top of the temple."""

from pipcade.art import Picture, grid
from pipcade.engine import noise

from ..levels import FLOOR, HEIGHT, WIDTH
from .masonry import Sprites, bricks, centred, moss, slab, vine

_STONE = "btoa"

_SHIP = """
    ...............IIIIII...............
    .............IIwwIIIISS.............
    ............IwwIIIIIISSS............
    ...........IIwIICIICISSSB...........
    ...........IIIIIICCISSSSB...........
    .......wwwwwwwwwwlllllllllggg.......
    ...wwwwwwwllllllllllllllllllggggg...
    .ffffrrrrrrrrrrrrrrrrrrrrrrrrrmmmmm.
    wllYYllllYYllllllYYlllllgYYggggYYsss
    .ggggggggggggggggssssssssssssssdddd.
    .....ssssssssdddddddddddddddddd.....
    .............TCCIIIICCT.............
"""


def _canopy(view: Picture, y: int, size: int, body: str, lit: str) -> None:
    for x in range(-size, WIDTH, size * 2 // 3):
        top = y - noise(x // (size * 2 // 3) % 4, y) % (size // 2)
        view.ellipse(x, top, size, size, lit).ellipse(x + 1, top + 2, size, size, body)
    view.rect(0, y + size // 2, WIDTH, HEIGHT, body)


def _pyramid(view: Picture, x: int, y: int, steps: int, body: str, lit: str) -> None:
    for step in range(steps):
        half = 4 + step * 4
        view.rect(x - half, y + step * 5, half * 2, 5, body)
        view.rect(x + half - 4 if x < WIDTH // 2 else x - half, y + step * 5, 4, 2, lit)
        view.rect(x - 2, y + step * 5 + 3, 4, 1, "plum")
    view.rect(x, y - 8, 1, 8, body).dot(x, y - 9, "cyan")


def _view() -> Picture:
    sky = Picture(8, 170).gradient(
        0, 0, 8, 170, ["blue", "sky", "sky", "ice", "cream", "peach", "amber"]
    )
    view = Picture(WIDTH, HEIGHT)
    for x in range(0, WIDTH, 8):
        view.stamp(sky, x, 0)
    ring = Picture(56, 12).ellipse(0, 0, 56, 12, "peach").ellipse(6, 2, 44, 7, "clear")
    view.stamp(ring, 173, 25).ellipse(187, 16, 28, 28, "ice").ellipse(187, 16, 24, 24, "white")
    view.stamp(ring.cropped(0, 6, 56, 6), 173, 31)
    view.ellipse(84, 104, 72, 72, "gold").ellipse(90, 110, 60, 60, "white")
    ridge = [(x, 146 - noise(x, 5) % 20 + (14 if 70 < x < 170 else 0)) for x in range(0, 260, 20)]
    view.polygon([*ridge, (WIDTH, 200), (0, 200)], "pink")
    _pyramid(view, 50, 120, 11, "orchid", "peach")
    _pyramid(view, 196, 130, 9, "orchid", "peach")
    _canopy(view, 168, 14, "teal", "cyan")
    _canopy(view, 183, 20, "moss", "grass")
    _canopy(view, 202, 26, "pine", "moss")
    view.stamp(bricks(WIDTH, 16, "ubto", (24, 8)), 0, FLOOR + 6)
    for x in range(0, WIDTH, 24):
        slab(view, x, FLOOR - 1, 25, 8, "uoac")
    for x, courses in ((2, 6), (216, 4)):
        for course in range(courses):
            slab(view, x + course % 2, FLOOR - 14 - course * 13, 21, 14, _STONE)
        top = FLOOR - courses * 13
        view.rect(x + 10, top + 16, 1, courses * 13 - 22, "cyan")
        moss(view, x + 1, top - 1, 21, "MGL", 8)
        vine(view, x + 17, top + 3, 36, "MGL")
    for x, w in ((40, 22), (150, 14), (186, 26)):
        moss(view, x, FLOOR, w, "MGL")
    return view


def _cloud() -> Picture:
    cloud = Picture(150, 40)
    for x, y in ((0, 0), (84, 22)):
        for dx, dy, size in ((0, 9, 14), (9, 3, 18), (21, 0, 22), (37, 7, 16)):
            cloud.ellipse(x + dx, y + dy, size, size, "white")
        cloud.rect(x, y + 16, 56, 8, "clear").rect(x + 1, y + 15, 52, 2, "ice")
    return cloud


def sprites() -> Sprites:
    return {
        "outside": _view(),
        "clouds": _cloud(),
        "ship": centred(grid(_SHIP).outlined("night")),
        "bird": centred(grid("n.....n\n.nn.nn.\n...n..."), grid(".......\n.nnnnn.\nn..n..n")),
    }
