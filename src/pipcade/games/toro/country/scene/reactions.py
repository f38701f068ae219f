"""Sounds, splinters and words, set off by what happened on a tick."""

from pipcade.engine import LOST, Effects, clamp

from ...grid import COLUMNS, STEPS, WIDTH, x_of
from .. import rows
from ..kinds import FLYERS, WARNING
from ..moves import LEAP, beside, position
from ..rows import DRIFT, LANE, RIDE, RIVER, TIMED, Row, y_at
from ..state import State
from .herd import FALLS
from .props import bird_at
from .traffic import NOTICE

CONFETTI = ("red", "gold", "cyan", "white", "orchid", "lime")
_WOOD = ("cream", "sand", "clay", "bark")
_FIRE = ("white", "gold", "flame", "red")
_WATER = ("white", "ice", "sky")
_SCALE = (0, 2, 4, 7, 9, 12, 9, 7, 4, 2)
_SMASHES = {  # the sound, and the colours of the pieces
    rows.CRATE: ("smash", _WOOD),
    rows.FENCE: ("smash", ("white", "white", "silver")),
    rows.CHINA: ("china", ("white", "ice", "blue", "cyan")),
    rows.PEN: ("smash", ("red", "flame", "gold")),
    rows.BARREL: ("bowl", _WOOD),
    rows.LEVER: ("clank", ("gold", "white")),
    rows.KEG: ("bowl", _WOOD),
    rows.DYNAMITE: ("bowl", _FIRE),
}
_SOUNDS = {  # events that are only heard
    "throw": "lasso warning",
    "lasso lands": "lasso trick",
    "keg lands": "thud",
    "dynamite lands": "fuse",
    "turned": "whoa",
    "snort": "snort",
}


def react(before: State, after: State, fx: Effects) -> None:
    move = after.moves[-1]
    for event, x, y in after.events:
        if event in _SMASHES:
            _smash(after, event, after.score - before.score, x, y, fx)
        elif event in _SOUNDS:
            fx.sound(_SOUNDS[event], pan=_pan(x))
        elif event in _ANSWERS:
            _ANSWERS[event](after, x, y, fx)
    if after.tick == after.ready_at > move.began + LEAP:
        fx.sound("ready", volume=40)
    if after.tick == move.began + move.lasts and not after.outcome:
        _land(after, fx)
    for number in range(before.furthest + 2, after.furthest + 2):
        _startle(after.land.at(number), number, fx)
    for number in range(move.spot[1] - 1, move.spot[1] + 5):
        row = after.land.at(number)
        if row.sort > rows.GROUND:
            _hear(row, number - move.spot[1], y_at(number), after.tick, fx)
    if after.outcome == LOST:
        _lose(after, fx)


def words(fx: Effects, text: str, x: int, y: int, colour: str = "white") -> None:
    margin = 3 * len(text)
    fx.popup(text, clamp(x, margin, WIDTH - margin), y - 26, colour)


def _pan(x: int) -> int:
    return clamp((x - WIDTH // 2) // 2, -70, 70)


def _smash(state: State, cell: str, points: int, x: int, y: int, fx: Effects) -> None:
    sound, colours = _SMASHES[cell]
    fx.sound(sound, min(8, state.smashes - 1), pan=_pan(x))
    fx.burst(x, y, colours, 22, speed=130, life=30, gravity=320, size=3, width=16)
    fx.animate("bang", x, y - 4, 2)
    fx.shake(2)
    if cell == rows.PEN:
        fx.sound("calf", 2 * len(state.line))
        fx.animate("heart", x, y - 18, 40, dy=-30)
        fx.announce(f"A calf is free. The line is {len(state.line)} long.")
        fx.freeze()
    elif points >= 10:
        words(fx, "+" + str(points), x, y, "gold")


def _hop(state: State, x: int, y: int, fx: Effects) -> None:
    fx.sound("hop", _SCALE[state.moves[-1].spot[1] % len(_SCALE)], pan=_pan(x))
    if state.land.at(state.moves[-1].left[1]).sort < RIDE:
        fx.animate("dust", x, y + 9, 3)


def _charge(state: State, x: int, y: int, fx: Effects) -> None:
    fx.sound("charge", pan=_pan(x))
    fx.burst(x, y + 10, ("cyan", "white", "ice"), 12, speed=90, life=18, gravity=0, width=16)


def _bump(state: State, x: int, y: int, fx: Effects) -> None:
    fx.sound("bump", pan=_pan(x))
    fx.shake(1)
    across, up = STEPS[state.facing]
    ahead = beside(state.land, state.moves[-1].spot, across, up, state.tick)
    if ahead and state.land.holds(ahead) in rows.SMASHABLE:
        words(fx, "CHARGE IT!", x, y, "cyan")


def _bolt(state: State, x: int, y: int, fx: Effects) -> None:
    fx.sound("bleat", pan=_pan(x))
    fx.burst(x, y, ("white", "cyan"), 10, speed=80, life=18)
    words(fx, "MAA!", x, y + 8, "pink")
    fx.announce("A calf has bolted to safe ground.")


def _fetch(state: State, x: int, y: int, fx: Effects) -> None:
    fx.sound("calf", 2 * len(state.line))
    fx.animate("heart", x, y - 18, 40, dy=-30)


def _blast(state: State, x: int, y: int, fx: Effects) -> None:
    fx.sound("boom")
    for aside in (-24, 0, 24):
        fx.animate("bang", x + aside, y - abs(aside) // 3, 4)
    fx.burst(x, y, _FIRE, 40, speed=170, life=34, size=3, width=30)
    fx.shake(5)
    fx.freeze()


def _struck(state: State, x: int, y: int, fx: Effects) -> None:
    _blast(state, x, y - 26, fx)
    words(fx, ("OOF!", "DAGNABBIT!", "YEOW!")[state.tick % 3], x, y - 24, "gold")


def _routed(state: State, x: int, y: int, fx: Effects) -> None:
    _blast(state, x, y - 26, fx)
    fx.sound("routed")
    fx.burst(x, y, _WOOD + ("red",), 70, speed=130, life=44, size=3, width=WIDTH)
    fx.announce("The barricade is down.")


_ANSWERS = {
    "hop": _hop,
    "charge": _charge,
    "bump": _bump,
    "bolt": _bolt,
    "fetch": _fetch,
    "blast": _blast,
    "struck": _struck,
    "routed": _routed,
}


def _land(state: State, fx: Effects) -> None:
    move = state.moves[-1]
    (x, y), row = position(state.land, move, state.tick), state.land.at(move.spot[1])
    if row.kind == "current":
        fx.sound("splash", 7, 45, _pan(x))
        fx.animate("halo", x, y + 3, 4)
    elif row.sort == rows.LEDGE:
        fx.sound("crack", pan=_pan(x))
        fx.burst(x, y + 12, ("peach", "clay"), 5, speed=20, angle=90, width=22)
    elif row.sort == RIDE:
        fx.sound("knock", pan=_pan(x))
    if move.lasts == LEAP:
        fx.sound("thud", pan=_pan(x))
        fx.burst(x, y + 10, _WOOD[:3], 14, speed=80, spread=170, life=18, width=20)
        fx.shake(2)


def _startle(row: Row, number: int, fx: Effects) -> None:
    x = bird_at(row, number)
    if x:
        fx.animate(
            "crow flying" if row.region else "hen flying",
            x,
            y_at(number) + 4,
            5,
            dx=90 if x > WIDTH // 2 else -90,
            dy=-110,
        )


def _hear(row: Row, ahead: int, y: int, tick: int, fx: Effects) -> None:
    """Each danger is heard as its warning starts, and again as it comes. Nearer is louder."""
    volume = 100 - 16 * abs(ahead)
    if row.kind in FLYERS:
        due, was = rows.due(row, tick), rows.due(row, tick - 1)
        if was > WARNING >= due:
            fx.sound(row.kind + " warning", 0, volume, -60 * row.way)
        elif was and not due:
            fx.sound(row.kind, 0, volume, -40 * row.way)
    elif row.sort == LANE:
        if row.cleared >= 0 and row.kind != "freight" and tick - row.cleared < 70:
            _bowl(row, y, tick, fx)
    elif ahead > 1:
        return
    elif row.sort == TIMED:
        for column in range(COLUMNS):
            if not rows.strike_beat(row, column, tick) and row.cells[column] != rows.WALL:
                fx.sound("rock" if row.kind == "rockfall" else "slam", 0, 50, _pan(x_of(column)))
                fx.animate("dust", x_of(column), y + 11, 3)
    elif ahead < 0:
        return
    elif row.sort == DRIFT and not row.speed:
        beat = rows.gust_beat(row, tick)
        if beat in (0, rows.GUST_CYCLE - NOTICE):
            fx.sound("hat warning" if beat else "hat trick", 0, 60)
    elif row.kind == "log":
        for deck in range(len(row.starts)):
            if rows.log_beat(row, deck, tick) == rows.LOG_CYCLE - NOTICE:
                fx.sound("bubbles", 0, 60)


def _bowl(row: Row, y: int, tick: int, fx: Effects) -> None:
    """What the barrel meets is sent flying."""
    x = rows.barrel_x(row, tick)
    was, left = (rows.places(row, at, x - 40, x + 40) for at in (tick - 1, tick))
    for place in was:
        met = row.way * (x - place) <= row.size + 4 and abs(x - place) <= row.size + 8
        if met and not [at for at in left if abs(at - place) < 6]:
            fx.sound("skittle", tick - row.cleared >> 2, pan=_pan(x))
            fx.animate(row.kind, place, y, 9, dx=-row.way * 170, dy=-260, flip=row.way < 0)
            fx.animate("bang", x, y, 2)


def _lose(state: State, fx: Effects) -> None:
    x, y = position(state.land, state.moves[-1], state.tick)
    if state.cause not in FALLS:
        fx.sound("lasso" if state.cause == "lasso" else "boot")
        fx.animate("bang", x, y - 12, 3)
        fx.burst(x, y, _FIRE[:3], 16, speed=110, life=24)
        fx.shake(4)
    elif state.land.at(state.moves[-1].spot[1]).region == RIVER:
        fx.sound("splash")
        fx.burst(x, y + 6, _WATER, 30, speed=120, spread=80, life=34, width=20)
    else:
        fx.sound("fall")
    fx.freeze()
