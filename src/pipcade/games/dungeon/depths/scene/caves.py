"""The scenery of the three floors, each with its guardian asleep in the wall."""

from pipcade.engine import Pen, noise

from ...levels import BLOCK_HEIGHT, BLOCK_WIDTH, FLOOR, WIDTH
from ..floors import ROOMS_A_FLOOR, ROWS
from .guardian import NICHE, draw_eyes, draw_mask

_ROOTS, _VAULT, _FORGE = range(3)
_HAZES = ("pine", "navy", "umber")
_LIGHTS = ("teal", "blue", "red")
_WATER = 200
# The far wall wraps around, and each of a floor's rooms sees it from this much further along.
_VIEWS = (0, 120, 60, 180, 120, 60, 0, 0)


def draw_cave(pen: Pen, number: int, gaze: int, asleep: bool = True) -> None:
    floor, place = divmod(number - 1, ROOMS_A_FLOOR)
    clock = 0 if pen.calm else pen.clock
    view = _VIEWS[place]
    pen.steady(_draw_rock, floor, view, asleep)
    # The nearer its own room, the more of the time that it watches.
    if asleep and clock // 40 % ROOMS_A_FLOOR < place + 2:
        draw_eyes(pen, (WIDTH // 2 + view) % WIDTH, NICHE, gaze, "teal" if place < 5 else "red")
    if not asleep:  # the works that it has left bare
        pen.disc(WIDTH // 2, NICHE + 32, 36, "ink")
        pen.row("gear", (107, 133), NICHE + 24, clock // 5, True, 60)
        pen.sprite("gear", WIDTH // 2, NICHE + 42, clock // 5)
        pen.glow(WIDTH // 2, NICHE + 32, 60, _LIGHTS[floor], 30)
    if floor != _ROOTS:
        for x in (34, 194):
            pen.tile("stream", (x + view) % WIDTH, 112, 12, 90, 0, clock // floor**2, floor - 1)
    if floor == _VAULT:
        pen.mirror(_WATER, FLOOR - _WATER, 45)
    elif floor == _FORGE:
        pen.tile("lava", 0, _WATER, WIDTH, FLOOR - _WATER, clock // 6)
    pen.steady(_draw_props, number, floor)
    drift = (clock // 6, clock // -3, clock // -2)[floor]
    pen.tile("motes", 0, 60, WIDTH, FLOOR - 60, clock // 9, drift, floor)


def _draw_rock(pen: Pen, floor: int, view: int, asleep: bool) -> None:
    pen.row("cave", (view - WIDTH, view), 0, floor)
    pen.row("cave", (view, view + WIDTH), 0, floor, True)
    for cell in range(5 * ROWS * asleep):
        row, across = divmod(cell, 5)
        x, y = (72 + view + across * BLOCK_WIDTH) % WIDTH, NICHE + 10 + row * BLOCK_HEIGHT
        draw_mask(pen, floor, across, row, x, y)
        draw_mask(pen, floor, across, row, x, y, _HAZES[floor], 62)


def _draw_props(pen: Pen, number: int, floor: int) -> None:
    """No two rooms have them in the same places."""
    for prop in range(4):
        luck = noise(number, prop)
        x = 18 + prop * 56 + luck % 36
        if luck % 3:
            pen.glow(x, FLOOR - 12, 24, _LIGHTS[floor], 22)
        pen.sprite("prop", x, FLOOR + luck % 4, 3 * floor + luck % 3, luck > 127)
