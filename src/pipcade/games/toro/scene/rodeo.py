"""The scenery: sky, pasture, stands and dirt, at three hours of the day."""

from pipcade.engine import LOST, WON, Pen

from ..grid import CELL, FENCE_Y, HEIGHT, ROWS, WIDTH
from ..rules import State, gate_open

LAMPS = (16, WIDTH - 16)
_SUNSET, _NIGHT = 1, 2  # after noon, with four arenas each
_PEN_Y = FENCE_Y + ROWS * CELL
_GASP_TICKS = 36
_POOLS = (76, 160, 104, WIDTH - 76, 160, 104)  # of light, one from each lamp


def draw(state: State, pen: Pen) -> None:
    hour, clock = (state.level - 1) // 4, 0 if pen.calm else pen.clock
    crowd = _crowd(state, clock)
    waving = clock // (12 if crowd > 2 else 45)
    pen.steady(_land, hour)
    pen.steady(_life, hour, crowd, clock // 16, clock // 40, clock // 18, waving)


def _land(pen: Pen, hour: int) -> None:
    pen.tile("dirt", 0, FENCE_Y, WIDTH, ROWS * CELL)
    pen.tile("straw", 0, _PEN_Y, WIDTH, HEIGHT - _PEN_Y)
    # The light goes on the ground alone: the far view is painted for each hour.
    if hour == _SUNSET:
        pen.rect(0, FENCE_Y, WIDTH, HEIGHT, "flame", 26)
        pen.rect(0, _PEN_Y, WIDTH, HEIGHT, "plum", 30)
    elif hour == _NIGHT:
        pen.shade("navy", 62, _POOLS)
    pen.rect(0, FENCE_Y, WIDTH, 11 if hour == _SUNSET else 4, "maroon", 22)
    pen.sprite("far view", 0, 0, hour)


def _life(
    pen: Pen, hour: int, crowd: int, drift: int, grazing: int, flapping: int, waving: int
) -> None:
    if hour != _NIGHT:
        pen.tile("clouds", 0, 3, WIDTH, 20, drift, frame=hour)
    pen.sprite("cow", 148, 60, grazing)
    pen.sprite("stand", 0, FENCE_Y, crowd)
    pen.sprite("stand", WIDTH, FENCE_Y, crowd, flip=True)
    pen.sprite("gateway", 0, FENCE_Y, flapping)
    pen.tile("near rail", 0, HEIGHT - 18, WIDTH, 18, frame=waving)
    if hour == _NIGHT:
        for x in LAMPS:
            pen.sprite("beam", x, 14, flip=x > WIDTH // 2, alpha=12)
            pen.glow(x, 14, 20, "sand", 36)


def _crowd(state: State, clock: int) -> int:
    """The frame of the stands: watching, gasping or cheering."""
    if state.outcome == LOST or (not state.outcome and state.tick - state.gasp_at < _GASP_TICKS):
        return 2
    if state.outcome == WON or gate_open(state):
        return 3 + clock // 12 % 2
    return clock // 30 % 2
