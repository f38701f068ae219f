"""The room itself: its back wall, the ceiling and its machinery, the piers and the floor."""

from pipcade.engine import Pen, noise

from ..levels import FLOOR, HEIGHT, WALL, WIDTH

TEMPLE, CISTERN = 0, 1  # and then the furnace
BEAM = 24  # the ceiling's thickness

_TORCHES = (70, 170)
_TORCH_Y = 161
_EYE_Y = 163
_PISTONS = (44, 196)


def hall_of(number: int) -> int:
    """The scenery changes every four rooms."""
    return (number - 1) // 4 % 3


def draw_back(pen: Pen, hall: int, lights: tuple[int, ...], gaze: int, alarm: bool) -> None:
    """The wall is lit by its torches and by `lights`. The idol's eyes follow the x of `gaze`."""
    clock = 0 if pen.calm else pen.clock
    flicker = noise(clock // 8) % 3
    left, right = _TORCHES
    pen.steady(_draw_wall, hall, 0 if hall == TEMPLE else clock // (hall * hall))
    pen.shade("ink", 62, lights + (left, _TORCH_Y, 62 + flicker, right, _TORCH_Y, 64 - flicker))
    pen.steady(_draw_fires, flicker, clock // 7, (gaze - WIDTH // 2) // 24, alarm)


def _draw_wall(pen: Pen, hall: int, flow: int) -> None:
    pen.sprite("hall", 0, 0, hall)
    pen.sprite("hall", WIDTH, 0, hall, flip=True)
    if hall == CISTERN:
        pen.tile("stream", 114, 186, 12, 19, 0, flow)
    if hall != TEMPLE:
        for x in (32, 196):
            pen.tile("stream", x, 154, 12, 62, 0, flow, hall - 1)


def _draw_fires(pen: Pen, flicker: int, frame: int, look: int, alarm: bool) -> None:
    for x in _TORCHES:
        pen.glow(x, _TORCH_Y - 5, 22 + flicker, "flame", 26)
        pen.sprite("flame", x, _TORCH_Y, frame + x)
    for x in (102, 133):
        pen.rect(x + look, _EYE_Y - 1, 5, 4, "red" if alarm else "cyan")


def draw_loft(pen: Pen, ceiling: int, straining: bool) -> None:
    """All that is over the ceiling. The gears race while a drop is being wound up."""
    turn = 0 if pen.calm else pen.clock // (3 if straining else 14)
    pen.steady(_draw_machinery, ceiling - BEAM, turn)


def _draw_machinery(pen: Pen, top: int, turn: int) -> None:
    pen.tile("loft", 0, 0, WIDTH, top)
    if top < 8:
        return
    axle = min(top - 8, 30)
    pen.sprite("gear", 99, axle, turn)
    pen.sprite("gear", 141, axle - 2, turn + 1, flip=True)
    for x in _PISTONS:
        pen.tile("rod", x - 5, 0, 10, top)
        pen.sprite("cylinder", x, min(top - 14, 34))
        pen.sprite("rod-foot", x, top)


def draw_beam(pen: Pen, hall: int, ceiling: int) -> None:
    pen.tile("ceiling", 0, ceiling - BEAM, WIDTH, BEAM, WALL, 0, hall)


def draw_frame(pen: Pen, hall: int) -> None:
    pen.tile("pier-left", 0, 0, WALL, FLOOR, 0, 0, hall)
    pen.tile("pier-right", WIDTH - WALL, 0, WALL, FLOOR, 0, 0, hall)
    pen.tile("floor", 0, FLOOR, WIDTH, HEIGHT - FLOOR, WALL, 0, hall)
