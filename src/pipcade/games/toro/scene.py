"""What the player sees."""

from pipcade.engine import Pen, seconds

from . import rules
from .board import FENCE_Y, HEIGHT, WIDTH, x_of, y_of
from .levels import FULL_METER
from .traffic import places


def draw(state: rules.State, pen: Pen) -> None:
    pen.rect(0, 0, WIDTH, HEIGHT, "ochre")
    pen.rect(0, 0, WIDTH, FENCE_Y, "grass")
    pen.foreground()
    if pen.screen != "countdown":
        for number, row in enumerate(state.arena.rows):
            for x in places(row, state.tick):
                pen.disc(x, y_of(number + 1), 10, "bark")
        for column, at in state.arena.apples[state.eaten : state.eaten + 1]:
            pen.disc(x_of(column), y_of(at), 6, "red")
    x, y = rules.position(state.bull, state.tick)
    pen.disc(x, y, 11, "ink")
    pen.stat("Time", seconds(rules.clock(state)))
    pen.meter("Charge", state.meter, FULL_METER)
