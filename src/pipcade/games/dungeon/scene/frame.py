"""One frame: the place where the hero is, the words around the board, and the music."""

from pipcade.engine import UP, Pen

from ..levels import FLOOR, WARNING
from ..rules import relic_worth
from ..state import (
    DAYLIGHT,
    PLAYING,
    State,
    can_leave,
    countdown,
    next_drop_is_low,
    until_drop,
)
from ..talk import words_of
from .figure import draw_hero
from .hall import hall_of
from .landings import draw_armoury, draw_daylight
from .room import draw_room

_KEYS = (0, -2, 1)  # semitones from the tune's own key, for each hall


def draw(state: State, pen: Pen) -> None:
    if state.phase == DAYLIGHT:
        draw_daylight(state, pen)
    elif state.choice:
        draw_armoury(state, state.choice, pen)
    else:
        draw_room(state, pen)
    if can_leave(state) and not state.outcome:
        pen.prompt(UP)
        pen.text("EXIT", state.hero.x, FLOOR - 40, "lime")
    _write(state, pen)
    if not state.outcome:
        _play_music(state, pen)


def ghost(state: State, rival: State, pen: Pen) -> None:
    """The rival in person while you share a room, and otherwise a note of where they are."""
    if state.phase != PLAYING:
        return
    if rival.room.number != state.room.number:
        pen.text(f"RIVAL: ROOM {rival.room.number}", 52, FLOOR - 50, "ice")
    elif rival.death:
        pen.sprite("soul", rival.hero.x, FLOOR - 8)
    elif rival.phase == PLAYING:
        draw_hero(pen, rival, False)


def _write(state: State, pen: Pen) -> None:
    playing = state.phase == PLAYING
    pen.stat("Room", state.room.number)
    pen.stat("Score", state.score)
    pen.stat("Loot", relic_worth(state, state.room.bag) if playing else 0)
    if playing and not state.outcome:
        left, fatal = countdown(state)
        pen.stat("Doom in" if fatal else "Drop in", (left + 59) // 60)
    else:
        pen.stat("Drop in", "-")
    pen.stat("Wins", pen.total("wins"), corner=True)
    talk, since = state.talk, state.tick - state.talk.since
    talking = since < len(talk.remark or talk.news) and not state.outcome and since // 6 % 2
    pen.say(words_of(state), "pal", 2 * talk.face + talking)


def _play_music(state: State, pen: Pen) -> None:
    if state.phase == DAYLIGHT:
        pen.music("daylight")
        return
    energy = 0
    if state.phase == PLAYING:
        left = until_drop(state)
        if next_drop_is_low(state):
            energy = 3 if left <= 2 * WARNING else 2
        elif left <= WARNING or state.room.number > 2:
            energy = 1
    pen.music("doom", energy, _KEYS[hall_of(state.room.number)])
