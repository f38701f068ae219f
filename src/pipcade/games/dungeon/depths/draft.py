"""A tick in the making. One bolt can set off a dozen things, so they all write to one draft."""

from dataclasses import replace

from ..levels import BLOCK_HEIGHT, COLUMNS
from ..state import Block, Event, Hero, centre_of
from .floors import NOTCHES, ROWS
from .gear import JACK, JACK_NOTCHES
from .state import Roof, State


class Draft:
    def __init__(self, state: State, hero: Hero) -> None:
        self._state = state
        self.tick = state.tick + 1
        self.hero = hero
        self.room, self.roof, self.kit = state.room, state.roof, state.kit
        self.gun, self.barrel, self.bolts = state.gun, state.barrel, state.bolts
        self.upgrades = state.kit.upgrades
        self.blocks = list(state.blocks)
        self.events: list[Event] = []
        self.death = ""

    def finished(self) -> State:
        was = self._state
        return State(
            was.seed,
            self.room,
            tuple(self.blocks),
            self.roof,
            self.hero,
            self.kit,
            self.gun,
            was.talk,
            was.phase,
            was.since,
            self.tick,
            self.barrel,
            self.bolts,
            None,
            tuple(self.events),
            "",
            self.death,
        )

    def at(self, column: int, row: int) -> Block | None:
        inside = 0 <= column < COLUMNS and 0 <= row < ROWS
        return self.blocks[row * COLUMNS + column] if inside else None

    def put(self, block: Block) -> None:
        self.blocks[block.row * COLUMNS + block.column] = block

    def remove(self, block: Block) -> None:
        self.blocks[block.row * COLUMNS + block.column] = None

    def note(self, kind: str, value: int = 0) -> None:
        """An event at the hero."""
        self.events.append(Event(kind, self.hero.x, 0, value))

    def note_at(self, kind: str, block: Block, value: int = 0) -> None:
        y = self.roof.y(self.tick) + block.row * BLOCK_HEIGHT + BLOCK_HEIGHT // 2
        self.events.append(Event(kind, centre_of(block.column), y, value))

    def move_roof(self, notches: int, cause: str = "") -> None:
        """Down, or up if negative. From the last notch it comes all the way."""
        roof = self.roof
        notch = max(self.kit.top, roof.notch + notches)
        if notch >= NOTCHES:
            if JACK not in self.upgrades or self.kit.jacked:
                self.death = cause
                return
            notch = NOTCHES - 1 - JACK_NOTCHES
            self.kit = replace(self.kit, jacked=True)
            self.note("jack")
        self.roof = Roof(notch, roof.drop_at, self.tick, roof.y(self.tick))
