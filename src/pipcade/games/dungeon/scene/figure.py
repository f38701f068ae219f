"""The hero, put together from a body, a hat and a gun."""

from pipcade.engine import Pen

from ..levels import FLOOR, GUN_REACH, HEAT_LIMIT, HELMET
from ..state import State, centre_of, heat_of

STAND, BLINK, RUN, RECOIL, COWER, CHEER = 0, 2, 3, 7, 8, 10  # the first frame of each pose
_SINK = (0, 1, 0, -1, 0, -1, 0, 2, 1, 1, 1, -1)  # of the head, in each frame
_CHEER_TICKS = 40


def draw_figure(
    pen: Pen, x: int, y: int, facing: int, frame: int, hat: int = 0, gun: int = 0
) -> None:
    """Standing on (x, y). A gun of -1 is no gun."""
    flip, sink = facing < 0, _SINK[frame]
    pen.sprite("hero", x, y + 1, frame, flip)
    pen.sprite("hat", x - 2 * facing, y - 19 + sink, hat, flip)
    if gun >= 0:
        pen.sprite("gun", x + GUN_REACH * facing, y - 28 + sink * 2, gun, flip)


def draw_hero(pen: Pen, state: State, afraid: bool) -> None:
    hero, tick = state.hero, state.tick
    y, since_win = FLOOR, tick - state.room.won_at
    if hero.x != centre_of(hero.goal):
        frame = RUN + tick // 4 % 4
    elif tick - state.gun.fired_at < 6:
        frame = RECOIL
    elif state.room.won and since_win < _CHEER_TICKS:
        frame, y = cheering(since_win)
    elif afraid:
        frame = COWER + tick // 6 % 2
    else:
        frame = idling(pen.clock)
    gun = 2 if tick < state.gun.jammed_until else 1 if heat_of(state) > HEAT_LIMIT * 2 // 3 else 0
    draw_figure(pen, hero.x, y, hero.facing, frame, hat_of(state), gun)


def draw_remains(pen: Pen, state: State, ticks: int) -> None:
    """A pancake, a hat that floats down to it, and a soul that does not."""
    x = state.hero.x
    pen.sprite("pancake", x, FLOOR + 1, 0, state.hero.facing < 0)
    fall = max(0, 30 - ticks // 2)
    sway = abs(ticks // 3 % 8 - 4) - 2 if fall else 0
    if ticks > 16:  # by when the ceiling has lifted
        pen.sprite("hat", x + 9 * state.hero.facing + sway, FLOOR - 3 - fall, hat_of(state))
    if ticks > 20:
        pen.sprite("soul", x - 4, FLOOR - min(ticks - 16, 48) // 3 - ticks // 20 % 2, alpha=75)


def hat_of(state: State) -> int:
    return 1 if HELMET in state.upgrades else 0


def idling(clock: int) -> int:
    return BLINK if clock % 200 < 7 else STAND + clock // 30 % 2


def cheering(ticks: int) -> tuple[int, int]:
    """The frame and the y of a hero who hops for joy."""
    hop = ticks % 20
    height = hop * (16 - hop) // 10 if hop < 16 else 0
    return CHEER + (height > 0), FLOOR - height
