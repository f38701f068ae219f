"""How a cup goes on. Each function returns a new one, or raises RefusedError."""

from dataclasses import replace

from ..engine import Dice
from ..engine.contract import SEEDS
from .cup import BRIEFING, LOBBY, PLAYING, PODIUM, RESULTS, SETTLING, Cup, Entry, Round, Total
from .points import places, points
from .seating import RefusedError, find

MS = {BRIEFING: 14_000, SETTLING: 3_000, RESULTS: 16_000}
COUNTDOWN_MS = 3_000
BELL_MS = 1_200  # the least between the bell and the results, so that it is heard
RECOVERY_MS = 8_000  # for phones to find a server that was down at the bell
SECONDS = (60, 180)  # a round's least and most
MOST_ROUNDS = 12


def choose(cup: Cup, plan: tuple[Round, ...], levels: dict[str, int]) -> Cup:
    """Set the rounds. `levels` has the number that each mode has, by its key."""
    _only_in(cup, LOBBY)
    if not 0 < len(plan) <= MOST_ROUNDS:
        raise RefusedError(f"A cup has 1 to {MOST_ROUNDS} rounds.")
    for one in plan:
        if not 0 < one.level <= levels.get(one.key, 0):
            raise RefusedError(f"This arcade has no level {one.level} of {one.key}.")
        if not SECONDS[0] <= one.seconds <= SECONDS[1]:
            raise RefusedError(f"A round lasts {SECONDS[0]} to {SECONDS[1]} seconds.")
    return replace(cup, plan=plan)


def start(cup: Cup, seed: int, now: int) -> Cup:
    _only_in(cup, LOBBY)
    if not cup.players:
        raise RefusedError("Nobody has joined yet.")
    return _brief(replace(cup, seed=seed), 0, now)


def to_lobby(cup: Cup) -> Cup:
    """The room stays together."""
    return replace(cup, phase=LOBBY, number=0, entries=(), totals=(), void="", held=None)


def advance(cup: Cup, now: int) -> Cup:
    return move_on(cup, now) if is_due(cup, now) else cup


def is_due(cup: Cup, now: int) -> bool:
    return cup.phase not in (LOBBY, PODIUM) and cup.held is None and now >= cup.ends


def has_rung(cup: Cup, now: int) -> bool:
    return cup.phase == SETTLING and now >= cup.starts + BELL_MS


def move_on(cup: Cup, now: int) -> Cup:
    """End the phase, whether or not its time is up."""
    _only_in(cup, BRIEFING, PLAYING, SETTLING, RESULTS)
    if cup.phase == BRIEFING:
        return _enter(cup, PLAYING, now + COUNTDOWN_MS, 1000 * cup.plan[cup.number].seconds)
    if cup.phase == PLAYING:
        return _enter(replace(cup, played=elapsed(cup, now)), SETTLING, now, MS[SETTLING])
    if cup.phase == SETTLING:
        earned = gains(cup)
        before = {total.player: total.points for total in cup.totals}
        totals = tuple(Total(p.id, before.get(p.id, 0) + earned[p.id]) for p in cup.players)
        return _enter(replace(cup, totals=totals), RESULTS, now, MS[RESULTS])
    return _after_round(cup, now)


def skip(cup: Cup, now: int) -> Cup:
    """Leave the round unscored."""
    _only_in(cup, BRIEFING, PLAYING)
    return _after_round(cup, now)


def call_off(cup: Cup, reason: str, now: int) -> Cup:
    """The game itself has failed, so the round gives no points."""
    _only_in(cup, BRIEFING, PLAYING, SETTLING)
    return _enter(replace(cup, entries=(), void=reason), RESULTS, now, MS[RESULTS])


def pause(cup: Cup, now: int) -> Cup:
    _only_in(cup, BRIEFING, PLAYING, RESULTS)
    return replace(cup, held=left(cup, now))


def resume(cup: Cup, now: int) -> Cup:
    if cup.held is None:
        raise RefusedError("The cup is not paused.")
    return _enter(cup, cup.phase, now + (COUNTDOWN_MS if cup.phase == PLAYING else 0), cup.held)


def recover(cup: Cup, now: int) -> Cup:
    """After the server has been down. Phones played on, and may hold runs that it has not seen."""
    if cup.phase == PLAYING:
        cup = advance(cup, now)
    return _enter(cup, SETTLING, now, RECOVERY_MS) if cup.phase == SETTLING else cup


def record(cup: Cup, entry: Entry) -> Cup:
    """Keep a run if it is its player's best."""
    _only_in(cup, PLAYING, SETTLING)
    find(cup, entry.player)
    if entry.score <= scores(cup)[entry.player]:
        return cup
    others = tuple(one for one in cup.entries if one.player != entry.player)
    return replace(cup, entries=others + (entry,))


def left(cup: Cup, now: int) -> int:
    return max(0, cup.ends - max(now, cup.starts)) if cup.held is None else cup.held


def elapsed(cup: Cup, now: int) -> int:
    """How long the round's clock has run."""
    if cup.phase != PLAYING:
        return cup.played
    return 1000 * cup.plan[cup.number].seconds - left(cup, now)


def scores(cup: Cup) -> dict[int, int]:
    best = {entry.player: entry.score for entry in cup.entries}
    return {player.id: best.get(player.id, 0) for player in cup.players}


def gains(cup: Cup) -> dict[int, int]:
    """The points that the round gives each player, as it stands."""
    scored = scores(cup)
    return {player: points(place, scored[player]) for player, place in places(scored).items()}


def leader(cup: Cup) -> Entry | None:
    """Of equal runs, the one that was set first."""
    top = max([entry.score for entry in cup.entries] or [0])
    for entry in cup.entries:
        if entry.score == top:
            return entry
    return None


def _after_round(cup: Cup, now: int) -> Cup:
    if cup.number + 1 < len(cup.plan):
        return _brief(cup, cup.number + 1, now)
    return replace(cup, phase=PODIUM, entries=(), void="", held=None)


def _brief(cup: Cup, number: int, now: int) -> Cup:
    seed = Dice(cup.seed, cup.serial).below(SEEDS)
    fresh = replace(cup, number=number, serial=cup.serial + 1, seed=seed, entries=(), void="")
    return _enter(replace(fresh, played=0), BRIEFING, now, MS[BRIEFING])


def _enter(cup: Cup, phase: str, starts: int, length: int) -> Cup:
    return replace(cup, phase=phase, starts=starts, ends=starts + length, held=None)


def _only_in(cup: Cup, *phases: str) -> None:
    if cup.phase not in phases:
        raise RefusedError(f"That cannot be done now: the cup is at its {_STAGES[cup.phase]}.")


_STAGES = {
    LOBBY: "lobby",
    BRIEFING: "briefing",
    PLAYING: "round",
    SETTLING: "bell",
    RESULTS: "results",
    PODIUM: "podium",
}
