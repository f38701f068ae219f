"""Toro and the calves: which pictures, and where."""

from pipcade.engine import DOWN, LEFT, LOST, UP, Pen, clamp, lerp

from ...grid import CELL, HEIGHT, WIDTH, x_of
from ...scene.hero import IMPACT, fume, pose, reel
from ..calves import BOLT, following
from ..moves import LEAP, Move, position
from ..rows import RIDE, RIVER, y_at
from ..state import State

FALLS = ("flatcar", "raft", "log", "ferry", "ledge", "crumble", "edge")
_BUTTING, _STRETCH = 7, 4  # frames of the bull
_PERIL = 34  # pixels from the side at which he is told that he is being carried off


def figures(state: State, pen: Pen) -> list[tuple[int, int, str, int, int, int, bool]]:
    """Draws the shadows, and gives what must wait for its row's turn.

    Each is (minus the row, the y of its feet), for sorting, and then what `pen.sprite` takes.
    """
    land, tick, move = state.land, state.tick, state.moves[-1]
    found = []
    for place, joined in state.line:
        calf, aside, below = following(state, place, joined)
        x, y = position(land, calf, tick)
        name, frame, lift = _calf_pose(calf, tick + 7 * place, tick - calf.began)
        if state.home_at and not lift:
            lift = _bounce(pen.clock + 7 * place) // 2
        pen.sprite("small shadow", x + aside, y + below, alpha=30)
        frame = 2 if state.outcome == LOST and name == "calf down" else frame
        found.append(
            (
                _layer(calf, tick),
                y + below,
                name,
                x + aside,
                y + below - lift,
                frame,
                calf.facing == LEFT,
            )
        )
    for spot, from_x, from_y, bolted in state.strays:
        age = min(BOLT, tick - bolted)
        x, y = lerp(from_x, x_of(spot[0]), age, BOLT), lerp(from_y, y_at(spot[1]), age, BOLT)
        layer = -spot[1] + (age < BOLT)
        found.append((layer, y, "calf down", x, y - age * (BOLT - age) // 6, 2, False))
    if pen.screen == "countdown" or (state.outcome == LOST and pen.after >= IMPACT):
        return found
    x, y = position(land, move, tick)
    pen.sprite("shadow", x, y + 1, alpha=35)
    name, frame, lift = _bull_pose(state)
    if state.home_at and tick - move.began >= move.lasts:
        name, frame, lift = "bull wins", pen.clock // 6, _bounce(pen.clock)
    elif move.charging and 1 < tick - move.began < move.lasts:
        was = position(land, move, tick - 2)
        pen.sprite(name, was[0], was[1] - lift, frame, state.facing == LEFT, 45, "cyan")
    found.append((_layer(move, tick), y + 5, name, x, y - lift, frame, state.facing == LEFT))
    return found


def over(state: State, top: int, pen: Pen) -> None:
    """What nothing may hide."""
    move = state.moves[-1]
    x, y = position(state.land, move, state.tick)
    row = state.land.at(move.spot[1])
    for spot, _, _, bolted in state.strays:
        if state.tick - bolted >= BOLT:
            low = min(y_at(spot[1]) - 17, top + HEIGHT - 10)
            pen.sprite("calf calling", x_of(spot[0]), low - pen.clock // 15 % 2)
    if pen.screen == "countdown":
        fume(x, y, pen)
    elif state.outcome == LOST:
        if pen.after >= IMPACT:
            _lose(state, clamp(x, 12, WIDTH - 12), y, pen.after - IMPACT, pen)
    elif row.sort >= RIDE and row.period and (WIDTH - x if row.way > 0 else x) < _PERIL:
        pen.sprite("alarm", clamp(x, 8, WIDTH - 8), y - 28 - pen.clock // 6 % 2)


def draw_rival(rival: State, pen: Pen) -> None:
    x, y = position(rival.land, rival.moves[-1], rival.tick)
    name, frame, lift = _bull_pose(rival)
    if rival.outcome:
        name, frame, lift = "bull loses" if rival.outcome == LOST else "bull wins", 1, 0
    pen.sprite(name, x, y - lift, frame, rival.facing == LEFT)


def _layer(move: Move, tick: int) -> int:
    """In mid-hop, one is in front of both rows."""
    moving = tick - move.began < move.lasts
    return -min(move.left[1], move.spot[1]) if moving else -move.spot[1]


def _bounce(clock: int) -> int:
    return clock % 24 * (24 - clock % 24) // 20


def _bull_pose(state: State) -> tuple[str, int, int]:
    move = state.moves[-1]
    name, frame, lift = pose(state.facing, move.began, move.lasts, state.tick)
    if move.charging and state.tick - move.began < move.lasts < LEAP:
        return name, _STRETCH if name == "bull side" else _BUTTING, 0
    return name, frame, lift


def _calf_pose(move: Move, clock: int, age: int) -> tuple[str, int, int]:
    """At rest a calf turns to look at the player."""
    if age >= move.lasts + 10:
        return "calf down", clock // 20 % 2, 0
    name = "calf up" if move.facing == UP else "calf down" if move.facing == DOWN else "calf side"
    lift = max(0, age * (move.lasts - age) // 4)
    return name, int(lift > 0), lift


def _lose(state: State, x: int, y: int, since: int, pen: Pen) -> None:
    row = state.land.at(state.moves[-1].spot[1])
    if state.cause == "lasso":
        pen.sprite("bull loses", x, y, 0)
        pen.sprite("noose", x, y + 3)
    elif state.cause not in FALLS:
        back = y_at(state.moves[-1].spot[1]) + CELL // 2
        reel(x, lerp(y, max(y, back), since, 14), since, pen)
    elif row.region == RIVER:
        # He bobs with his head above water.
        showing = max(23, 38 - 2 * since) + since // 20 % 2
        pen.sprite("halo", x, y + 2, 2)
        pen.tile("bull loses", x - 22, y + 9 - showing, 44, showing)
    elif row.kind == "gust":
        reel(x, y, since, pen)
    else:
        pen.tile("bull loses", x - 22, y - 24 + since, 44, max(0, 38 - since))
