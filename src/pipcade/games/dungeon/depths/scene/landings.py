"""Where the hero stops: the armoury, the shop, the campfire, NAN's parlour and the end."""

from pipcade.engine import UP, Pen, lerp, sin

from ...levels import FLOOR, HEIGHT, WIDTH
from ...lines import GLAD
from ...rules import GO_ON
from ...scene.figure import COWER, cheering, idling
from ...scene.hall import draw_beam, draw_loft
from ...scene.room import fade
from ...state import Choice
from ..floors import FLOORS, RESTING_TICKS, ROOMS_A_FLOOR, SHOP, TOP
from ..landings import LINE_TICKS, price_of
from ..lines import CARDS, CURSE_WORDS, FINALE
from ..state import ARMING, ENDING, Kit, State
from .caves import draw_cave
from .figure import draw_armed
from .room import draw_surround

_RECORD_AFTER = 70  # the pancake has its moment first


def draw_landing(state: State, pen: Pen) -> None:
    choice, floor, ticks = state.choice, state.room.floor, state.tick - state.since
    ceiling = TOP if choice else lerp(110, TOP, ticks - 20, RESTING_TICKS - 60)
    if state.phase == SHOP:
        _draw_stall(pen, state.tick - state.talk.since)
    else:
        draw_cave(pen, state.room.number, WIDTH // 2)
        pen.shade("ink", 40, (WIDTH // 2, FLOOR - 24, 110))
    pen.foreground()
    draw_loft(pen, ceiling, ceiling > TOP)
    draw_beam(pen, floor, ceiling)
    draw_surround(pen, floor, state.roof.notch)
    x, kit = 106, state.kit
    if not choice:
        _draw_camp(pen)
    elif state.phase == SHOP or pen.screen == "title":
        x = _draw_wares(pen, state, choice) - 26
    else:
        # The hero stands under the selected card, and tries it on.
        x, card = WIDTH // 2 + 76 * (choice.selected - 1), choice.cards[choice.selected]
        kit = Kit(card) if state.phase == ARMING else Kit(kit.gun, kit.upgrades + (card,))
        pen.glow(x, FLOOR - 16, 34, "cyan", 35)
    draw_armed(pen, kit, x, FLOOR, 1, idling(pen.clock))
    if kit.upgrades:
        _draw_build(pen, kit, HEIGHT - 11)
    fade(pen, state.phase, state.since, state.tick)
    if choice and state.phase == SHOP:
        _pitch(pen, state, choice.cards[choice.selected])
    elif choice:
        if state.phase == ARMING:
            _tell_curses(pen, state.kit)
        _offer(pen, state, choice)


def _draw_wares(pen: Pen, state: State, choice: Choice) -> int:
    """Returns the x of the one that is selected."""
    first = 154 - 24 * len(choice.cards)
    lit = first + 48 * choice.selected
    pen.glow(lit, FLOOR - 30, 26, "cyan", 30)
    for place, card in enumerate(choice.cards):
        x = first + 48 * place
        pen.sprite("plinth", x, FLOOR)
        pen.sprite(card, x, FLOOR - 29 - (_bob(pen) + 3 if x == lit else 0))
        if state.phase == SHOP:
            price = price_of(state, card)
            colour = "gold" if price <= state.kit.purse else "ash"
            pen.text(f"{price} RELICS" if price else "LEAVE", x, FLOOR - 50, colour)
    return lit


def _draw_camp(pen: Pen) -> None:
    pen.glow(132, FLOOR - 10, 44, "flame", 26)
    pen.sprite("camp", 150, FLOOR)
    pen.tile("fire", 120, FLOOR - 30, 24, 26, 0, 0, pen.clock // 6)
    pen.sprite("pal", 74, FLOOR - 14, 2 * GLAD)


def _draw_stall(pen: Pen, since_word: int) -> None:
    pen.tile("drape", 0, 0, WIDTH, FLOOR)
    pen.tile("counter", 0, FLOOR - 60, WIDTH, 60)
    for shelf in range(3):
        y = 92 + 24 * shelf
        pen.tile("counter", 0, y, WIDTH, 4)
        pen.row("relic", (19, 32, 45, 195, 208, 221), y - 5, shelf)
    pen.shade("ink", 45, (120, 110, 120))
    pen.sprite("monitor", 120, 112)
    pen.sprite("pal-lamps", 120, 107, 2 * GLAD + min(since_word, 48) // 6 % 2, tint="gold")
    pen.glow(120, 107, 58, "clay", 24)
    pen.tile("awning", 0, TOP, WIDTH, 22)
    pen.sprite("fez", 84, 70)


def _pitch(pen: Pen, state: State, card: str) -> None:
    """Four cards would hide the shop, so PAL reads out the one that the hero stands at."""
    (name, detail, _), price, talk = CARDS[card], price_of(state, card), state.talk
    deal = f", {price} relics" if price else ""
    words = f"{name}{deal}. {detail}.\n{talk.remark or talk.news}"
    pen.say(words, "pal", 2 * talk.face)
    pen.prompt(UP)


def _tell_curses(pen: Pen, kit: Kit) -> None:
    words = f"Descent {kit.descent + 1}: " + (", ".join(CURSE_WORDS[: kit.descent]) or "no curse")
    if pen.total("descents") and not kit.beaten:
        pen.say(words + ". Hold {up} for a harder one.", "pal")
    elif kit.descent:
        pen.say(words + ".", "pal")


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
    pen.rect(108, 141, 24, 7, "plum")
    pen.text("NAN", 120, 144, "pink")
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
    """The run in cross-section: its doors appear one by one, up to where it ended."""
    kit, after = state.kit, pen.after - _RECORD_AFTER
    if after < 0:
        return
    pen.rect(0, 0, WIDTH, HEIGHT, "ink", min(92, 6 * after))
    first = (state.room.number - len(kit.route)) // ROOMS_A_FLOOR * ROOMS_A_FLOOR
    reached = len(kit.route) if pen.calm else min(len(kit.route), after // 4)
    for floor, name in enumerate(FLOORS):
        y = 88 + 50 * floor
        pen.tile("floor", 0, y, WIDTH, 11, 0, 0, floor)
        pen.text(name.upper(), WIDTH // 2, y + 5, "white")
        for place in range(ROOMS_A_FLOOR):
            x, door = 22 + 28 * place, floor * ROOMS_A_FLOOR + place - first
            taken, guarded = 0 <= door < reached, place == ROOMS_A_FLOOR - 1
            if door == reached:
                pen.glow(x, y - 11, 20, "red", 50)
                draw_armed(pen, kit, x, y, 1, COWER + after // 8 % 2)
                continue
            pen.sprite("plaque", x, y - 11, alpha=100 if taken else 20)
            if taken or guarded:
                icon = GO_ON if guarded else kit.route[door]
                pen.sprite(icon, x, y - 11, alpha=100 if taken else 40)
    _draw_build(pen, kit, FLOOR)


def _draw_build(pen: Pen, kit: Kit, y: int) -> None:
    names = (kit.gun,) + kit.upgrades
    spacing = min(20, (WIDTH - 8) // len(names))
    left = (WIDTH - spacing * len(names)) // 2
    pen.rect(left - 2, y - 10, WIDTH - 2 * left + 4, 20, "ink", 75)
    for place, name in enumerate(names):
        pen.sprite(name, left + spacing // 2 + place * spacing, y)


def _offer(pen: Pen, state: State, choice: Choice) -> None:
    cards = []
    for card in choice.cards:
        if card == GO_ON:
            name, detail = "Descend again", "A new curse: " + CURSE_WORDS[state.kit.descent]
            detail += ". Your win is safe"
        else:
            name, detail, _ = CARDS[card]
        cards.append((card, name, detail))
    titles = {ARMING: "Take a gun", ENDING: "Well, dear?"}
    pen.choice(titles.get(state.phase, "Take one"), tuple(cards), choice.selected)


def _bob(pen: Pen) -> int:
    return 0 if pen.calm else sin(pen.clock * 40) >> 11
