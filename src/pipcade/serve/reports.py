"""What an author's page sends back under `pipcade play`: its errors, and what the game printed."""

import re
from dataclasses import dataclass
from pathlib import Path

from ..build import cache
from ..headless.advice import explain
from ..headless.errors import GameError, read_source

_FRAME = re.compile(r'\s+File "(.+)", line (\d+)')
_ENDLESS = "this loop never ends, and no key is read while it runs"
_INSTEAD = ": write `if` for `while`, since your code is called again on every tick"
_LONGEST = 500


@dataclass(frozen=True)
class Fault:
    path: Path | None  # the last of the author's files that it passed through
    line: int
    message: str
    trail: list[str]  # the author's own lines that led to it, the last first

    def __str__(self) -> str:
        return printable((f"{self.path}:{self.line}: " if self.path else "") + self.message)


def read_fault(traceback: str, folder: Path) -> Fault:
    own = {path.relative_to(folder).as_posix(): path for path in cache.sources(folder)}
    frames: list[tuple[str, int]] = []
    words: list[str] = []
    for line in traceback.splitlines():
        if frame := _FRAME.match(line):
            words.clear()
            frames += [(frame[1], int(frame[2]))] * (frame[1] in own)
        else:
            words.append(line.strip())
    message = " ".join(words).strip()[:_LONGEST]
    if not frames:
        return Fault(None, 0, message, [])
    kind, _, detail = message.partition(": ")
    if kind == "EndlessLoop" and detail.isdecimal():
        frames[-1], message = (frames[-1][0], int(detail)), _ENDLESS
        message += _INSTEAD * _line(own[frames[-1][0]], int(detail)).startswith("while")
    else:
        message = explain(kind, detail, own[frames[-1][0]], frames[-1][1])
    trail = [f"{name}:{at}  {_line(own[name], at)}" for name, at in dict.fromkeys(frames[::-1])]
    return Fault(own[frames[-1][0]], frames[-1][1], message, trail)


def _line(path: Path, number: int) -> str:
    try:
        return read_source(path).split("\n")[number - 1].strip()[:_LONGEST]
    except (OSError, GameError, IndexError):
        return ""


def printable(text: str) -> str:
    """Safe for a terminal."""
    return "".join(letter if letter.isprintable() else "?" for letter in text)
