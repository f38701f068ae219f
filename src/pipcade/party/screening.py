"""The checks on a run that need no referee."""

from ..engine import TICKS_PER_SECOND
from ..replay.link import Replay, ReplayError, decode
from ..rounds import rules
from ..rounds.cup import PLAYING, SETTLING, Cup
from ..rounds.seating import RefusedError

SLACK_MS = 2_000  # a phone hears of a pause or an early bell late
# Two players may well make the same few moves on the same ticks, but not this many.
TELLING_MOVES = 10
_TELLING_LETTERS = 20


def screen(cup: Cup, serial: int, link: str, now: int) -> Replay:
    """The run in a link, if it could have been played in the round in hand."""
    if serial != cup.serial or cup.phase not in (PLAYING, SETTLING):
        raise RefusedError("That run is not for a round that is being played.")
    try:
        replay = decode(link)
    except ReplayError as error:
        raise RefusedError(str(error)) from None
    planned = cup.plan[cup.number]
    setup = (replay.game, replay.level, replay.seed, replay.checkpoint, replay.day)
    if setup != (planned.key, planned.level, cup.seed, 0, 0):
        raise another_setup()
    if replay.speed < 100 and not cup.slow:
        raise RefusedError("The host has not allowed slower game speeds.")
    if replay.ticks * 1000 > (rules.elapsed(cup, now) + SLACK_MS) * TICKS_PER_SECOND:
        raise RefusedError("That run is longer than the time that has passed.")
    return replay


def another_setup() -> RefusedError:
    return RefusedError("That run has another game, level, seed or rules than this round.")


def fingerprint(replay: Replay) -> str:
    """How a run starts, so that a copy is known even with a new ending. "" if it is too short."""
    return replay.tape[:_TELLING_LETTERS] if replay.moves >= TELLING_MOVES else ""
