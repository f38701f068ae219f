"""`window.RopeSwing`: the functions of river.py on plain JSON values."""

from collections.abc import Callable
from typing import Any

from pipcade.engine import from_plain

from . import river

_EXAMPLE = river.State(0, 0, 0, 0, 0, 0, 0, 0, 0)


def _state(plain: Any) -> river.State:
    if not isinstance(plain, dict):
        raise ValueError("a state is an object from start(), or the `state` of a result")
    for name in river.State.__dataclass_fields__:
        kind = type(getattr(_EXAMPLE, name))
        if type(plain.get(name)) is not kind:
            raise ValueError(f"a state needs `{name}` as {'text' if kind is str else 'an integer'}")
    state: river.State = from_plain(plain, river.State)
    river._checked(state)  # noqa: SLF001 (river.py's public names are fixed)
    if not (0 < state.period < 1000 and state.window_width > 1):
        raise ValueError("this state's period or window_width is out of range")
    return state


def _swing(state: Any = None, tick: Any = None) -> int:
    if type(tick) is not int:
        raise ValueError("swing() needs a state and a whole number of ticks")
    return river.swing(_state(state), tick)


FUNCTIONS: dict[str, Callable[..., Any]] = {
    "start": lambda seed=0: river.start(seed),
    "step": lambda state=None: river.step(_state(state)),
    "swing": _swing,
    "release": lambda state=None: river.release(_state(state)),
    "land": lambda state=None: river.land(_state(state)),
}
