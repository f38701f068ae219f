"""Sends the simulated players through every level on seed after seed, on all cores."""

import itertools
import multiprocessing
import os
import signal
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor, wait
from functools import cache
from pathlib import Path

from ..headless import loader
from ..headless.loader import LoadedGame
from ..replay.modes import mode_of
from .attempts import WHOLE_RUN, Attempt, Course

Job = tuple[str | None, int, int]  # mode, level and seed

_ALONE_SECONDS = 1.0  # a sweep this short is over before other processes could start
_POLL_SECONDS = 0.2
_MOST_CORES = 32
_MOST_TIMED_SEEDS = 50  # a timed sweep stays under the size at which pace can fail


def sweep(
    loaded: LoadedGame,
    seeds: int | None,
    seconds: float,
    progress: Callable[[float], None],
) -> list[Attempt]:
    """Attempts on seeds 1 to `seeds`, or on as many as fit in about `seconds`: one at least."""
    levels = list(range(1, len(loaded.game.levels) + 1))
    if loaded.game.level_of and len(levels) > 1 and not loaded.game.distance_of:
        levels.insert(0, WHOLE_RUN)
    began = time.monotonic()
    batches: list[list[Attempt]] = []
    crashed = False

    def jobs() -> Iterator[Job]:
        for seed in range(1, (seeds or _MOST_TIMED_SEEDS) + 1):
            each = (time.monotonic() - began) / len(batches) if batches else 0
            if crashed or (not seeds and each * seed * len(levels) > seconds):
                return
            yield from ((mode_of(loaded.game), level, seed) for level in levels)

    for batch in _work(loaded, jobs(), share=seeds != 1):
        batches.append(batch)
        crashed = crashed or any(attempt.crash for attempt in batch)
        spent = time.monotonic() - began
        progress(len(batches) / (seeds * len(levels)) if seeds else spent / seconds)
    return [attempt for batch in batches for attempt in batch]


def _work(loaded: LoadedGame, jobs: Iterator[Job], share: bool) -> Iterator[list[Attempt]]:
    """Each job's attempts in order: here at first, and in a pool if the work goes on."""
    cores = _cores()
    began = time.process_time()
    for job in jobs:
        if share and cores > 1 and time.process_time() - began > _ALONE_SECONDS:
            yield from _work_in_pool(loaded.folder, itertools.chain([job], jobs), cores)
            return
        yield _attempts(loaded, *job)


def _cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, _MOST_CORES)


def _work_in_pool(folder: Path, jobs: Iterator[Job], cores: int) -> Iterator[list[Attempt]]:
    # Spawned, because forking is unsafe beside the progress bar's thread. Ctrl+C is ours alone.
    context = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(cores, context, signal.signal, (signal.SIGINT, signal.SIG_IGN))
    others = set(multiprocessing.active_children())
    queue: deque[Future[list[Attempt]]] = deque()
    try:
        for job in jobs:
            queue.append(pool.submit(_attempts_in_worker, folder, *job))
            if len(queue) > 6 * cores:  # enough that one slow job leaves no core waiting
                yield _result(queue.popleft())
        yield from map(_result, queue)
    except BaseException:
        # Shutting down waits for each worker's job, and a game's rules may never return.
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _result(future: Future[list[Attempt]]) -> list[Attempt]:
    # On Windows, Ctrl+C cannot interrupt a wait that has no timeout.
    while not future.done():
        wait([future], _POLL_SECONDS)
    return future.result()


_load_once = cache(loader.load)


def _attempts_in_worker(folder: Path, mode: str | None, level: int, seed: int) -> list[Attempt]:
    return _attempts(_load_once(folder), mode, level, seed)


def _attempts(loaded: LoadedGame, mode: str | None, level: int, seed: int) -> list[Attempt]:
    return Course(loaded.mode(mode), level).attempts(seed)
