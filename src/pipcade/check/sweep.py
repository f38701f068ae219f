"""Sends the simulated players through every level on seed after seed, on all cores."""

import itertools
import multiprocessing
import os
import signal
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor, wait
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from ..engine import TICKS_PER_SECOND, WON
from ..headless import loader, players
from ..headless.links import link_to
from ..headless.loader import LoadedGame
from ..headless.stepper import Policy
from .findings import Finding
from .trial import TrialError, trial

SKILLS = (players.FAIR, players.NOVICE, players.REGULAR, players.EXPERT)
WHOLE_RUN = 0  # stands for a level: from the first one on, in a game whose runs span levels

LEVEL_TICKS = 5 * 60 * TICKS_PER_SECOND  # a bot that has not won by then never will
IDLE_TICKS = 60 * TICKS_PER_SECOND  # for the idler and the masher, who may never meet a danger
_WHOLE_RUN_TICKS = 30 * 60 * TICKS_PER_SECOND
_ALONE_SECONDS = 1.0  # a sweep this short is over before other processes could start
_POLL_SECONDS = 0.2
_MOST_CORES = 32
_MOST_TIMED_SEEDS = 50  # a timed sweep stays under the size at which pace can fail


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


def sweep(
    loaded: LoadedGame,
    seeds: int | None,
    seconds: float,
    progress: Callable[[float], None],
) -> list[Attempt]:
    """Attempts on seeds 1 to `seeds`, or on as many as fit in about `seconds`: one at least."""
    levels = list(range(1, len(loaded.game.levels) + 1))
    if loaded.game.level_of and len(levels) > 1:
        levels.insert(0, WHOLE_RUN)
    began = time.monotonic()
    batches: list[list[Attempt]] = []
    crashed = False

    def jobs() -> Iterator[tuple[int, int]]:
        for seed in range(1, (seeds or _MOST_TIMED_SEEDS) + 1):
            each = (time.monotonic() - began) / len(batches) if batches else 0
            if crashed or (not seeds and each * seed * len(levels) > seconds):
                return
            yield from ((level, seed) for level in levels)

    for batch in _work(loaded, jobs(), share=seeds != 1):
        batches.append(batch)
        crashed = crashed or any(attempt.crash for attempt in batch)
        spent = time.monotonic() - began
        progress(len(batches) / (seeds * len(levels)) if seeds else spent / seconds)
    return [attempt for batch in batches for attempt in batch]


def _work(
    loaded: LoadedGame, jobs: Iterator[tuple[int, int]], share: bool
) -> Iterator[list[Attempt]]:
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


def _work_in_pool(
    folder: Path, jobs: Iterator[tuple[int, int]], cores: int
) -> Iterator[list[Attempt]]:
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


def _attempts_in_worker(folder: Path, level: int, seed: int) -> list[Attempt]:
    return _attempts(_load_once(folder), level, seed)


def _attempts(loaded: LoadedGame, level: int, seed: int) -> list[Attempt]:
    game, bot = loaded.game, loaded.part("bot")
    patience = LEVEL_TICKS if level else _WHOLE_RUN_TICKS
    entrants: list[tuple[str, Callable[[], Policy], int]] = [
        (skill.name, partial(players.simulated, bot, skill, seed), patience)
        for skill in (SKILLS if bot else ())
    ]
    if level:
        entrants.append(("masher", partial(players.masher, game, seed), IDLE_TICKS))
        entrants.append(("idler", lambda: players.idler, IDLE_TICKS))
    setup = players.setup_for(game, seed, level or 1)
    last = level or len(game.levels)
    attempts = []
    for name, player, most_ticks in entrants:
        try:
            run = trial(loaded, setup, player, most_ticks, lambda run: run.level > last)
        except TrialError as error:
            attempts.append(Attempt(name, level, seed, crash=error.finding))
            break
        won = run.outcome == WON or run.level > last
        lost = bool(run.outcome) and not won
        link = link_to(run) if name == "idler" or (name == "fair" and not won) else ""
        attempts.append(Attempt(name, level, seed, won, lost, run.tick, min(run.level, last), link))
    return attempts
