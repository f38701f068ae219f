"""Holds a run's states to the few types that mean the same everywhere and cannot change."""

from collections.abc import Iterator
from typing import Any

from .findings import Flaw, place_of

_SCALARS = frozenset((int, bool, str, type(None)))
_INSTEAD = {
    float: "use whole numbers of a smaller unit, and // for /",
    list: "use a tuple",
    dict: "use a tuple of pairs, or a frozen dataclass",
    set: "use a sorted tuple",
    frozenset: "use a sorted tuple",
    bytes: "use a tuple of numbers",
}


class StateWatch:
    """Remembers what each record held when it was first seen.

    Everything else in a state is immutable, and most of a state is shared with the one before,
    so this finds any change at the cost of looking at each new object once.
    """

    def __init__(self) -> None:
        self._seen: dict[int, tuple[Any, tuple[Any, ...]]] = {}

    def admit(self, state: Any, maker: object) -> None:
        """Raise a Flaw unless `state`, fresh from `start` or `step`, is of the allowed types."""
        if not hasattr(state, "__dataclass_fields__"):
            problem = f"this must return a state, which is a frozen dataclass, not {_name(state)}"
            raise Flaw("state", problem, place_of(maker))
        self._admit(state, "state", "")

    def verify(self, state: Any = None) -> None:
        """Raise a Flaw if one state, or any record at all, has changed since it was admitted."""
        for record, before in self._seen.values() if state is None else [self._seen[id(state)]]:
            if type(record) is not tuple and _values(record) != before:
                changes = zip(record.__dataclass_fields__, before, _values(record), strict=True)
                field = next(name for name, old, new in changes if old != new)
                raise Flaw(
                    "mutation",
                    f"{type(record).__name__}.{field} was changed in place, which spoils replays"
                    " and ghosts: return replace(record, ...) instead",
                )

    def _admit(self, value: Any, owner: str, field: str) -> None:
        if id(value) in self._seen:
            return
        kind = type(value)
        if kind is tuple:
            items = value
        elif not hasattr(kind, "__dataclass_fields__"):
            instead = _INSTEAD.get(kind, "use numbers, text, tuples and frozen dataclasses")
            raise BadField(owner, field, f"{owner}.{field} holds {_name(value)}: {instead}")
        elif not kind.__dataclass_params__.frozen:
            problem = f"{kind.__name__} can be changed in place: use @dataclass(frozen=True)"
            raise BadField(kind.__name__, "", problem, "mutation")
        else:
            items = _values(value)
        self._seen[id(value)] = (value, items)
        if _SCALARS.issuperset(map(type, items)):
            return
        names = [field] * len(items) if kind is tuple else kind.__dataclass_fields__
        for name, item in zip(names, items, strict=True):
            if type(item) not in _SCALARS:
                self._admit(item, owner if kind is tuple else kind.__name__, name)


class BadField(Flaw):
    """A flaw that belongs to a record's class, or to one field of it."""

    def __init__(self, record: str, field: str, message: str, check: str = "state") -> None:
        super().__init__(check, message)
        self.record = record
        self.field = field


def holds_number(value: Any, number: int, depth: int = 4) -> bool:
    """Whether a number is to be found in a value, its items or its attributes."""
    if isinstance(value, int) or not depth:
        return bool(isinstance(value, int) and value == number)
    if hasattr(value, "__dataclass_fields__"):
        value = _values(value)
    items = value.values() if isinstance(value, dict) else value
    return isinstance(value, tuple | list | dict) and any(
        holds_number(item, number, depth - 1) for item in items
    )


def _values(record: Any) -> tuple[Any, ...]:
    return tuple([getattr(record, name) for name in record.__dataclass_fields__])


def _name(value: Any) -> str:
    return "None" if value is None else f"a {type(value).__name__}"


def differences(
    one: Any, other: Any, path: tuple[Any, ...] = ()
) -> Iterator[tuple[tuple[Any, ...], Any, Any]]:
    """The path to each place where two states, as plain values, differ, and what each has there."""
    if isinstance(one, dict) and isinstance(other, dict):
        for name in one:
            yield from differences(one[name], other.get(name), (*path, name))
    elif isinstance(one, list) and isinstance(other, list) and len(one) == len(other):
        for at, pair in enumerate(zip(one, other, strict=True)):
            yield from differences(*pair, (*path, at))
    elif one != other:
        yield path, one, other
