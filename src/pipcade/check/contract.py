"""What a game declares, and what its `result` and `level_of` answer."""

from collections.abc import Iterator
from typing import Any

from .._shelf import BUILT_IN, Cartridge
from ..engine import LOST, WON, Award, Button, Game, Option, Result
from ..engine._buttons import BUTTONS
from ..engine._run import Run
from .findings import Finding, Flaw, place_of
from .source import Source

LARGEST_BOARD = 1024  # a tap is written as two numbers of ten bits
MOST_OPTIONS = 30  # one bit each of a small integer
MOST_STATS = 4
ICONS = ("star", "bronze", "silver", "gold")

_WORDS = ("title", "tagline", "level_word")
_TUPLES = {
    "instructions": str,
    "levels": str,
    "buttons": Button,
    "options": Option,
    "awards": Award,
}
_FUNCTIONS = ("start", "step", "draw")
_OPTIONAL_FUNCTIONS = ("result", "react", "ghost", "intro", "level_of")


def judge_declaration(cartridge: Cartridge, source: Source) -> Iterator[Finding]:
    game = cartridge.game
    # The values can be read only once they are of the right types.
    for field, problem in list(_types(game)) or _values(game):
        yield Finding("contract", f"{field} {problem}", source.place_of_field(field))
    namesake = BUILT_IN / game.name.replace("-", "_")
    if (namesake / "game.py").is_file() and not namesake.samefile(cartridge.folder):
        message = f"a built-in game is called {game.name}: rename yours before you publish it"
        yield Finding("contract", message, source.place_of_field("name"), advice=True)
    if type(game.rules_version) is int:
        for version in range(1, min(game.rules_version, 100)):
            if not (cartridge.folder / f"v{version}" / "game.py").is_file():
                place = source.place_of_field("rules_version")
                message = f"links made with version {version} need its rules kept in v{version}/"
                yield Finding("replays", message, place, advice=True)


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
    for field in ("rules_version", "tap_grid"):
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
    if len(set(bits)) < len(bits) or not set(bits) <= set(BUTTONS):
        yield "buttons", "must each be one of LEFT, RIGHT, UP, DOWN and ACTION, and none twice"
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


def hold_to_contract(run: Run) -> None:
    """Raise a Flaw if the run's score, outcome or level is not one that the arcade can use."""
    game, state = run.game, run.state
    maker = game.step if run.tick else game.start
    score, outcome = getattr(state, "score", None), getattr(state, "outcome", None)
    if type(score) is not int or score < 0:
        problem = f"a state's score must be a whole number of 0 or more, not {score!r}"
        raise Flaw("contract", problem, place_of(maker))
    if outcome not in ("", WON, LOST):
        problem = f'a state\'s outcome must be "", WON or LOST, not {outcome!r}'
        raise Flaw("contract", problem, place_of(maker))
    level = run.level
    if type(level) is not int or level < 1 or (not run.tick and level != run.setup.level):
        problem = f"level_of gives {level!r} in a run that starts on level {run.setup.level}"
        raise Flaw("contract", problem, place_of(game.level_of))
    if outcome and (problem := _result_problem(game, run.result())):
        raise Flaw("contract", problem, place_of(game.result))


def _result_problem(game: Game[Any], result: Any) -> str:
    if not isinstance(result, Result):
        return f"result must return a Result, not {type(result).__name__}"
    if not isinstance(result.message, str) or not result.message:
        return "a Result needs a message: say why the run was lost, or praise the win"
    awards: Any = result.awards
    if not isinstance(awards, tuple | list) or len(awards) > len(game.awards):
        return (
            f"a Result's awards must be a tuple with a bool for each of {len(game.awards)} awards"
        )
    stats: Any = result.stats
    if not isinstance(stats, tuple | list) or len(stats) > MOST_STATS:
        return f"a Result has {MOST_STATS} stats at most"
    if not all(isinstance(pair, tuple) and list(map(type, pair)) == [str, str] for pair in stats):
        return "a Result's stats must be (label, value) pairs of text: put str() round a number"
    return ""
