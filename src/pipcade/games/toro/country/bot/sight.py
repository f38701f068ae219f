"""What the bot is shown: the rows on the screen, each with its rhythm, and nothing beyond."""

from typing import NamedTuple

from ..cowboy import focus
from ..rows import Land
from ..state import State, Throw

Spot = tuple[int, int]
AHEAD, BEHIND = 6, 3  # rows


class Sight(NamedTuple):
    tick: int
    land: Land
    spot: Spot
    landed: int
    facing: int
    presses: int
    ready_at: int
    places: tuple[int, ...]  # of the calves in the line
    strays: tuple[Spot, ...]
    throw: Throw | None
    stand: int  # the row of the cowboy's barricade, if it shows


def observe(state: State) -> Sight:
    move, land = state.moves[-1], state.land
    low, high = max(land.base, focus(state) - BEHIND), focus(state) + AHEAD
    return Sight(
        state.tick,
        Land(land.rows[low - land.base : high + 1 - land.base], low),
        move.spot,
        move.began + move.lasts,
        state.facing,
        state.presses,
        state.ready_at,
        tuple([place for place, _ in state.line]),
        tuple([stray[0] for stray in state.strays if stray[0][1] >= low]),
        state.throw,
        state.stand if state.stand <= high else 0,
    )
