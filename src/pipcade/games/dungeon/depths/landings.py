"""Between rooms: the choice of a gun, upgrades, the shop, a rest, and the ending."""

from dataclasses import replace

from pipcade.engine import LEFT, RIGHT, UP, WON, Dice, Pad

from ..levels import CHOICE_GUARD, COLUMNS, DROP_EVERY, LENS
from ..rules import GO_HOME, GO_ON, browse
from ..state import PLAYING, UPGRADING, Choice, Event, Gun, Hero, Talk, centre_of, column_at
from . import gear
from .builder import build_room
from .floors import (
    LAST_ROOM,
    REST,
    RESTING_TICKS,
    ROOMS_A_FLOOR,
    SHOP,
    TRIAL,
    UPGRADE,
    WAKING_TICKS,
)
from .gear import LEAVE, WINCH
from .lines import FINALE
from .state import ARMING, ENDING, WAKING, Barrel, Kit, Roof, State

LINE_TICKS = 230  # for each line of the ending
_DARE_TICKS = 45
_CARDS, _WARES = 3, 2


def set_out(seed: int, floor: int, kit: Kit, tick: int) -> State:
    kit = replace(kit, picks=floor * gear.PICKS_A_FLOOR)
    room, blocks = build_room(seed, floor * ROOMS_A_FLOOR + 1, "", kit, tick)
    hero = Hero(centre_of(COLUMNS // 2), COLUMNS // 2)
    state = State(
        seed, room, blocks, Roof(kit.top, tick + DROP_EVERY), hero, kit, Gun(), Talk(), tick=tick
    )
    return _offer(_begin(state, ARMING), gear.GUNS, 0)


def arrive(state: State) -> State:
    """What waits on the far side of a door."""
    kit, left = state.kit, state.room
    if left.number == LAST_ROOM:
        points = kit.points + gear.ENDING_POINTS * (kit.descent + 1)
        kit = replace(kit, points=points, beaten=kit.descent + 1)
        return _begin(replace(state, kit=kit), ENDING)
    prize = kit.route[-1]
    kit = replace(kit, picks=(prize == UPGRADE) + (left.behind == TRIAL))
    room, blocks = build_room(state.seed, left.number + 1, prize, kit, state.tick)
    state = replace(state, kit=kit, room=room, blocks=blocks)
    if prize == REST or left.guarded:
        state = replace(state, roof=Roof(kit.top, state.tick + DROP_EVERY))
    if prize == SHOP:
        # The door's own notch is still to come, so a high ceiling has no use for a winch.
        others = (WINCH, LEAVE) if state.roof.notch > kit.top + 1 else (LEAVE,)
        return _offer(_begin(state, SHOP), _deal(state, _WARES) + others, 0)
    return _begin(state, REST) if prize == REST else _go_on(state)


def linger(state: State, pad: Pad) -> State:
    ticks, choice = state.tick - state.since, state.choice
    if state.phase == SHOP and pad.pressed & UP:
        return _go_on(state)
    if state.phase == ARMING and pad.held & UP and not state.kit.beaten:
        # A winner is told of this. It takes a long press, so that nobody else meets it by chance.
        if pad.pressed & UP:
            return replace(state, hero=replace(state.hero, pressed_at=state.tick))
        if state.tick - state.hero.pressed_at == _DARE_TICKS:
            kit = Kit(descent=(state.kit.descent + 1) % (len(gear.CURSES) + 1))
            return set_out(state.seed, state.room.floor, kit, state.tick)
    if choice:
        browsed = browse(choice, pad, state.tick)
        if browsed:
            events = (Event("select"),) if pad.pressed & (LEFT | RIGHT) else ()
            return replace(state, choice=browsed, events=events)
        return _take(state, choice.cards[choice.selected], choice)
    if state.phase == WAKING and ticks == WAKING_TICKS:
        room = replace(state.room, attack_at=state.tick + 30)
        return replace(state, phase=PLAYING, room=room)
    if state.phase == REST and ticks == RESTING_TICKS:
        return _go_on(state)
    if state.phase == ENDING and ticks == LINE_TICKS * len(FINALE):
        more = state.kit.descent < len(gear.CURSES)
        return _offer(state, (GO_HOME, GO_ON) if more else (GO_HOME,), 0)
    return state


def price_of(state: State, card: str) -> int:
    if card == LEAVE:
        return 0
    price = (
        gear.WINCH_PRICE
        if card == WINCH
        else gear.UPGRADE_PRICE + gear.PRICE_RISE * state.room.floor
    )
    return price * 2 // 3 if LENS in state.kit.upgrades else price


def _take(state: State, card: str, choice: Choice) -> State:
    kit = state.kit
    if card == GO_HOME:
        return replace(state, choice=None, outcome=WON, events=(Event("home"),))
    if card == GO_ON:
        kit = Kit(points=state.score, descent=kit.descent + 1, beaten=kit.beaten)
        return set_out(state.seed, 0, kit, state.tick)
    if card == LEAVE:
        return _go_on(state)
    if state.phase == SHOP:
        return _buy(state, card, choice)
    if state.phase == ARMING:
        kit = replace(kit, gun=card)
    else:
        kit = replace(kit, upgrades=kit.upgrades + (card,), picks=kit.picks - 1)
    state = _go_on(replace(state, kit=kit))
    return replace(state, events=state.events + (Event("take:" + card),))


def _buy(state: State, card: str, choice: Choice) -> State:
    kit, roof, price = state.kit, state.roof, price_of(state, card)
    if price > kit.purse:
        return replace(state, events=(Event("broke"),))
    if card == WINCH:
        roof = replace(roof, notch=max(kit.top, roof.notch - gear.WINCH_NOTCHES))
    else:
        kit = replace(kit, upgrades=kit.upgrades + (card,))
    kit = replace(kit, purse=kit.purse - price)
    # The winch, and one of the two upgrades.
    cards = tuple(c for c in choice.cards if c != card and (card == WINCH or c in (WINCH, LEAVE)))
    state = replace(state, kit=kit, roof=roof, events=(Event("take:" + card),))
    return _offer(state, cards, len(cards) - 1)


def _deal(state: State, count: int) -> tuple[str, ...]:
    """Upgrades that the hero lacks, with one for the gun while any is left."""
    kit = state.kit
    dice = Dice(state.seed, kit.descent, state.room.number, len(kit.upgrades), count)
    deck = dice.shuffled([name for name in gear.UPGRADES if name not in kit.upgrades])
    arms = [name for name in deck if name in gear.ARMS][:1]
    return dice.shuffled((arms + [name for name in deck if name not in arms])[:count])


def _go_on(state: State) -> State:
    cards = _deal(state, _CARDS) if state.kit.picks else ()
    if cards:
        return _offer(_begin(state, UPGRADING), cards, len(cards) // 2)
    # Built again, because what was just picked may change it.
    tick, kit, roof, column = state.tick, state.kit, state.roof, column_at(state.hero.x)
    room, blocks = build_room(state.seed, state.room.number, state.room.behind, kit, tick)
    return replace(
        _begin(state, WAKING if room.guarded else PLAYING),
        room=room,
        blocks=blocks,
        # Every door wins back a notch, and the hero sees it go.
        roof=Roof(max(kit.top, roof.notch - 1), roof.drop_at, tick + 1, roof.y(tick)),
        hero=Hero(centre_of(column), column, state.hero.facing),
        gun=Gun(fired_at=tick) if state.choice else Gun(),  # the press that picked is not a shot
        barrel=Barrel(),
        events=(Event("enter"),),
    )


def _begin(state: State, phase: str) -> State:
    return replace(state, phase=phase, since=state.tick, choice=None, events=(Event(phase),))


def _offer(state: State, cards: tuple[str, ...], selected: int) -> State:
    return replace(state, choice=Choice(cards, selected, state.tick + CHOICE_GUARD))
