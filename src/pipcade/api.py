"""Play Pipcade's games from Python, with no browser.

>>> from pipcade import api
>>> from pipcade.engine import UP
>>> run = api.play("toro", lambda state: UP if state.tick % 30 == 0 else 0, seed=7)
>>> run.link("https://example.org/arcade/").startswith("https://example.org/arcade/toro/")
True
"""

from collections.abc import Callable, Iterable
from functools import lru_cache
from pathlib import Path
from typing import Any

from .engine import Effects, Game, Setup
from .engine.contract import SEEDS, default_options
from .engine.states import state_hash
from .headless import links, loader, players
from .headless.loader import GameError
from .headless.stepper import Policy, Stepper
from .replay.modes import mode_of
from .replay.run import Run

__all__ = ["GameError", "Played", "games", "play"]


class Played:
    """What came of `play`."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self.state: Any = run.state
        self.mode: str | None = mode_of(run.game)
        self.outcome: str = run.outcome  # WON, LOST, or "" if it was stopped first
        self.score: int = run.state.score
        self.level: int = run.level  # the one that it ended on
        self.ticks: int = run.tick
        self.hash: str = state_hash(run.state)

    def link(self, site: str | None = None) -> str:
        """The run as a link into the arcade at `site`, or into the one `pipcade play` serves."""
        return links.link_to(self._run, site)

    def __repr__(self) -> str:
        outcome = self.outcome or "unfinished"
        return f"<{self._run.game.name}: {outcome}, score {self.score}, {self.ticks} ticks>"


def games() -> dict[str, Game[Any]]:
    """The built-in games, by name."""
    found = [loader.load(folder).game for folder in loader.built_in_folders()]
    return {game.name: game for game in found}


def play(
    game: str | Path,
    policy: Callable[[Any], int | tuple[int, int]] | None = None,
    *,
    mode: str | None = None,
    seed: int = 1,
    level: int = 1,
    options: Iterable[str] | None = None,
    ticks: int | None = None,
) -> Played:
    """Play a built-in game, or the one in a folder, until it ends or `ticks` have passed.

    Each tick, `policy(state)` returns the buttons to hold or an (x, y) to tap. With no policy the
    game's own bot plays, 200 ms late. `options` names those that are on, if not the defaults.
    With no `mode`, it is the first.
    """
    loaded = _load(game).mode(mode)
    rules = loaded.game
    _require("seed", seed, 0, SEEDS - 1)
    _require("level", level, 1, len(rules.levels))
    if ticks is not None:
        _require("ticks", ticks, 0, SEEDS - 1)
    setup = Setup(seed, level, _chosen(rules, options))
    if policy is None:
        bot = loaded.part("bot")
        if bot is None:
            raise GameError(f"{rules.name} has no bot: give play() a policy")
        policy = players.simulated(bot, players.FAIR, seed)
    stepper = Stepper(rules, setup, strict=True)
    return Played(
        stepper.play(policy, ticks) if not loaded.plain else _aloud(stepper, policy, ticks)
    )


def _aloud(stepper: Stepper, policy: Policy, ticks: int | None) -> Run:
    """A plain game's print() is heard only in a run that is shown."""
    run = stepper.run
    while not run.outcome and run.tick != ticks:
        before = run.state
        stepper.step(policy(before))
        if run.game.react:
            run.game.react(before, run.state, Effects())
    return run


def _load(game: str | Path) -> loader.LoadedGame:
    folder = loader.find_folder(game)
    return _load_version(folder, tuple(path.read_bytes() for path in loader.python_files(folder)))


@lru_cache(maxsize=8)
def _load_version(folder: Path, _sources: tuple[bytes, ...]) -> loader.LoadedGame:
    """Loading again makes new classes, whose states would not equal those of earlier runs."""
    return loader.load(folder)


def _require(name: str, value: int, least: int, most: int) -> None:
    if type(value) is not int or not least <= value <= most:
        raise ValueError(f"{name} must be a whole number from {least} to {most}, not {value!r}")


def _chosen(game: Game[Any], options: Iterable[str] | None) -> tuple[str, ...]:
    if options is None:
        return default_options(game)
    wanted = {options} if isinstance(options, str) else set(options)
    names = [option.name for option in game.options]
    if unknown := wanted - set(names):
        known = ", ".join(names) or "none"
        raise ValueError(f"{game.name} has no option {min(unknown)!r}: it has {known}")
    return tuple(name for name in names if name in wanted)
