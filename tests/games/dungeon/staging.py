"""Hand-made rooms, and ways to play them a few ticks at a time."""

from collections import deque
from dataclasses import replace

from pipcade.engine import ACTION, UP, Pad, Pen, Setup
from pipcade.engine.frame import frame_of
from pipcade.games.dungeon import bot
from pipcade.games.dungeon.builder import GUARDED_DOOR
from pipcade.games.dungeon.game import GAME
from pipcade.games.dungeon.levels import LEAVING_TICKS
from pipcade.games.dungeon.state import Block, Hero, Talk, centre_of
from pipcade.headless import players

FLIGHT = 20  # ticks in which any bolt lands


def begin(seed=1, level=1, options=(GUARDED_DOOR,)):
    return GAME.start(Setup(seed, level, options))


def stone(column, row=1, hits=1, **more):
    return Block(column, row, strength=hits, hits=hits, **more)


def staged(*blocks, level=1, door=0, at=4, upgrades=(), guarded=True, **more):
    """A quiet room with these blocks. Two more keep the door shut unless `guarded` is off."""
    state = begin(level=level)
    blocks += (stone(door, 1), stone(door, 0)) if guarded else ()
    room = replace(state.room, door=door, blocks=tuple(sorted(blocks, key=lambda b: -b.row)))
    hero = Hero(centre_of(at), at)
    return replace(state, room=room, hero=hero, upgrades=upgrades, talk=Talk(), **more)


def film(state, ticks, held=0):
    """Every state while some buttons are pressed and held."""
    for tick in range(ticks):
        state = GAME.step(state, Pad(held, 0 if tick else held))
        yield state


def hold(state, held, ticks=1):
    return [state, *film(state, ticks, held)][-1]


def wait(state, ticks):
    return hold(state, 0, ticks)


def fire(state, times=1):
    for _ in range(times):
        state = wait(hold(state, ACTION), FLIGHT)
    return state


def block_at(state, column, row):
    return next((b for b in state.room.blocks if (b.column, b.row) == (column, row)), None)


def past_the_door(level, **more):
    """The first state after leaving a room."""
    state = hold(staged(level=level, door=4, guarded=False, **more), UP)
    return wait(state, LEAVING_TICKS)


def drawn(state, **options):
    pen = Pen(**options)
    GAME.draw(state, pen)
    return pen


def said(state):
    return frame_of(drawn(state)).extras["say"][0]


def remark(state):
    return said(state).split("\n")[-1]


def played(state, skill=players.FAIR, until=lambda state: False, **character):
    """Every state of a simulated player's game."""
    policy = players.Reflexes(bot.Bot(skill.delay, **character), bot.observe, skill, state.seed)
    held = 0
    while not state.outcome and not until(state):
        before, held = held, policy(state)
        state = GAME.step(state, Pad(held, held & ~before))
        yield state


def after_playing(state, *args, **options):
    return deque(played(state, *args, **options), maxlen=1).pop()
