"""Draws the ropes, and the things that carry them."""

from pipcade.engine import ONE, Pen, clamp, cos, sin

from . import motion
from . import things as t
from .motion import HANGING, Child
from .things import FINE, WATER, Thing

# The edge, body and twist of a rope.
_PLAIN, _LIT = ("umber", "ochre", "cream"), ("amber", "white", "gold")
_STRANDS = {
    t.FRAY: ("umber", "red", "pink"),
    t.BOUGH: ("pine", "grass", "lime"),
    t.BELL: ("night", "white", "blue"),
    t.HOIST: ("night", "ash", "white"),
    t.CRANE: ("night", "ash", "white"),
}
_LURE = 70  # pixels beyond her reach at which a rope begins to lean towards her
_SAIL_MEETS = 120  # pixels before the mill
GRIP = 5  # her hands are this far ahead of her middle


def draw(pen: Pen, hold: Thing, child: Child, tick: int, lit: bool) -> None:
    kind, x, y = hold.kind, child.x // FINE, child.y // FINE
    mine = child.hold is not None and child.hold.x == hold.x
    on = mine and child.stance == HANGING
    if kind == t.LINE:
        _line(pen, hold, x if on else 0, lit)
        return
    passed = x > hold.x + (60 if kind == t.SAIL else 130)
    hung = child.age if on else child.age + child.length if mine else 120 * passed
    if kind == t.SAIL and not mine:  # it turns as she comes, to have its rope ready for her
        hung = (x - hold.x) * 2 // 3 if passed else min(0, x - hold.x + _SAIL_MEETS) * 2 // 3
    px, py = t.place(hold, tick, hung)
    px, py = px // FINE, py // FINE
    if kind == t.GULL:
        px, py = ((px + 2 * x) // 3, (py + 2 * y) // 3 - 9) if on else (px, py)
        _gull(pen, px, py, child.age if mine and not on else 0, passed and not mine, lit)
        return
    if kind != t.ROPE:
        _carrier(pen, hold, px, py, hung if mine or kind == t.SAIL else 0)
    strands = _LIT if lit else _STRANDS.get(kind, _PLAIN)
    if on:
        if kind == t.FRAY and child.age > 24 and child.age & 4:
            strands = ("red", "white", "red")
        slack = child.length // FINE - motion.hypot(x - px, y - py)
        middle = (px + x + GRIP) // 2, (py + y) // 2 + clamp(slack - 2, 0, 14)
        rope(pen, (px, py) + middle + (x + GRIP, y, x + GRIP - child.vx // 128, y + 9), strands)
    elif kind == t.FRAY and mine:
        rope(pen, (px, py, px + 2, py + 14), strands)
    else:
        _loose(pen, hold.size, px, py, x - px, y - py, strands)
    pen.sprite("knot", px, py)
    if lit:
        pen.disc(px, py, 8, "gold", 55)


def rope(pen: Pen, points: tuple[int, ...], strands: tuple[str, str, str] = _PLAIN) -> None:
    if strands is _LIT:
        pen.line(points, "maroon", 5)
    pen.line(points, strands[0], 3)
    pen.line(points, strands[1])
    pen.line(points, strands[2], 1, 2)


def _loose(
    pen: Pen, size: int, x: int, y: int, dx: int, dy: int, strands: tuple[str, str, str]
) -> None:
    """It leans to meet her as she comes, and swings on behind her."""
    angle = 40 * sin(pen.clock * 24 + x * 16) // ONE
    if dx < 0:
        near = clamp(size + motion.REACH + _LURE + dx - dy // 2, 0, _LURE)
        angle += near * max(-620, 520 * dx // max(dy, 30)) // _LURE
    elif dx < 260:
        angle += sin(dx * 20) * (260 - dx) // 1900
    wide, tall = size * sin(angle) // ONE, size * cos(angle) // ONE
    rope(pen, (x, y, x + wide * 2 // 5, y + tall * 11 // 20, x + wide, y + tall), strands)
    pen.sprite("toggle", x + wide, y + tall)


def _carrier(pen: Pen, hold: Thing, x: int, y: int, hung: int) -> None:
    kind = hold.kind
    if kind == t.SAIL:
        _sails(pen, hold.x, hold.y, t.sail_angle(hung))
    elif kind == t.MAST:
        roll = x - hold.x  # the rope is at the end of a yard, clear of the canvas
        foot = hold.x - 44 + roll // 6
        pen.line((foot, WATER - 20, x - 44 + roll // 4, y - 40), "umber", 4)
        pen.sprite("canvas", x - 44 - roll // 6, y)
        pen.line((x - 70, y - 1, x + 3, y - 1), "umber", 3)
        pen.sprite("hull", foot, WATER - 9 + abs(roll) // 8)
    elif kind == t.BELL:
        pen.line((x, hold.y - 22, x, y), "white")
        pen.sprite("bell", x, hold.y - 34, hung // 8 if hung < 96 else 0)
    elif kind == t.HOIST:
        pen.line((x, hold.y - 58, x, y), "night", 3, 3)
        pen.line((x, hold.y - 58, x, y), "silver")
    elif kind == t.CRANE:
        pen.rect(x - 7, y - 6, 14, 5, "night")
    elif kind == t.BOUGH:
        rope(
            pen,
            (x - 38, hold.y + 14, x - 20, (hold.y + y) // 2, x, y, x + 14, y - 2),
            _STRANDS[kind],
        )


def _sails(pen: Pen, x: int, y: int, angle: int) -> None:
    dx, dy = t.SAIL_ARM * sin(angle) // ONE, -t.SAIL_ARM * cos(angle) // ONE
    for _ in range(4):
        sx, sy = -dy // 9, dx // 9
        cloth = (x + dx // 3 + sx, y + dy // 3 + sy, x + dx * 9 // 10 + sx, y + dy * 9 // 10 + sy)
        pen.line(cloth, "umber", 10)
        pen.line(cloth, "cream", 8)
        pen.line(cloth, "ochre", 2, 4)
        pen.line((x, y, x + dx, y + dy), "umber", 3)
        dx, dy = -dy, dx
    pen.disc(x, y, 4, "umber")
    pen.disc(x, y, 2, "gold")


def _gull(pen: Pen, x: int, y: int, free: int, gone: bool, lit: bool) -> None:
    if lit:
        pen.disc(x, y - 3, 17, "gold", 55)
    if not gone:
        pen.sprite("gull", x + free, y - free * free // 16, pen.clock // 7)


def _line(pen: Pen, line: Thing, rider: int, lit: bool) -> None:
    x, y, size = line.x, line.y, line.size
    sag = (rider, y + (rider - x) // t.LINE_DROP + 2) if rider > x else ()
    rope(
        pen, (x, y) + sag + (x + size, y + size // t.LINE_DROP), _LIT if lit else _STRANDS[t.HOIST]
    )
    for along in range(24, size - 10, 38):
        flick = 5 if 0 < rider - x - along < 50 else 0
        pen.sprite("washing", x + along, y + along // t.LINE_DROP + 1 - flick, along // 38)
