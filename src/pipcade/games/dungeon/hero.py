"""Walking, shooting and being squashed."""

from dataclasses import replace

from pipcade.engine import ACTION, LEFT, RIGHT, Pad, clamp, sign

from .blocks import without_faller
from .levels import (
    BLOCK_HEIGHT,
    BLOCK_WIDTH,
    BOOTS,
    BOOTS_STRIDE,
    COLUMNS,
    COOLANT,
    COOLANT_PERCENT,
    FLOOR,
    HEAT_LIMIT,
    HELMET,
    HERO_HEIGHT,
    LONG_PRESS,
    MUZZLE,
    PIERCE,
    REFIRE,
    STRIDE,
    UNJAM,
)
from .state import Bolt, Event, Gun, Hero, State, beneath, centre_of, column_at, crusher, heat_of

_HEAD = FLOOR - HERO_HEIGHT


def stride_of(upgrades: tuple[str, ...]) -> int:
    return BOOTS_STRIDE if BOOTS in upgrades else STRIDE


def shot_heat(heat: int, upgrades: tuple[str, ...]) -> int:
    return heat * COOLANT_PERCENT // 100 if COOLANT in upgrades else heat


def walk(hero: Hero, pad: Pad, tick: int, stride: int) -> Hero:
    """A walk always ends in the middle of a column, so a thumb never has to aim."""
    goal, facing, pressed_at = hero.goal, hero.facing, hero.pressed_at
    ahead = centre_of(goal) - hero.x
    pressed, held = _direction(pad.pressed), _direction(pad.held)
    if pressed:
        facing, pressed_at = pressed, tick
        if ahead * pressed < 0:
            goal = column_at(hero.x + pressed * (BLOCK_WIDTH // 2))  # turn back at once
        elif abs(ahead) <= BLOCK_WIDTH:
            goal += pressed  # one step can wait behind the one being taken
    elif not ahead:
        if not held or tick - pressed_at < LONG_PRESS:
            return hero
        facing, goal = held, goal + held
    goal = clamp(goal, 0, COLUMNS - 1)
    ahead = centre_of(goal) - hero.x
    return Hero(hero.x + sign(ahead) * min(stride, abs(ahead)), goal, facing, pressed_at)


def _direction(buttons: int) -> int:
    return (1 if buttons & RIGHT else 0) - (1 if buttons & LEFT else 0)


def shoot(state: State, pad: Pad) -> State:
    gun, tick, x = state.gun, state.tick, state.hero.gun_x
    if tick < gun.jammed_until:
        if pad.pressed & ACTION:
            return replace(state, events=state.events + (Event("click", x, MUZZLE),))
        return state
    if tick - gun.fired_at < REFIRE:
        return replace(state, gun=replace(gun, buffered=True)) if pad.pressed & ACTION else state

    room = replace(state.room, shots=state.room.shots + 1)
    heat = heat_of(state) + shot_heat(room.plan.heat, state.upgrades)
    events = state.events + (Event("shot", x, MUZZLE, heat),)
    jammed_until = 0
    if heat > HEAT_LIMIT:
        jammed_until = tick + heat - UNJAM
        events += (Event("jam", x, MUZZLE),)
    bolt = Bolt(x, tick, PIERCE in state.upgrades)
    gun = Gun(tick, tick + heat, jammed_until)
    return replace(state, room=room, gun=gun, bolts=state.bolts + (bolt,), events=events)


def take_knocks(state: State) -> State:
    """Sets `death` if anything touches the hero."""
    room, x = state.room, state.hero.x
    for faller in room.fallers:
        if faller.bottom(state.tick) > _HEAD and beneath(x, faller.column):
            if HELMET not in state.upgrades:
                return replace(state, death="faller")
            room = replace(without_faller(room, faller), bag=room.bag + 1)
            events = (Event("clang", x, _HEAD), Event("relic", x, _HEAD - BLOCK_HEIGHT, room.bag))
            state = replace(state, room=room, events=state.events + events)
    death = crusher(state, state.clock)
    return replace(state, death=death) if death else state
