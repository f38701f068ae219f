"""Draws a state."""

from pipcade.engine import UP, Effects, Pen

from .levels import FLOOR, WIDTH
from .state import State, can_leave, ceiling_at, centre_of, heat_of


def draw(state: State, pen: Pen) -> None:
    room = state.room
    y = ceiling_at(room.plan, state.clock)
    pen.rect(0, 0, WIDTH, FLOOR, "night")
    pen.rect(0, 0, WIDTH, y, "slate")
    pen.rect(0, FLOOR, WIDTH, 30, "bark")
    pen.foreground()
    pen.rect(centre_of(room.door) - 12, y - 12, 24 * room.plan.path, 12, "cyan")
    for block in room.blocks:
        pen.rect(centre_of(block.column) - 11, y + block.row * 20, 22, 19, "ochre")
        pen.text(block.kind[0] + str(block.hits), centre_of(block.column), y + block.row * 20 + 9)
    for faller in room.fallers:
        pen.rect(centre_of(faller.column) - 11, faller.bottom(state.tick) - 20, 22, 19, "ash")
    for bolt in state.bolts:
        pen.glow(bolt.x, bolt.tip(state.tick), 20, "cyan")
    pen.sprite("face", state.hero.x - 12, FLOOR - 24)
    pen.stat("Room", room.number)
    pen.stat("Score", state.score)
    pen.meter("Heat", heat_of(state), 240, "flame")
    pen.stat("Wins", pen.total("wins"), corner=True)
    pen.say("Blast the blocks in front of the door." if not room.won else "You win!", "face")
    if can_leave(state):
        pen.prompt(UP)
    if state.choice:
        cards = tuple(("face", name, "Details to come") for name in state.choice.cards)
        pen.choice("Choose", cards, state.choice.selected)


def react(before: State, after: State, fx: Effects) -> None:
    for event in after.events:
        if event.kind == "win":
            fx.count("wins")
        elif event.kind == "break":
            fx.burst(event.x, event.y, ("sand", "ochre"))


def intro(tick: int, pen: Pen, fx: Effects) -> bool:
    pen.say("The year is 3020.", "face", typed=tick // 2)
    return tick < 120
