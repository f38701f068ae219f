"""A run's variables as tuples and records, which can be hashed, compared and shown."""

from typing import Any

from .modules import Module, Modules

_MOST_VALUES = 10_000  # as JSON, they must fit one allocation in the browser
_DEEPEST = 8
_ELIDED = "..."
_OPAQUE = ("defaultdict", "deque")


class Record:
    """Passes for a dataclass with `to_plain` and `state_hash`."""

    def __init__(self, fields: list[tuple[str, Any]]) -> None:
        for name, value in fields:
            setattr(self, name, value)
        self.__dataclass_fields__ = tuple(name for name, _ in fields)


def variables_of(modules: Modules) -> Record:
    """Those of game.py by name, and another file's under the file's name."""
    ours = [id(value) for names in modules.given.values() for value in names.values()]
    copier = _Copier(ours + [id(value) for value in modules.built_ins.values()])
    files = modules.own
    fields = copier.fields(files["game"], 0)
    others = [name for name in sorted(files) if name != "game"]
    return Record(
        fields + [(name + ".py", Record(copier.fields(files[name], 0))) for name in others]
    )


class _Copier:
    def __init__(self, hidden: list[int]) -> None:
        self._hidden = set(hidden)
        self._seen: set[int] = set()
        self._left = _MOST_VALUES

    def fields(self, names: dict[str, Any], depth: int) -> list[tuple[str, Any]]:
        return [
            (name, self._copy(names[name], depth + 1))
            for name in sorted(names)
            if name[0] != "_" and not name.isupper() and self._is_data(names[name])
        ]

    def _is_data(self, value: Any) -> bool:
        if value is None or isinstance(value, (bool, int, float, str)):
            return True
        code = callable(value) or isinstance(value, Module) or type(value).__name__ == "module"
        return not code and id(value) not in self._hidden

    def _copy(self, value: Any, depth: int) -> Any:
        self._left -= 1
        if isinstance(value, float):
            return _short(value)
        if value is None or isinstance(value, (bool, int, str)):
            return value
        if depth > _DEEPEST or self._left < 0 or id(value) in self._seen:
            return _ELIDED
        if isinstance(value, (set, frozenset)):
            try:
                value = tuple(sorted(value))
            except TypeError:
                return f"a set of {len(value)}"
        if isinstance(value, dict):
            self._seen.add(id(value))
            if all(isinstance(key, str) and key[:1].isalpha() for key in value):
                return Record([(key, self._copy(value[key], depth + 1)) for key in sorted(value)])
            value = tuple(value.items())
        if isinstance(value, (list, tuple)):
            if isinstance(value, list):  # equal tuples may be one object on one Python only
                self._seen.add(id(value))
            return tuple([self._copy(item, depth + 1) for item in value if self._left > 0])
        if type(value).__name__ in _OPAQUE or not self._is_data(value):
            return _ELIDED
        self._seen.add(id(value))
        names = getattr(value, "__dict__", None)
        return Record(self.fields(names, depth)) if names else _ELIDED


def _short(value: float) -> float | str:
    """To six places, for people to read. JSON has no infinity."""
    if value - value != 0:
        return str(value)
    return round(value * 1e6) / 1e6 if abs(value) < 1e6 else round(value)
