"""Builds each game in a process of its own, so that no game can hang, stop or taint the arcade.

The process imports its tools before it is given a game, so one started ahead answers quickly.
"""

import json
import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection, wait
from pathlib import Path
from types import FrameType
from typing import Any, Self

from ..headless.loader import GameError, blame, last_place, load
from ..headless.processes import spawn
from .built import BuiltGame

TIMEOUT = 120  # seconds for a game with its demo
QUICK_TIMEOUT = 20
_LOOK = 0.1
_LONGEST_CALL = 1.5  # seconds of processor time in game.py: the browser would take a minute
_GRACE = 10  # for a process too stuck to say where it is stuck


class BuildWorker:
    def __init__(self) -> None:
        self._process, self._pipe = spawn(_work)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def submit(self, folder: Path, *, quick: bool = False, guarded: bool = False) -> None:
        """A `quick` build is for `pipcade play PATH`, and has its tools, as a `guarded` one has."""
        self.ask(
            folder,
            partial(_build, quick=quick, tools=quick or guarded),
            QUICK_TIMEOUT if quick else TIMEOUT,
        )

    def result(self, wanted: Callable[[], bool] = lambda: True) -> BuiltGame | GameError:
        """Wait for the game, or its error, for as long as it is wanted."""
        built: BuiltGame | GameError = self.answer(wanted)
        return built

    def ask(self, folder: Path, job: Callable[[Path], Any], timeout: float) -> None:
        """Have it do any other job with a game. The function must be one that can be imported."""
        self._folder, self._timeout = folder, timeout
        with suppress(OSError):  # if it has died, `answer` says so
            self._pipe.send((folder, job, timeout))

    def answer(self, wanted: Callable[[], bool]) -> Any:
        deadline = time.monotonic() + self._timeout + _GRACE
        with self:
            try:
                while not self._pipe.poll(0.2):
                    if time.monotonic() > deadline or not wanted():
                        return GameError(f"{self._folder}: it never finished loading")
                return self._pipe.recv()
            except (EOFError, OSError):
                return GameError(f"{self._folder}: Python stopped while loading it")

    def close(self) -> None:
        self._process.kill()
        self._process.join()
        self._pipe.close()


def _build(folder: Path, quick: bool, tools: bool) -> BuiltGame:
    from .game import build_game

    built = build_game(load(folder), quick=quick, tools=tools)
    # What cannot go in a page must fail here, as this game's fault, and not with the site.
    json.dumps(built.manifest, ensure_ascii=False).encode()
    return built


def _work(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to handle
    sys.stdout = sys.stderr  # a game's print() must not mix with the command's output
    from ..headless import plain_source  # noqa: F401
    from . import game  # noqa: F401

    def build() -> None:
        try:
            pipe.send(job(folder))
        except BaseException as error:  # sys.exit() in a game is its fault like any other
            pipe.send(GameError(blame(error, folder)))

    def supervise() -> None:
        deadline, call, since = time.monotonic() + timeout, None, 0.0
        while not wait([pipe], _LOOK):  # it is readable only once the parent has gone
            top = sys._current_frames()[main]  # noqa: SLF001
            if (now := _call_into_rules(top, folder)) is not call or call is None:
                call, since = now, time.process_time()
            stuck = timeout == QUICK_TIMEOUT and time.process_time() - since > _LONGEST_CALL
            if stuck or time.monotonic() > deadline:
                late = "this goes on too long" if stuck else f"still running after {timeout} s"
                place = last_place(traceback.extract_stack(top), folder)
                pipe.send(GameError(f"{place}: {late}: is there an endless loop?"))
                break
        os._exit(1)

    with suppress(EOFError, OSError):
        folder, job, timeout = pipe.recv()
        main = threading.get_ident()
        threading.Thread(target=supervise, daemon=True).start()
        build()


def _call_into_rules(top: FrameType, folder: Path) -> FrameType | None:
    """The outermost of the author's own frames, if it is in a game.py and not in art or a bot."""
    frames = [(frame, Path(frame.f_code.co_filename)) for frame, _ in traceback.walk_stack(top)]
    own = [(frame, path) for frame, path in frames if path.is_relative_to(folder)]
    if not own or own[-1][1].name != "game.py":
        return None
    # On a slow computer, importing the game's other modules may rightly take a while.
    within = frames[: frames.index(own[-1])]
    return None if any("importlib" in str(path) for _, path in within) else own[-1][0]
