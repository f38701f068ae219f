"""Decides what PAL says. As in the temple, news, "Almost there" and a remark each have a line."""

from dataclasses import replace

from ..lines import ALMOST, ANNOUNCEMENTS, CALM, REMARKS
from ..state import PLAYING, Talk
from ..talk import GLANCE_TICKS, TICKS_A_LETTER
from .lines import BLOWS, CARDS, STARTS, TOPICS
from .state import State, in_the_way

_TOPICS = ANNOUNCEMENTS + REMARKS + TOPICS
_PLACES = {topic[0]: place for place, topic in enumerate(_TOPICS)}
_HEADLINES = ("arming", "upgrading", "shop", "rest", "broke", "home", "jack", "stage")
_STRIDE = 23  # a prime above any topic's length, so it visits every line before it repeats one


def words_of(state: State) -> str:
    room = state.room
    almost = (
        state.phase == PLAYING
        and not state.death
        and any(len(in_the_way(room, state.blocks, door)) == 1 for door in room.doors)
    )
    lines = (state.talk.news, ALMOST if almost else "", state.talk.remark)
    return "\n".join(line for line in lines if line)


def comment(state: State) -> State:
    """The state with PAL's answer to this tick's events."""
    talk, tick, room = state.talk, state.tick, state.room
    read, news, remark, taken = tick >= talk.read_at, "", "", ""
    for event in state.events:
        kind = event.kind
        if kind.startswith("shot:"):
            remark = "jam" if tick < state.gun.jammed_until and not state.bolts else kind[5:]
        elif kind.startswith("take:"):
            taken = CARDS[kind[5:]][2]
        elif kind in ("hurt", "hurry", "clang"):
            if read:
                news = news or kind
            else:
                remark = remark or kind
        elif kind == "win":
            news = "slain" if room.guarded else kind
        elif kind == "death":
            news = "encore" if state.kit.beaten else "blow" if state.death in BLOWS else state.death
            remark = ""
        elif kind == "enter" or kind in _HEADLINES:
            news = kind
    if not (news or remark or taken):
        return state
    if news:
        if news == "enter":
            talk, words = replace(talk, face=CALM, since=tick), STARTS[room.number - 1]
        else:
            talk, words = _deal(state, talk, news)
        kept = talk.remark if state.phase == PLAYING and news != "enter" and not state.death else ""
        read_at = tick + GLANCE_TICKS + TICKS_A_LETTER * len(words)
        talk = replace(talk, news=words, read_at=read_at, remark=kept)
    if remark or taken:
        talk, words = (talk, taken) if taken else _deal(state, talk, remark)
        talk = replace(talk, news=talk.news if news or not read else "", remark=words)
    return replace(state, talk=talk)


def _deal(state: State, talk: Talk, topic: str) -> tuple[Talk, str]:
    place = _PLACES[topic]
    _, face, lines = _TOPICS[place]
    told = list(talk.told or [0] * len(_TOPICS))
    first = 0 if topic in ("win", "stage", "hurt") else state.seed  # those open with a lesson
    words = lines[(first + told[place] * _STRIDE) % len(lines)]
    told[place] += 1
    return Talk(talk.news, talk.read_at, talk.remark, face, state.tick, tuple(told)), words
