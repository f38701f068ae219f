"""What a host can ask of a cup. web/src/rounds/scene.ts has the same list."""

from dataclasses import replace
from typing import Any

from . import rules, seating
from .cup import Cup, Round

USUAL_SECONDS = 90


def ready_made(modes: list[dict[str, Any]]) -> tuple[Round, ...]:
    """One round a game: its endless mode if it has one, since nobody runs out of that."""
    chosen: dict[str, str] = {}
    for mode in modes:
        if mode["name"] not in chosen or mode["endless"]:
            chosen[mode["name"]] = mode["key"]
    keys = [mode["key"] for mode in modes if chosen[mode["name"]] == mode["key"]]
    return tuple(Round(key, 1, USUAL_SECONDS) for key in keys[: rules.MOST_ROUNDS])


def obey(cup: Cup, order: dict[str, Any], modes: list[dict[str, Any]], seed: int, now: int) -> Cup:
    kind = order["type"]
    if kind == "start":
        return rules.start(cup, seed, now)
    if kind == "plan":
        plan = tuple(Round(**one) for one in order["rounds"])
        return rules.choose(cup, plan, {mode["key"]: len(mode["levels"]) for mode in modes})
    if kind == "lobby":
        return rules.to_lobby(cup)
    if kind == "rename":
        return seating.rename(cup, order["player"], order["name"])
    if kind == "remove":
        return seating.remove(cup, order["player"])
    if kind in ("locked", "slow"):
        return replace(cup, **{kind: order["on"]})
    # A second click, or one from another screen, must not fall on whatever came next.
    if (order["serial"], order["phase"]) != (cup.serial, cup.phase):
        raise seating.RefusedError("The cup has already moved on.")
    steps = {"next": rules.move_on, "skip": rules.skip, "pause": rules.pause}
    return steps.get(kind, rules.resume)(cup, now)
