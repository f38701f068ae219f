"""A descent, tick by tick."""

from dataclasses import replace

from pipcade.engine import ACTION, LOST, UP, WON, Pad, Setup

from ..hero import stride_of, walk
from ..levels import BLOCK_HEIGHT, LEAVING_TICKS, LENS
from ..state import LEAVING, PLAYING, Event
from . import gear, landings, threats
from .draft import Draft
from .floors import FLOORS, PULSE, ROWS
from .gun import fire_drone, fly_bolts, pull_trigger
from .state import Door, Kit, State, door_above, in_the_way
from .stone import settle
from .talk import comment


def start(setup: Setup) -> State:
    return comment(landings.set_out(setup.seed, setup.level - 1, Kit(), 0))


def step(state: State, pad: Pad) -> State:
    if state.outcome:
        return state
    if state.phase == PLAYING:
        state = _play(state, pad)
    else:
        # The ceiling's clock stops between rooms.
        roof = replace(state.roof, drop_at=state.roof.drop_at + 1)
        state = replace(state, tick=state.tick + 1, roof=roof, events=())
        if state.phase != LEAVING:
            state = landings.linger(state, pad)
        elif state.tick - state.since == LEAVING_TICKS:
            state = landings.arrive(state)
    return comment(state) if state.events else state


def floor_of(state: State) -> int:
    return len(FLOORS) if state.kit.beaten else state.room.floor + 1


def walk_away(state: State) -> State:
    """Once the ending is reached the win is safe."""
    return replace(state, outcome=WON) if state.kit.beaten and not state.outcome else state


def _play(state: State, pad: Pad) -> State:
    tick = state.tick + 1
    draft = Draft(state, walk(state.hero, pad, tick, stride_of(state.kit.upgrades)))
    if pad.held & ACTION or state.gun.buffered or state.barrel.charging_at:
        pull_trigger(draft, pad)
    if draft.bolts and draft.bolts[0].tip(tick) <= state.roof.y(tick) + ROWS * BLOCK_HEIGHT:
        fly_bolts(draft)
    if tick % PULSE == 0:
        _pulse(draft)
    if draft.events and not draft.death:
        _open_doors(draft)
    state = draft.finished()
    if state.death:
        events = state.events + (Event("death", state.hero.x),)
        return replace(state, outcome=WON if state.kit.beaten else LOST, events=events)
    door = door_above(state) if pad.held & UP else None
    return _leave(state, door) if door else state


def _pulse(draft: Draft) -> None:
    settle(draft)
    threats.lower_roof(draft)
    threats.attack(draft)
    if draft.room.guarded:
        threats.pace_guardian(draft)
    if draft.tick % gear.DRONE_EVERY == 0 and gear.DRONE in draft.upgrades:
        fire_drone(draft)


def _open_doors(draft: Draft) -> None:
    """The first to open wins the room. The other can still be opened."""
    if draft.room.guarded:
        threats.stagger_guardian(draft)
    for door in draft.room.doors:
        room = draft.room
        if door.opened_at < 0 and not in_the_way(room, draft.blocks, door):
            opened = replace(door, opened_at=draft.tick)
            room = replace(room, doors=tuple(opened if d is door else d for d in room.doors))
            draft.note("open", room.doors.index(opened))
            if room.won_at < 0:
                points = (gear.GUARDIAN_POINTS if room.guarded else gear.ROOM_POINTS) * (
                    room.floor + 1
                )
                room = replace(room, won_at=draft.tick)
                draft.kit = replace(draft.kit, points=draft.kit.points + points)
                draft.note("win", points)
            draft.room = room


def _leave(state: State, door: Door) -> State:
    kit, bag = state.kit, state.room.bag
    if LENS in kit.upgrades:
        bag += bag // gear.LENS_EVERY
    return replace(
        state,
        phase=LEAVING,
        since=state.tick,
        bolts=(),
        room=replace(state.room, marks=()),
        kit=replace(kit, purse=kit.purse + bag, route=kit.route + (door.prize,)),
        events=state.events + (Event("leave", state.hero.x, value=bag * gear.RELIC_POINTS),),
    )
