"""Works out scores from inputs, in a process of its own, so that no game can hang the room.

A referee keeps each player's run where it left it, and steps only what is new. Following a whole
room as it plays then costs no more than checking each run once, and the bell brings no rush.
"""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from multiprocessing.connection import Connection, wait
from pathlib import Path

from ..engine.contract import default_options, option_bits
from ..headless import loader
from ..headless.processes import spawn
from ..replay.link import Replay, ReplayError
from ..replay.modes import split_key
from ..replay.run import Run
from ..rounds.seating import RefusedError
from .screening import another_setup

SECONDS = 8  # for any one run, with the loading of its game
SECONDS_A_TICK = 0.001  # and this much more


class GameFailedError(Exception):
    """The game's own code crashed or never returned."""


@dataclass(frozen=True)
class Verdict:
    stepped: int  # the ticks that it cost
    score: int = 0
    refusal: str = ""


class Referee:
    def __init__(self, folders: Mapping[str, Path]) -> None:
        self._folders = dict(folders)
        self._start()

    async def judge(self, player: int, replay: Replay) -> Verdict:
        try:
            self._pipe.send((player, replay))
            limit = SECONDS + replay.ticks * SECONDS_A_TICK
            answered = await asyncio.to_thread(self._pipe.poll, limit)
            answer = self._pipe.recv() if answered else "it never finished a tick"
        except (EOFError, OSError):
            answer = "it stopped Python"
        if isinstance(answer, Verdict):
            return answer
        self.close()
        self._start()
        raise GameFailedError(answer)

    def close(self) -> None:
        self._process.kill()
        self._process.join()

    def _start(self) -> None:
        self._process, self._pipe = spawn(_work, self._folders)


def _work(pipe: Connection, folders: dict[str, Path]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to handle
    sys.stdout = Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115 (a game may print)
    threading.Thread(target=_die_with_parent, daemon=True).start()
    load = cache(lambda name: loader.load(folders[name]))
    mode_of = cache(lambda name, mode: load(name).mode(mode or None))
    runs: dict[int, Run] = {}
    with suppress(EOFError, OSError):
        while True:
            player, replay = pipe.recv()
            name, mode = split_key(replay.game)
            try:
                pipe.send(_judge(mode_of(name, mode), runs, player, replay))
            except BaseException as error:  # sys.exit() in a game is its fault like any other
                place = loader.blame(error, folders[name])
                pipe.send(place.replace(str(folders[name]), folders[name].name))


def _judge(loaded: loader.LoadedGame, runs: dict[int, Run], player: int, replay: Replay) -> Verdict:
    game, run = loaded.game, runs.pop(player, None)
    usual = (game.rules_version, option_bits(game, default_options(game)))
    try:
        if (replay.rules_version, replay.options) != usual:
            raise another_setup()
        if not (run and run.extend(replay)):
            run = Run.recorded(game, replay)
        before = run.tick
        run.replay(replay.ticks)
    except (RefusedError, ReplayError) as error:
        return Verdict(replay.ticks, refusal=str(error))
    score = run.state.score
    if type(score) is not int or not 0 <= score < 2**53:
        raise ValueError(f"a score must be a whole number of 0 or more, not {score!r:.40}")
    runs[player] = run
    return Verdict(run.tick - before, score)


def _die_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    wait([parent.sentinel])
    os._exit(1)
