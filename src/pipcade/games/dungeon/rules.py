"""A run: rooms to clear and leave, upgrades between them, and daylight at the end."""

from dataclasses import replace

from pipcade.engine import ACTION, LEFT, LOST, RIGHT, UP, WON, Dice, Pad, Setup, clamp

from .blocks import fly_bolts, settle_blocks
from .builder import build_room
from .hero import shoot, stride_of, take_knocks, walk
from .levels import (
    ACCURACY_POINTS,
    BOOTS,
    BOOTS_SECOND_POINTS,
    CHOICE_GUARD,
    COLUMNS,
    DAYLIGHT_POINTS,
    DROP_EVERY,
    LAST_CALL,
    LAST_ROOM,
    LEAVING_TICKS,
    LENS,
    LENS_PERCENT,
    RELIC_POINTS,
    ROOM_POINTS,
    SECOND_POINTS,
    STARTING_KIT,
    SUNRISE_TICKS,
    UPGRADE_EVERY,
    UPGRADES,
)
from .state import (
    DAYLIGHT,
    LEAVING,
    PLAYING,
    UPGRADING,
    Choice,
    Event,
    Gun,
    Hero,
    State,
    can_leave,
    centre_of,
    column_at,
    doom_of,
    next_drop_is_low,
)
from .talk import comment

GO_HOME, GO_ON = "home", "deeper"
_CARDS = 3


def start(setup: Setup) -> State:
    room = build_room(setup.seed, setup.level, setup.options)
    hero = Hero(centre_of(COLUMNS // 2), COLUMNS // 2)
    kit = STARTING_KIT[: (setup.level - 1) // UPGRADE_EVERY]
    return comment(State(setup.seed, setup.options, room, hero, kit, events=(Event("enter"),)))


def step(state: State, pad: Pad) -> State:
    if state.outcome:
        return state
    if state.phase == PLAYING:
        state = _play(state, pad)
    else:
        state = replace(state, tick=state.tick + 1, events=())
        if state.choice:
            state = _choose(state, state.choice, pad)
        elif state.phase == LEAVING and state.tick - state.since == LEAVING_TICKS:
            state = _arrive(state)
        elif state.tick - state.since == SUNRISE_TICKS:
            state = _offer(state, (GO_HOME, GO_ON), 0)
    return comment(state) if state.events else state


def room_of(state: State) -> int:
    """A room is behind the hero from the moment of leaving it, unless it was the last."""
    return state.room.number + (0 if state.phase == PLAYING or state.outcome else 1)


def walk_away(state: State) -> State:
    """Once daylight is seen the win is safe. Loot that has not left its room is not."""
    if state.outcome or not saw_daylight(state):
        return state
    return replace(_count_shots(state) if state.phase == PLAYING else state, outcome=WON)


def saw_daylight(state: State) -> bool:
    return state.room.number + (state.phase in (DAYLIGHT, UPGRADING)) > LAST_ROOM


def relic_worth(state: State, count: int) -> int:
    """Each relic of a room is worth more than the one before: that is the bait."""
    points = RELIC_POINTS * count * (count + 1) // 2
    return points * LENS_PERCENT // 100 if LENS in state.upgrades else points


def _play(state: State, pad: Pad) -> State:
    tick = state.tick + 1
    hero = walk(state.hero, pad, tick, stride_of(state.upgrades))
    clock = state.clock + 1
    hurry = (clock + LAST_CALL) % DROP_EVERY == 0 and next_drop_is_low(state)
    events = (Event("hurry"),) if hurry else ()
    state = replace(state, tick=tick, clock=clock, hero=hero, events=events)
    if pad.held & ACTION or state.gun.buffered:
        state = shoot(state, pad)
    if state.bolts:
        state = fly_bolts(state)
    room = state.room
    state = settle_blocks(state)
    changed = state.events or state.room is not room or state.clock == 1
    if changed and not state.room.won and not state.room.blocks_in_path():
        state = _win(state)
    if pad.held & UP and can_leave(state):
        return _leave(state)
    state = take_knocks(state)
    return _die(state) if state.death else state


def _win(state: State) -> State:
    """Everything but the relics is scored here, so that dying later cannot take it back."""
    room = state.room
    spare = max(0, doom_of(room.plan) - state.clock) // 60
    accuracy = ACCURACY_POINTS * (room.shots - room.wasted) // max(1, room.shots)
    rate = BOOTS_SECOND_POINTS if BOOTS in state.upgrades else SECOND_POINTS
    points = ROOM_POINTS * room.number + rate * spare + accuracy
    return replace(
        state,
        room=replace(room, won_at=state.tick),
        score=state.score + points,
        tally=replace(state.tally, wins=state.tally.wins + 1),
        events=state.events + (Event("win", value=points),),
    )


def _leave(state: State) -> State:
    points = relic_worth(state, state.room.bag)
    state = _count_shots(state)
    return replace(
        state,
        phase=LEAVING,
        since=state.tick,
        bolts=(),
        score=state.score + points,
        tally=replace(state.tally, relics=state.tally.relics + state.room.bag),
        events=state.events + (Event("leave", state.hero.x, value=points),),
    )


def _die(state: State) -> State:
    outcome = WON if saw_daylight(state) else LOST
    return replace(_count_shots(state), outcome=outcome, events=state.events + (Event("death"),))


def _count_shots(state: State) -> State:
    tally, room = state.tally, state.room
    tally = replace(tally, shots=tally.shots + room.shots, wasted=tally.wasted + room.wasted)
    return replace(state, tally=tally)


def _arrive(state: State) -> State:
    """What waits on the far side of a door."""
    if state.room.number == LAST_ROOM:
        return replace(_begin(state, DAYLIGHT), score=state.score + DAYLIGHT_POINTS)
    return _upgrade_or_enter(state)


def _upgrade_or_enter(state: State) -> State:
    left = [name for name in UPGRADES if name not in state.upgrades]
    if state.room.number % UPGRADE_EVERY or len(left) < _CARDS:
        return _enter(state)
    cards = Dice(state.seed, state.room.number, 1).shuffled(left)[:_CARDS]
    return _offer(_begin(state, UPGRADING), cards, _CARDS // 2)


def _begin(state: State, phase: str) -> State:
    return replace(state, phase=phase, since=state.tick, events=(Event(phase),))


def _offer(state: State, cards: tuple[str, ...], selected: int) -> State:
    return replace(state, choice=Choice(cards, selected, state.tick + CHOICE_GUARD))


def browse(choice: Choice, pad: Pad, tick: int) -> Choice | None:
    """None once a card is picked. Holding or mashing Fire picks nothing by accident."""
    if pad.pressed & (LEFT | RIGHT):
        selected = choice.selected + (1 if pad.pressed & RIGHT else -1)
        return Choice(choice.cards, clamp(selected, 0, len(choice.cards) - 1), tick)
    if not pad.held & ACTION:
        return choice
    if not pad.pressed & ACTION or tick < choice.armed_at:
        return replace(choice, armed_at=tick + CHOICE_GUARD)
    return None


def _choose(state: State, choice: Choice, pad: Pad) -> State:
    browsed = browse(choice, pad, state.tick)
    if browsed:
        events = (Event("select"),) if pad.pressed & (LEFT | RIGHT) else ()
        return replace(state, choice=browsed, events=events)
    card = choice.cards[choice.selected]
    if card == GO_HOME:
        return replace(state, choice=None, outcome=WON, events=(Event("home"),))
    if card == GO_ON:
        return _upgrade_or_enter(state)
    state = _enter(replace(state, upgrades=state.upgrades + (card,)))
    return replace(state, events=state.events + (Event("upgrade"),))


def _enter(state: State) -> State:
    column = column_at(state.hero.x)
    return replace(
        state,
        room=build_room(state.seed, state.room.number + 1, state.options),
        hero=Hero(centre_of(column), column, state.hero.facing),
        # The press that picked a card is not also a shot.
        gun=Gun(fired_at=state.tick) if state.choice else Gun(),
        phase=PLAYING,
        since=state.tick,
        clock=0,
        choice=None,
        events=(Event("enter"),),
    )
