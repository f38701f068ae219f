"""The hero, put together from a body, a hat and a gun."""

from pipcade.engine import Pen

from ..levels import FLOOR, GUN_REACH, HEAT_LIMIT, HELMET
from ..state import Gun, Hero, State, centre_of

STAND, BLINK, RUN, RECOIL, COWER, CHEER = 0, 2, 3, 7, 8, 10  # the first frame of each pose
SINK = (0, 1, 0, -1, 0, -1, 0, 2, 1, 1, 1, -1)  # of the head, in each frame
_CHEER_TICKS = 40


def draw_figure(
    pen: Pen, x: int, y: int, facing: int, frame: int, hat: int = 0, gun: int = 0
) -> None:
    """Standing on (x, y). A gun of -1 is no gun."""
    flip, sink = facing < 0, SINK[frame]
    pen.sprite("hero", x, y + 1, frame, flip)
    pen.sprite("hat", x - 2 * facing, y - 19 + sink, hat, flip)
    if gun >= 0:
        pen.sprite("gun", x + GUN_REACH * facing, y - 28 + sink * 2, gun, flip)


def draw_hero(pen: Pen, state: State, afraid: bool) -> None:
    hero, tick = state.hero, state.tick
    frame, y = pose_of(pen, hero, state.gun, tick, state.room.won_at, afraid)
    draw_figure(pen, hero.x, y, hero.facing, frame, hat_of(state), glow_of(state.gun, tick))


def pose_of(
    pen: Pen, hero: Hero, gun: Gun, tick: int, won_at: int, afraid: bool
) -> tuple[int, int]:
    """A frame and a y."""
    if hero.x != centre_of(hero.goal):
        return RUN + tick // 4 % 4, FLOOR
    if tick - gun.fired_at < 6:
        return RECOIL, FLOOR
    if won_at >= 0 and tick - won_at < _CHEER_TICKS:
        return cheering(tick - won_at)
    return COWER + tick // 6 % 2 if afraid else idling(pen.clock), FLOOR


def glow_of(gun: Gun, tick: int) -> int:
    """The gun's frame: cool, warm or jammed."""
    return 2 if tick < gun.jammed_until else 1 if gun.cool_at - tick > HEAT_LIMIT * 2 // 3 else 0


def draw_remains(pen: Pen, hero: Hero, hat: int) -> None:
    """A pancake, a hat that floats down to it, and a soul that does not."""
    x, ticks = hero.x, pen.after
    pen.sprite("pancake", x, FLOOR + 1, 0, hero.facing < 0)
    fall = max(0, 30 - ticks // 2)
    sway = abs(ticks // 3 % 8 - 4) - 2 if fall else 0
    if ticks > 16:  # by when the ceiling has lifted
        pen.sprite("hat", x + 9 * hero.facing + sway, FLOOR - 3 - fall, hat)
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
