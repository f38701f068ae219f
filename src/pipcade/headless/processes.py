"""Starts the processes in which games run, apart from the arcade."""

import multiprocessing
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess


def spawn(work: Callable[..., None], *arguments: object) -> tuple[BaseProcess, Connection]:
    """Run `work(pipe, *arguments)`, and return its process and the other end of the pipe."""
    context = multiprocessing.get_context("spawn")  # forking is unsafe beside threads
    ours, theirs = context.Pipe()
    process = context.Process(target=work, args=(theirs, *arguments), daemon=True)
    with theirs, _interrupts_blocked():
        process.start()
    return process, ours


@contextmanager
def _interrupts_blocked() -> Iterator[None]:
    """A child inherits the mask, so Ctrl+C cannot print a traceback from its first imports."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # or the first child starts it, which clears the mask
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
