"""Plays a recorded run again, trusting nothing but its inputs."""

from collections.abc import Callable

from ..replay.link import Replay
from ..replay.run import Run
from ..replay.versions import load
from .loader import LoadedGame


def verify(
    loaded: LoadedGame, replay: Replay, watch: Callable[[Run], object] = id, every: int = 60
) -> Run:
    """The finished run, or a ReplayError. `watch` sees it first, last and `every` ticks apart."""
    run = load(loaded.game, loaded.package, replay)
    watch(run)
    done = False
    while not done:
        done = run.replay(every)
        watch(run)
    return run
