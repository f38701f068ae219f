"""Marked tiles, and what lands on them."""

from pipcade.engine import Pen, lerp

from ...levels import BLOCK_HEIGHT, BLOCK_WIDTH, FLOOR
from ...state import centre_of
from ..state import IDOL, Mark, State

_FLIGHT = 12  # of anything that is dropped
_LOB = 30
_MARK_HEIGHT = 40
_RISING = {"fire": 30, "geyser": 52}  # how high each reaches


def draw_warnings(pen: Pen, state: State) -> None:
    """Behind the hero. The red climbs to the sign as the moment nears."""
    tick, since = state.tick, state.room.marked_at
    for mark in state.room.marks:
        if tick < mark.at:
            draw_warning(pen, mark.column, tick - since, mark.at - since)


def draw_warning(pen: Pen, column: int, done: int, total: int) -> None:
    x, filled = centre_of(column), lerp(2, _MARK_HEIGHT, done, total)
    pen.rect(x - 11, FLOOR - _MARK_HEIGHT, BLOCK_WIDTH - 2, _MARK_HEIGHT, "ink", 60)
    pen.tile("chevron", x - 11, FLOOR - filled, BLOCK_WIDTH - 2, filled)
    pen.rect(x - 11, FLOOR - filled, BLOCK_WIDTH - 2, 2, "gold")
    pen.sprite("mark", x, FLOOR + 4)


def draw_blows(pen: Pen, state: State, ceiling: int, mouth: int) -> None:
    """`mouth` is the x of the guardian, if there is one."""
    tick, weapon, top = state.tick, state.room.weapon, ceiling + 3 * BLOCK_HEIGHT
    for mark in state.room.marks:
        x, early, late = centre_of(mark.column), mark.at - tick, tick - mark.until
        if weapon in _RISING:
            tall = min(_RISING[weapon], 10 * (3 - early), 5 * (9 - late))
            if tall > 0:
                pen.tile(weapon, x - 12, FLOOR - tall, BLOCK_WIDTH, tall, 0, 0, tick // 4 + x)
        elif weapon == "spit":
            _lob(pen, state, mark, ceiling)
        elif weapon in ("ray", "tongue"):
            if early < 8 and late < 8:
                _lash(pen, weapon, mouth, ceiling, x, 8 - max(0, early, late))
        elif late < 6 and (early < _FLIGHT or (weapon == "fist" and early < 70)):
            # A fist hovers over its tile, and rears before it falls.
            high = min(top + 30, FLOOR - 34) + min(0, early - 30) // 2
            pen.sprite(weapon, x, lerp(high, FLOOR, _FLIGHT - early, _FLIGHT), 0, x < mouth)


def _lob(pen: Pen, state: State, mark: Mark, ceiling: int) -> None:
    idols = [block for block in state.blocks if block and block.kind == IDOL]
    x, done = centre_of(mark.column), _LOB - mark.at + state.tick
    if done > _LOB:
        return
    start, y = x, ceiling
    if idols:
        idol = idols[state.room.attacks % len(idols)]
        start, y = centre_of(idol.column), ceiling + idol.row * BLOCK_HEIGHT + 19
    y = lerp(y, FLOOR, max(0, done) ** 2, _LOB * _LOB)
    pen.sprite("spit", lerp(start, x, done, _LOB), y, state.tick // 5)


def _lash(pen: Pen, weapon: str, mouth: int, ceiling: int, x: int, reach: int) -> None:
    """From the face to the tile, `reach` eighths of the way."""
    ray = weapon == "ray"
    start, top = (
        (mouth + (18 if x > mouth else -18), ceiling + 29) if ray else (mouth, ceiling + 48)
    )
    x, y = lerp(start, x, reach, 8), lerp(top, FLOOR - 4, reach, 8)
    colours = ("red", "amber", "white") if ray else ("maroon", "orchid", "pink")
    for layer, colour in enumerate(colours):
        pen.line((start, top, x, y), colour, 6 - 2 * layer)
    for layer, colour in enumerate(colours):
        pen.disc(x, y, 9 - 2 * layer, colour)
