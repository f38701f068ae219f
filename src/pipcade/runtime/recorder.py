"""Writes down the player's own run as it goes: its copy, its totals and at last its score."""

from typing import Any

from ..replay.link import encode
from ..replay.run import Run
from . import scores
from .saves.store import Device, SaveStore
from .selection import RunSelection

KEEP_TICKS = 120  # between copies of the run in play, for a tab that dies without warning


class Recorder:
    def __init__(self, device: Device, store: SaveStore, selection: RunSelection) -> None:
        self._device = device
        self._store = store
        self._selection = selection

    def follow(self, run: Run, level: int, effects: list[Any]) -> dict[str, Any] | None:
        """Take in a tick that began on `level`. Returns the result if it was the last."""
        store = self._store
        run.speed = min(run.speed, max(50, store.setting("speed", 100)))
        counts = [effect for effect in effects if effect[0] == "count"]
        for _, name, amount in counts:
            store.count(name, amount)
        if run.outcome:
            result = self._log(run)
            store.keep_run(None)
            return result
        if run.level != level:
            scores.reach(run, store)
        # Keeping the run with each total means that a reload cannot count anything twice.
        if counts or run.tick % KEEP_TICKS == 0:
            self._selection.keep(run)
        return None

    def overtaken(self, run: Run) -> bool:
        """Whether another tab has stored a run since this one was paused."""
        kept = self._store.kept_run()
        return bool(kept) and kept.get("run") != encode(run.recording())

    def give_up(self, run: Run) -> None:
        """A run that has gone on from level to level is too long to lose its score."""
        if run.level > run.setup.level:
            self._log(run)

    def _log(self, run: Run) -> dict[str, Any]:
        return scores.log(run, self._store, self._selection.began, self._device.now())
