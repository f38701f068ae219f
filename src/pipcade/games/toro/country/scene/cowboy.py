"""The cowboy, what he throws, and what comes back at him."""

from pipcade.engine import Pen, lerp, sin

from ...grid import HEIGHT, WIDTH
from ..cowboy import BOUNCE, DAZE, FUSE, NEAREST, RETURN, beaten, middle
from ..rows import DYNAMITE, y_at
from ..state import State, Throw
from . import HORIZON

_MIDDLE = WIDTH // 2
_AIRBORNE = 22  # the last ticks of a throw: until then he winds up
_ROUT = 70  # ticks for which he tumbles
_WINDING, _HEAVING, _ALARMED, DAZED = 1, 2, 3, 4  # his frames


def mark(state: State, pen: Pen) -> None:
    """On the ground: where a throw will land, and how far dynamite reaches."""
    throw, tick = state.throw, state.tick
    if throw and tick < throw.lands:
        x, y = middle(state, throw.spot)
        pen.rect(x - 18, y - 14, 36, 32, "red", 80)  # wider than the bull who stands on it
        pen.sprite("mark", x, y)
    elif throw and throw.rest and state.land.holds(throw.rest) == DYNAMITE:
        x, y = middle(state, throw.rest)
        burnt = tick - throw.lands
        pen.rect(x - 42, y - 42, 84, 84, "red", 16 + 30 * burnt // FUSE)


def figures(state: State, near: int, far: int) -> list[tuple[int, int, str, int, int, int, bool]]:
    """Behind his barricade, with his horse and his stores."""
    tick, throw, blow = state.tick, state.throw, state.blow
    if not near <= state.stand < far or not state.stand:
        return []
    row, y, layer = state.land.at(state.stand), _post(state.stand), -state.stand - 1
    frame, found = 0, []
    if blow and tick < blow[2] + RETURN:
        frame = _ALARMED
        if row.kind == "points":
            x = lerp(-16 if blow[0] < _MIDDLE else WIDTH + 16, _MIDDLE, tick - blow[2], RETURN)
            found.append((layer, y + 1, "ore cart", x, y - 4, tick // 2, False))
    elif row.cleared >= 0 and tick < row.cleared + DAZE:
        frame = DAZED
    elif throw and tick < throw.lands - _AIRBORNE:
        frame = _WINDING if throw.what == "lasso" else _HEAVING
    if row.kind != "points":
        found.append((layer, y, "horse", _MIDDLE - 42, y - 6, 1, False))
    if row.kind in ("keg", "dynamite"):
        found += [(layer, y, row.kind, x, y - 1, 0, False) for x in (_MIDDLE + 50, _MIDDLE + 66)]
    return found + [(layer, y, "cowboy", _MIDDLE, y - tick // 24 % 2, frame, False)]


def over(state: State, top: int, pen: Pen) -> None:
    hand = (_MIDDLE + 11, max(top + HORIZON, _post(state.stand) - 7))
    if state.stand:
        _duel(state, top, pen)
    elif not beaten(state) and state.tick and not state.home_at:
        hand = _rider(state, top, pen)
    age = state.tick - state.routed[1]
    if state.routed[0] and age < _ROUT:  # he tumbles off towards the horizon
        y = _post(state.routed[0]) - 4 * age + age * age // 40
        pen.sprite("cowboy", _MIDDLE + 2 * age, y, _ALARMED, age % 8 < 4)
    if state.throw:
        _throw(state, state.throw, hand, pen)


def _post(stand: int) -> int:
    return y_at(stand + 1) + 6


def _rider(state: State, top: int, pen: Pen) -> tuple[int, int]:
    """His hat bobs along the foot of the board, and he looms when Toro dawdles."""
    sway = 0 if pen.calm else sin(state.tick * 9) // 200
    x, y = 48 + sway, top + HEIGHT - 25 - 25 * state.chase // NEAREST
    pen.sprite("rider", x, y + state.tick // 10 % 2)
    if state.chase and not state.throw:
        pen.sprite("lasso", x + 22, y + 2, state.tick // 3 % 4)
    return x + 22, y + 15


def _duel(state: State, top: int, pen: Pen) -> None:
    row, y, blow = state.land.at(state.stand), _post(state.stand), state.blow
    if y - 30 < top + HORIZON:
        return
    pen.row("heart", tuple(range(_MIDDLE + 24, _MIDDLE + 24 + 9 * row.size, 9)), y - 18)
    age = state.tick - blow[2] if blow else RETURN
    if blow and age < RETURN and row.kind == "snag":
        pen.sprite("stump", blow[0], blow[1])
        pen.line((blow[0], blow[1], _MIDDLE + age % 2, y), "cream", 2)
    elif blow and age < RETURN and row.kind != "points":
        _lob(pen, row.kind, (blow[0], blow[1]), (_MIDDLE, y - 6), age, RETURN)


def _throw(state: State, throw: Throw, hand: tuple[int, int], pen: Pen) -> None:
    target, left = middle(state, throw.spot), throw.lands - state.tick
    if left > 0:
        pen.sprite("alarm", target[0], target[1] - 28 - left // 6 % 2)
    if throw.rest:
        if left > 0:
            held = (_MIDDLE, hand[1] - 20)
            _lob(pen, throw.what, held, target, max(0, _AIRBORNE - left), _AIRBORNE)
        elif -left < BOUNCE:
            _lob(pen, throw.what, target, middle(state, throw.rest), -left, BOUNCE)
        elif state.land.holds(throw.rest) == DYNAMITE:
            x, y = middle(state, throw.rest)
            pen.text(str((FUSE + left) // 60 + 1), x, y - 18)
    elif left > _AIRBORNE:
        pen.sprite("lasso", hand[0] + 3, hand[1] - 19, state.tick // 2 % 4 + 4)
    elif left > -_AIRBORNE:
        # Out through the air, and dragged back along the ground.
        out = _AIRBORNE - abs(left)
        x, y = lerp(hand[0], target[0], out, _AIRBORNE), lerp(hand[1], target[1], out, _AIRBORNE)
        y -= max(0, left) * out // 5
        pen.line((hand[0], hand[1], x, y + 8), "cream")
        if not state.outcome:
            pen.sprite("lasso", x, y + 3, 4 if left > 0 else 0)


def _lob(
    pen: Pen, name: str, start: tuple[int, int], end: tuple[int, int], age: int, lasts: int
) -> None:
    x, y = lerp(start[0], end[0], age, lasts), lerp(start[1], end[1], age, lasts)
    pen.sprite(name, x, y - age * (lasts - age) // 5, age // 3)
