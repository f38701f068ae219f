"""What the player has asked to play (a level, a day's challenge or a race), and its runs."""

from typing import Any

from ..engine.contract import SEEDS, Game, Setup
from ..engine.maths import clamp
from ..replay.daily import daily_setup, day_of
from ..replay.link import Replay, decode, encode
from ..replay.run import Run
from ..replay.versions import load
from .saves.store import Device, SaveStore
from .view import RunView


class RunSelection:
    def __init__(self, game: Game[Any], package: str, device: Device, store: SaveStore) -> None:
        self.level = 1 if game.level_of else min(store.mine["reached"], len(game.levels))
        self.day = 0
        self.rival: tuple[Replay, int] | None = None  # whom to race, and their score
        self.began = ""  # when the run in play did
        self._game = game
        self._package = package
        self._device = device
        self._locker = store
        self._address = ""  # what the page's address asked for
        self._pinned_seed = -1

    def follow_address(self, seed: int, level: int, date: str) -> None:
        """What the address lacks is -1, 0 or ""."""
        self._pinned_seed = seed % SEEDS if seed >= 0 else -1
        self.choose_level(level or self.level)
        if seed >= 0 or level:
            self._address = f"{seed} {level}"
        if date:
            self.choose_day(date)

    def choose_level(self, level: int) -> None:
        self.level = clamp(level, 1, len(self._game.levels))
        self.day, self.rival = 0, None

    def choose_day(self, date: str) -> bool:
        day = day_of(date)
        if not self._has_come(day):
            self._locker.notices.append("There is no daily challenge for that date yet.")
            return False
        self.day, self.rival = day, None
        return True

    def choose_rival(self, replay: Replay, score: int) -> None:
        setup = self.load(replay).setup
        # A link's claim to be a daily challenge is checked like the rest of it.
        daily = self._has_come(replay.day) and setup == daily_setup(self._game, replay.day)
        self.day = replay.day if daily else 0
        self.rival, self.level = (replay, score), setup.level

    def load(self, replay: Replay) -> Run:
        return load(self._game, self._package, replay)

    def still_run(self) -> Run:
        """Something to show when there is nothing to play."""
        return Run(self._game, Setup(1, self.level))

    def new_run(self) -> RunView:
        game = self._game
        if self.rival:
            setup = self.load(self.rival[0]).setup
        elif self.day:
            setup = daily_setup(game, self.day)
        else:
            seed = self._pinned_seed if self._pinned_seed >= 0 else self._device.seed()
            options = tuple(
                option.name
                for option in game.options
                if self._locker.setting(f"{game.name}.{option.name}", option.default)
            )
            setup = Setup(seed, self.level, options)
        self.began = self._device.now()
        self._locker.keep_run(None)
        return self._against(Run(game, setup, self.day), self.rival)

    def keep(self, run: Run) -> None:
        kept = {"run": encode(run.recording()), "began": self.began, "address": self._address}
        if self.rival:
            kept |= {"rival": encode(self.rival[0]), "rival_score": str(self.rival[1])}
        self._locker.keep_run(kept)

    def kept_run(self) -> RunView | None:
        """The run left unfinished, at its first tick, unless the address asks for another."""
        kept = self._locker.kept_run()
        if not kept:
            return None
        try:
            run = self.load(decode(kept["run"]))
            rival = (decode(kept["rival"]), int(kept["rival_score"])) if "rival" in kept else None
            view = self._against(run, rival)
        except (ValueError, TypeError, KeyError, AttributeError):
            self.drop_kept_run()
            return None
        if self._address not in ("", kept.get("address")) or self.day not in (0, run.day):
            self._locker.notices.append("You have a run unfinished. Starting this one replaces it.")
            return None
        self.rival, self.day, self.level = rival, run.day, run.setup.level
        self.began = str(kept.get("began"))
        return view

    def drop_kept_run(self) -> None:
        self._locker.keep_run(None)
        self._locker.notices.append("The run that you left unfinished could not be read.")

    def _against(self, run: Run, rival: tuple[Replay, int] | None) -> RunView:
        if not rival:
            return RunView(run)
        ghost = self.load(rival[0])
        # A ghost from older rules lives in another world: only its score is left to beat.
        return RunView(run, ghost if ghost.game is run.game else None)

    def _has_come(self, day: int) -> bool:
        return 0 < day <= day_of(self._device.now())
