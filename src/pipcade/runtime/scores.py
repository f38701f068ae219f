"""What a finished run earns, and how the page is told of it."""

from binascii import crc32
from typing import Any

from ..engine.contract import WON, default_options, option_bits
from ..replay.daily import date_of, day_of
from ..replay.link import LONGEST_LINK, encode
from ..replay.run import Run
from .saves.format import clean_name
from .saves.store import SaveStore


def log_key(run: Run) -> str:
    """The log that a run belongs in: its first level, and its options if they are not the usual."""
    game, setup = run.game, run.setup
    usual = setup.options == default_options(game)
    return str(setup.level) + ("" if usual else "+" + str(option_bits(game, setup.options)))


def summary(run: Run) -> dict[str, Any]:
    """The end screen's result, all taken from the state that the inputs led to."""
    result = run.result() if run.outcome else None
    return {
        "outcome": run.outcome,
        "message": result.message if result else "This run stops before the game ends.",
        "stats": result.stats if result else (),
        "awards": sum(1 << i for i, won in enumerate(result.awards) if won) if result else 0,
        "score": run.state.score,
        "ticks": run.tick,
        "speed": run.speed,
        "log": log_key(run),
        "run": encode(run.recording()),
        "longest_link": LONGEST_LINK,
    }


def reach(run: Run, store: SaveStore) -> None:
    """Open the levels that a run has come to. A daily challenge is no short cut to them."""
    cleared = run.outcome == WON and not run.game.level_of
    level = min(run.level + (1 if cleared else 0), len(run.game.levels))
    reached = store.mine["reached"]
    short_cut = run.day and run.setup.level > reached
    if not short_cut and level > reached and (cleared or level > run.setup.level):
        store.add({"reached": level})


def log(run: Run, store: SaveStore, began: str, now: str) -> dict[str, Any]:
    """Save a run, and return its summary with its place in the log."""
    result = summary(run)
    score, log_name, won = result["score"], result["log"], run.outcome == WON
    if type(score) is not int or score < 0:  # the save would count as damaged
        raise ValueError("a score must be a whole number of 0 or more, not " + repr(score))
    entry_id = f"{crc32((result['run'] + began).encode()):08x}"
    news: dict[str, Any] = {}
    if score > 0 or won:
        entry = {key: result[key] for key in ("score", "ticks", "speed", "run")}
        name = clean_name(store.setting("name", ""))
        entry |= {"id": entry_id, "name": name, "date": now, "won": won}
        news["logs"] = {log_name: [entry | {"rules": run.game.rules_version}]}
    if result["awards"]:
        news["awards"] = {str(run.setup.level): result["awards"]}
    if run.day:
        day = {"score": score, "speed": run.speed, "won": won, "on_time": day_of(began) == run.day}
        news["daily"] = {date_of(run.day): day}
    if news:
        store.add(news)
    reach(run, store)
    ids = [entry["id"] for entry in store.mine["logs"].get(log_name, ())]
    return result | {"id": entry_id, "rank": ids.index(entry_id) + 1 if entry_id in ids else 0}
