"""What a run earns, and how the page is told of it."""

from typing import Any

from ..engine.contract import WON, default_options, option_bits
from ..replay.daily import date_of, day_of
from ..replay.link import LONGEST_LINK, encode
from ..replay.run import Run

BEST_DISTANCE = "best distance"  # among a save's counts, where merging keeps the higher


def log_key(run: Run) -> str:
    """A run's first level, then its options and rules version if they are not the usual ones."""
    game, setup = run.game, run.setup
    key = str(setup.level)
    if setup.options != default_options(game):
        key += f"+{option_bits(game, setup.options)}"
    return key + (f"@{game.rules_version}" if game.rules_version > 1 else "")


def summary(run: Run) -> dict[str, Any]:
    """The end screen's facts, all taken from the state that the inputs led to."""
    result = run.result() if run.outcome else None
    return {
        "outcome": run.outcome,
        "message": result.message if result else "This run stops before the game ends.",
        "stats": result.stats if result else (),
        "awards": _awards(run, run.state),
        "score": run.state.score,
        "ticks": run.tick,
        "speed": run.speed,
        "log": log_key(run),
        "run": encode(run.recording()),
        "longest_link": LONGEST_LINK,
    }


def level_opened(run: Run, reached: int) -> int:
    """The furthest level that a run opens. A daily challenge is no short cut to it."""
    cleared = run.outcome == WON and not run.game.level_of
    short_cut = run.day and run.setup.level > reached
    if short_cut or not (cleared or run.level > run.setup.level):
        return 1
    return min(run.level + (1 if cleared else 0), len(run.game.levels))


def last_state(run: Run) -> Any:
    """The state to log if the run goes no further."""
    return run.game.leave(run.state) if run.game.leave and not run.outcome else run.state


def is_long(run: Run) -> bool:
    """Whether a run is logged when its player leaves it, for having too much to lose."""
    return bool(run.level > run.setup.level or run.game.distance_of or last_state(run).outcome)


def earned(run: Run, began: str, reached: int) -> dict[str, Any]:
    """What a run adds to its mode's save if it goes no further."""
    game, state = run.game, last_state(run)
    score = state.score
    if type(score) is not int or score < 0:
        raise ValueError("a score must be a whole number of 0 or more, not " + repr(score))
    figures = {"score": score, "speed": run.speed, "won": state.outcome == WON}
    news: dict[str, Any] = {"reached": level_opened(run, reached)}
    if score > 0 or figures["won"]:
        news["logs"] = {log_key(run): [figures | {"ticks": run.tick, "rules": game.rules_version}]}
    if awards := _awards(run, state):
        news["awards"] = {str(run.setup.level): awards}
    if game.distance_of:
        news["counts"] = {BEST_DISTANCE: game.distance_of(state)}
    if run.day:
        news["daily"] = {date_of(run.day): figures | {"on_time": day_of(began) == run.day}}
    return news


def _awards(run: Run, state: Any) -> int:
    awards = run.game.result(state).awards if state.outcome and run.game.result else ()
    return sum(1 << place for place, won in enumerate(awards) if won)
