"""One frame, from the sky to the nearest row. The land curves away, so things rise into view."""

from pipcade.engine import ACTION, Pen, noise, sin

from ...grid import CELL, HEIGHT, WIDTH
from ..cowboy import middle
from ..moves import LEAP, aim
from ..rows import GROUND, RAILWAY, RIVER, SMASHABLE, y_at
from ..rules import RECHARGE
from ..state import State
from . import EYE, HORIZON, cowboy, floors, herd, props, traffic

_TUNES = ("high noon", "iron horse", "moon raft", "first light")
_HAZES = ("ice", "amber", "blue", "cream")
_FOOT = 12  # below the middle of a row, where things stand
_METER = 4  # steps of the charge's bar: each change costs the page a layout


def draw(state: State, pen: Pen) -> None:
    """This leaves the pen in the world, for a mode's own marks."""
    land, top = state.land, state.camera // 16 - EYE
    horizon, clock = top + HORIZON, 0 if pen.calm else pen.clock
    # Rows from `near` to `far` show their floor, the last of them in part.
    near = max(land.base, (-top - HEIGHT - CELL // 2) // CELL)
    far = (CELL // 2 - 1 - horizon) // CELL
    region = land.at(state.furthest + 3).region  # on the range it changes at a corral
    pen.steady(_sky, region, clock // 14)
    for number in (far + 2, far + 1):
        pen.shift(0, 2 * (horizon - y_at(number) - _FOOT) - top)
        _things(state, number, clock, pen)
    pen.camera(0, top)
    shown = land.rows[near - land.base : far + 1 - land.base]
    floors.lay(pen, shown[-1], land.at(far + 1), far, horizon, clock // 24)
    pen.steady(floors.draw, shown, near, clock // 24)
    for number in range(near, far + 1):
        if shown[number - near].sort > GROUND:
            traffic.lay(state, number, horizon, pen)
    pen.rect(0, horizon, WIDTH, 9, _HAZES[region], 22)
    pen.rect(0, horizon, WIDTH, 4, _HAZES[region], 30)
    pen.foreground()
    cowboy.mark(state, pen)
    figures = herd.figures(state, pen) + cowboy.figures(state, near, far)
    figures.sort()
    for number in range(far, near - 1, -1):
        _things(state, number, clock, pen)
        while figures and -figures[0][0] >= number:
            _, _, name, x, y, frame, flip = figures.pop(0)
            pen.sprite(name, x, y, frame, flip)
    if region == RIVER:
        _fireflies(near, far, clock, pen)
    herd.over(state, top, pen)
    _target(state, pen)
    cowboy.over(state, top, pen)
    if pen.screen == "playing":
        danger = land.at(state.moves[-1].spot[1]).sort > GROUND
        energy = 3 if state.throw else min(2, len(state.line) // 2 + danger)
        pen.music(_TUNES[region], energy)


def ghost(state: State, rival: State, pen: Pen) -> None:
    herd.draw_rival(rival, pen)


def charge_meter(state: State, pen: Pen) -> None:
    pen.meter(
        "Charge",
        _METER - max(0, -((state.tick - state.ready_at) * _METER // RECHARGE)),
        _METER,
        "cyan",
    )


def caption(pen: Pen, text: str) -> None:
    pen.rect(0, HEIGHT - 13, WIDTH, 13, "ink", 75)
    pen.text(text.upper(), WIDTH // 2, HEIGHT - 6, "gold")


def _sky(pen: Pen, region: int, drift: int) -> None:
    pen.tile("sky", 0, 0, WIDTH, HORIZON, frame=region)
    pen.sprite("skyline", 0, 0, region)
    if region != RIVER:
        pen.tile("clouds", 0, 2, WIDTH, 20, drift // 2, frame=int(region >= RAILWAY))
        pen.tile("flock", 0, 14, WIDTH, 12, -2 * drift, frame=drift // 2)


def _fireflies(near: int, far: int, clock: int, pen: Pen) -> None:
    for number in range(near + near % 2, far, 2):
        luck = noise(number)
        x, y = (
            luck + sin(clock * 7 + luck * 16) // 200,
            y_at(number) + sin(clock * 19 + luck) // 700,
        )
        pen.row("firefly", (x, (x + 140) % WIDTH), y, (clock + luck) // 20)


def _things(state: State, number: int, clock: int, pen: Pen) -> None:
    row = state.land.at(number)
    if row.cells:
        pen.steady(props.draw, row, number, clock // 32 % 2, number > state.furthest + 1)
    if row.sort > GROUND:
        traffic.draw(state, number, pen)


def _target(state: State, pen: Pen) -> None:
    """Where a charge would land. It is bold when that would smash something."""
    move = state.moves[-1]
    rested = state.tick - move.began - move.lasts
    if pen.screen != "playing" or state.home_at or rested < 0:
        return
    aimed = aim(state.land, move.spot, state.facing, ACTION, state.tick)
    if aimed and (aimed[2] < LEAP or state.tick >= state.ready_at):
        x, y = middle(state, aimed[0])
        if state.land.holds(aimed[0]) in SMASHABLE:
            pen.sprite("target", x, y, pen.clock // 15)
            pen.prompt(ACTION)
        else:
            pen.sprite("target", x, y, 1, alpha=min(75, 6 * rested))
