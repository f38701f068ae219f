"""All that the engine sees of storage, the clock and chance, for the one mode that it plays."""

from typing import Protocol


class Device(Protocol):
    """web/src/storage/device.ts. Only text, booleans and small integers cross, so much is JSON."""

    def progress(self) -> str:
        """The level `reached`, and the `counts`."""

    def option(self, name: str, usual: bool) -> bool: ...

    def reach(self, level: int) -> None: ...

    def count(self, name: str, amount: int) -> None: ...

    def waiting(self) -> str:
        """The ids of unfinished runs, the last played first."""

    def kept(self, run_id: str) -> str:
        """An unfinished run, or null."""

    def keep(self, run: str) -> int:
        """Store a copy unless it is behind. Returns the furthest copy's tick: -1 if it ended."""

    def end(self, run: str) -> int:
        """Forget a run and save what it earned. Returns its place in the log, or 0."""

    def drop(self, run_id: str) -> None:
        """Forget a run that earned nothing."""

    def fail(self, run_id: str) -> None:
        """Stop taking up a run unasked."""

    def now(self) -> str:
        """The local time, as YYYY-MM-DDTHH:MM:SS."""

    def random(self) -> int:
        """A fresh seed."""
