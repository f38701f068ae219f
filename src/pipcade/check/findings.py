"""What the checks are called, and what they report."""

import re
from dataclasses import dataclass
from pathlib import Path

from ..headless.loader import blame

# In the order of the report: each check's name, and what passing it means.
CHECKS = {
    "contract": "The game keeps the contract",
    "portable": "The source will run in the browser",
    "state": "States hold only whole numbers, text, tuples and frozen records",
    "mutation": "No state is changed in place",
    "determinism": "The same inputs give the same run",
    "replays": "Links replay to the same run",
    "assets": "Every sprite, sound and colour named exists",
    "scene": "Every screen draws",
    "crashes": "Random input never crashes",
    "micropython": "MicroPython reaches the same states",
    "fair": "Fair",
    "paced": "Paced",
}

_PLACED = re.compile(r"(.+?\.py(?::\d+)?): (.*)", re.DOTALL)


@dataclass(frozen=True)
class Finding:
    check: str
    message: str
    place: str = ""  # file:line
    link: str = ""  # to a run that shows it
    advice: bool = False  # worth knowing, but the game passes


class Flaw(Exception):
    """Stops a run that has broken a rule. Raised under the game's own code, it has a line."""

    def __init__(self, check: str, message: str, place: str = "") -> None:
        super().__init__(message)
        self.check = check
        self.place = place


def finding_for(error: Exception, folder: Path, check: str, link: str = "") -> Finding:
    """An exception as a finding of `check`, at the last line that it passed in the game."""
    text = blame(error, folder).removeprefix(f"{folder}: ")
    text = re.sub(r"pipcade_guest_\w+", "", text)  # the package that the folder is loaded as
    placed = _PLACED.fullmatch(text)
    place, message = placed.groups() if placed else ("", text)
    if isinstance(error, Flaw):
        return Finding(error.check, str(error), error.place or place, link)
    return Finding(check, message, place, link)


def place_of(function: object) -> str:
    """Where one of a game's functions starts."""
    code = getattr(getattr(function, "__wrapped__", function), "__code__", None)
    return f"{code.co_filename}:{code.co_firstlineno}" if code else ""


def distinct(findings: list[Finding]) -> list[Finding]:
    """The first of each kind: one mistake shows up in run after run, with other numbers."""
    kinds: dict[tuple[str, str, str], Finding] = {}
    for finding in findings:
        wording = re.sub(r"-?\d[\d.]*", "", finding.message)
        kinds.setdefault((finding.check, finding.place, wording), finding)
    return list(kinds.values())
