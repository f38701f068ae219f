"""Stands in for `typing` and `collections.abc` on MicroPython, which ignores annotations."""

TYPE_CHECKING = False
Protocol = object


class _Hint:
    def __getitem__(self, _parameters: object) -> type:
        return object

    def __call__(self, *_arguments: object, **_options: object) -> "_Hint":
        return self


def cast(_kind: object, value: object) -> object:
    return value


def __getattr__(_name: str) -> _Hint:
    return _Hint()
