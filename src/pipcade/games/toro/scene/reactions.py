"""Sounds, dust and words, set off by what happened on a tick."""

from pipcade.engine import LOST, UP, WON, Effects, clamp

from ..grid import FENCE_Y, PASTURE, WIDTH, x_of, y_of
from ..levels import BOOT, CHARGE, FULL_METER, GOLDEN_BONUS, LEVELS
from ..rules import State, gate_open, position
from ..traffic import WARNING, beat, places

_DUST = ("cream", "sand", "ochre")
_MUD = ("bark", "umber", "clay")
_CONFETTI = ("red", "gold", "cyan", "white", "orchid", "lime")


def react(before: State, after: State, fx: Effects) -> None:
    if before.tick == 0:
        fx.announce(LEVELS[after.level - 1].name + ". " + _next_goal(after))
        _pop_up(after, fx)
    x, y = position(after.bull, after.tick)
    for event in after.events:
        _ANSWERS[event](after, x, y, fx)
    if after.meter == FULL_METER > before.meter:
        fx.sound("ready")
        fx.popup("CHARGE READY", _inside(x), y - 24, "cyan")
        fx.announce("Charge ready")
    elif after.meter > before.meter:
        fx.popup("OLE!", _inside(x + 26), y - 16, "cyan")
    if after.tick - after.bull.began == after.bull.lasts:
        _land(after, x, y, fx)
    _tricks(after, fx)
    if after.outcome == LOST:
        fx.sound(after.hit_by)
        fx.animate("bang", x, y - 12, 3)
        fx.burst(x, y, ("white", "gold", "flame"), 16, speed=110, life=24)
        fx.freeze()
        fx.shake(4)
    elif after.outcome == WON:
        fx.sound("cheer")
        fx.burst(x, y + 8, ("lime", "grass"), 14, speed=80, spread=140)
        for side in (40, WIDTH - 40):
            fx.burst(side, 70, _CONFETTI, 36, speed=130, life=80, gravity=130, spread=100, width=70)


def _pan(x: int) -> int:
    return (x - WIDTH // 2) // 2


def _next_goal(state: State) -> str:
    if gate_open(state):
        return "The gate is open."
    column, row = state.arena.apples[state.eaten]
    return f"Apple in row {row}, column {column + 1}."


def _pop_up(state: State, fx: Effects) -> None:
    column, row = state.arena.apples[state.eaten]
    fx.sound("pop", pan=_pan(x_of(column)))
    fx.burst(x_of(column), y_of(row) + 6, ("clay", "lime", "cream"), 10, spread=120, life=22)


def _hop(state: State, x: int, y: int, fx: Effects) -> None:
    # His hooves climb the scale as he nears the pasture.
    fx.sound("hop", (0, 2, 4, 5, 7, 9, 12)[state.bull.square[1]], pan=_pan(x))
    fx.animate("dust", x_of(state.bull.left[0]), y_of(state.bull.left[1]) + 9, 3)


def _squelch(state: State, x: int, y: int, fx: Effects) -> None:
    fx.sound("squelch", pan=_pan(x))
    fx.burst(x, y + 8, _MUD, 10, spread=120, life=22, width=14)


def _bump(state: State, x: int, y: int, fx: Effects) -> None:
    fx.sound("bump", pan=_pan(x))
    fx.shake(1)
    if state.bull.facing == UP and state.bull.square[1] == PASTURE - 1:
        fx.popup("USE THE GATE" if gate_open(state) else "APPLES FIRST", _inside(x), y - 24)


def _snort(state: State, x: int, y: int, fx: Effects) -> None:
    fx.sound("snort", pan=_pan(x))
    fx.animate("steam", x, y - 4, 3, dy=-20)


def _charge(state: State, x: int, y: int, fx: Effects) -> None:
    fx.sound("charge", pan=_pan(x))
    fx.burst(x, y + 10, ("cyan", "white", "ice"), 18, speed=90, life=20, gravity=0, width=16)
    fx.animate("dust", x, y + 12, 3)


def _near_miss(state: State, x: int, y: int, fx: Effects) -> None:
    fx.sound("gasp", state.meter)
    fx.burst(x, y - 6, ("cyan", "white"), 6, speed=70, life=14, gravity=0)


def _apple(state: State, x: int, y: int, fx: Effects) -> None:
    fx.sound("crunch", 2 * state.eaten - 2, pan=_pan(x))
    fx.burst(x, y, ("red", "cream", "white"), 14, speed=90, life=24)
    fx.announce(_next_goal(state))
    if gate_open(state):
        fx.sound("gate")
        fx.popup("GATE OPEN!", WIDTH // 2, FENCE_Y - 30, "gold")
        fx.burst(WIDTH // 2, FENCE_Y - 10, ("gold", "amber", "white"), 18, speed=100)
    else:
        _pop_up(state, fx)


def _golden(state: State, x: int, y: int, fx: Effects) -> None:
    fx.sound("golden", pan=_pan(x))
    fx.burst(x, y, ("gold", "amber", "white"), 24, speed=110)
    fx.popup(f"MEDALS +{GOLDEN_BONUS // 60} S", _inside(x), y - 30, "gold")


_ANSWERS = {
    "hop": _hop,
    "squelch": _squelch,
    "bump": _bump,
    "snort": _snort,
    "charge": _charge,
    "near miss": _near_miss,
    "apple": _apple,
    "golden": _golden,
}


def _inside(x: int) -> int:
    """Where a few words fit on the board."""
    return clamp(x, 30, WIDTH - 30)


def _land(state: State, x: int, y: int, fx: Effects) -> None:
    if state.bull.lasts == CHARGE:
        fx.sound("thud", pan=_pan(x))
        fx.burst(x, y + 10, _DUST, 18, speed=80, spread=170, life=20, width=20)
        fx.shake(3)
    elif state.bull.square in state.arena.mud:
        fx.sound("squelch", 5, 60, _pan(x))
        fx.burst(x, y + 8, _MUD, 6, spread=140, life=16, width=14)


def _tricks(state: State, fx: Effects) -> None:
    """Each trick is heard twice: as its warning starts, and as it is played."""
    for number, row in enumerate(state.arena.rows):
        if row.trick is None:
            continue
        since = beat(row, state.tick)
        if since == -WARNING:
            fx.sound(row.kind + " warning")
        elif since == (row.trick.lasts - 1 if row.kind == BOOT else 0):
            fx.sound(row.kind + " trick")
            if row.kind == BOOT:
                fx.shake(1)
                for x in places(row, state.tick):
                    fx.animate("dust", x, y_of(number + 1) + 10, 3)
