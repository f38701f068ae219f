"""Everything that is only there to be looked at: sky, land, water, supports and weather."""

from pipcade.engine import Pen, clamp

from . import things as t
from .course import GORGE, MILL, ORCHARD, TOWN
from .things import HEIGHT, WIDTH, Thing

SHORE = 234
MID_WIDTH = 320
NIGHT, STORM, DAWN = 10, 11, 12  # hours that follow the two of each reach
# By hour: the shade and light of the clouds, and the sun's height and colour.
_CLOUDS = [
    "ice white",
    "ice white",
    "cream white",
    "pink cream",
    "pink peach",
    "orchid pink",
    "ice white",
    "sky ice",
    "ice white",
    "peach white",
    "night navy",
    "night dusk",
    "pink cream",
]
_SUNS = {
    0: (58, "gold"),
    2: (70, "white"),
    3: (136, "white"),
    4: (96, "cream"),
    5: (128, "gold"),
    8: (44, "gold"),
    9: (150, "white"),
    DAWN: (184, "white"),
}
# Over the busiest land, so that she and the ropes stand out from it.
_HAZES = {TOWN: ("orchid", 24), GORGE: ("sky", 24)}
_RIPPLES = (0, 1, 7, 1, 3)  # the first mode's frames, by reach
_GREEN, _BLOSSOM = ["pine", "moss", "grass", "lime"], ["plum", "orchid", "pink", "white"]
_AUTUMN, _RUSSET = ["maroon", "red", "flame", "amber"], ["umber", "maroon", "red", "pink"]
_LEAVES = (_GREEN, _BLOSSOM), (_AUTUMN, _RUSSET)
_RACE_ROPE = 62  # in the mill's reach, low ropes of this length hang from watermills
_SPRINGY = ["moss", "grass", "lime", "gold"]
_BUILDINGS = {t.SAIL: "windmill", t.HOIST: "granary", t.BELL: "belfry", t.CRANE: "crane"}


def behind(
    pen: Pen, left: int, reach: int, hour: int, mist: int, coast: int, things: tuple[Thing, ...]
) -> None:
    """It sets the camera, whose edge is at `left`. Past a `coast` there is only sea."""
    clock = 0 if pen.calm else pen.clock
    pen.steady(_sky, hour, (left // 4 + clock * (6 if hour == STORM else 1)) // 8)
    pen.camera(left, 0)
    pen.layer("far", 10, 96, 130, reach)
    if coast:
        pen.rect(left, 226, WIDTH, SHORE - 226, "blue")
        slid = left * 35 // 100  # the houses end at a seam, before the quay does
        wide = (coast + 280) * 35 // 100 // MID_WIDTH * MID_WIDTH - slid
        pen.tile("mid", left, 104, clamp(wide, 0, WIDTH), 120, -slid, 0, reach)
    else:
        pen.layer("mid", 35, 104, 120, reach)
    if hour in (NIGHT, STORM):
        pen.rect(left, 0, WIDTH, SHORE, "navy" if hour == NIGHT else "night", 45)
    elif reach in _HAZES:
        pen.rect(left, 0, WIDTH, SHORE, *_HAZES[reach])
    if mist:
        pen.rect(left, 0, WIDTH, SHORE, "ice", mist)
    pen.steady(_supports, things)
    bank = clamp(coast - left, 0, WIDTH) if coast else WIDTH
    pen.tile("bank", left, SHORE - 22, bank, 22, -left, 0, reach)
    pen.layer("stream", 0, SHORE, HEIGHT - SHORE, reach)
    if reach == MILL:
        wheels = tuple(thing.x - 42 for thing in things if _is_watermill(thing))
        pen.row("wheel", wheels, SHORE - 22, clock // 6)
    pen.mirror(SHORE, HEIGHT - SHORE, 26)
    pen.tile("ripples", left, SHORE + 2, WIDTH, 52, clock // 3 - left, 0, _RIPPLES[reach])
    if hour in (NIGHT, STORM):
        pen.rect(left, SHORE - 16, WIDTH, HEIGHT, "night", 40)
    else:
        pen.sprite(
            "birds", left + 380 - (clock // 3 + left // 8) % 460, 40, clock // 16, tint="dusk"
        )
        if reach < GORGE:
            pen.sprite("ducks", left + 420 - (left + 200 - clock // 6) % 1100, 279)
    pen.foreground()


def in_front(pen: Pen, left: int, reach: int, hour: int, gusty: bool) -> None:
    clock = pen.clock // 4 if pen.calm else pen.clock
    if reach in (ORCHARD, MILL, GORGE):
        pen.layer("rushes", 150, HEIGHT - 30, 30)
    if hour == STORM:
        pen.tile("rain", left, 0, WIDTH, HEIGHT, -left - clock * (9 if gusty else 2), clock * 4)
    elif reach < TOWN:
        name = "fluff" if reach else "petals"
        pen.tile(name, left, 0, WIDTH, SHORE, clock // 2 - left, clock // 3, clock // 12)


def _sky(pen: Pen, hour: int, drift: int) -> None:
    pen.tile("heavens", 0, 0, WIDTH, 220, 0, 0, hour)
    if hour == NIGHT:
        pen.tile("stars", 0, 0, WIDTH, 130)
        pen.sprite("moon", 280, 44)
    elif hour in _SUNS:
        y, colour = _SUNS[hour]
        pen.disc(264, y, 25, "white", 30)
        pen.disc(264, y, 16, colour)
    if hour == DAWN:
        pen.sprite("rainbow", WIDTH // 2, 192, 0, False, 70)
    for layer, tint in enumerate(_CLOUDS[hour].split()):
        for x, y in ((0, 18), (290, 62)):
            pen.sprite("clouds", (x - drift) % 560 - 190, y, layer, False, 100, tint)


def _supports(pen: Pen, things: tuple[Thing, ...]) -> None:
    for thing in things:
        kind, x, y, reach = thing.kind, thing.x, thing.y, thing.reach
        if kind in _BUILDINGS:
            pen.sprite(_BUILDINGS[kind], x, y)
        elif kind == t.BRIDGE:
            pen.sprite("gatehouse", x, y)
        elif kind == t.LINE:
            for across, top in ((x, y), (x + thing.size, y + thing.size // t.LINE_DROP)):
                pen.rect(across - 2, top - 6, 5, SHORE - top, "umber")
                pen.rect(across - 1, top - 5, 2, SHORE - top, "ochre")
        elif kind == t.FALL:
            pen.tile("crag", x - 38, 0, 76, SHORE)
        elif _is_watermill(thing):
            pen.sprite("watermill", x, y)
        elif kind in (t.ROPE, t.FRAY, t.BOUGH):
            _tree_or_post(pen, kind, x, y, reach)


def _is_watermill(thing: Thing) -> bool:
    return thing.reach == MILL and thing.size == _RACE_ROPE and thing.y > t.HIGH


def _tree_or_post(pen: Pen, kind: int, x: int, y: int, reach: int) -> None:
    high = y <= t.HIGH
    if high:
        pen.sprite("overhang", x, y, 2 if reach == GORGE else 0 if reach < TOWN else 1)
    elif reach == ORCHARD and x // 5 % 5 < 2:
        pen.sprite("old-tree", x, y)
    else:
        pen.sprite("support", x, y, ORCHARD if kind == t.BOUGH else reach)
    if reach < TOWN or kind == t.BOUGH:
        leaves = _LEAVES[reach == MILL][x // 7 % 3 == 0]
        for layer, tint in enumerate(_SPRINGY if kind == t.BOUGH else leaves):
            pen.sprite("foliage", x + 8 * high, y + (-6 if high else 8), layer, False, 100, tint)
