"""The temple's hero, with a gun that wears its upgrades, and the bolts that it fires."""

from pipcade.engine import Pen, sin

from ...levels import GUN_REACH, HELMET, MUZZLE, PIERCE
from ...scene.figure import SINK, draw_figure, glow_of, pose_of
from .. import gear
from ..gun import charge_of
from ..state import Kit, State

# An upgrade that colours the bolts. A bolt takes each of the hero's in turn.
_TINTS = (
    (gear.FROST, "sky"),
    (gear.EMBER, "flame"),
    (gear.ARC, "gold"),
    (PIERCE, "orchid"),
    (gear.SPLIT, "lime"),
    (gear.RUBY, "red"),
)


def draw_hero(pen: Pen, state: State, afraid: bool) -> None:
    hero, tick, kit = state.hero, state.tick, state.kit
    frame, y = pose_of(pen, hero, state.gun, tick, state.room.won_at, afraid)
    glow, spent = glow_of(state.gun, tick), state.room.hurt_at > 0
    draw_armed(pen, kit, hero.x, y, hero.facing, frame, glow, spent)
    if state.barrel.charging_at:
        hits = charge_of(gear.MODELS[kit.gun], state.barrel, tick)
        pen.glow(hero.gun_x, MUZZLE - 5, 6 + 3 * hits, "cyan", 40)
        pen.disc(hero.gun_x, MUZZLE - 5, (hits + 2) // 2 + tick // 3 % 2, "cyan")
        pen.disc(hero.gun_x, MUZZLE - 5, hits // 2, "white")
        pen.hum("charge", 160 + 6 * (tick - state.barrel.charging_at), 60)


def draw_armed(
    pen: Pen, kit: Kit, x: int, y: int, facing: int, frame: int, glow: int = 0, spent: bool = False
) -> None:
    """A hard hat that is `spent` is off until the next room."""
    draw_figure(pen, x, y, facing, frame, HELMET in kit.upgrades and not spent, -1)
    pen.shift(x + GUN_REACH * facing, y - 28 + 2 * SINK[frame])
    pen.steady(_draw_gun, kit.gun, kit.upgrades, glow, facing < 0)
    pen.shift(0, 0)
    if gear.DRONE in kit.upgrades:
        bob = 0 if pen.calm else sin(pen.clock * 60) >> 11
        pen.sprite("little-pal", x - 9 * facing, y - 38 + bob, pen.clock // 4)


def _draw_gun(pen: Pen, gun: str, upgrades: tuple[str, ...], glow: int, flip: bool) -> None:
    pen.sprite("gun" if gun == gear.QUICK else "held-" + gun, 0, 0, glow, flip)
    for name in upgrades:
        pen.sprite("fitting", 0, 0, gear.UPGRADES.index(name), flip)


def draw_bolts(pen: Pen, state: State) -> None:
    tints = [tint for name, tint in _TINTS if name in state.kit.upgrades] or ["cyan"]
    for bolt in state.bolts:
        y, tint = bolt.tip(state.tick), tints[bolt.since % 7 % len(tints)]
        size = 0 if bolt.count < 0 and bolt.hits < 3 else 1 if bolt.hits < 3 else 2
        pen.glow(bolt.x, y, 12 + 8 * size, tint, 45)
        pen.sprite("shot", bolt.x, y, 2 * size, tint=tint)
        pen.sprite("shot", bolt.x, y, 2 * size + 1)
