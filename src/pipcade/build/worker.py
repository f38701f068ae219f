"""Builds each game in a process of its own, so that no game can hang, stop or taint the arcade.

The process imports its tools before it is given a game, so one started ahead answers quickly.
"""

import json
import multiprocessing
import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection, wait
from pathlib import Path
from typing import Self

from ..headless.loader import GameError, blame, last_place, load
from .built import BuiltGame

TIMEOUT = 120  # seconds for a game with its demo
QUICK_TIMEOUT = 20
_GRACE = 10  # for a process too stuck to say where it is stuck


class BuildWorker:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")  # forking is unsafe beside threads
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_work, args=(theirs,), daemon=True)
        with theirs, _interrupts_blocked():
            self._process.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def submit(self, folder: Path, *, quick: bool = False) -> None:
        self._folder = folder
        self._timeout = QUICK_TIMEOUT if quick else TIMEOUT
        with suppress(OSError):  # if it has died, `result` says so
            self._pipe.send((folder, quick, self._timeout))

    def result(self, wanted: Callable[[], bool] = lambda: True) -> BuiltGame | GameError:
        """Wait for the game, or its error, for as long as it is wanted."""
        deadline = time.monotonic() + self._timeout + _GRACE
        with self:
            try:
                while not self._pipe.poll(0.2):
                    if time.monotonic() > deadline or not wanted():
                        return GameError(f"{self._folder}: it never finished loading")
                answer: BuiltGame | GameError = self._pipe.recv()
            except (EOFError, OSError):
                return GameError(f"{self._folder}: Python stopped while loading it")
        return answer

    def close(self) -> None:
        self._process.kill()
        self._process.join()
        self._pipe.close()


@contextmanager
def _interrupts_blocked() -> Iterator[None]:
    """A child inherits the mask, so Ctrl+C cannot print a traceback from its first imports."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _work(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to handle
    sys.stdout = sys.stderr  # a game's print() must not mix with the command's output
    from .game import build_game

    def build() -> None:
        try:
            built = build_game(load(folder), quick=quick)
            # What cannot go in a page must fail here, as this game's fault, and not with the site.
            json.dumps(built.manifest, ensure_ascii=False).encode()
            pipe.send(built)
        except BaseException as error:  # sys.exit() in a game is its fault like any other
            pipe.send(GameError(blame(error, folder)))

    def supervise() -> None:
        if not wait([pipe], timeout):  # it is readable only once the parent has gone
            stack = traceback.extract_stack(sys._current_frames()[main])  # noqa: SLF001
            late = f"still running after {timeout} s: is there an endless loop?"
            pipe.send(GameError(f"{last_place(stack, folder)}: {late}"))
        os._exit(1)

    with suppress(EOFError, OSError):
        folder, quick, timeout = pipe.recv()
        main = threading.get_ident()
        threading.Thread(target=supervise, daemon=True).start()
        build()
