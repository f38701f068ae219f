"""The quick part of `check`, whose findings `play` and `build` give as warnings."""

import os
import sys
from collections.abc import Callable
from pathlib import Path

from ..build.worker import BuildWorker

_SECONDS = 30
_MOST = 8
_COURTESY = 10  # so that a page that is reloading goes first


def warnings_for(folder: Path, wanted: Callable[[], bool] = lambda: True) -> list[str]:
    """Each as "file:line: what is wrong". It runs apart, since the game may loop or exit."""
    with BuildWorker() as worker:
        worker.ask(folder, _glance, _SECONDS)
        answer = worker.answer(wanted)
    return answer if isinstance(answer, list) else []


def _glance(folder: Path) -> list[str]:
    from .checker import examine

    if sys.platform != "win32":
        os.nice(_COURTESY)
    with Path(os.devnull).open("w", encoding="utf-8") as sys.stdout:
        report = examine(folder, brief=True)
    found = [one for mode in report.modes for one in mode.findings if one.place]
    telling = [one for one in found if not one.advice or one.check in ("determinism", "portable")]
    return list(dict.fromkeys(f"{one.place}: {one.message}" for one in telling))[:_MOST]
