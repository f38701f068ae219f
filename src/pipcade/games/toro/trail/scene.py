"""What a trail adds to the open country's scene: its captions, its progress and its HUD."""

from pipcade.engine import Effects, Pen

from ..country.cowboy import duelling
from ..country.scene import frame, reactions
from ..country.state import State
from ..grid import WIDTH
from . import ending
from .rules import CALVES
from .trails import TRAILS

_NEWS_TICKS = 240
_TRICKS = {
    "keg": "dodge the keg, then charge it back at him",
    "points": "charge each lever to send him a cart",
    "snag": "lure his rope to a stump, then hop off",
    "dynamite": "charge the dynamite back before it blows",
}
_BAR_LEFT, _BAR = 76, 100


def draw(state: State, pen: Pen) -> None:
    if ending.since(state) > 0:
        ending.draw(state, pen)
    else:
        frame.draw(state, pen)
        pen.shift(0, 0)
        if pen.screen != "title":
            pen.steady(_progress, min(state.furthest, state.goal) * _BAR // state.goal)
        news = _news(state) if pen.screen in ("countdown", "playing") else ""
        if news:
            pen.steady(frame.caption, news)
    pen.steady(_hud, (state.home_at or state.tick) // 60, state.par // 60, len(state.line))
    frame.charge_meter(state, pen)


def react(before: State, after: State, fx: Effects) -> None:
    if before.tick == 0:
        fx.announce(_news(after))
    if before.home_at:
        ending.react(after, fx)
        return
    reactions.react(before, after, fx)
    if duelling(after) and not duelling(before):
        fx.sound("showdown")
        fx.announce(_news(after))
    for event, x, y in after.events:
        if event == "finish" and after.home_at:
            fx.sound("cheer")
            fx.count("calves", len(after.line))
            reactions.words(fx, f"SCORE X{1 + len(after.line)}", x, y - 16)
            for side in (40, WIDTH - 40):
                fx.burst(side, y - 30, reactions.CONFETTI, 36, speed=130, life=80, spread=100)


def _news(state: State) -> str:
    if duelling(state):
        return _TRICKS[state.land.at(state.stand).kind]
    name, _, news, _ = TRAILS[state.level - 1]
    return f"{name} - {news}" if state.tick < _NEWS_TICKS else ""


def _progress(pen: Pen, done: int) -> None:
    pen.rect(_BAR_LEFT - 1, 5, _BAR + 2, 4, "ink", 70)
    pen.rect(_BAR_LEFT, 6, done, 2, "gold")
    pen.sprite("small flag", _BAR_LEFT + _BAR, 9)
    pen.sprite("small bull", _BAR_LEFT + done, 7)


def _hud(pen: Pen, time: int, par: int, calves: int) -> None:
    pen.stat("Time", time)
    pen.stat("Beat", par if time < par else "-")
    icons = ("calf here",) * calves + ("calf away",) * (CALVES - calves)
    pen.icons("Calves", icons, f"{calves} of {CALVES}")
