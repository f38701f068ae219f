"""Errors that say what to write."""

from collections.abc import Iterable
from math import floor
from typing import Any

_MOST_LISTED = 12


class Mistake(Exception):
    """The game asked for something that the arcade cannot do."""


def no_such(kind: str, name: Any, known: Iterable[str], otherwise: str = "") -> Mistake:
    names = sorted(known)
    close = closest(str(name), names)
    listed = "choose from " + ", ".join(names[:_MOST_LISTED])
    advice = f"did you mean {close!r}?" if close else otherwise or listed
    return Mistake(f"there is no {kind} {name!r}: {advice}")


def closest(word: str, names: Iterable[str]) -> str:
    """The name that a slip of the fingers would explain, or ""."""
    slips, name = min([(_edits(word.lower(), one.lower()), one) for one in names] or [(0, "")])
    return name if slips <= (len(word) + 2) // 4 else ""


def _edits(one: str, other: str) -> int:
    """Damerau-Levenshtein distance: two letters swapped are one slip."""
    rows = [list(range(len(other) + 1))]
    for i, letter in enumerate(one):
        row = [i + 1]
        for j, theirs in enumerate(other):
            row.append(min(row[j] + 1, rows[i][j + 1] + 1, rows[i][j] + (letter != theirs)))
            if i and j and letter == other[j - 1] and one[i - 1] == theirs:
                row[-1] = min(row[-1], rows[i - 1][j - 1] + 1)
        rows.append(row)
    return rows[-1][-1]


def whole(value: Any, what: str) -> int:
    """The nearest whole number. Halves go up, so that steady motion looks steady."""
    try:
        return value if type(value) is int else floor(value + 0.5)
    except (TypeError, ValueError, OverflowError):
        raise Mistake(f"{what} must be a number, not {value!r}") from None


def point(x: Any, y: Any) -> Any:
    """A place given as two numbers, or as one pair."""
    return x if isinstance(x, (tuple, list)) else (x, y)


def raise_at(file: str, line: int, error: Exception) -> None:
    """Raise an error as if from a line of the game, for a fault that no call of its own led to."""
    exec(compile("\n" * (line - 1) + "raise error", file, "exec"), {"error": error})
