"""States as plain JSON values, and the hash that tells two states apart."""

import json
from binascii import crc32
from typing import Any


def to_plain(value: Any) -> Any:
    """A state as dicts, lists and scalars, ready for `json.dumps`."""
    if isinstance(value, tuple):
        return [to_plain(item) for item in value]
    names = getattr(value, "__dataclass_fields__", None)
    if names is None:
        return value
    return {name: to_plain(getattr(value, name)) for name in names}


def from_plain(value: Any, *kinds: type) -> Any:
    """Undo `to_plain`. Each dict becomes the first of `kinds` that has exactly its fields."""
    if isinstance(value, list):
        return tuple(from_plain(item, *kinds) for item in value)
    if not isinstance(value, dict):
        return value
    for kind in kinds:
        if sorted(getattr(kind, "__dataclass_fields__", ())) == sorted(value):
            return kind(**{name: from_plain(value[name], *kinds) for name in value})
    raise ValueError("no record has the fields " + ", ".join(sorted(value)))


def state_hash(state: Any) -> str:
    """Eight hex digits, the same on both Pythons. Exports are checked by it: never change it."""
    return f"{_fold(state, 0):08x}"


def _fold(value: Any, crc: int) -> int:
    names = getattr(value, "__dataclass_fields__", None)
    if names is not None:
        value = tuple(getattr(value, name) for name in names)
    if isinstance(value, tuple):
        crc = crc32(b"(", crc)
        for item in value:
            crc = _fold(item, crc)
        return crc32(b")", crc)
    # The two json modules escape text differently, so text goes in as its bytes.
    # A boolean goes in as its number, because `True & True` is 1 on MicroPython.
    number = int(value) if isinstance(value, bool) else value
    if isinstance(value, float):  # only a plain game has these, and they print differently
        number = round(value * 1e6)
    text = '"' + value if isinstance(value, str) else json.dumps(number)
    return crc32((text + ",").encode(), crc)
