"""The temple cut open: three halls of four rooms, one above another, and daylight at the top."""

from collections.abc import Callable

from pipcade.art import Map, Picture, Sprite, grid

from .masonry import FRET, Sprites, bricks, moss, slab, vine

_WIDTH = 192
_SKY, _HALL, _FLOOR = 104, 112, 18
_HEIGHT = _SKY + 3 * (_HALL + _FLOOR) + 16
_LEDGE = 74  # above a hall's floor, and clear of its idol's eyes
_LEDGE_RAMPS = ("utoa", "nsgl", "kubt")
# In each hall: across the floor, up the right-hand lift, and back along the ledges.
_ROOMS = ((62, 0), (130, 0), (152, _LEDGE), (40, _LEDGE))
_LIFTS = (176, 16)
# What each room is known for: (sprite, frame, x, height above its hall's floor).
_PROPS = (
    (("stone-1", 0, 20, 0), ("relic", 0, 150, 0), ("relic", 2, 160, 0), ("loose", 0, 70, _LEDGE)),
    (
        ("bomb", 0, 22, 0),
        ("stone-2", 0, 156, 0),
        ("stone-3", 0, 120, _LEDGE),
        ("shield", 0, 120, _LEDGE - 1),
    ),
    (("stone-8", 0, 154, 0), ("stone-5", 2, 120, _LEDGE), ("relic", 1, 18, 0), ("relic", 3, 30, 0)),
)
_CHEVRON = "...w...\n..wCw..\n.wC.Cw.\n.C...C."

Frames = Callable[[str, int], Picture]


def _floor_of(hall: int) -> int:
    return _SKY + (3 - hall) * (_HALL + _FLOOR) - _FLOOR


def _stand(picture: Picture, prop: Picture, x: int, y: int) -> None:
    picture.stamp(prop, x - prop.width // 2, y - prop.height)


def _hall(picture: Picture, hall: int, frame: Frames) -> None:
    floor, wall = _floor_of(hall), frame("hall", hall)
    top = floor - _HALL
    picture.stamp(wall.cropped(24, wall.height - _HALL, 96, _HALL).mirrored(), 0, top)
    for x in (46, 145):
        _stand(picture, frame("flame", hall), x, floor - 56)
    if hall:
        for y in range(floor - 48, floor, 16):
            picture.stamp(frame("stream", hall - 1), 8, y).stamp(frame("stream", hall - 1), 172, y)
    if hall == 2:
        picture.stamp(frame("gear", 0), 4, top - 20).stamp(frame("gear", 1), 140, top - 26)
    ramp = _LEDGE_RAMPS[hall]
    for left in (4, 110):
        for x in range(left, left + 78, 13):
            slab(picture, x, floor - _LEDGE, 14, 8, ramp)
        picture.rect(left + 1, floor - _LEDGE + 8, 77, 2, "ink")
        if hall < 2:
            moss(picture, left + 56, floor - _LEDGE, 18, "pMG")
            vine(picture, left + 8 + hall * 6, floor - _LEDGE + 8, 18, "pMG")
    # A bridge of light joins the ledges.
    picture.rect(83, floor - _LEDGE, 27, 4, "ink").rect(83, floor - _LEDGE + 1, 27, 2, "teal")
    for name, which, x, up in _PROPS[hall]:
        _stand(picture, frame(name, which), x, floor - up)


def _storey(picture: Picture, hall: int, frame: Frames) -> None:
    """A hall's floor, with the spikes of the hall below, and its side walls."""
    floor = _floor_of(hall)
    for y in range(floor - _HALL, floor, 28):
        picture.stamp(frame("pier-left", hall), -6, y).stamp(frame("pier-right", hall), 186, y)
    for x in range(0, _WIDTH, 48):
        if hall:
            picture.stamp(frame("ceiling", hall - 1), x, floor)
        else:
            picture.stamp(frame("floor", 0), x, floor)


def lift(picture: Picture, x: int, top: int, foot: int) -> None:
    picture.rect(x - 6, top, 13, foot - top, "ink").rect(x - 5, top, 11, foot - top, "teal")
    picture.rect(x - 4, top, 9, foot - top, "pine")
    for y in range(top + 2, foot - 5, 8):
        picture.stamp(grid(_CHEVRON), x - 3, y)
    for y in (top - 1, foot - 3):
        slab(picture, x - 8, y, 17, 4, "kdsl")


def trail(picture: Picture, left: int, right: int, y: int) -> None:
    picture.rect(left, y, right - left, 4, "ink")
    for x in range(left + 1, right - 3, 6):
        picture.rect(x, y + 1, 4, 2, "cyan").dot(x, y + 1, "white")


def _summit(picture: Picture, frame: Frames) -> None:
    picture.gradient(0, 0, _WIDTH, 76, ("blue", "sky", "ice", "cream", "peach", "peach"))
    picture.ellipse(66, 14, 60, 60, "gold").ellipse(70, 18, 52, 52, "white")
    picture.stamp(frame("planet", 0), 132, 4).stamp(
        frame("clouds", 0).cropped(0, 0, 60, 20), -8, 20
    )
    picture.stamp(frame("ship", 0), 14, 6).stamp(frame("bird", 0), 140, 42)
    for y, body, rim in ((58, "teal", "cyan"), (68, "moss", "grass"), (80, "pine", "moss")):
        for tree, x in enumerate(range(-8, _WIDTH, 13)):
            crown = y + tree * 7 % 5
            picture.ellipse(x, crown, 20, 20, rim).ellipse(x + 1, crown + 2, 20, 20, body)
    for step in range(4):
        left, y = 18 * step, _SKY - 11 * (step + 1)
        for x in range(left, _WIDTH - left, 12):
            slab(picture, x, y, 13, 12, "utoa")
        moss(picture, left + 1, y, 15, "pMG")
        moss(picture, _WIDTH - left - 24, y, 20, "pMG")
    slab(picture, 78, 34, 37, 27, "utoa").rect(87, 44, 19, 16, "umber")
    picture.rect(89, 46, 15, 14, "cream").rect(91, 48, 11, 12, "white")
    slab(picture, 74, 28, 45, 12, "utoa")
    for x in range(77, 116, 8):
        picture.stamp(grid(FRET, **{"#": "clay"}), x, 31)


def temple(sprites: Sprites) -> Map:
    def frame(name: str, which: int) -> Picture:
        found = sprites[name]
        return found.frames[which] if isinstance(found, Sprite) else found

    picture = Picture(_WIDTH, _HEIGHT, "ink")
    picture.stamp(bricks(_WIDTH, 24, "knud", (24, 8)), 0, _HEIGHT - 16)
    for hall in range(3):
        _hall(picture, hall, frame)
    _summit(picture, frame)
    for hall in range(3):
        _storey(picture, hall, frame)
    right, left = _LIFTS
    for hall in range(3):
        floor = _floor_of(hall)
        trail(picture, left if hall else _ROOMS[0][0], right, floor + 1)
        trail(picture, left, right, floor - _LEDGE + 1)
        lift(picture, right, floor - _LEDGE, floor + 3)
        if hall < 2:
            lift(picture, left, _floor_of(hall + 1), floor - _LEDGE + 3)
    lift(picture, left, _SKY - 11, _floor_of(2) - _LEDGE + 3)
    trail(picture, left, 96, _SKY - 10)
    lift(picture, 96, 60, _SKY - 6)
    stops = [(x, _floor_of(hall) - up + 6) for hall in range(3) for x, up in _ROOMS]
    return Map(picture, stops, explorer(sprites))


def explorer(sprites: Sprites) -> Picture:
    """The hero in one piece: the scene draws the hat and the gun apart."""
    whole = Picture(26, 30)
    for name, x, y in (("hero", 12, 30), ("hat", 10, 10), ("gun", 19, 1)):
        part = sprites[name]
        assert isinstance(part, Sprite)
        whole.stamp(part.frames[0], x - part.anchor[0], y - part.anchor[1])
    return whole
