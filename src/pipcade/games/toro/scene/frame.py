"""One frame, from the back to the front, and the HUD."""

from pipcade.engine import ACTION, LEFT, RIGHT, Pen, seconds

from ..arena import Arena
from ..grid import CELL, FENCE_Y, GATE, HEIGHT, WIDTH, x_of, y_of
from ..levels import FULL_METER, LEVELS, MEDALS
from ..rules import State, charge_target, gate_open, medal_times
from ..traffic import clearance
from . import hero, rodeo, rows

_NEWS = (
    "the apple opens the gate",
    "near misses earn a charge",
    "lassos widen to the red ring",
    "mud slows your next hop",
    "a golden apple adds 3 s to each medal",
    "the wind hurries the hats",
    "barrels block the way",
    "boots stomp on the red marks",
    "lassos and hats together",
    "gusts and stomps together",
    "every trick at once",
    "five apples to freedom",
)
_NEWS_TICKS = 240
_PRINT_TICKS = 100
_TENTH = 6  # of a second, in ticks
_POP = (-8, -1, 6, 10, 12, 12, 10, 6, 2)  # an apple's leap out of the ground


def draw(state: State, pen: Pen) -> None:
    arena, begun = state.arena, pen.screen != "countdown"
    rodeo.draw(state, pen)
    if begun:
        pen.steady(_hoofprints, state.bull.trail, state.tick | 7)  # they fade in steps
        pen.steady(_ground, arena, state.eaten, 0 if pen.calm else pen.clock // 12)
    pen.foreground()
    _gate(state, pen)
    if begun:
        pen.steady(_barrels, arena)
        for number in range(len(arena.rows), 0, -1):
            rows.draw(arena.rows[number - 1], y_of(number), state.tick, pen)
        _apples(state, pen)
    hero.draw(state, pen)
    target = None if state.outcome else charge_target(state)
    if target:
        pen.sprite("target", x_of(target[0]), y_of(target[1]), pen.clock // 15)
        pen.prompt(ACTION)
    if pen.screen in ("countdown", "playing") and state.tick < _NEWS_TICKS:
        pen.steady(_news, state.level)
    pen.steady(_timer, state.tick - state.tick % _TENTH)
    time = (state.tick + _TENTH - 1) // _TENTH * _TENTH
    pen.steady(_goals, arena, time, state.golden, state.eaten, state.meter)
    if pen.screen == "playing":
        # The band picks up as the gate nears, and when something is within a whisker.
        energy = 2 if gate_open(state) else 1 if state.eaten or state.level > 4 else 0
        pen.music("gallop", energy + (state.tick - state.gasp_at < 90))


def ghost(state: State, rival: State, pen: Pen) -> None:
    hero.draw_rival(rival, pen)


def _hoofprints(pen: Pen, trail: tuple[tuple[int, int, int, int], ...], tick: int) -> None:
    for column, number, made, button in trail:
        age = tick - made
        if age < _PRINT_TICKS:
            across = int(button in (LEFT, RIGHT))
            pen.sprite("hoofprints", x_of(column), y_of(number), across, alpha=_PRINT_TICKS - age)


def _ground(pen: Pen, arena: Arena, eaten: int, ripple: int) -> None:
    for column, number in arena.mud:
        pen.sprite("mud", x_of(column), y_of(number), ripple + column)
    # A ring marks this apple's square, and a sprout the next one's.
    for name, square in zip(("halo", "sprout"), arena.apples[eaten:]):
        pen.sprite(name, x_of(square[0]), y_of(square[1]), ripple)


def _barrels(pen: Pen, arena: Arena) -> None:
    for column, number in arena.barrels:
        pen.sprite("barrel", x_of(column), y_of(number))


def _news(pen: Pen, level: int) -> None:
    news = f"{level}. {LEVELS[level - 1].name}: {_NEWS[level - 1]}"
    pen.rect(0, HEIGHT - 13, WIDTH, 13, "ink", 75)
    pen.text(news.upper(), WIDTH // 2, HEIGHT - 6, "gold")


def _gate(state: State, pen: Pen) -> None:
    if not gate_open(state):
        pen.steady(_leaves, 0, True)
        return
    pen.steady(_leaves, min(3, (state.tick - state.eaten_at + pen.after) // 3), False)
    if not state.outcome:
        pen.sprite("arrow", WIDTH // 2, FENCE_Y - 12 - (0 if pen.calm else pen.clock // 8 % 3))


def _leaves(pen: Pen, swing: int, locked: bool) -> None:
    pen.sprite("gate", GATE[0] * CELL + 1, FENCE_Y, swing)
    pen.sprite("gate", (GATE[-1] + 1) * CELL - 1, FENCE_Y, swing, flip=True)
    if locked:
        pen.sprite("padlock", WIDTH // 2, FENCE_Y - 10)


def _apples(state: State, pen: Pen) -> None:
    if state.arena.golden and not state.golden:
        _apple(state, "golden apple", state.arena.golden, 0, pen)
    if not gate_open(state):
        age = (state.tick - state.eaten_at) // 2
        leap = _POP[age] if age < len(_POP) else 0
        _apple(state, "apple", state.arena.apples[state.eaten], leap, pen)


def _apple(state: State, name: str, square: tuple[int, int], leap: int, pen: Pen) -> None:
    """It skips over whatever passes through its square, so that neither hides the other."""
    x, y = x_of(square[0]), y_of(square[1])
    room = clearance(state.arena.rows[square[1] - 1], state.tick, x)
    lift = leap or max(min(14, 12 - room), (0, 1, 2, 1)[pen.clock // 9 % 4])
    pen.sprite(name, x, y - lift, pen.clock // 12)


def _timer(pen: Pen, time: int) -> None:
    pen.stat("Time", seconds(time))


def _goals(pen: Pen, arena: Arena, time: int, golden: bool, eaten: int, meter: int) -> None:
    best = ("Medal", "-")  # of those still to be had
    for (name, _), limit in zip(MEDALS, medal_times(arena, golden)):
        if time <= limit:
            best = (name, seconds(limit))
    pen.stat(*best)
    left = len(arena.apples) - eaten
    pen.icons("Apples", ("apple left",) * left + ("apple eaten",) * eaten, f"{left} left")
    pen.meter("Charge", meter, FULL_METER, "cyan")
