"""What is wrong with a game, put at its author's own line."""

import ast
import importlib.util
import re
import traceback
from pathlib import Path

from .advice import explain


class GameError(Exception):
    """A game that cannot be found or loaded. The text is one line for its author."""


def read_source(path: Path) -> str:
    """A module's text, decoded as Python would."""
    content = path.read_bytes()
    try:
        return importlib.util.decode_source(content)
    except (SyntaxError, UnicodeError):
        lines = content.split(b"\n")
        line = next((at for at, text in enumerate(lines, 1) if not _is_utf8(text)), 1)
        raise GameError(f"{path}:{line}: Python cannot read this text: save it as UTF-8") from None


def parse(path: Path) -> ast.Module:
    source = read_source(path)
    if "\0" in source:  # UTF-16 with no byte-order mark
        raise GameError(f"{path}:1: Python cannot read this text: save it as UTF-8")
    return ast.parse(source, path)


def _is_utf8(text: bytes) -> bool:
    return text.decode(errors="replace").encode() == text


def blame(error: BaseException, folder: Path) -> str:
    """One line that puts an error at the last place it passed in the author's own files."""
    if isinstance(error, GameError):
        return str(error)
    if isinstance(error, SyntaxError) and error.filename:
        return f"{error.filename}:{error.lineno}: SyntaxError: {error.msg}"
    place = last_place(traceback.extract_tb(error.__traceback__), folder)
    path, line = _PLACE.fullmatch(place).groups("0")  # type: ignore[union-attr]
    text = f"{place}: {explain(type(error).__name__, str(error), Path(path), int(line))}"
    if isinstance(error, ModuleNotFoundError):
        here = Path(path).parent if place != str(folder) else folder
        for dots, home in ((".", here), ("..", here.parent)):
            if home.is_relative_to(folder) and (home / f"{error.name}.py").is_file():
                example = f"`from {dots}{error.name} import`"
                return f"{text}: import a game's own files with a dot, as in {example}"
    return text


_PLACE = re.compile(r"(.*?)(?::(\d+))?", re.DOTALL)


def last_place(frames: traceback.StackSummary, folder: Path) -> str:
    own = [frame for frame in frames if Path(frame.filename).is_relative_to(folder)]
    return f"{own[-1].filename}:{own[-1].lineno}" if own else str(folder)
