"""Finding games, built in or in a folder of their own, and loading their parts under CPython."""

import hashlib
import importlib
import importlib.machinery
import importlib.util
import re
import sys
import traceback
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import Any

from ..engine import Game

BUILT_IN = Path(__file__).parent.parent / "games"
_NAME = re.compile(r"[a-z][a-z0-9-]{0,31}")
# The site's own folder, and names that Windows gives to no folder.
RESERVED = re.compile(r"assets|con|prn|aux|nul|(com|lpt)[0-9]")


class GameError(Exception):
    """A game that cannot be found or loaded. The text is one line for its author."""


@dataclass(frozen=True)
class LoadedGame:
    """A game with the folder that it came from."""

    game: Game[Any]
    folder: Path
    package: str

    def part(self, name: str) -> ModuleType | None:
        """The game's `art`, `sound` or `bot`, if it has one."""
        if not ((self.folder / f"{name}.py").is_file() or (self.folder / name).is_dir()):
            return None
        return _import(self.package, name, self.folder)


def built_in_folders() -> list[Path]:
    return sorted(path.parent for path in BUILT_IN.glob("*/game.py"))


def built_in_by_name() -> dict[str, Path]:
    """Known without importing any game: a built-in game is named after its folder."""
    return {folder.name.replace("_", "-"): folder for folder in built_in_folders()}


def built_in(game: str | Path) -> Path | None:
    """The folder of a built-in game, if this is its name however it is typed."""
    return built_in_by_name().get(game.lower().replace("_", "-")) if isinstance(game, str) else None


def find_folder(game: str | Path) -> Path:
    """The folder of a built-in game's name, of a path to a folder, or of a path to its game.py."""
    if folder := built_in(game):
        return folder
    path = Path(game).expanduser()
    if path.name == "game.py":
        path = path.parent
    if (path / "game.py").is_file():
        return path.resolve()
    if path.is_dir():
        raise GameError(f"{path} is not a game: it has no game.py")
    known = ", ".join(built_in_by_name())
    raise GameError(f"unknown game '{game}': give one of {known} or a game's folder")


def load(game: str | Path) -> LoadedGame:
    """Import a game. One from outside is read afresh each time, so edits are seen."""
    folder = find_folder(game)
    ours = folder.parent in (BUILT_IN, BUILT_IN.resolve())
    package = f"pipcade.games.{folder.name}" if ours else _mount(folder)
    found = getattr(_import(package, "game", folder), "GAME", None)
    if not isinstance(found, Game):
        raise GameError(f"{folder / 'game.py'}: it must set GAME = Game(...)")
    if not _NAME.fullmatch(found.name):
        raise GameError(
            f"{folder / 'game.py'}: the name {found.name!r} must be a lower-case letter followed"
            " by up to 31 lower-case letters, digits and hyphens"
        )
    return LoadedGame(found, folder, package)


def blame(error: BaseException, folder: Path) -> str:
    """One line that puts an error at the last place it passed in the author's own files."""
    if isinstance(error, GameError):
        return str(error)
    if isinstance(error, SyntaxError) and error.filename:
        return f"{error.filename}:{error.lineno}: SyntaxError: {error.msg}"
    place = last_place(traceback.extract_tb(error.__traceback__), folder)
    line = f"{place}: {type(error).__name__}: {error}"
    if isinstance(error, ModuleNotFoundError) and (folder / f"{error.name}.py").is_file():
        return f"{line}: import a game's own files with a dot, as in `from .{error.name} import`"
    return line


def last_place(frames: traceback.StackSummary, folder: Path) -> str:
    own = [frame for frame in frames if Path(frame.filename).is_relative_to(folder)]
    return f"{own[-1].filename}:{own[-1].lineno}" if own else str(folder)


class _FreshLoader(importlib.machinery.SourceFileLoader):
    """Ignores .pyc files, which miss an edit of the same length within the same second."""

    def get_code(self, fullname: str) -> Any:
        return self.source_to_code(self.get_data(self.path), self.path)


def _mount(folder: Path) -> str:
    """Make a folder importable as a package, whatever it is called and wherever it is."""
    package = "pipcade_guest_" + hashlib.sha256(bytes(folder)).hexdigest()[:8]
    for name in [name for name in sys.modules if name.split(".")[0] == package]:
        del sys.modules[name]
    for directory in {folder, *(path.parent for path in folder.glob("*/*.py"))}:
        finder = importlib.machinery.FileFinder(str(directory), (_FreshLoader, [".py"]))
        sys.path_importer_cache[str(directory)] = finder
    spec = importlib.machinery.ModuleSpec(package, None, is_package=True)
    spec.submodule_search_locations = [str(folder)]
    sys.modules[package] = importlib.util.module_from_spec(spec)
    return package


def _import(package: str, name: str, folder: Path) -> ModuleType:
    try:
        return importlib.import_module(f"{package}.{name}")
    except Exception as error:
        raise GameError(blame(error, folder)) from error
