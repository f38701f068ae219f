"""Toro himself: which picture, and how high off the ground."""

from pipcade.engine import DOWN, LEFT, LOST, UP, WON, Pen, clamp, cos, lerp, sign, sin

from ..grid import WIDTH, y_of
from ..levels import CHARGE, FULL_METER, HOP, KINDS
from ..rules import Bull, State, position
from ..traffic import beat, places
from . import rows

_THROW = 14
IMPACT = 8  # ticks for which a loss shows the very frame of the hit
_STRETCH, _TUCK, _SQUASH, _CHARGING = 4, 5, 6, 7  # the frames after the four idle ones
_HOP_POSES = (  # (frame, lift) after each tick of a hop
    (_SQUASH, 0),
    (_STRETCH, 2),
    (_STRETCH, 4),
    (_STRETCH, 5),
    (_TUCK, 4),
    (_TUCK, 3),
    (_TUCK, 1),
    (_SQUASH, 0),
)


def draw(state: State, pen: Pen) -> None:
    x, y = position(state.bull, state.tick)
    if state.outcome == LOST:
        _lose(state, x, y, pen)
        return
    pen.sprite("shadow", x, y + 1, alpha=35)
    if pen.screen == "countdown":
        fume(x, y, pen)
    elif state.outcome == WON:
        _celebrate(x, y, pen)
    else:
        if state.meter == FULL_METER:
            pen.glow(x, y, 20, "cyan", 30)
        if state.bull.lasts == CHARGE and 2 < state.tick - state.bull.began < CHARGE:
            _mark(state.bull, state.tick - 3, pen, 45, "cyan")
        _mark(state.bull, state.tick, pen)


def draw_rival(rival: State, pen: Pen) -> None:
    if rival.outcome:
        x, y = position(rival.bull, rival.tick)
        pen.sprite("bull wins" if rival.outcome == WON else "bull loses", x, y, 1)
    else:
        _mark(rival.bull, rival.tick, pen)


def _mark(bull: Bull, tick: int, pen: Pen, alpha: int = 100, tint: str = "") -> None:
    (x, y), (name, frame, lift) = (
        position(bull, tick),
        pose(bull.facing, bull.began, bull.lasts, tick),
    )
    pen.sprite(name, x, y - lift, frame, bull.facing == LEFT, alpha, tint)


def pose(facing: int, began: int, lasts: int, tick: int) -> tuple[str, int, int]:
    """His sprite, its frame and his height."""
    name = "bull up" if facing == UP else "bull down" if facing == DOWN else "bull side"
    age = tick - began
    if age >= lasts:
        # He lands heavily, and bumps into things the same way.
        return name, _SQUASH if tick and age < lasts + 3 else tick // 12 % 4, 0
    if lasts == CHARGE:
        return name, _CHARGING + age // 2 % 2, age * (CHARGE - 1 - age) // 4
    stuck = lasts - HOP
    if age < stuck:
        return name, (_STRETCH, _SQUASH)[age // 3 % 2], 0
    return (name,) + _HOP_POSES[age - stuck]


def fume(x: int, y: int, pen: Pen) -> None:
    """Before the start he glares out of the screen, paws the ground and snorts."""
    pen.sprite("bull down", x, y, pen.clock // 8 % 2)
    if pen.clock % 32 < 20:
        pen.sprite("steam", x, y + 5, pen.clock % 32 // 4)


def _celebrate(x: int, y: int, pen: Pen) -> None:
    bounce = pen.after % 24
    lift = bounce * (24 - bounce) // (12 if pen.after < 24 else 36)
    pen.sprite("bull wins", x, y - 4 - lift, pen.after // 6)
    for heart in range(2):
        rise = (pen.after + 30 * heart) % 60
        pen.sprite("heart", 140 + 8 * heart + sin(rise * 120) // 2000, 48 - rise // 3)


def _lose(state: State, x: int, y: int, pen: Pen) -> None:
    """The hit is held with the culprit in front, then he is thrown clear so that both show."""
    bull, number = state.bull, KINDS.index(state.hit_by) + 1
    row = state.arena.rows[number - 1]
    culprit = min(places(row, state.tick), key=lambda place: abs(place - x))
    since = pen.after - IMPACT
    if since < 0:
        _mark(bull, state.tick, pen)
        frame, lift = rows.pose(row, state.tick, beat(row, state.tick))
        pen.sprite(row.kind, culprit, y_of(number) - lift, frame, row.way < 0)
    elif bull.left[1] != number and state.tick - bull.began < bull.lasts:
        reel(x, lerp(y, y_of(number + sign(bull.left[1] - number)), since, _THROW), since, pen)
    else:
        clear = clamp(x + 16 * (sign(x - culprit) or row.way), 14, WIDTH - 14)
        reel(lerp(x, clear, since, _THROW), y, since, pen)


def reel(x: int, y: int, since: int, pen: Pen) -> None:
    pen.sprite("shadow", x, y + 1, alpha=35)
    if since < _THROW:
        pen.sprite("bull loses", x, y - since * (_THROW - since) // 4)
        return
    pen.sprite("bull loses", x, y, 1 + since // 20 % 2)
    for star in range(3):
        angle = (0 if pen.calm else since * 60) + star * 1365
        pen.sprite("star", x + cos(angle) // 300, y - 17 + sin(angle) // 1100)
