"""What the simulated players do with one level and seed: first tries, retries and checkpoints."""

import itertools
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from ..engine import TICKS_PER_SECOND, WON, Setup
from ..headless import players
from ..headless.links import link_to
from ..headless.loader import LoadedGame
from ..headless.stepper import Move, Policy
from ..replay.run import Run
from .contract import checkpoint_after, distance_of
from .findings import Finding
from .monkey import faltering, noted
from .trial import TrialError, trial

SKILLS = (players.FAIR, players.NOVICE, players.REGULAR, players.EXPERT)
WHOLE_RUN = 0  # stands for a level: from the first one on, in a game whose runs span levels

LEVEL_TICKS = 5 * 60 * TICKS_PER_SECOND  # a bot that has not won by then never will
IDLE_TICKS = 60 * TICKS_PER_SECOND  # for the idler and the masher, who may never meet a danger
BETWEEN_TRIES = 4 * TICKS_PER_SECOND  # the end screen, a press and the countdown
_WHOLE_RUN_TICKS = 30 * 60 * TICKS_PER_SECOND
_RETRY_SEEDS = 100_000  # apart, so that no retry meets a seed of a first try
_MOST_CHECKPOINTS = 2  # for a level and seed
_FALTER_AT = (90, 60, 75, 40)  # percent of the fair player's run, by seed


@dataclass(frozen=True)
class Attempt:
    """How one player did on one level and seed."""

    player: str
    level: int
    seed: int
    won: bool = False
    lost: bool = False  # neither, if the time ran out
    ticks: int = 0
    reached: int = 0
    link: str = ""  # kept only if Fair may need it
    crash: Finding | None = None
    distance: int = 0
    retry: bool = False  # win rates count only first tries
    checkpoint: int = 0  # where it began
    next_checkpoint: int = 0  # and where Play again would


class Course:
    """A level of a mode, or a whole run of it. `last` is the level to get past, if not that."""

    def __init__(self, loaded: LoadedGame, level: int, last: int = 0) -> None:
        self._loaded = loaded
        self._game = loaded.game
        self._bot = loaded.part("bot")
        self._level = level
        self._last = last or level or len(loaded.game.levels)
        self._patience = LEVEL_TICKS if level else _WHOLE_RUN_TICKS

    def attempts(self, seed: int) -> list[Attempt]:
        """Everyone's, or else the first crash."""
        try:
            return self._everyone(seed)
        except TrialError as error:
            return [Attempt("", self._level, seed, crash=error.finding)]

    def tries(self, skill: players.Skill, seed: int, ticks: int) -> Iterator[Attempt]:
        """A player who takes Play again until it wins, or has been at it for `ticks`."""
        setup = self._setup(seed)
        for count in itertools.count():
            luck = seed + count * _RETRY_SEEDS
            setup = setup if setup.checkpoint else self._setup(luck)
            player = partial(players.simulated, self._bot, skill, luck)
            attempt = self._play(skill.name, setup, player, min(ticks, self._patience))
            yield replace(attempt, retry=count > 0)
            ticks -= attempt.ticks + BETWEEN_TRIES
            if not attempt.lost or ticks <= 0:
                return
            setup = replace(setup, checkpoint=attempt.next_checkpoint)

    def _everyone(self, seed: int) -> list[Attempt]:
        game, setup = self._game, self._setup(seed)
        moves: list[Move] = []
        done: list[Attempt] = []
        for skill in SKILLS if self._bot else ():
            player = partial(players.simulated, self._bot, skill, seed)
            if skill is players.FAIR:
                player = partial(noted, player, moves)
            if skill is players.REGULAR and done[0].won and self._is_timed():
                done += self._until_won(skill, seed)
            else:
                done.append(self._play(skill.name, setup, player, self._patience))
        if self._level:
            masher = partial(players.masher, game, seed)
            done.append(self._play("masher", setup, masher, IDLE_TICKS))
            done.append(self._play("idler", setup, lambda: players.idler, IDLE_TICKS))
        if game.checkpoint_of and self._bot and done[0].won:
            done += self._from_checkpoints(setup, done, moves)
        return done

    def _is_timed(self) -> bool:
        """Where runs span levels, Play again goes back to the first, so only whole runs count."""
        spans = self._game.level_of and len(self._game.levels) > 1
        return self._level == WHOLE_RUN or not spans

    def _until_won(self, skill: players.Skill, seed: int) -> Iterator[Attempt]:
        # A retry from the start is on a new seed, so the sweep's next seed can stand for it.
        # The first seed goes on regardless, so that even a short sweep sees a win.
        for attempt in self.tries(skill, seed, 2 * self._patience):
            yield attempt
            if seed > 1 and not attempt.next_checkpoint:
                return

    def _from_checkpoints(
        self, setup: Setup, done: list[Attempt], moves: list[Move]
    ) -> list[Attempt]:
        # Good players may never lose, so one more plays well and then throws the run away.
        good = len(moves) * _FALTER_AT[(setup.seed - 1) % len(_FALTER_AT)] // 100
        player = partial(faltering, self._game, setup.seed, moves[:good])
        thrown = self._play("", setup, player, good + IDLE_TICKS)
        seen = [one.next_checkpoint for one in (thrown, *done) if one.seed == setup.seed]
        fair = partial(players.simulated, self._bot, players.FAIR, setup.seed)
        again = []
        for checkpoint in list(dict.fromkeys(filter(None, seen)))[:_MOST_CHECKPOINTS]:
            there = replace(setup, checkpoint=checkpoint)
            again.append(self._play("fair", there, fair, self._patience))
            again.append(self._play("idler", there, lambda: players.idler, TICKS_PER_SECOND))
        # Past a checkpoint there may be nothing left to do, so an idler's win there is no fault.
        return [replace(one, retry=True) for one in again if one.player == "fair" or one.lost]

    def _setup(self, seed: int) -> Setup:
        return players.setup_for(self._game, seed, self._level or 1)

    def _play(self, name: str, setup: Setup, player: Callable[[], Policy], ticks: int) -> Attempt:
        endless = self._game.distance_of is not None
        distance = checkpoint = 0

        def passed(run: Run) -> bool:
            return run.level > self._last and (not endless or self._level == WHOLE_RUN)

        def look(run: Run) -> bool:
            nonlocal distance, checkpoint
            if run.outcome or run.tick == ticks:  # here, so that a fault comes with its link
                distance, checkpoint = distance_of(self._game, run.state), checkpoint_after(run)
            return passed(run)

        run = trial(self._loaded, setup, player, ticks, look)
        won = run.outcome == WON or passed(run)
        return Attempt(
            name,
            self._level,
            setup.seed,
            won,
            lost=bool(run.outcome) and not won,
            ticks=run.tick,
            reached=min(run.level, self._last),
            link=link_to(run) if name == "idler" or (name == "fair" and not won) else "",
            distance=distance,
            checkpoint=setup.checkpoint,
            next_checkpoint=checkpoint,
        )
