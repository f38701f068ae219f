"""What can be wrong with a `Game` before it has ever been played."""

from collections.abc import Iterator
from typing import Any

from ..engine import Award, Button, Game, Option
from ..engine.buttons import BUTTONS, POINTER, SECOND
from ..engine.pen import LARGEST_BOARD
from ..replay.daily import FIRST_DAY_WITH_MODES, day_of

MOST_OPTIONS = 30  # one bit each of a small integer
ICONS = ("star", "bronze", "silver", "gold")

_WORDS = ("title", "tagline", "level_word")
_TUPLES = {
    "instructions": str,
    "levels": str,
    "buttons": Button,
    "options": Option,
    "awards": Award,
    "modes": str,
    "daily_modes": tuple,
}
_FUNCTIONS = ("start", "step", "draw")
_OPTIONAL_FUNCTIONS = (
    "result",
    "react",
    "ghost",
    "intro",
    "level_of",
    "leave",
    "checkpoint_of",
    "distance_of",
)


def problems(game: Game[Any]) -> list[tuple[str, str]]:
    """(field, what is wrong with it). The values can be read only once their types are right."""
    return list(_types(game)) or list(_values(game))


def _types(game: Game[Any]) -> Iterator[tuple[str, str]]:
    for field in _WORDS:
        if not isinstance(getattr(game, field), str) or not getattr(game, field).strip():
            yield field, "must be some text"
    for field, kind in _TUPLES.items():
        value = getattr(game, field)
        if not isinstance(value, tuple | list) or not all(isinstance(v, kind) for v in value):
            yield field, f"must be a tuple of {kind.__name__} (a tuple of one ends in a comma)"
    for field in _FUNCTIONS + _OPTIONAL_FUNCTIONS:
        value = getattr(game, field)
        if not callable(value) and (value is not None or field in _FUNCTIONS):
            yield field, "must be a function: give its name without calling it"
    for field in ("rules_version", "tap_grid", "opens_at"):
        if type(getattr(game, field)) is not int:
            yield field, "must be a whole number"
    size: Any = game.size
    if not isinstance(size, tuple | list) or [type(length) for length in size] != [int, int]:
        yield "size", "must be (width, height) in whole pixels"


def _values(game: Game[Any]) -> Iterator[tuple[str, str]]:
    if not all(1 <= length <= LARGEST_BOARD for length in game.size):
        yield "size", f"must be 1 to {LARGEST_BOARD} pixels each way, not {game.size}"
    elif not 0 <= game.tap_grid <= min(game.size):
        yield "tap_grid", "must be 0, or the size of a cell that fits the board"
    if game.rules_version < 1:
        yield "rules_version", "counts from 1"
    if not game.levels:
        yield "levels", "must name one level at least"
    bits = [button.bit for button in game.buttons]
    if len(set(bits)) < len(bits) or not set(bits) <= {*BUTTONS, SECOND, POINTER}:
        yield (
            "buttons",
            "must each be one of LEFT, RIGHT, UP, DOWN, ACTION, SECOND and POINTER, and none twice",
        )
    if POINTER in bits and game.tap_grid:
        yield "tap_grid", "has no place beside POINTER, whose presses are taps already"
    if not bits and not game.tap_grid:
        yield "buttons", "is empty and there is no tap_grid, so the player can do nothing"
    names = [option.name for option in game.options]
    if len(set(names)) < len(names) or len(names) > MOST_OPTIONS:
        yield "options", f"must have different names, and be {MOST_OPTIONS} at most"
    for award in game.awards:
        if award.icon not in ICONS:
            yield "awards", f"has the icon {award.icon!r}: choose from {', '.join(ICONS)}"
    if game.awards and not game.result:
        yield "awards", "can be earned only through a `result` function, and there is none"
    if len(set(game.modes)) < len(game.modes):
        yield "modes", "must have different names"
    if game.distance_of and game.checkpoint_of:
        yield "checkpoint_of", "has no place in an endless mode, which has distance_of"
    since = FIRST_DAY_WITH_MODES
    for pair in game.daily_modes:
        day = day_of(str(pair[0])) if len(pair) == 2 and pair[1] in game.modes else 0
        if day < since:
            yield "daily_modes", "must be (YYYY-MM-DD, one of modes) pairs in order, from 2027 on"
        since = day + 1
