"""Plays a game under watch: every state, every effect and a sample of the frames."""

import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial, wraps
from typing import Any

from ..engine import TICKS_PER_SECOND, Game, Pad, Setup
from ..engine.contract import SEEDS, default_options
from ..engine.frame import effects_of, frame_of
from ..headless import players
from ..headless.links import link_to
from ..headless.loader import LoadedGame
from ..headless.stepper import Move, Policy
from ..headless.verify import verify
from ..replay.link import ReplayError, decode, encode
from ..replay.run import Run
from .attempts import LEVEL_TICKS
from .contract import LONGEST_INTRO, checkpoint_after, distance_of, hold_leaving, hold_to_contract
from .findings import Finding, Flaw, finding_for, place_of
from .marks import AssetNames, strict_effects, strict_pen
from .monkey import faltering, leaner, monkey, noted
from .source import Source
from .states import BadField, StateWatch, holds_number
from .trial import NEVER_RETURNS, TrialError, trial, watchdog

_FEWEST_SETUPS = 6
_BOT_TICKS = 90 * TICKS_PER_SECOND
_ENDLESS_BOT_TICKS = 40 * TICKS_PER_SECOND  # but one run is as long as Fair asks for
_MONKEY_TICKS = 15 * TICKS_PER_SECOND
_LEAST_MONKEY_TICKS = 60 * TICKS_PER_SECOND  # over all runs
_MOST_EXTRA_RUNS = 40
_MOST_CHECKPOINTS = 4
_SAMPLE = 13  # a prime, so that the ticks looked at hard fall in step with no animation
_AFTER = (0, 1, 2, 4, 7, 11, 16, 23, 31, 45, 60, 90, 150, 400, 5000)
_MOST_HUD_ITEMS = 4


class Audit:
    def __init__(self, loaded: LoadedGame, source: Source, assets: AssetNames, bot: Any) -> None:
        self.findings: list[Finding] = []
        self.runs: list[Run] = []  # those in which the rules had no flaw
        self._loaded = loaded
        self._game = loaded.game
        self._source = source
        self._assets = assets
        self._bot = bot
        self._monkey_ticks = 0
        self._resumed = 0

    def conduct(self, progress: Callable[[float], None], brief: bool = False) -> None:
        if brief:
            for seed, level in enumerate((1, len(self._game.levels))):
                setup = players.setup_for(self._game, seed, level)
                if not self._stuck():
                    self._play(setup, partial(monkey, self._game, seed))
            return
        with self._noting("scene"):
            self._intro()
        setups = list(self._setups())
        for done, setup in enumerate(setups, 1):
            self._duel(setup)
            progress(done / len(setups))
            if self._stuck():
                return
        for button in self._game.buttons:
            if not self._stuck():
                self._play(setups[0], partial(leaner, button.bit))
        # Where random input loses at once, it takes more runs to see as much.
        for seed in range(1, _MOST_EXTRA_RUNS):
            if self._monkey_ticks < _LEAST_MONKEY_TICKS and not self._stuck():
                level = seed % len(self._game.levels) + 1
                setup = players.setup_for(self._game, seed, level)
                self._play(setup, partial(monkey, self._game, seed))

    def _duel(self, setup: Setup) -> None:
        """The bot and a monkey play the same setup, and each is then drawn as the other's ghost."""
        game, bot = self._game, self._bot
        wild = self._play(setup, partial(monkey, game, setup.seed))
        if bot and setup.options == default_options(game):  # a bot need know no others
            player = partial(players.simulated, bot, players.FAIR, setup.seed)
            moves: list[Move] = []
            other = self._play(setup, partial(noted, player, moves), skilled=True)
            if other and game.checkpoint_of and self._resumed < _MOST_CHECKPOINTS:
                self._resume(setup, moves[: len(moves) * 3 // 4])
            if other and setup.seed > 1 << 20:  # so large that it is there by no accident
                self._look_for_seed(bot, other[1][0], setup.seed)
        else:
            other = self._play(setup, partial(monkey, game, setup.seed + 1))
        if wild and game.checkpoint_of and not bot:
            self._resume(setup, [])
        if wild and other and game.ghost:
            self._race(wild, other[1])
            self._race(other, wild[1])

    def _resume(self, setup: Setup, moves: list[Move]) -> None:
        """Lose after these moves, and play again from the checkpoint if that reached one."""
        player = partial(faltering, self._game, setup.seed, moves)
        try:
            lost = trial(self._loaded, setup, player, len(moves) + _MONKEY_TICKS)
        except TrialError as error:
            self._note(error.finding, error.__cause__)
            return
        checkpoint = 0
        with self._noting("crashes", lost):
            checkpoint = checkpoint_after(lost)
        if checkpoint:
            self._resumed += 1
            there = replace(setup, checkpoint=checkpoint)
            self._play(there, partial(monkey, self._game, setup.seed))

    def _look_for_seed(self, bot: Any, state: Any, seed: int) -> None:
        if holds_number(bot.observe(state), seed):
            message = "observe() shows the bot the seed, which no player can see"
            self.findings.append(Finding("fair", message, place_of(bot.observe), advice=True))

    def _stuck(self) -> bool:
        """Each further run into an endless loop would cost seconds, and say nothing new."""
        return any(finding.message == NEVER_RETURNS for finding in self.findings)

    def _setups(self) -> Iterator[Setup]:
        """Every level, the least and the greatest seed, and each option turned the other way."""
        game, luck = self._game, random.Random("setups")
        count = max(len(game.levels), _FEWEST_SETUPS)
        seeds = [0, SEEDS - 1, *(luck.randrange(SEEDS) for _ in range(count - 2))]
        for turn, seed in enumerate(seeds):
            yield players.setup_for(game, seed, turn % len(game.levels) + 1)
        flips = [(option,) for option in game.options]
        for flipped in [*flips, game.options] if len(flips) > 1 else flips:
            on = tuple(one.name for one in game.options if one.default != (one in flipped))
            yield Setup(luck.randrange(SEEDS), luck.randint(1, len(game.levels)), on)

    def _play(
        self, setup: Setup, player: Callable[[], Policy], skilled: bool = False
    ) -> tuple[Run, list[Any]] | None:
        """One watched run and its states, or None if it had a flaw."""
        watch, states = StateWatch(), list[Any]()
        watched = replace(self._loaded, game=self._watched(watch))
        showing = True

        def look(run: Run) -> bool:
            nonlocal showing
            states.append(run.state)
            self._monkey_ticks += not skilled
            hold_to_contract(run)
            if run.tick % _SAMPLE == 0:
                hold_leaving(run)
            # A broken scene is no reason to leave the rules unchecked.
            showing = showing and self._shows(run, states)
            return skilled and run.level > setup.level and self._settled(states, run)

        ticks = self._bot_ticks(setup) if skilled else _MONKEY_TICKS
        try:
            run = trial(watched, setup, player, ticks, look)
        except TrialError as error:
            self._note(error.finding, error.__cause__)
            return None
        with self._noting("crashes", run):
            watch.verify()
            self._replay(run, states)
            self.runs.append(run)
            return run, states
        return None

    def _bot_ticks(self, setup: Setup) -> int:
        if self._game.distance_of:
            return _ENDLESS_BOT_TICKS if setup.seed else LEVEL_TICKS
        return _BOT_TICKS

    def _settled(self, states: list[Any], run: Run) -> bool:
        """Whether the run has been on its new level for a second."""
        level_of = self._game.level_of
        return level_of is not None and level_of(states[-TICKS_PER_SECOND:][0]) == run.level

    def _watched(self, watch: StateWatch) -> Game[Any]:
        game, calls = self._game, 0

        @wraps(game.start)  # so that a flaw is put at the author's line
        def start(setup: Setup) -> Any:
            state = game.start(setup)
            watch.admit(state, game.start)
            if game.start(setup) != state:
                raise _unrepeatable(game.start, "start gives two states for the same setup")
            return state

        @wraps(game.step)
        def step(state: Any, pad: Pad) -> Any:
            nonlocal calls
            calls += 1
            after = game.step(state, pad)
            watch.verify(state)
            watch.admit(after, game.step)
            if calls % _SAMPLE == 0 and game.step(state, pad) != after:
                raise _unrepeatable(game.step, "step gives two answers for the same state and pad")
            return after

        return replace(game, start=start, step=step)

    def _shows(self, run: Run, states: list[Any]) -> bool:
        try:
            self._show(run, states)
        except Exception as error:
            self.findings.append(finding_for(error, self._loaded.folder, "scene", link_to(run)))
            return False
        return True

    def _show(self, run: Run, states: list[Any]) -> None:
        """Draw what the page would at this tick."""
        game, state, tick = self._game, run.state, run.tick
        effects = strict_effects(self._assets)
        if tick and game.react:
            game.react(states[-2], state, effects)
        if not tick:
            for screen in (
                ("title", "countdown", "playing") if game.countdown else ("title", "playing")
            ):
                for clock in (0, 1, 95):
                    self._draw(state, screen, clock)
        if state.outcome:
            for after in _AFTER:
                self._draw(state, state.outcome, tick + after, after)
        elif tick % _SAMPLE == 0 or effects_of(effects):
            self._draw(state, "playing", tick)

    def _draw(self, state: Any, screen: str, clock: int, after: int = 0) -> None:
        pen = strict_pen(self._assets, screen, clock, after, calm=clock % 4 == 3)
        if self._game.distance_of:  # a first run, a best just ahead, and one long passed
            distance = distance_of(self._game, state)
            pen.best = (0, distance + 1, distance // 2)[clock % 3]
        self._game.draw(state, pen)
        if frame_of(pen).camera and not self._game.ghost:
            message = "with a camera, a race needs a `ghost` function to draw the rival"
            place = self._source.place_of_field("ghost")
            self.findings.append(Finding("scene", message, place, advice=True))
        if sum(item[0] != "corner" for item in frame_of(pen).hud) > _MOST_HUD_ITEMS:
            message = f"a small phone has room for {_MOST_HUD_ITEMS} items in the HUD"
            self.findings.append(Finding("scene", message, place_of(self._game.draw), advice=True))

    def _intro(self) -> None:
        intro = self._game.intro
        for calm in (False, True) if intro else ():
            for tick in range(LONGEST_INTRO):
                pen = strict_pen(self._assets, "intro", tick + 1, calm=calm)
                if intro and not intro(tick, pen, strict_effects(self._assets)):
                    break
            else:
                raise Flaw("scene", "the intro never ends: return False at last", place_of(intro))

    def _race(self, play: tuple[Run, list[Any]], rival: list[Any]) -> None:
        run, states = play
        ghost = self._game.ghost
        assert ghost
        with self._noting("scene", run):
            for tick in (*range(0, len(states), 2 * _SAMPLE), len(states) - 1):
                pen = strict_pen(self._assets, states[tick].outcome or "playing", tick)
                ghost(states[tick], rival[min(tick, len(rival) - 1)], pen)

    def _replay(self, run: Run, states: list[Any]) -> None:
        """Open the run's own link, with no scene and no bot, and expect the same states."""
        replayed = self._replayed(run)
        if replayed == (states[: -1 : _SAMPLE * 2] or states) + states[-1:]:
            return
        if replayed != self._replayed(run):
            raise _unrepeatable(self._game.step, "the same inputs give two different runs")
        problem = (
            "the link replays to another run than the one played:"
            " the rules must not read anything that the scene or the bot writes"
        )
        raise Flaw("replays", problem, place_of(self._game.step))

    def _replayed(self, run: Run) -> list[Any]:
        states: list[Any] = []
        with suppress(ReplayError):  # it ended early, which the states show
            replay = decode(encode(run.recording()))
            verify(self._loaded, replay, lambda again: states.append(again.state), _SAMPLE * 2)
        return states

    @contextmanager
    def _noting(self, check: str, run: Run | None = None) -> Iterator[None]:
        """Turn an exception into a finding, and go on after the block."""
        try:
            with watchdog():
                yield
        except Exception as error:
            link = link_to(run) if run else ""
            self._note(finding_for(error, self._loaded.folder, check, link), error)

    def _note(self, finding: Finding, cause: BaseException | None) -> None:
        if isinstance(cause, BadField):
            finding = replace(finding, place=self._source.place_of_field(cause.field, cause.record))
        elif finding.check == "mutation":
            finding = replace(finding, place=self._source.place_of_mutation())
        self.findings.append(finding)


def _unrepeatable(rule: Any, problem: str) -> Flaw:
    instead = "keep everything that changes in the state, and take chance from Dice"
    return Flaw("determinism", f"{problem}: {instead}", place_of(rule))
