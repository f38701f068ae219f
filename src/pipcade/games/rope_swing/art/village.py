"""The far shore: hills, fields, the church, cottages and the mill."""

import math

from pipcade.art import Picture, Sprite, grid

from .tools import blob, layered

# Stand-in colours, in the order of the tints in looks.py.
_PARTS = "sky teal lime moss grass umber sand cream maroon red gold"
_FAR, _HILL, _FIELD, _TREE, _TREE_LIT, _TIMBER, _WALL, _WALL_LIT, _ROOF, _ROOF_LIT, _WINDOW = (
    _PARTS.split()
)
_HEIGHT = 60
_STREET = 56


def _hills(picture: Picture) -> None:
    for x in range(240):
        far = round(19 + 6 * math.sin(x / 31 + 2.2) + 2 * math.sin(x / 11))
        near = round(30 + 6 * math.sin(x / 40 + 4.1) + 1.5 * math.sin(x / 15))
        picture.rect(x, far, 1, _HEIGHT, _FAR).rect(x, near, 1, _HEIGHT, _HILL)
        for top, bottom, slant in ((1, 6, 0), (8, 15, 23)):
            for y in range(near + top, near + bottom):
                if (x + 2 * (y - near) + slant) % 58 < 34:
                    picture.dot(x, y, _FIELD)


def _tree(picture: Picture, x: int, y: int, size: float) -> None:
    picture.rect(x, y, 2, _STREET - y, _TIMBER)
    clumps = ((-0.6, 0.3, 0.7), (0.7, 0.3, 0.7), (0, -0.2, 0.9))
    for dx, dy, part in clumps:
        blob(picture, x + dx * size, y + dy * size, size * part, _TREE)
    for dx, dy, part in clumps:
        blob(picture, x + dx * size - 1, y + dy * size - 1.6, size * part - 1.7, _TREE_LIT)


def _house(picture: Picture, x: int, long: int, tall: int, gable: int) -> None:
    """A lit gable end on the left, and the long side in shade."""
    eaves, rise = _STREET - tall, gable // 2 + 1
    ridge, corner = x + gable // 2, x + gable
    picture.rect(ridge + long - 5, eaves - rise - 3, 3, 5, _WALL)
    picture.rect(ridge + long - 5, eaves - rise - 4, 3, 1, _TIMBER)
    picture.rect(corner, eaves, long, tall, _WALL).rect(x, eaves, gable, tall, _WALL_LIT)
    picture.polygon([(x, eaves), (ridge, eaves - rise), (corner, eaves)], _WALL_LIT)
    top = eaves - rise
    picture.polygon(
        [(ridge, top), (ridge + long, top), (corner + long, eaves), (corner, eaves)], _ROOF_LIT
    )
    for row in range(eaves, top, -3):
        picture.rect(corner - (eaves - row), row, long + 1, 1, _ROOF)
    picture.line([(x - 1, eaves), (ridge, top), (corner, eaves)], _ROOF)
    picture.rect(ridge - 1, eaves - 1, 2, 2, _WINDOW)
    picture.rect(ridge - 1, _STREET - 5, 3, 5, _TIMBER)
    for row in range(eaves + 3, _STREET - 3, 6):
        for left in range(corner + 2, corner + long - 2, 5):
            picture.rect(left, row, 2, 3, _WINDOW)


def _church(picture: Picture, x: int) -> None:
    _house(picture, x + 4, 14, 11, 10)
    picture.rect(x, 24, 10, 32, _WALL).rect(x, 24, 6, 32, _WALL_LIT)
    picture.polygon([(x - 1, 24), (x + 4, 5), (x + 10, 24)], _ROOF)
    picture.polygon([(x - 1, 23), (x + 4, 5), (x + 4, 23)], _ROOF_LIT)
    picture.rect(x + 4, 0, 1, 6, _TIMBER).rect(x + 3, 1, 4, 1, _TIMBER)
    picture.rect(x + 2, 28, 2, 4, _WINDOW).rect(x + 2, 40, 2, 5, _WINDOW)
    picture.rect(x, 35, 10, 1, _WALL).rect(x + 2, 50, 3, 6, _TIMBER)


def _village() -> Picture:
    picture = Picture(240, _HEIGHT)
    _hills(picture)
    for x, y, size in ((30, 46, 8), (62, 44, 7), (114, 45, 8), (166, 43, 8), (232, 40, 9)):
        _tree(picture, x, y, size)
    _house(picture, 40, 12, 9, 10)
    _house(picture, 70, 14, 13, 12)
    _house(picture, 92, 10, 8, 10)
    _church(picture, 126)
    _house(picture, 156, 11, 8, 10)
    _house(picture, 188, 20, 21, 16)
    picture.rect(188, 42, 16, 1, _TIMBER).rect(195, 29, 1, 14, _TIMBER)
    picture.line([(188, 35), (194, 41)], _TIMBER).line([(203, 35), (197, 41)], _TIMBER)
    for x, y, size in ((66, 51, 5), (120, 51, 5), (182, 50, 6), (20, 50, 6), (238, 51, 6)):
        _tree(picture, x, y, size)
    picture.rect(0, _STREET, 240, 2, _FIELD).rect(0, _STREET + 2, 240, 1, _HILL)
    picture.rect(0, _STREET + 3, 240, 1, _TIMBER).rect(186, _STREET, 40, 3, _WALL)
    return picture


def _wheel(frame: int) -> Picture:
    picture = Picture(23, 23).ellipse(2, 2, 19, 19, "umber").ellipse(3, 3, 17, 17, "clay")
    picture.ellipse(5, 5, 13, 13, "umber")
    for spoke in range(8):
        angle = math.tau * (spoke + frame / 3) / 8
        x, y = math.cos(angle), math.sin(angle)
        picture.line([(11, 11), (round(11 + 8 * x), round(11 + 8 * y))], "clay")
        blob(picture, 11 + 10 * x, 11 + 10 * y, 1.1, "umber")
    picture.rect(10, 10, 3, 3, "ochre").rect(0, 19, 23, 4, "clear")
    foam = grid("..w..Iw...wI..w...w.\nIwwIwwwIwwwwIwwwIwwI\n..I...II...I...II...")
    return picture.stamp(foam.flipped() if frame == 1 else foam, 1 + frame % 2, 17)


FAR_SHORE = _village()

SPRITES = {
    "village": layered(FAR_SHORE, _PARTS, (0, _HEIGHT)),
    "wheel": Sprite(*map(_wheel, range(3)), anchor=(11, 18)),
}
