"""What a game declares, and what its `result` and `level_of` answer."""

from collections.abc import Iterator
from typing import Any

from ..engine import ACTION, LOST, TICKS_PER_SECOND, WON, Game, Result
from ..headless.declaration import problems
from ..headless.loader import LoadedGame, built_in_by_name
from ..replay.run import Run
from .findings import Finding, Flaw, place_of
from .source import Source

LONGEST_INTRO = 120 * TICKS_PER_SECOND
MOST_STATS = 4


def judge_declaration(loaded: LoadedGame, source: Source) -> Iterator[Finding]:
    game = loaded.game
    wrong = problems(game)
    for field, problem in wrong:
        yield Finding("contract", f"{field} {problem}", source.place_of_field(field))
    if not wrong and game.tap_grid and any(button.bit == ACTION for button in game.buttons):
        message = "with ACTION among the buttons, players with no pointer cannot tap"
        yield Finding("contract", message, source.place_of_field("buttons"), advice=True)
    namesake = built_in_by_name().get(game.name)
    if namesake and not namesake.samefile(loaded.folder):
        message = f"a built-in game is called {game.name}: rename yours before you publish it"
        yield Finding("contract", message, source.place_of_field("name"), advice=True)
    if type(game.rules_version) is int:
        for version in range(1, min(game.rules_version, 100)):
            if not (loaded.folder / f"v{version}" / "game.py").is_file():
                place = source.place_of_field("rules_version")
                message = f"links made with version {version} need its rules kept in v{version}/"
                yield Finding("replays", message, place, advice=True)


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
