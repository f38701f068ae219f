"""Plays a plain game under watch, and replays each run unseen and beside another."""

import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from types import FrameType
from typing import Any

from ..engine import TICKS_PER_SECOND, Pen, Setup, to_plain
from ..engine.contract import SEEDS
from ..engine.states import state_hash
from ..headless import players
from ..headless.links import link_to
from ..headless.loader import LoadedGame
from ..headless.stepper import Policy, Stepper
from ..plain.modules import OWNER
from ..plain.variables import variables_of
from ..replay.link import ReplayError, decode, encode
from ..replay.run import Run
from .findings import Finding, finding_for
from .monkey import leaner, monkey
from .states import differences
from .trial import NEVER_RETURNS, TrialError, trial, watchdog

_RUN_TICKS = 30 * TICKS_PER_SECOND
_BOT_TICKS = 90 * TICKS_PER_SECOND
_TICKS = 120 * TICKS_PER_SECOND  # over all runs, where each is soon lost
_BRIEF_TICKS = 15 * TICKS_PER_SECOND
_MOST_RUNS = 40
_SAMPLE = 29
_MOST_TRACED = 5000  # lines


class PlainAudit:
    def __init__(self, loaded: LoadedGame, bot: Any) -> None:
        self.findings: list[Finding] = []
        self.runs: list[Run] = []  # those that had no flaw
        self._loaded = loaded
        self._game = loaded.game
        self._bot = bot
        self._ticks = 0

    def conduct(self, progress: Callable[[float], None], brief: bool = False) -> None:
        game, wanted = self._game, _BRIEF_TICKS if brief else _TICKS
        if self._bot and not brief:
            self._play(1, partial(players.simulated, self._bot, players.FAIR, 1), _BOT_TICKS)
        for button in game.buttons:
            self._play(0, partial(leaner, button.bit), wanted // 12)
        self._ticks = 0
        for seed in range(SEEDS - _MOST_RUNS, SEEDS):
            if self._ticks < wanted:
                self._play(seed, partial(monkey, game, seed), min(wanted, _RUN_TICKS))
                progress(min(1, self._ticks / wanted))

    def _play(self, seed: int, player: Callable[[], Policy], ticks: int) -> None:
        if any(one.message == NEVER_RETURNS for one in self.findings):
            return  # each further run into an endless loop would cost seconds
        seen: dict[int, Any] = {}

        def look(run: Run) -> bool:
            self._ticks += 1
            self._game.draw(run.state, Pen())
            if run.tick % _SAMPLE == 0 or run.outcome:
                seen[run.tick] = to_plain(run.state)
            return False

        try:
            run = trial(self._loaded, Setup(seed), player, ticks, look)
        except TrialError as error:
            self.findings.append(error.finding)
            return
        try:
            self._replay(run, seen)
        except Exception as error:
            self.findings.append(finding_for(error, self._loaded.folder, "replays", link_to(run)))

    def _replay(self, run: Run, seen: dict[int, Any]) -> None:
        again = Run.recorded(self._game, decode(encode(run.recording())))
        # As a ghost does, this shares whatever the game keeps outside its own files.
        other, wild = Stepper(self._game, Setup(run.setup.seed ^ 1)), monkey(self._game, 0)
        with watchdog(lambda: again.tick), suppress(ReplayError):
            for tick, state in seen.items():
                while again.tick < tick and not again.outcome:
                    again.replay(1)
                    if not other.run.outcome and again.tick < _SAMPLE * 4:
                        other.step(wild(None))
                for path, first, second in differences(state, to_plain(again.state)):
                    message = (
                        f"by tick {tick}, {name_of(path)} is {first!r:.60} in play but"
                        f" {second!r:.60} in its replay: keep all that changes in the game's own"
                        " variables, and take chance from random"
                    )
                    place = line_that_sets(self._loaded, run, path, max(0, tick - _SAMPLE), tick)
                    self.findings.append(Finding("replays", message, place, link_to(run)))
                    return
        if state_hash(again.state) == state_hash(run.state) or again.tick < run.tick:
            self.runs.append(run)


def name_of(path: tuple[Any, ...]) -> str:
    """As the author would write it."""
    steps = path[1:] if path[0] == "variables" else path
    return "".join(f"[{one}]" if isinstance(one, int) else f".{one}" for one in steps)[1:]


def line_that_sets(
    loaded: LoadedGame, run: Run, path: tuple[Any, ...], first: int, last: int
) -> str:
    """Where a variable first changes, between two ticks of a run. Tick 0 is the top of the file."""
    steps = path[1:] if path[0] == "variables" else path
    places: list[str] = []
    before: list[Any] = []  # the last line that began, and the value at that time
    budget: Iterator[int] = iter(range(_MOST_TRACED))

    def trace(frame: FrameType, _event: str, _argument: Any) -> Any:
        ours = OWNER in frame.f_globals and Path(frame.f_code.co_filename).is_relative_to(
            loaded.folder
        )
        if not ours or places or next(budget, None) is None:
            return None
        value = _follow(to_plain(variables_of(frame.f_globals[OWNER])), steps)
        if before and value != before[1]:
            places.append(before[0])
        before[:] = f"{frame.f_code.co_filename}:{frame.f_lineno}", value
        return trace

    tracer = sys.gettrace()
    try:
        sys.settrace(None if first else trace)
        again = Run.recorded(run.game, run.recording())
        again.replay(max(0, first - 1))
        sys.settrace(trace)
        again.replay(last - again.tick)
    except ReplayError:
        pass
    finally:
        sys.settrace(tracer)
    return places[0] if places else f"{loaded.home / 'game.py'}"


def _follow(value: Any, steps: tuple[Any, ...]) -> Any:
    try:
        for step in steps:
            value = value[step]
    except (LookupError, TypeError):
        return None
    return value
