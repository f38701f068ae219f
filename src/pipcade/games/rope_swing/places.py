"""Where the river's centimetres and angles fall on the board."""

from pipcade.engine import ONE, TURN, cos, sin

from . import river
from .levels import LEVELS
from .rules import Jump

WIDTH, HEIGHT = 240, 256
HORIZON = 150
NEAR_BANK = 36  # the x of distance 0
PERCH = 183  # the y of the near bank's turf
GROUND = 210  # the y of the spit's turf, and of the water beside it
PIVOT = 70  # the x of the knot
CHEST = 14  # how far the child's anchor is above her soles
SCALE = 5  # centimetres a pixel

_HALF_SWING = 46  # every rope is as long as it takes to swing this far
_GRIP = PERCH - CHEST + 1  # the y of her hands at either end of the swing


def across(distance: int) -> int:
    return NEAR_BANK + distance // SCALE


def _hung(sweep: int) -> tuple[int, int]:
    turn = sweep * TURN // 3600
    length = _HALF_SWING * ONE // sin(turn)
    return _GRIP - length * cos(turn) // ONE, length


# By sweep: the y of the knot that the rope hangs from, and its length down to her hands.
ROPES = {level.tuning.sweep: _hung(level.tuning.sweep) for level in LEVELS}


def hands(rope: river.State, angle: int) -> tuple[int, int]:
    top, length = ROPES[rope.sweep]
    turn = angle * TURN // 3600
    return (
        PIVOT + (length * sin(turn) + ONE // 2) // ONE,
        top + (length * sin(turn + TURN // 4) + ONE // 2) // ONE,
    )


def arc(rope: river.State, angle: int, distance: int) -> tuple[int, int, int, int, int]:
    """A jump as (x and y of her chest as she lets go, x of the landing, rise, bend in the wind)."""
    x, y = hands(rope, angle)
    rise = max(10, (distance - rope.wind // 2) // 7 - 14)
    return x - 8, y + 1, across(distance), rise, -rope.wind * distance // 7000


def on_arc(path: tuple[int, int, int, int, int], done: int, total: int) -> tuple[int, int]:
    x, y, landing, rise, bend = path
    gone, hump, whole = done * total, 4 * done * (total - done), total * total
    return (
        x + ((landing - x) * gone + bend * hump) // whole,
        y + ((GROUND - CHEST - y) * gone - rise * hump) // whole,
    )


def in_flight(rope: river.State, jump: Jump, age: int) -> tuple[int, int]:
    return on_arc(arc(rope, jump.angle, jump.distance), age, jump.ticks)


def apple(rope: river.State, tick: int) -> tuple[int, int]:
    """An arm's length above the top of the jump from this tick. Lower arcs pass under it."""
    x, y = on_arc(arc(rope, river.swing(rope, tick), river.reach(rope, tick)), 1, 2)
    return x + 8, y - 17
