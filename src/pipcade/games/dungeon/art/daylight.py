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
    for tree, x in enumerate(range(-size, view.width, size * 2 // 3)):
        top = y - noise(tree % 3, y) % (size // 2)
        view.ellipse(x, top, size, size, lit).ellipse(x - 1, top + 2, size, size, body)
    view.rect(0, y + size // 2, view.width, HEIGHT, body)


def _pyramid(view: Picture, x: int, y: int) -> None:
    for step in range(11):
        half, top = 4 + step * 4, y + step * 5
        view.rect(x - half, top, half * 2, 5, "orchid").rect(x + half - 4, top, 4, 2, "peach")
        view.rect(x - 2, top + 3, 4, 1, "plum")
    view.rect(x, y - 8, 1, 8, "orchid").dot(x, y - 9, "cyan")


def _view() -> Picture:
    """The left half: the scene mirrors it about the sun."""
    middle, sky = WIDTH // 2, ["blue", "sky", "sky", "ice", "cream", "peach", "amber"]
    view = Picture(middle, HEIGHT).gradient(0, 0, middle, 170, sky)
    view.ellipse(84, 104, 72, 72, "gold").ellipse(90, 110, 60, 60, "white")
    view.polygon(
        [(0, 128), (20, 138), (70, 138), (110, 158), (middle, 158), (middle, 200), (0, 200)], "pink"
    )
    _pyramid(view, 50, 122)
    _canopy(view, 168, 14, "teal", "cyan")
    _canopy(view, 183, 20, "moss", "grass")
    _canopy(view, 202, 26, "pine", "moss")
    view.stamp(bricks(middle, 16, "ubto", (24, 8)), 0, FLOOR + 6)
    for x in range(0, middle, 24):
        slab(view, x, FLOOR - 1, 25, 8, "uoac")
    for course in range(5):
        slab(view, 2 + course % 2, FLOOR - 14 - course * 13, 21, 14, _STONE)
    view.rect(12, 169, 1, 43, "cyan")
    moss(view, 3, 152, 21, "MGL", 8)
    moss(view, 40, FLOOR, 22, "MGL")
    vine(view, 19, 156, 36, "MGL")
    return view


def _planet() -> Picture:
    ring = Picture(56, 12).ellipse(0, 0, 56, 12, "peach").ellipse(6, 2, 44, 7, "clear")
    planet = Picture(56, 28).stamp(ring, 0, 9).ellipse(14, 0, 28, 28, "ice")
    return planet.ellipse(14, 0, 24, 24, "white").stamp(ring.cropped(0, 6, 56, 6), 0, 15)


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
        "planet": _planet(),
        "clouds": _cloud(),
        "ship": centred(grid(_SHIP).outlined("night")),
        "bird": centred(grid("n.....n\n.nn.nn.\n...n..."), grid(".......\n.nnnnn.\nn..n..n")),
    }
