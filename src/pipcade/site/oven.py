"""Bakes each game in a process of its own, so that no game can hang, stop or taint the arcade.

The process imports its tools before it is given an order, so one started ahead answers quickly.
"""

import json
import marshal
import os
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import IO, Any, NoReturn, Self, cast

from .._shelf import GameError, blame, last_place, load

PATIENCE = 120  # seconds for a game with its demo
QUICK_PATIENCE = 20
_GRACE = 10  # for a process too stuck to say where it is stuck

# The fields of a `Baked`: plain values, which cross a pipe and fit in the cache.
Loaf = dict[str, Any]


class Oven:
    """A process that bakes one game."""

    def __init__(self) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # Ctrl+C is for us to handle: the oven would answer it with a traceback.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._orders = cast(IO[bytes], self._process.stdin)
        self._answers = cast(IO[bytes], self._process.stdout)
        self._answer = b""
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def order(self, folder: Path, *, quick: bool = False) -> None:
        self._folder = folder
        self._patience = QUICK_PATIENCE if quick else PATIENCE
        with suppress(OSError):  # if it has died, `collect` says so
            marshal.dump((str(folder), quick, self._patience), self._orders)
            self._orders.flush()

    def collect(self, wanted: Callable[[], bool] = lambda: True) -> Loaf:
        """Wait for the game, for as long as it is wanted. Raises GameError."""
        for _ in range(5 * (self._patience + _GRACE)):
            self._reader.join(1 / 5)
            if not self._reader.is_alive() or not wanted():
                break
        stuck = self._reader.is_alive()
        self.close()
        if stuck:
            raise GameError(f"{self._folder}: it never finished loading")
        try:
            answer: Loaf | str = marshal.loads(self._answer)
        except (EOFError, ValueError):
            raise GameError(f"{self._folder}: Python stopped while loading it") from None
        if isinstance(answer, str):
            raise GameError(answer)
        return answer

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        with suppress(OSError):
            self._orders.close()

    def _read(self) -> None:
        with self._answers:
            self._answer = self._answers.read()


def _work() -> None:
    from .bake import bake

    # The game's own print() goes to the terminal, and its input() finds nothing: neither may
    # touch the pipes.
    orders, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    try:
        path, quick, patience = marshal.load(orders)
    except EOFError:
        return
    folder = Path(path)
    once = threading.Lock()

    def answer(value: Loaf | str) -> NoReturn:
        with once:
            answers.write(marshal.dumps(value))
            answers.flush()
            sys.stderr.flush()
            os._exit(0)

    def give_up() -> None:
        stack = traceback.extract_stack(sys._current_frames()[threading.main_thread().ident or 0])
        place = last_place(stack, folder)
        answer(f"{place}: still running after {patience} s: is there an endless loop?")

    def follow_parent() -> None:
        orders.read()
        os._exit(1)

    threading.Timer(patience, give_up).start()
    threading.Thread(target=follow_parent, daemon=True).start()
    try:
        baked = bake(load(folder), quick=quick)
        # What cannot go in a page must fail here, as this game's fault, and not with the site.
        json.dumps(baked.facts, ensure_ascii=False).encode()
        answer(dict(vars(baked)))
    except BaseException as error:  # sys.exit() in a game is its fault like any other
        answer(blame(error, folder))


if __name__ == "__main__":
    _work()
