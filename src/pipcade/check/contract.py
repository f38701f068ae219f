"""What a game declares, and what its functions answer about a state."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ..engine import ACTION, LOST, TICKS_PER_SECOND, WON, Game, Result
from ..engine.contract import SEEDS
from ..headless.declaration import problems
from ..headless.errors import read_source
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
            if not (loaded.home / f"v{version}").is_dir():
                place = source.place_of_field("rules_version")
                folder = Path(loaded.sub, f"v{version}").as_posix()
                message = f"links made with version {version} need its rules kept in {folder}/"
                yield Finding("replays", message, place, advice=True)


def judge_poster(loaded: LoadedGame) -> Iterator[Finding]:
    art = loaded.part("art")
    if theme := getattr(art, "THEME", None):
        level, count = theme.poster[0], len(loaded.game.levels)
        if not 1 <= level <= count:
            path = Path(getattr(art, "__file__", ""))
            lines = enumerate(read_source(path).split("\n"), 1)
            place = f"{path}:{next((at for at, line in lines if 'poster' in line), 1)}"
            message = f"THEME's poster is of level {level}: choose one from 1 to {count}"
            yield Finding("assets", message, place)


def kept_versions(loaded: LoadedGame) -> list[int]:
    """The earlier rules versions that have a folder."""
    names = (path.name[1:] for path in loaded.home.glob("v*") if path.is_dir())
    versions = sorted(int(name) for name in names if name.isdecimal())
    return [version for version in versions if 1 <= version < loaded.game.rules_version]


def hold_to_contract(run: Run) -> None:
    """Raise a Flaw if the run's state, level or checkpoint is not one that the arcade can use."""
    game, setup = run.game, run.setup
    _hold_state(game, run.state, game.step if run.tick else game.start)
    level = run.level
    at_start = not run.tick and not setup.checkpoint
    if type(level) is not int or level < 1 or (at_start and level != setup.level):
        problem = f"level_of gives {level!r} in a run that starts on level {setup.level}"
        raise Flaw("contract", problem, place_of(game.level_of))
    checkpoint_after(run)


def hold_leaving(run: Run) -> None:
    """Raise a Flaw if a player who walked away now could not be logged."""
    game = run.game
    if game.leave and not run.outcome:
        left = game.leave(run.state)
        if type(left) is not type(run.state):
            problem = f"leave must return a state, not {left!r:.60}"
            raise Flaw("contract", problem, place_of(game.leave))
        _hold_state(game, left, game.leave)


def checkpoint_after(run: Run) -> int:
    """Where Play again would start."""
    rule = run.game.checkpoint_of
    checkpoint = rule(run.state) if rule and run.outcome == LOST else 0
    if type(checkpoint) is not int or not 0 <= checkpoint < SEEDS:
        problem = f"checkpoint_of must give a whole number from 0 to {SEEDS - 1}"
        raise Flaw("contract", f"{problem}, not {checkpoint!r}", place_of(rule))
    return checkpoint


def distance_of(game: Game[Any], state: Any) -> int:
    """0 unless the mode is endless."""
    distance = game.distance_of(state) if game.distance_of else 0
    if type(distance) is not int or distance < 0:
        problem = f"distance_of must give a whole number of 0 or more, not {distance!r}"
        raise Flaw("contract", problem, place_of(game.distance_of))
    if game.distance_of and state.outcome == WON:
        problem = "a mode with distance_of is endless, so its outcome is never WON"
        raise Flaw("contract", problem, place_of(game.step))
    return distance


def _hold_state(game: Game[Any], state: Any, maker: object) -> None:
    score, outcome = getattr(state, "score", None), getattr(state, "outcome", None)
    if type(score) is not int or score < 0:
        problem = f"a state's score must be a whole number of 0 or more, not {score!r}"
        raise Flaw("contract", problem, place_of(maker))
    if outcome not in ("", WON, LOST):
        problem = f'a state\'s outcome must be "", WON or LOST, not {outcome!r}'
        raise Flaw("contract", problem, place_of(maker))
    distance_of(game, state)
    if outcome and game.result and (problem := _result_problem(game, game.result(state))):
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
