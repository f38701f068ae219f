"""The two places where the hero stops to choose: the armoury and the open air."""

from pipcade.engine import Pen, lerp, noise, sin

from ..levels import BOOTS, COOLANT, FLOOR, HEIGHT, HELMET, LENS, PIERCE, TUNER, WIDTH
from ..rules import GO_HOME, GO_ON
from ..state import Choice, State
from .figure import cheering, draw_figure, hat_of, idling
from .hall import draw_back, draw_beam, draw_frame, draw_loft, hall_of

_CARDS = {
    PIERCE: ("Drill bolts", "Bolts hit the block behind too"),
    COOLANT: ("Coolant", "Shots make 20% less heat"),
    BOOTS: ("Rocket boots", "Walk faster. Spare time scores triple"),
    HELMET: ("Hard hat", "Headbutt loose blocks for relics"),
    TUNER: ("Tuning fork", "Shields stay open half a second longer"),
    LENS: ("Dealer's lens", "Relics are worth 40% more"),
    GO_HOME: ("Fly home", "End the run as a hero"),
    GO_ON: ("Go deeper", "Endless rooms. Your win is safe"),
}
_MOST_RELICS_SHOWN = 21
_DAZZLE_TICKS = 40


def draw_armoury(state: State, choice: Choice, pen: Pen) -> None:
    hall, lit = hall_of(state.room.number + 1), 60 + 60 * choice.selected
    draw_back(pen, hall, (lit, FLOOR - 30, 44), lit, False)
    draw_loft(pen, 44, False)
    pen.foreground()
    draw_beam(pen, hall, 44)
    pen.rect(lit - 12, 44, 24, FLOOR - 62, "cyan", 18)
    for place, card in enumerate(choice.cards):
        x = 60 + 60 * place
        pen.sprite("plinth", x, FLOOR)
        pen.sprite(card, x, FLOOR - 29 - (_bob(pen, 2) + 3 if x == lit else 0))
    draw_figure(pen, lit - 26, FLOOR, 1, idling(pen.clock), hat_of(state))
    draw_frame(pen, hall)
    _offer(pen, "Take one", choice)


def draw_daylight(state: State, pen: Pen) -> None:
    drift = 0 if pen.calm else pen.clock
    pen.sprite("outside", 0, 0)
    pen.sprite("outside", WIDTH, 0, flip=True)
    pen.sprite("planet", 173, 16)
    pen.tile("clouds", 0, 44, WIDTH, 40, drift // 12)
    pen.glow(120, 134, 62, "amber", 14)
    for bird in range(4):
        x = (drift // 3 + bird * 13) % (WIDTH + 60) - 30
        pen.sprite("bird", x, 98 + noise(bird) % 16, drift // 12 + bird)
    pen.foreground()
    _draw_hoard(pen, min(state.tally.relics, _MOST_RELICS_SHOWN))
    frame, y = cheering(pen.clock)
    ticks = state.tick - state.since
    ship = lerp(-10, 34, ticks - 50, 70) + _bob(pen, 2)
    if state.outcome:
        y = max(FLOOR - pen.after * pen.after // 6, ship + 36)
        pen.rect(108, ship, 24, FLOOR - ship, "cyan", 35)
    draw_figure(pen, 120, y, 1, frame, hat_of(state))
    pen.sprite("ship", 120, ship)
    if state.choice:
        _offer(pen, "Daylight!", state.choice)
    elif ticks < _DAZZLE_TICKS:
        pen.rect(0, 0, WIDTH, HEIGHT, "white", lerp(100, 0, ticks, _DAZZLE_TICKS))


def _draw_hoard(pen: Pen, relics: int) -> None:
    """A pyramid of what was banked."""
    base = 1
    while base * (base + 1) // 2 < relics:
        base += 1
    row = place = 0
    for relic in range(relics):
        pen.sprite("relic", 172 + 10 * place + 5 * (row - base), FLOOR - 6 - 8 * row, relic)
        row, place = (row + 1, 0) if place + 1 == base - row else (row, place + 1)


def _offer(pen: Pen, title: str, choice: Choice) -> None:
    cards = tuple((card, _CARDS[card][0], _CARDS[card][1]) for card in choice.cards)
    pen.choice(title, cards, choice.selected)


def _bob(pen: Pen, pixels: int) -> int:
    return 0 if pen.calm else sin(pen.clock * 40) * pixels >> 12
