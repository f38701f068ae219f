"""What bolts, blasts and gravity do to the blocks."""

from dataclasses import replace

from .levels import (
    BLAST_HITS,
    BLOCK_HEIGHT,
    DROP_EVERY,
    DROP_TICKS,
    FLOOR,
    FUSE_TICKS,
    SHAKE_TICKS,
)
from .state import (
    BOMB,
    LOOSE,
    SHIELDED,
    Block,
    Bolt,
    Event,
    Faller,
    Room,
    State,
    ceiling_at,
    centre_of,
    column_at,
    shields_up,
)


def fly_bolts(state: State) -> State:
    """Each bolt flies on until it meets a block or the ceiling."""
    room, flying = state.room, []
    events: list[Event] = []
    ceiling = ceiling_at(room.plan, state.clock)
    for bolt in state.bolts:
        struck = _strike(state, room, bolt, ceiling, events)
        if struck is None:
            flying.append(bolt)
        else:
            room = struck
    if not events:
        return state
    return replace(state, room=room, bolts=tuple(flying), events=state.events + tuple(events))


def _strike(state: State, room: Room, bolt: Bolt, ceiling: int, events: list[Event]) -> Room | None:
    """The room after the bolt has hit something, or None while it flies."""
    column, tip = column_at(bolt.x), bolt.tip(state.tick)
    for faller in room.fallers:
        if faller.column == column and tip <= faller.bottom(state.tick):
            return _waste(room, Event("soak", bolt.x, faller.bottom(state.tick)), events)
    stack = [block for block in room.blocks if block.column == column]
    underside = ceiling + (stack[0].row + 1) * BLOCK_HEIGHT if stack else ceiling
    if tip > underside:
        return None
    if not stack:
        return _waste(room, Event("miss", bolt.x, underside), events)
    if stack[0].due:
        return _waste(room, Event("soak", bolt.x, underside), events)
    for block in stack[: 2 if bolt.piercing else 1]:
        if block.kind == SHIELDED and shields_up(state):
            if block is stack[0]:
                return _waste(room, Event("bounce", bolt.x, underside), events)
        else:
            room = _damage(room, block, 1, state.tick, ceiling, events)
    return room


def _waste(room: Room, event: Event, events: list[Event]) -> Room:
    events.append(event)
    return replace(room, wasted=room.wasted + 1)


def _damage(
    room: Room, block: Block, hits: int, tick: int, ceiling: int, events: list[Event]
) -> Room:
    x, y = _middle(block, ceiling)
    if block.due:
        return room
    if block.kind == LOOSE:
        events.append(Event("loosen", x, y))
        return _swap(room, block, replace(block, due=tick + SHAKE_TICKS))
    if block.kind == BOMB:
        events.append(Event("fuse", x, y))
        return _swap(room, block, replace(block, due=tick + FUSE_TICKS))
    if block.hits > hits:
        events.append(Event("chip", x, y, block.strength))
        return _swap(room, block, replace(block, hits=block.hits - hits, struck_at=tick))
    events.append(Event("break", x, y, block.strength))
    if block.relic:
        room = replace(room, bag=room.bag + 1)
        events.append(Event("relic", x, y, room.bag))
    return _swap(room, block, None)


def settle_blocks(state: State) -> State:
    """Drops shake loose blocks free, fuses burn down, and what falls lands."""
    room, tick = state.room, state.tick
    slammed = state.clock > DROP_EVERY and state.clock % DROP_EVERY == DROP_TICKS
    due = [block for block in room.blocks if block.due == tick]
    if not (slammed or due or room.fallers):
        return state

    events: list[Event] = []
    ceiling = ceiling_at(room.plan, state.clock)
    if slammed:
        events.append(Event("slam", 0, ceiling))
        for block in room.blocks:
            if block.kind == LOOSE and not block.due:
                room = _swap(room, block, replace(block, due=tick + SHAKE_TICKS))
    for block in due:
        room = _swap(room, block, None)
        if block.kind == BOMB:
            room = _explode(room, block, tick, ceiling, events)
        else:
            faller = Faller(block.column, ceiling + block.row * BLOCK_HEIGHT, tick)
            room = replace(room, fallers=room.fallers + (faller,))
    for faller in room.fallers:
        if faller.bottom(tick) >= FLOOR:
            events.append(Event("crash", centre_of(faller.column), FLOOR))
            room = without_faller(room, faller)
    if room is state.room and not events:
        return state
    return replace(state, room=room, events=state.events + tuple(events))


def without_faller(room: Room, faller: Faller) -> Room:
    return replace(room, fallers=tuple(other for other in room.fallers if other is not faller))


def _explode(room: Room, bomb: Block, tick: int, ceiling: int, events: list[Event]) -> Room:
    """A blast reaches every neighbour, corners included, and pays no heed to shields."""
    events.append(Event("blast", *_middle(bomb, ceiling)))
    for block in room.blocks:
        if abs(block.column - bomb.column) <= 1:
            room = _damage(room, block, BLAST_HITS, tick, ceiling, events)
    return room


def _middle(block: Block, ceiling: int) -> tuple[int, int]:
    return centre_of(block.column), ceiling + block.row * BLOCK_HEIGHT + BLOCK_HEIGHT // 2


def _swap(room: Room, old: Block, new: Block | None) -> Room:
    swapped = (new if block is old else block for block in room.blocks)
    return replace(room, blocks=tuple(block for block in swapped if block is not None))
