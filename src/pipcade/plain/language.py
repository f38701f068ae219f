"""The built-ins that differ between the two Pythons, made the same or else refused."""

import sys
from collections import OrderedDict
from collections.abc import Callable, Iterable
from typing import Any

from . import maths
from .mistakes import Mistake

IN_BROWSER = sys.implementation.name == "micropython"

_CLOCK = "a replay would see another time: use clock.seconds or clock.every(2)"
_FILES = "a game in a browser has no files: keep the data in game.py"
_OURS = "Pipcade has its own screen and keys: write `from pipcade.plain import *`"
REFUSED_MODULES = {
    "datetime": _CLOCK,
    "os": _FILES,
    "pathlib": _FILES,
    "pgzero": _OURS,
    "pgzrun": _OURS,
    "pygame": _OURS,
    "pyxel": _OURS,
    "secrets": "a replay would get other numbers: use random",
    "time": _CLOCK,
    "tkinter": _OURS,
    "turtle": _OURS,
    "uuid": "a replay would get other numbers: use random",
}
REFUSED_CALLS = {
    "exit": 'end the game with lose("Why") or win("Well done")',
    "hash": "it differs in a replay: use random, or a number of your own",
    "id": "it differs in a replay: give each thing a number of your own",
    "input": "a game cannot wait for typing: read keyboard or mouse in update()",
    "open": _FILES,
    "quit": 'end the game with lose("Why") or win("Well done")',
}


def stable_sorted(items: Iterable[Any], *, key: Any = None, reverse: bool = False) -> list[Any]:
    """MicroPython's sort shuffles ties."""
    items = list(items)
    way = -1 if reverse else 1
    ranks = [(key(item) if key else item, way * at) for at, item in enumerate(items)]
    return [items[way * at] for _, at in sorted(ranks, reverse=reverse)]


def _sort(items: Any, *values: Any, **options: Any) -> Any:
    if not isinstance(items, list):
        return items.sort(*values, **options)
    items[:] = stable_sorted(items, *values, **options)
    return None


def as_text(value: Any) -> str:
    """str(), but with the browser's ordered dicts written as the dicts that they stand for."""
    text = str(value)
    if isinstance(value, str) or "OrderedDict({" not in text:
        return text
    return text.replace("OrderedDict({", "{").replace("})", "}")


def _format(value: Any, spec: str = "") -> str:
    if not spec:
        return as_text(value)
    # MicroPython would cut and pad text by its bytes, so a stand-in is formatted.
    if isinstance(value, str) and len(value.encode()) != len(value):
        shape = ("{:" + spec + "}").format("\1" * len(value))
        kept = shape.count("\1")
        return shape.replace("\1" * kept, value[:kept]) if kept else shape
    return ("{:" + spec + "}").format(value)


def _refusal(name: str) -> Callable[..., None]:
    def refuse(*_values: Any, **_options: Any) -> None:
        raise Mistake(f"{name}() cannot be used: {REFUSED_CALLS[name]}")

    return refuse


_DICT = OrderedDict if IN_BROWSER else dict  # MicroPython's own keeps no order

# The underscored ones are what headless/plain_syntax.py turns syntax into.
BUILT_INS: dict[str, Any] = {name: _refusal(name) for name in REFUSED_CALLS} | {
    "dict": _DICT,
    "format": _format,
    "pow": maths.power,
    "round": maths.rounded,
    "sorted": stable_sorted,
    "sum": maths.total,
    "_dict_": _DICT,
    "_format_": _format,
    "_list_": list,
    "_power_": maths.power,
    "_sort_": _sort,
    "_text_": str,
    "_tuple_": tuple,
}
