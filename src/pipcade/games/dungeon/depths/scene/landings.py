"""Where the hero stops: the armoury, the shop, the campfire and NAN's parlour."""

from pipcade.engine import Pen, lerp, sin

from ...levels import FLOOR, HEIGHT, WIDTH
from ...lines import GLAD
from ...rules import GO_ON
from ...scene.figure import cheering, idling
from ...scene.hall import draw_beam, draw_frame, draw_loft
from ...scene.room import fade
from ...state import Choice
from ..floors import REST, RESTING_TICKS, SHOP, TOP
from ..gear import LEAVE
from ..landings import LINE_TICKS, price_of
from ..lines import CARDS, CURSE_WORDS, FINALE
from ..state import ARMING, Kit, State
from .caves import draw_cave
from .figure import draw_armed


def draw_landing(state: State, pen: Pen) -> None:
    choice, floor, ticks = state.choice, state.room.floor, state.tick - state.since
    spacing = 34 if state.phase == SHOP else 60
    first = 128 if state.phase == SHOP else 150 - 30 * len(choice.cards) if choice else 0
    lit = first + spacing * choice.selected if choice else 132
    draw_cave(pen, state.room.number, lit)
    pen.shade("ink", 50, (lit if state.phase != SHOP else 130, FLOOR - 24, 84))
    pen.foreground()
    ceiling = lerp(110, TOP, ticks - 20, RESTING_TICKS - 60) if state.phase == REST else TOP
    draw_loft(pen, ceiling, ceiling > TOP)
    draw_beam(pen, floor, ceiling)
    draw_frame(pen, floor)
    x = lit - 26
    if not choice:
        pen.glow(lit, FLOOR - 10, 44 + pen.clock // 8 % 2 * (not pen.calm), "flame", 26)
        pen.sprite("camp", 150, FLOOR)
        pen.tile("fire", lit - 12, FLOOR - 30, 24, 26, 0, 0, pen.clock // 6)
        pen.sprite("pal", 74, FLOOR - 14, 2 * GLAD)
    elif state.phase == SHOP:
        x = 40
        pen.tile("awning", 12, TOP, WIDTH - 24, 22)
        pen.sprite("pal", 88, FLOOR - 29 + _bob(pen), 2 * state.talk.face)
        pen.sprite("fez", 80, FLOOR - 38 + _bob(pen))
        pen.tile("counter", 66, FLOOR - 16, 156, 16)
        for place, card in enumerate(choice.cards[:-1]):
            at = first + spacing * place
            pen.sprite(card, at, FLOOR - 25 - 3 * (at == lit))
            price = price_of(state, card)
            pen.text(str(price), at, FLOOR - 8, "gold" if price <= state.kit.purse else "red")
    else:
        pen.rect(lit - 12, TOP, 24, FLOOR - TOP - 18, "cyan", 18)
        for place, card in enumerate(choice.cards):
            at = first + spacing * place
            pen.sprite("plinth", at, FLOOR)
            pen.sprite(card, at, FLOOR - 29 - (_bob(pen) + 3 if at == lit else 0))
    kit = Kit(choice.cards[choice.selected]) if choice and state.phase == ARMING else state.kit
    draw_armed(pen, kit, x, FLOOR, 1, idling(pen.clock))
    _draw_icons(pen, state.kit.upgrades, HEIGHT - 10)
    fade(pen, state.phase, state.since, state.tick)
    if choice:
        _offer(pen, state, choice)


def draw_parlour(state: State, pen: Pen) -> None:
    line, ticks = divmod(state.tick - state.since, LINE_TICKS)
    if line >= len(FINALE):
        line, ticks = len(FINALE) - 1, 2 * LINE_TICKS
    nan, face, words = FINALE[line]
    frame = 2 * face + (ticks < 2 * len(words) and ticks // 6 % 2)
    clock, parted = 0 if pen.calm else pen.clock, line == len(FINALE) - 1
    pen.sprite("parlour", 0, 0)
    pen.sprite("parlour", WIDTH, 0, flip=True)
    pen.row("pal", (35, 205), 103, 2 * GLAD)
    pen.sprite("monitor", 120, 104)
    pen.sprite("pal-lamps", 120, 102, frame if nan else 2 * GLAD * parted, tint="pink")
    for flip in (False, True):
        pen.sprite("nan", 120, 0, 0, flip)
        pen.sprite("needle", 120, 166 + (clock // 12 + flip) % 2 * 2, 0, flip)
    pen.tile("knitting", 109, 178, 22, 40, 0, clock // 24)
    pen.glow(120, 100, 64, "plum", 20)
    pen.foreground()
    ceiling = lerp(30, -2, ticks, 120) if parted else 30
    draw_beam(pen, 2, ceiling)
    pose, y = cheering(pen.clock) if parted else (idling(pen.clock), FLOOR)
    draw_armed(pen, state.kit, 66, y, 1, pose)
    pen.sprite("pal", 176, FLOOR - 22 + _bob(pen), 2 * GLAD if nan else frame)
    if parted:
        pen.tile("motes", 0, 0, WIDTH, FLOOR, 0, -clock // 2, 3)
    pen.say(words, "nan-face" if nan else "pal", frame, min(len(words), ticks // 2))
    fade(pen, state.phase, state.since, state.tick)
    if state.choice:
        _offer(pen, state, state.choice)


def draw_record(state: State, pen: Pen) -> None:
    """The route and the build, above and below the end screen's panel."""
    kit = state.kit
    if pen.after > 24 and kit.route:
        pen.rect(0, 0, WIDTH, 36, "ink", 85)
        pen.text("ROUTE", 22, 7, "ash")
        for place, prize in enumerate(kit.route):
            pen.sprite("step-" + prize, 50 + place % 8 * 24, 7 + place // 8 * 11)
        pen.rect(0, HEIGHT - 20, WIDTH, 20, "ink", 85)
        _draw_icons(pen, (kit.gun,) + kit.upgrades, HEIGHT - 10)


def _draw_icons(pen: Pen, names: tuple[str, ...], y: int) -> None:
    spacing = min(19, (WIDTH - 16) // max(1, len(names)))
    for place, name in enumerate(names):
        pen.sprite(name, WIDTH // 2 + (2 * place + 1 - len(names)) * spacing // 2, y)


def _offer(pen: Pen, state: State, choice: Choice) -> None:
    cards = []
    for card in choice.cards:
        if card == GO_ON:
            name, detail = "Descend again", "A new curse: " + CURSE_WORDS[state.kit.descent]
            detail += ". Your win is safe"
        else:
            name, detail, _ = CARDS[card]
        if state.phase == SHOP and card != LEAVE:
            detail = f"{price_of(state, card)} relics. {detail}"
        cards.append((card, name, detail))
    titles = {ARMING: "Take a gun", SHOP: "PAL's shop", "ending": "The bottom!"}
    pen.choice(titles.get(state.phase, "Take one"), tuple(cards), choice.selected)


def _bob(pen: Pen) -> int:
    return 0 if pen.calm else sin(pen.clock * 40) >> 11
