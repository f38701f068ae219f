"""Sounds, splinters and words, set off by what happened on a tick."""

from pipcade.engine import LOST, Effects, clamp

from ...grid import CELL, COLUMNS, WIDTH, x_of
from .. import rows
from ..kinds import FLYERS, WARNING
from ..moves import LEAP, position
from ..rows import Row, y_at
from ..rules import SMASH_POINTS, smash_points
from ..state import State
from .herd import FALLS
from .props import bird_at
from .traffic import NOTICE

CONFETTI = ("red", "gold", "cyan", "white", "orchid", "lime")
_WOOD = ("cream", "sand", "clay", "bark")
_FIRE = ("white", "gold", "flame", "red")
_WATER = ("white", "ice", "sky", "blue")
_SCALE = (0, 2, 4, 7, 9, 12, 9, 7, 4, 2)  # his hoofbeats climb it and come down, row by row

# An event's sound, the colours and number of what flies from it, and how far the board shakes.
_EVENTS = {
    "hop": ("hop", _WOOD, 3, 0),
    "charge": ("charge", _WATER, 8, 0),
    "bump": ("bump", _WOOD, 0, 1),
    "blocked": ("bump", _WOOD, 0, 1),
    "snort": ("snort", _WATER, 3, 0),
    rows.CRATE: ("smash", _WOOD, 22, 2),
    rows.FENCE: ("smash", _WATER[:2], 22, 2),
    rows.CHINA: ("china", _WATER, 22, 2),
    rows.PEN: ("smash", _FIRE, 30, 2),
    rows.BARREL: ("bowl", _WOOD, 8, 2),
    rows.LEVER: ("clank", _FIRE, 8, 2),
    "fetch": ("pop", _FIRE, 8, 0),
    "bolt": ("bleat", _WATER, 8, 1),
    "trough": ("trough", _WATER, 30, 0),
    "throw": ("lasso warning", _WOOD, 0, 0),
    "lasso lands": ("lasso trick", _WOOD, 3, 0),
    "keg lands": ("thud", _WOOD, 8, 1),
    "dynamite lands": ("fuse", _FIRE, 8, 1),
    "turned": ("whoa", _FIRE, 8, 2),
    "blast": ("boom", _FIRE, 60, 5),
    "struck": ("boom", _FIRE, 40, 4),
    "routed": ("routed", _FIRE, 60, 5),
}
_WORDS = {
    "blocked": "CHARGE IT!",
    "bolt": "MAA!",
    "trough": "PLACE SAVED",
    "struck": "DAGNABBIT!",
    "routed": "YEEOW!",
}
_FOOTFALLS = {"current": "paddle", "ledge": "crack"}


def react(before: State, after: State, fx: Effects) -> None:
    move, tick = after.moves[-1], after.tick
    for event, x, y in after.events:
        if event in _EVENTS:
            _answer(after, event, x, y, fx)
    if tick == after.ready_at > move.began + LEAP:
        fx.sound("ready", 0, 40)
    if tick == move.began + move.lasts or after.outcome == LOST:
        _land(after, fx)
    for number in range(before.furthest + 2, after.furthest + 2):
        row = after.land.at(number)
        x = bird_at(row, number)
        if x:
            bird = "crow flying" if row.region else "hen flying"
            fx.animate(bird, x, y_at(number), 5, dx=x - WIDTH // 2, dy=-110)
    for ahead in range(-1, 5):
        row = after.land.at(move.spot[1] + ahead)
        if row.sort > rows.GROUND:
            _hear(row, ahead, y_at(move.spot[1] + ahead), tick, fx)


def words(fx: Effects, text: str, x: int, y: int) -> None:
    fx.popup(text, clamp(x, 30, WIDTH - 30), y - 26, "gold")


def _answer(state: State, event: str, x: int, y: int, fx: Effects) -> None:
    sound, colours, pieces, shake = _EVENTS[event]
    pitch = _SCALE[y // CELL % len(_SCALE)] if event == "hop" else min(8, state.smashes)
    fx.sound(sound, pitch, 100, (x - WIDTH // 2) // 2)
    _scatter(fx, x, y, colours, pieces, shake)
    if event in _WORDS:
        words(fx, _WORDS[event], x, y)
        fx.announce(_WORDS[event])
    elif event in SMASH_POINTS:
        words(fx, f"+{smash_points(event, state.smashes)}", x, y)
    elif event in (rows.PEN, "fetch"):
        fx.sound("calf", 2 * len(state.line))
        fx.animate("heart", x, y - 18, 40, dy=-30)
        fx.announce(f"Calves: {len(state.line)}")
    if event == "routed":
        fx.burst(x, y + CELL, _WOOD, 70, speed=130, life=44, size=3, width=WIDTH)


def _scatter(
    fx: Effects, x: int, y: int, colours: tuple[str, ...], pieces: int, shake: int
) -> None:
    """More pieces fly faster, and the hardest knocks flash and hold the picture."""
    if pieces:
        speed, life, size = 40 + 3 * pieces, 16 + pieces // 2, 2 + (pieces > 20)
        fx.burst(x, y + 6, colours, pieces, speed=speed, life=life, size=size, width=16)
    if shake:
        fx.shake(shake)
    if shake > 1:
        fx.animate("bang", x, y - 6, shake)
    if shake > 3:
        fx.freeze()


def _land(state: State, fx: Effects) -> None:
    """The end of a move, or of the run."""
    move = state.moves[-1]
    (x, y), row = position(state.land, move, state.tick), state.land.at(move.spot[1])
    if state.cause in FALLS:
        wet = row.region == rows.RIVER
        fx.sound("splash" if wet else "fall")
        _scatter(fx, x, y, _WATER, 30 * wet, 1)
    elif state.cause:
        fx.sound("boot")
        _scatter(fx, x, y, _FIRE, 16, 4)
    elif move.lasts == LEAP:
        fx.sound("thud")
        _scatter(fx, x, y, _WOOD, 14, 1)
    elif row.sort in (rows.LEDGE, rows.RIDE) or row.kind == "current":
        fx.sound(_FOOTFALLS.get(row.kind, "knock"))


def _hear(row: Row, ahead: int, y: int, tick: int, fx: Effects) -> None:
    """Each danger is heard as its warning starts, and again as it comes. Nearer is louder."""
    volume = 100 - 16 * abs(ahead)
    if row.kind in FLYERS:
        due, was = rows.due(row, tick), rows.due(row, tick - 1)
        if was > WARNING >= due:
            fx.sound(row.kind + " warning", 0, volume, -60 * row.way)
        elif was and not due:
            fx.sound(row.kind, 0, volume)
    elif row.cleared >= 0 and row.kind != "freight":
        # What the barrel meets is sent flying.
        x = rows.barrel_x(row, tick)
        if 0 < x < WIDTH and rows.sweeps(row, x, 0, tick - 1, tick - 1) > rows.sweeps(
            row, x, 0, tick, tick
        ):
            fx.sound("skittle", tick - row.cleared >> 2)
            fx.animate(row.kind, x, y, 9, dx=-row.way * 170, dy=-260)
            fx.animate("bang", x, y, 2)
    elif ahead not in (0, 1):
        return
    elif row.sort == rows.TIMED:
        for column in range(COLUMNS):
            if not rows.strike_beat(row, column, tick) and row.cells[column] != rows.WALL:
                fx.sound("thud" if row.kind == "rockfall" else "slam", 0, 50)
                fx.animate("dust", x_of(column), y + 11, 3)
    elif row.kind == "gust":
        beat = rows.gust_beat(row, tick)
        if beat in (0, rows.GUST_CYCLE - NOTICE):
            fx.sound("hat warning" if beat else "hat trick", 0, 60)
    elif row.kind == "log" and (rows.log_beat(row, 0, tick) + NOTICE) % (rows.LOG_CYCLE // 2) == 0:
        fx.sound("bubbles", 0, 60)
