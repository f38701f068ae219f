"""The part of `dataclasses` that games use, for MicroPython.

MicroPython drops annotations, so bytecode.py hands each class its field names.
"""

from typing import Any

_new = object.__new__


def dataclass(fields: tuple[str, ...], **_options: bool) -> Any:
    def finish(kind: Any) -> Any:
        # Code written for the class is several times quicker than loops over its fields.
        # Fields with defaults go last, which only a keyword-only class will notice.
        defaults = [name for name in fields if hasattr(kind, name)]
        parameters = [name for name in fields if name not in defaults]
        parameters += [f"{name}=_kind.{name}" for name in defaults]
        stores = "".join(f"_.{name}={name};" for name in fields)
        kind._checks = hasattr(kind, "__post_init__")
        if kind._checks:
            stores += "_.__post_init__();"
        made = {"_kind": kind}
        exec(f"def init(_,{','.join(parameters)}):{stores}pass", made)
        kind.__init__ = made["init"]
        kind.__dataclass_fields__ = fields
        kind.__eq__ = _equal
        kind.__hash__ = _hash
        kind._copy = _first_copy
        return kind

    return finish


def replace(_record: Any, **changes: Any) -> Any:
    copy = _record._copy()
    for name in changes:
        getattr(copy, name)  # a misspelt field is an error here too
        setattr(copy, name, changes[name])
    if copy._checks:
        copy.__post_init__()
    return copy


def _first_copy(record: Any) -> Any:
    """Most classes are never copied, so the code for it is written on first use."""
    kind = type(record)
    stores = "".join(f"b.{name}=a.{name};" for name in kind.__dataclass_fields__)
    made: Any = {"new": _new, "kind": kind}
    exec(f"def copy(a):b=new(kind);{stores}return b", made)
    kind._copy = made["copy"]
    return record._copy()


def _equal(record: Any, other: Any) -> bool:
    return record is other or (type(record) is type(other) and _values(record) == _values(other))


def _hash(record: Any) -> int:
    return hash(tuple(_values(record)))


def _values(record: Any) -> list[Any]:
    return [getattr(record, name) for name in record.__dataclass_fields__]
