"""What the player has asked to play: a level, a day's challenge or a race."""

from dataclasses import replace
from typing import Any

from ..engine import LOST, Game, Setup, clamp
from ..engine.contract import SEEDS
from ..replay.daily import daily_key, daily_setup, day_of
from ..replay.link import Replay, decode, encode
from ..replay.run import Run
from ..replay.versions import load
from .device import Device
from .view import RunView


class RunSelection:
    def __init__(self, game: Game[Any], package: str, device: Device, reached: int) -> None:
        self.day = 0
        self.rival: tuple[Replay, int] | None = None  # whom to race, and their score
        self._game = game
        self._package = package
        self._device = device
        self._address = ""  # what the page's address asked for
        self._pinned_seed = -1
        self.offer(reached)

    def offer(self, reached: int) -> None:
        """The level for a player who has come this far, and has asked for none."""
        self.level = 1 if self._game.level_of else min(reached, len(self._game.levels))

    def follow_address(self, seed: int, level: int) -> None:
        """What the address lacks is -1 or 0."""
        self._pinned_seed = seed % SEEDS if seed >= 0 else -1
        self.choose_level(level or self.level)
        if seed >= 0 or level:
            self._address = f"{seed} {level}"

    def choose_level(self, level: int) -> None:
        self.level = clamp(level, 1, len(self._game.levels))
        self.day, self.rival = 0, None

    def choose_day(self, date: str) -> bool:
        day = day_of(date)
        if self._has_daily(day):
            self.day, self.rival = day, None
        return self._has_daily(day)

    def choose_rival(self, replay: Replay, score: int) -> None:
        run = self.load(replay)
        self.rival, self.level, self.day = (replay, score), run.setup.level, self.true_day(run)

    def true_day(self, run: Run) -> int:
        """A link's claim to be a daily challenge is checked like the rest of it."""
        setup = replace(run.setup, checkpoint=0)
        return (
            run.day if self._has_daily(run.day) and setup == daily_setup(self._game, run.day) else 0
        )

    def checkpoint_after(self, run: Run) -> int:
        """Where the next try starts. A race is run from where the rival started."""
        checkpoint_of = run.game.checkpoint_of
        own_rules = run.game is self._game
        if run.outcome == LOST and checkpoint_of and own_rules and not self.rival:
            return checkpoint_of(run.state)
        return 0

    def load(self, replay: Replay) -> Run:
        return load(self._game, self._package, replay)

    def still_run(self) -> Run:
        """Something to show when there is nothing to play."""
        return Run(self._game, Setup(1, self.level))

    def new_run(self, after: Run | None = None) -> RunView:
        game, device = self._game, self._device
        if after and (checkpoint := self.checkpoint_after(after)):
            setup = replace(after.setup, checkpoint=checkpoint)
        elif self.rival:
            setup = self.load(self.rival[0]).setup
        elif self.day:
            setup = daily_setup(game, self.day)
        else:
            seed = self._pinned_seed if self._pinned_seed >= 0 else device.random()
            on = [one.name for one in game.options if device.option(one.name, one.default)]
            setup = Setup(seed, self.level, tuple(on))
        return self._against(Run(game, setup, self.day), self.rival)

    # Unfinished runs.

    def context(self) -> dict[str, Any]:
        """What a kept run needs beside its link."""
        context: dict[str, Any] = {"address": self._address}
        if self.rival:
            context |= {"rival": encode(self.rival[0]), "rival_score": self.rival[1]}
        return context

    def wants(self, kept: dict[str, Any]) -> bool:
        """Whether a kept run is one that the address could have asked for."""
        address = kept["context"].get("address")
        return self._address in ("", address) and self.day in (0, decode(kept["run"]).day)

    def restore(self, kept: dict[str, Any]) -> RunView:
        """A kept run at its first tick."""
        run, context = self.load(decode(kept["run"])), kept["context"]
        rival = (
            (decode(context["rival"]), int(context["rival_score"])) if "rival" in context else None
        )
        view = self._against(run, rival)
        self.rival, self.day, self.level = rival, run.day, run.setup.level
        return view

    def _against(self, run: Run, rival: tuple[Replay, int] | None) -> RunView:
        ghost = self.load(rival[0]) if rival else None
        # A ghost from other rules lives in another world: only its score is left to beat.
        same = ghost and ghost.game.rules_version == run.game.rules_version
        return RunView(run, ghost if same else None)

    def _has_daily(self, day: int) -> bool:
        return (
            0 < day <= day_of(self._device.now()) and daily_key(self._game, day) == self._game.name
        )
