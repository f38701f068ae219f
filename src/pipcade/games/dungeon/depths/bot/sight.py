"""What a player can see."""

from typing import NamedTuple

from ...state import Block, Choice, Hero
from ..floors import SHOP
from ..landings import price_of
from ..state import Kit, Roof, Room, State


class Sight(NamedTuple):
    """The bot leaves `room.attack_at` and the plan's attacks unread: the screen hides them."""

    tick: int
    phase: str
    hero: Hero
    room: Room
    blocks: tuple[Block | None, ...]
    roof: Roof
    kit: Kit
    choice: Choice | None
    prices: tuple[int, ...]


def observe(state: State) -> Sight:
    choice = state.choice
    prices: tuple[int, ...] = ()
    if choice and state.phase == SHOP:
        prices = tuple(price_of(state, card) for card in choice.cards)
    return Sight(
        state.tick,
        state.phase,
        state.hero,
        state.room,
        state.blocks,
        state.roof,
        state.kit,
        choice,
        prices,
    )
