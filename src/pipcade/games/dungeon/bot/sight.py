"""What a player can read off the screen."""

from typing import NamedTuple

from ..levels import Plan
from ..state import PLAYING, Block, Faller, State, heat_of, opening_of


class Sight(NamedTuple):
    playing: bool
    tick: int
    clock: int  # from the countdown and the ceiling's height
    plan: Plan  # the room's height, its drop, the door's width and the heat of a shot
    door: int
    blocks: tuple[Block, ...]
    fallers: tuple[Faller, ...]
    x: int
    heat: int
    jammed_for: int
    opening: int  # from the shields' rings
    upgrades: tuple[str, ...]
    cards: tuple[str, ...]
    selected: int


def observe(state: State) -> Sight:
    room, choice = state.room, state.choice
    return Sight(
        state.phase == PLAYING,
        state.tick,
        state.clock,
        room.plan,
        room.door,
        room.blocks,
        room.fallers,
        state.hero.x,
        heat_of(state),
        state.gun.jammed_until - state.tick,
        opening_of(state),
        state.upgrades,
        choice.cards if choice else (),
        choice.selected if choice else 0,
    )
