"""Writes down the player's own run as it goes: a copy, its totals and at last its score.

A run has one id for life, in every tab that takes it up. The device keeps its furthest copy.
"""

import json
from typing import Any

from ..replay.daily import date_of
from ..replay.link import encode
from ..replay.run import Run
from . import scores
from .device import Device
from .selection import RunSelection

KEEP_TICKS = 120  # between copies of the run in play, for a tab that dies without warning


class Recorder:
    def __init__(self, device: Device) -> None:
        self.id = ""  # of the run in hand, if there is one
        self.speed = 100  # the player's setting
        self._device = device
        self._began = ""
        self._context: dict[str, Any] = {}
        self.refresh()

    def refresh(self) -> None:
        progress = json.loads(self._device.progress())
        self.reached: int = progress["reached"]
        self.totals: dict[str, int] = progress["counts"]

    def begin(self, selection: RunSelection) -> None:
        device = self._device
        self.id, self._began = f"{device.random():08x}{device.random():08x}", device.now()
        self._context = selection.context() | {"began": self._began}

    def take_up(self, kept: dict[str, Any]) -> None:
        self.id, self._context = kept["id"], kept["context"]
        self._began = str(self._context.get("began"))

    def follow(self, run: Run, level: int, effects: list[Any]) -> bool:
        """Take in a tick that began on `level`. False if the run has gone on elsewhere."""
        run.speed = min(run.speed, self.speed)
        counts = [effect for effect in effects if effect[0] == "count"]
        # Keeping the run with each total means that a reload cannot count anything twice.
        due = counts or run.level != level or run.tick % KEEP_TICKS == 0
        if due and not run.outcome and not self.keep(run):
            return False
        for _, name, amount in counts:
            self._device.count(name, int(amount))
            self.totals[name] = self.totals.get(name, 0) + max(0, int(amount))
        if run.level != level:
            self._device.reach(scores.level_opened(run, self.reached))
        return True

    def keep(self, run: Run) -> bool:
        """Store a copy, if there is anything to come back to. False if it has gone on elsewhere."""
        if not (run.tick or run.day or "rival" in self._context):
            return True
        return self._device.keep(self._copy(run)) == run.tick

    def finish(self, run: Run) -> dict[str, Any]:
        """Log a run, and return its summary with its place in the log."""
        result = scores.summary(run) | {"id": self.id, "rank": self._device.end(self._copy(run))}
        self.id = ""
        return result

    def give_up(self, run: Run) -> None:
        if run.tick and scores.is_long(run):
            self.finish(run)
        else:
            self._device.drop(self.id)
            self.id = ""

    def _copy(self, run: Run) -> str:
        return json.dumps(
            {
                "id": self.id,
                "run": encode(run.recording()),
                "tick": run.tick,
                "level": run.level,
                "score": run.state.score,
                "date": date_of(run.day) if run.day else "",
                "earned": scores.earned(run, self._began, self.reached) if run.tick else {},
                "context": self._context,
            }
        )
