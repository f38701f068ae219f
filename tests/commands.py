"""Runs the real `pipcade` command, and writes small games for it."""

import os
import queue
import re
import signal
import subprocess
import sys
import threading
from contextlib import contextmanager
from pathlib import Path

import httpx

ROOT = Path(__file__).parents[1]
BUILT_IN = ["dungeon", "rope-swing", "toro"]
PIPCADE = (sys.executable, "-P", "-m", "pipcade")
TIMEOUT = 180

GAME = """\
from dataclasses import dataclass, replace

from pipcade.engine import ACTION, WON, Button, Game


@dataclass(frozen=True)
class State:
    score: int = 0
    outcome: str = ""


def step(state, pad):
    if pad.held & ACTION:
        return replace(state, score=100, outcome=WON)
    return state


GAME = Game(
    name="{name}",
    title="{title}",
    tagline="Press to win.",
    instructions=("Press the button.",),
    size=(160, 120),
    levels=("One", "Two", "Three"),
    buttons=(Button(ACTION, "Win"),),
    start=lambda setup: State(),
    step=step,
    draw=lambda state, pen: None,
)
"""


def write_game(folder, name="tap", title="Tap", change=("", "")):
    """Save a tiny game, with one piece of its source swapped for another."""
    source = GAME.format(name=name, title=title)
    assert change[0] in source
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "game.py").write_text(source.replace(*change, 1), encoding="utf-8")
    return folder


def environment(**changes):
    return os.environ | {"PYTHONUTF8": "1"} | changes


def run(*arguments, cwd=None, command=PIPCADE, **variables):
    return subprocess.run(
        [*command, *map(str, arguments)],
        cwd=cwd,
        env=environment(**variables),
        capture_output=True,
        encoding="utf-8",
        timeout=TIMEOUT,
    )


class Server:
    """A running `pipcade play`, and what it has printed."""

    def __init__(self, process):
        self.process = process
        self.lines = []
        self._unread = queue.Queue()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self):
        with self.process.stdout as lines:
            for line in lines:
                self.lines.append(line.rstrip("\n"))
                self._unread.put(line.rstrip("\n"))
        self._unread.put(None)

    def says(self, text):
        """Wait for the next line that has this in it."""
        while (line := self._unread.get(timeout=TIMEOUT)) is not None:
            if text in line:
                return line
        raise AssertionError(f"it stopped without saying {text!r}: {self.lines}")

    def request(self, method, path, **options):
        with httpx.Client(trust_env=False, verify=False, timeout=TIMEOUT) as client:
            return client.request(method, self.origin + path, **options)

    def get(self, path, **options):
        return self.request("GET", path, **options)

    def interrupt(self):
        """Press Ctrl+C, which a terminal sends to the whole group. Returns the exit code."""
        if self.process.poll() is None and os.name == "nt":
            self.process.send_signal(signal.CTRL_BREAK_EVENT)
        elif self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGINT)
        self._reader.join(30)
        return self.process.wait(30)


@contextmanager
def playing(*arguments, cwd=None, command=PIPCADE, **variables):
    process = subprocess.Popen(
        [*command, *map(str, arguments), "--port", "0"],
        cwd=cwd,
        env=environment(**variables),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )
    try:
        server = Server(process)
        found = re.search(r"(http://[\d.]+:(\d+))\S*", server.says(" is at "))
        server.address, server.origin, server.port = found[0], found[1], int(found[2])
        yield server
    finally:
        process.kill()
        process.wait()
