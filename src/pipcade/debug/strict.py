"""Refuses what the page could not paint or play while the author's line is still known."""

from typing import Any

from ..engine import Effects, Pen
from ..plain.mistakes import Mistake, no_such, raise_at
from ..replay.run import Run

_HOMES = {
    "colour": 'use a name such as "red", or hex: "#ff8800"',
    "sprite": "add it to art.py's SPRITES",
    "sound": "add it to sound.py's SOUNDS",
    "tune": "add it to sound.py's TUNES",
}
_HEX = "0123456789abcdefABCDEF"


def install(names: dict[str, list[str]], pen: Any, effects: Any, places: Any) -> None:
    """build/debugging.py works these out."""
    known = {kind: set(names[kind]) for kind in names}
    for owner, wants in ((Pen, pen), (Effects, effects)):
        for method in wants:
            setattr(owner, method, _strict(getattr(owner, method), method, wants[method], known))
    for method, rule in (("__init__", "start"), ("advance", "step")):
        setattr(Run, method, _with_a_state(getattr(Run, method), rule, places[rule]))


def _with_a_state(method: Any, rule: str, place: tuple[str, int]) -> Any:
    def checked(run: Run, *values: Any) -> None:
        method(run, *values)
        if not hasattr(run.state, "outcome"):
            problem = (
                f"{rule} gave {run.state!r}: end every path through it with `return` and a state"
            )
            raise_at(place[0], place[1], Mistake(problem))

    return checked


def _strict(plain: Any, method: str, wants: list[tuple[str, str]], known: Any) -> Any:
    kinds = dict(wants)

    def check(name: str, kind: str, value: Any) -> None:
        if kind[:1] == "*":
            if not isinstance(value, (tuple, list)):
                raise Mistake(f"{method}() needs {name} to be a tuple, not {value!r}")
            for item in value:
                check(name, kind[1:], item)
        elif kind == "number" and not isinstance(value, (int, float)):
            raise Mistake(f"{method}() needs {name} to be a whole number, not {value!r}")
        elif kind == "text" and not isinstance(value, str):
            raise Mistake(
                f"{method}() needs {name} to be a string, not {value!r}: put str() round it"
            )
        elif value == "" and name in ("tint", "face"):
            return
        elif kind in known and not _exists(kind, value, known[kind]):
            raise no_such(kind, value, known[kind], _HOMES[kind])

    def checked(tool: Any, *values: Any, **named: Any) -> Any:
        answer = plain(tool, *values, **named)
        for (name, kind), value in zip(wants, values):
            if kind != "number" or type(value) is not int:
                check(name, kind, value)
        for name in named:
            check(name, kinds[name], named[name])
        return answer

    return checked


def _exists(kind: str, name: Any, known: set[str]) -> bool:
    if not isinstance(name, str):
        return False
    if name in known:
        return True
    if kind == "colour":
        return name[:1] == "#" and len(name) in (4, 7) and not name[1:].strip(_HEX)
    return kind == "sprite" and name.count("@") > 1 and _exists(kind, name.rsplit("@", 2)[0], known)
