"""One run of code that may be broken: it cannot hang, and a failure comes with its link."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ..engine import Setup
from ..headless.links import link_to, link_to_start
from ..headless.loader import LoadedGame
from ..headless.stepper import Policy, Stepper
from ..replay.run import Run
from .findings import Finding, Flaw, finding_for

STUCK_SECONDS = 5.0  # of processor time, so that a busy machine is not taken for an endless loop
NEVER_RETURNS = "this never returns: look for a loop that cannot end"


class TrialError(Exception):
    def __init__(self, finding: Finding) -> None:
        super().__init__(finding)
        self.finding = finding


def trial(
    loaded: LoadedGame,
    setup: Setup,
    player: Callable[[], Policy],
    most_ticks: int,
    until: Callable[[Run], bool] | None = None,
) -> Run:
    """Play a run. `until` sees it at every tick, the first and the last too, and may raise."""
    seen: list[Run] = []

    def stop(run: Run) -> bool:
        seen[:] = [run]
        return bool(until and until(run))

    try:
        with watchdog(lambda: seen[0].tick if seen else -1):
            run = Stepper(loaded.game, setup).play(player(), most_ticks, stop)
            if run.outcome or run.tick == most_ticks:
                stop(run)
    except Exception as error:
        link = _link_through_failure(seen[0]) if seen else link_to_start(loaded.game, setup)
        raise TrialError(finding_for(error, loaded.folder, "crashes", link)) from error
    return run


def _link_through_failure(run: Run) -> str:
    # The tick that failed is on the tape but was never counted.
    run.recorded_ticks = run.tick + (not getattr(run.state, "outcome", ""))
    return link_to(run)


@contextmanager
def watchdog(pulse: Callable[[], int] = int, patience: int = 1) -> Iterator[None]:
    """Raise a Flaw in code that leaves the program, or loops until `pulse()` stops changing."""
    last = None

    def look(*_: object) -> None:
        nonlocal last
        if pulse() == last:
            raise Flaw("crashes", NEVER_RETURNS)
        last = pulse()

    try:
        with _every(STUCK_SECONDS * patience / 2, look):
            yield
    except SystemExit as leaving:
        flaw = Flaw(
            "crashes", "this exits Python: to end a run, set the state's outcome, or call lose()"
        )
        raise flaw.with_traceback(leaving.__traceback__) from None


@contextmanager
def _every(seconds: float, look: Callable[..., None]) -> Iterator[None]:
    """Windows has no such timer, and only the main thread gets signals: there, Ctrl+C must do."""
    if not hasattr(signal, "setitimer") or threading.current_thread() != threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGVTALRM, look)
    timer = signal.setitimer(signal.ITIMER_VIRTUAL, seconds, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, *timer)
        signal.signal(signal.SIGVTALRM, handler)
