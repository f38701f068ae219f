"""Decides what the A.I. says. It is part of the rules, so a replay hears the same jokes.

An announcement, "Almost there" and a remark each have a line of the box, so none waits for another.
"""

from dataclasses import replace

from pipcade.engine import Dice

from .levels import LAST_ROOM
from .lines import ALMOST, ANNOUNCEMENTS, REMARKS
from .state import PLAYING, State, Talk, column_at

_TOPICS = ANNOUNCEMENTS + REMARKS
_PLACES = {topic[0]: place for place, topic in enumerate(_TOPICS)}

# When one tick brings several, the remark is about the first of these.
_PRIZES = ("clang", "relic")
_WORTH_A_REMARK = _PRIZES + ("loosen", "fuse", "bounce", "soak", "break", "chip", "miss")
GLANCE_TICKS, TICKS_A_LETTER = 60, 3


def words_of(state: State) -> str:
    almost = state.phase == PLAYING and not state.death and state.room.blocks_in_path() == 1
    lines = (state.talk.news, ALMOST if almost else "", state.talk.remark)
    return "\n".join(line for line in lines if line)


def comment(state: State) -> State:
    """The state with the A.I.'s answer to this tick's events."""
    talk, kinds = state.talk, [event.kind for event in state.events]
    # What ends a room or a run cuts in, because it makes whatever was being said untrue.
    news, remark = _headline(state, kinds), "" if state.death else _remark(state, kinds)
    read = state.tick >= talk.read_at
    if "hurry" in kinds and not news:
        if read:
            news = "hurry"
        else:
            remark = remark or "hurry"
    if news:
        talk, words = _deal(state, talk, news)
        read_at = state.tick + GLANCE_TICKS + TICKS_A_LETTER * len(words)
        kept = talk.remark if news in ("hurry", "win") else ""  # the room is still the same
        talk = replace(talk, news=words, read_at=read_at, remark=kept)
    if remark:
        talk, words = _deal(state, talk, remark)
        talk = replace(talk, news=talk.news if news or not read else "", remark=words)
    return replace(state, talk=talk) if news or remark else state


def _headline(state: State, kinds: list[str]) -> str:
    deep = state.room.number > LAST_ROOM
    if "death" in kinds:
        return "buried" if deep else state.death
    if "win" in kinds:
        return "win" if state.clock > 1 else "lucky"
    if "enter" in kinds:
        return "deep" if deep else "start"
    for kind in ("upgrading", "daylight", "home"):
        if kind in kinds:
            return kind
    return ""


def _remark(state: State, kinds: list[str]) -> str:
    for kind in _WORTH_A_REMARK:
        # What a blast chips and breaks would bury the remark on the shot that lit it.
        if kind in kinds and (kind in _PRIZES or "blast" not in kinds[: kinds.index(kind)]):
            if kind in _PRIZES or kind == "loosen":
                return kind
            if state.tick < state.gun.jammed_until and not state.bolts:
                return "jam"  # as the shot that jammed the gun lands, so that nothing follows it
            column = column_at(state.events[kinds.index(kind)].x)
            if kind not in ("chip", "break") or state.room.in_path(column):
                return kind
            digging = any(block.relic and block.column == column for block in state.room.blocks)
            return "dig" if digging else "aside"
    return ""


def _deal(state: State, talk: Talk, topic: str) -> tuple[Talk, str]:
    """The topic's next line. Its deck is shuffled once a run, so a repeat is a whole deck away."""
    place = _PLACES[topic]
    _, face, lines = _TOPICS[place]
    told = list(talk.told or [0] * len(_TOPICS))
    card = state.room.number - 1 if topic == "start" else told[place] % len(lines)
    told[place] += 1
    if topic not in ("start", "win"):  # the first win explains the way out
        card = Dice(state.seed, place).shuffled(range(len(lines)))[card]
    return replace(talk, face=face, since=state.tick, told=tuple(told)), lines[card]
