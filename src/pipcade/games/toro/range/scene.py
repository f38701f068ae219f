"""What the range adds to the open country's scene: the flag, the corrals and the HUD."""

from pipcade.engine import Effects, Pen

from ..country.calves import LONGEST
from ..country.rows import y_at
from ..country.scene import EYE, HORIZON, frame, reactions
from ..country.state import State
from ..grid import WIDTH
from .rules import worth

_NEWS = "charge the pens, and lead the calves to a corral"
_NEWS_TICKS = 240


def draw(state: State, pen: Pen) -> None:
    frame.draw(state, pen)
    y = y_at(pen.best)
    if pen.best and HORIZON - EYE - 10 < y - state.camera // 16 < EYE:
        pen.line((0, y + 12, WIDTH, y + 12), "gold", 1, 3)
        pen.sprite("best flag", WIDTH - 34, y, 0 if pen.calm else pen.clock // 12)
    pen.shift(0, 0)
    if pen.screen in ("countdown", "playing") and state.tick < _NEWS_TICKS:
        pen.steady(frame.caption, _NEWS)
    pen.steady(_hud, state.score, state.furthest, len(state.line))
    frame.charge_meter(state, pen)


def react(before: State, after: State, fx: Effects) -> None:
    if before.tick == 0:
        fx.announce(_NEWS)
    reactions.react(before, after, fx)
    banked = after.saved - before.saved
    for event, x, y in after.events:
        if event == "corral":
            fx.flash("cream")
            fx.sound("golden" if banked else "trough")
        if event == "corral" and banked:
            reactions.words(fx, f"{banked} SAFE +{worth(banked)}", x, y)
            fx.announce(f"Corral: {banked} safe.")
            fx.burst(x, y - 20, reactions.CONFETTI, 14 * banked, speed=120, life=60, width=120)
            for calf in range(banked):
                fx.animate("calf side", 110 - 9 * calf, y + 4, 24, dx=-150, flip=True)


def _hud(pen: Pen, score: int, distance: int, calves: int) -> None:
    pen.stat("Score", score)
    pen.stat("Rows", distance)
    icons = ("calf here",) * calves + ("calf away",) * (calves == 0)
    pen.icons("Calves", icons, f"{calves} of {LONGEST}")
