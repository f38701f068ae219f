"""Hand-made rooms of the Depths, and simulated players to send through them."""

from collections import deque
from dataclasses import replace

from pipcade.engine import ACTION, UP, Pad, Pen, Setup
from pipcade.engine.frame import frame_of, give_totals
from pipcade.games.dungeon.depths import bot
from pipcade.games.dungeon.depths.builder import build_room
from pipcade.games.dungeon.depths.floors import HOARD, UPGRADE, Plan
from pipcade.games.dungeon.depths.game import GAME
from pipcade.games.dungeon.depths.state import Door, Kit
from pipcade.games.dungeon.levels import LEAVING_TICKS
from pipcade.games.dungeon.state import PLAYING, STONE, Block, Hero, centre_of
from pipcade.headless import players

FLIGHT = 20  # ticks in which any bolt lands


def begin(seed=1, level=1):
    return GAME.start(Setup(seed, level, ()))


def entered(number, seed=1, behind="", at=4, **kit):
    """A real room, as it is first seen, under a ceiling at its highest."""
    state, kit = begin(seed), Kit(**kit)
    room, blocks = build_room(seed, number, behind, kit, 0)
    roof, hero = replace(state.roof, notch=kit.top), Hero(centre_of(at), at)
    return replace(
        state, room=room, blocks=blocks, roof=roof, hero=hero, kit=kit, phase=PLAYING, choice=None
    )


def stone(column, row=2, hits=20, kind=STONE, relic=False):
    return Block(column, row, kind, hits, hits, relic)


def staged(*blocks, at=4, notch=0, number=1, prize=UPGRADE, plan=None, shut=True, **kit):
    """A quiet room with doors over columns 0-1 and 7-8, which two more blocks each keep shut."""
    state = entered(number, at=at, **kit)
    if shut:
        blocks += tuple(stone(column, 0) for column in (0, 1, 7, 8))
    grid = [None] * len(state.blocks)
    for block in blocks:
        grid[block.row * 9 + block.column] = block
    doors = (Door(0, 2, prize), Door(7, 2, HOARD))
    room = replace(state.room, doors=doors, plan=Plan("Test", "", 0, **(plan or {})))
    return replace(state, room=room, blocks=tuple(grid), roof=replace(state.roof, notch=notch))


def film(state, ticks, held=0):
    for tick in range(ticks):
        state = GAME.step(state, Pad(held, 0 if tick else held))
        yield state


def hold(state, held, ticks=1):
    return [state, *film(state, ticks, held)][-1]


def wait(state, ticks):
    return hold(state, 0, ticks)


def until(state, done, held=0, most=5000):
    return next(later for later in film(state, most, held) if done(later))


def fire(state, times=1):
    for _ in range(times):
        state = wait(hold(state, ACTION), FLIGHT)
    return state


def hits_at(state, column, row=2):
    block = state.blocks[row * 9 + column]
    return block.hits if block else 0


def through(prize, **more):
    """The first state past a door."""
    state = staged(stone(0, hits=1), at=0, prize=prize, shut=False, **more)
    return wait(hold(fire(state), UP), LEAVING_TICKS)


def seen(state, totals=(), **options):
    pen = Pen(**options)
    give_totals(pen, dict(totals))
    GAME.draw(state, pen)
    return frame_of(pen)


def said(state, **options):
    return seen(state, **options).extras["say"][0]


def played(state, skill=players.FAIR, until=lambda state: False, **character):
    """Every state of a simulated player's game."""
    policy = players.Reflexes(bot.Bot(skill.delay, **character), bot.observe, skill, state.seed)
    held = 0
    while not state.outcome and not until(state):
        assert state.tick < 200_000, "the bot is stuck"
        before, held = held, policy(state)
        state = GAME.step(state, Pad(held, held & ~before))
        yield state


def after_playing(state, *args, **options):
    return deque(played(state, *args, **options), maxlen=1).pop()
