"""Links to runs under CPython: writing one, and reading those in a user's text or file."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from ..engine import Game, Setup
from ..replay.link import MOST_LETTERS, Replay, ReplayError, decode, encode, find_lines, too_big
from ..replay.modes import split_key
from ..replay.run import Run
from .loader import built_in_by_name

PORT = 7472  # where `pipcade play` serves: PIPC on a phone's keypad
LIVE_PORT = 7473  # and where `pipcade play PATH` does
PARTY_PORT = 7474
_TELLING_LETTERS = 16  # after its game's name: as far as the seed
_MOST_BYTES = 4 * MOST_LETTERS  # the limit is on the run, which may have been saved as UTF-32


def link_to(run: Run, site: str | None = None) -> str:
    """The address of a run on the arcade whose catalogue is at `site`, or on this machine's."""
    name, mode = split_key(run.game.name)
    if site is None:
        site = f"http://127.0.0.1:{PORT if name in built_in_by_name() else LIVE_PORT}/"
    root = site.removesuffix("index.html").rstrip("/")
    # The run names its mode too, but only the engine can read that: this saves loading twice.
    query = f"?mode={mode}" if mode else ""
    return f"{root}/{name}/index.html{query}#run={encode(run.recording())}"


def link_to_start(game: Game[Any], setup: Setup) -> str:
    """The address of a run with no ticks, made without calling rules that may fail to start."""
    return link_to(Run(replace(game, start=lambda _setup: None), setup))


def read_replays(source: str) -> list[Replay | ReplayError]:
    """Each run in a link, a message or the file of that name, once, or why it is refused."""
    path = _existing(source)
    if path:
        return _distinct(find_lines(_read_text(path)))
    try:
        return _distinct(find_lines(source))
    except ReplayError:
        if _looks_like_a_path(source):
            raise ReplayError(f"There is no file {source}, and it is no link with #run=.") from None
        raise


def _distinct(lines: list[str]) -> list[Replay | ReplayError]:
    found: dict[object, Replay | ReplayError] = {}
    for line in lines:
        try:
            replay = decode("#run=" + line)
            found.setdefault(replay, replay)
        except ReplayError as error:
            # A damaged run has no sure end, so it is known by how it starts.
            found.setdefault(line[: line.find(".", 2) + _TELLING_LETTERS], error)
    return list(found.values())


def _existing(source: str) -> Path | None:
    try:
        path = Path(source).expanduser()
        return path if source.strip() and path.exists() else None
    except (OSError, RuntimeError, ValueError):  # most links are too long to be a file's name
        return None


def _looks_like_a_path(source: str) -> bool:
    signs_of_a_run = "run=" in source or "://" in source or source.count(".") > 2
    return 0 < len(source.strip()) < 260 and source.isprintable() and not signs_of_a_run


def _read_text(path: Path) -> str:
    if path.is_dir():
        raise ReplayError(f"{path} is a folder. Give a link, or the file that holds one.")
    try:
        with path.open("rb") as file:
            data = file.read(_MOST_BYTES + 1)
    except OSError as error:
        raise ReplayError(f"Cannot read {path}: {error.strerror}.") from None
    if len(data) > _MOST_BYTES:
        raise too_big()
    return data.decode("ascii", "ignore")
