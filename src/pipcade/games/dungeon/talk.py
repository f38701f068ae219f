"""Decides what the A.I. says. It is part of the rules, so a replay hears the same jokes."""

from dataclasses import replace

from pipcade.engine import Dice

from .levels import LAST_ROOM
from .lines import ANNOUNCEMENTS, REMARKS
from .state import Event, State, Talk, column_at

_TOPICS = ANNOUNCEMENTS + REMARKS
_PLACES = {topic[0]: place for place, topic in enumerate(_TOPICS)}

# When one tick brings several, the remark is about the first of these.
_WORTH_A_REMARK = (
    "clang",
    "relic",
    "loosen",
    "fuse",
    "jam",
    "bounce",
    "soak",
    "break",
    "chip",
    "miss",
)
_BURST_TICKS = 24  # more of the same within this long is one piece of news
_GLANCE_TICKS, _TICKS_A_LETTER = 60, 2


def words_of(talk: Talk) -> str:
    return _TOPICS[_PLACES[talk.topic]][2][talk.line]


def face_of(talk: Talk) -> int:
    return _TOPICS[_PLACES[talk.topic]][1]


def comment(state: State) -> State:
    """The state with the A.I.'s answer to this tick's events."""
    talk, kinds = state.talk, [event.kind for event in state.events]
    # What ends a room or a run cuts in, because it makes whatever was being said untrue.
    topic = _headline(state, kinds)
    if not topic:
        due = [news for news in ("almost", "hurry") if news in kinds or news == talk.waiting]
        topic = due[0] if due else _remark(state, kinds) or talk.waiting
        if state.tick < talk.firm_until:
            changed = topic != talk.waiting
            return replace(state, talk=replace(talk, waiting=topic)) if changed else state
        # The hits that follow a jam or a fuse at once would bury the better story.
        fresh = state.tick - talk.since < _BURST_TICKS and not due
        if not topic or (fresh and talk.topic in (topic, "jam", "fuse") and topic != "relic"):
            return state
    return replace(state, talk=_say(state, topic))


def _headline(state: State, kinds: list[str]) -> str:
    if "death" in kinds:
        return state.death
    if "win" in kinds:
        return "win" if state.clock > 1 else "lucky"
    if "enter" in kinds:
        return "start" if state.room.number <= LAST_ROOM else "deep"
    for kind in ("upgrading", "daylight", "home"):
        if kind in kinds:
            return kind
    return ""


def _remark(state: State, kinds: list[str]) -> str:
    for kind in _WORTH_A_REMARK:
        if kind in kinds:
            return _place(state, state.events[kinds.index(kind)])
    return ""


def _place(state: State, event: Event) -> str:
    """A hit outside the path is either digging for a relic or a waste of time."""
    column = column_at(event.x)
    if event.kind not in ("chip", "break") or state.room.in_path(column):
        return event.kind
    digging = any(block.relic and block.column == column for block in state.room.blocks)
    return "dig" if digging else "aside"


def _say(state: State, topic: str) -> Talk:
    """Deal the topic's next line. The deck is shuffled again only when it is used up."""
    place = _PLACES[topic]
    lines = _TOPICS[place][2]
    told = list(state.talk.told or [0] * len(_TOPICS))
    deck, card = divmod(told[place], len(lines))
    told[place] += 1
    if topic == "start":
        line = state.room.number - 1
    elif topic == "win":
        line = card  # in order, as the first explains the way out
    else:
        line = Dice(state.seed, place, deck).shuffled(range(len(lines)))[card]
    firm = _GLANCE_TICKS + _TICKS_A_LETTER * len(lines[line]) if place < len(ANNOUNCEMENTS) else 0
    return Talk(topic, line, state.tick, state.tick + firm, "", tuple(told))
