"""One frame: the place where the hero is, the words around the board, and the music."""

from pipcade.engine import UP, Effects, Pen

from ... import scene as temple
from ...levels import FLOOR, WARNING
from ...state import LEAVING, PLAYING
from ..ending import room_label
from ..floors import NOTCHES
from ..lines import INTRO
from ..state import ENDING, WAKING, State, door_above
from ..talk import words_of
from .figure import draw_hero
from .landings import draw_landing, draw_parlour, draw_record
from .room import draw_room

_TUNES = ("roots", "vault", "forge")


def draw(state: State, pen: Pen) -> None:
    room, playing = state.room, state.phase == PLAYING
    talk, since = state.talk, state.tick - state.talk.since
    talking = since < len(talk.remark or talk.news) and not state.outcome and since // 6 % 2
    pen.say(words_of(state), "pal", 2 * talk.face + talking)
    if state.phase == ENDING:
        draw_parlour(state, pen)
    elif playing or state.phase in (LEAVING, WAKING):
        draw_room(state, pen)
    else:
        draw_landing(state, pen)

    left, last = state.roof.drop_at - state.tick, state.roof.notch == NOTCHES - 1
    pen.stat("Room", room_label(state))
    pen.stat("Score", state.score)
    pen.stat("Relics", f"{state.kit.purse}+{room.bag}" if playing and room.bag else state.kit.purse)
    pen.stat("Doom in" if last else "Drop in", max(0, left + 59) // 60 if playing else "-")
    pen.stat("Wins", pen.total("wins"), corner=True)
    if state.outcome:
        draw_record(state, pen)
        return
    if door_above(state):
        pen.prompt(UP)
        pen.text("EXIT", state.hero.x, FLOOR - 42, "lime")
    if state.phase == ENDING:
        pen.music("lullaby")
    elif room.guarded and (playing or state.phase == WAKING) and room.won_at < 0:
        pen.music("guardian", 3 if last else room.stage, room.floor)
    else:
        energy = 3 if last else 2 if state.roof.notch > 2 or left <= WARNING else 1
        pen.music(_TUNES[room.floor], energy if playing or state.phase == LEAVING else 0)


def ghost(state: State, rival: State, pen: Pen) -> None:
    """The rival in person while you share a room, and otherwise a note of where they are."""
    if state.phase != PLAYING:
        return
    if rival.room.number != state.room.number:
        pen.text("RIVAL: ROOM " + room_label(rival), 56, FLOOR - 50, "ice")
    elif rival.death:
        pen.sprite("soul", rival.hero.x, FLOOR - 8)
    elif rival.phase == PLAYING:
        draw_hero(pen, rival, False)


def intro(tick: int, pen: Pen, fx: Effects) -> bool:
    return temple.intro(tick, pen, fx, INTRO)
