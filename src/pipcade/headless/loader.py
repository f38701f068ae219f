"""Finding games, built in or in a folder of their own, and loading their parts under CPython."""

import ast
import hashlib
import importlib
import importlib.machinery
import importlib.util
import re
import sys
from dataclasses import dataclass, replace
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any

from ..engine import Game
from ..replay.modes import as_mode, key_of
from .errors import GameError as GameError
from .errors import blame as blame
from .errors import last_place as last_place
from .errors import parse

if TYPE_CHECKING:
    from .plain_source import PlainSource

BUILT_IN = Path(__file__).parent.parent / "games"
_NAME = re.compile(r"[a-z][a-z0-9-]{0,31}")
_NOT_MODES = re.compile(r"art|sound|bot|game|tests|v[0-9]+")  # these have other uses in a folder
# The site's own folder, and names that Windows gives to no folder.
RESERVED = re.compile(r"assets|con|prn|aux|nul|(com|lpt)[0-9]")


class UnknownMode(ValueError):
    """The text names the modes that the game has."""


@dataclass(frozen=True)
class LoadedGame:
    """One mode of a game, with the folder and the package that the whole game came from."""

    game: Game[Any]
    folder: Path
    root: str
    sub: str = ""  # a later mode's sub-package

    @property
    def package(self) -> str:
        return f"{self.root}.{self.sub}" if self.sub else self.root

    @property
    def home(self) -> Path:
        return self.folder / self.sub

    @property
    def plain(self) -> "PlainSource | None":
        """What it was made from, if it is in the plain style."""
        return self.plain_at(self.home / "game.py")

    def plain_at(self, path: Path) -> "PlainSource | None":
        """The same, of any file in its folder."""
        if path.name != "game.py" or self.root.startswith("pipcade."):
            return None
        package = ".".join((self.root, *path.parent.relative_to(self.folder).parts))
        try:
            return getattr(_import(package, "game", self.folder), "PLAIN", None)
        except GameError:  # earlier rules that do not load are for `check` to report
            return None

    def part(self, name: str) -> ModuleType | None:
        """The mode's own `art`, `sound` or `bot`, if it has one."""
        if not ((self.home / f"{name}.py").is_file() or (self.home / name).is_dir()):
            return None
        return _import(self.package, name, self.folder)

    def table(self, part: str, name: str, *, shared: bool = True) -> dict[str, Any]:
        """Such as art's SPRITES: the mode's own, laid over those that the first mode shares."""
        below = self.first().table(part, name) if self.sub and shared else {}
        if plain := self.plain:
            below |= plain.sprites if name == "SPRITES" else plain.files.sounds
        return below | dict(getattr(self.part(part), name, {}))

    def first(self) -> "LoadedGame":
        return LoadedGame(_game_in(self.root, self.folder, self.folder), self.folder, self.root)

    def mode(self, name: str | None) -> "LoadedGame":
        """The mode of this name. Raises UnknownMode if the game has none."""
        first = self.first()
        game = first.game
        if name is None or name in game.modes[:1]:
            return first
        if name not in game.modes:
            known = f"it has {', '.join(game.modes)}" if game.modes else "it has no modes"
            raise UnknownMode(f"{game.name} has no mode {name!r}: {known}")
        sub = name.replace("-", "_")
        source = self.folder / sub / "game.py"
        if not source.is_file():
            raise GameError(f"{self.folder / 'game.py'}: the mode {name!r} needs {sub}/game.py")
        found = _game_in(f"{self.root}.{sub}", source.parent, self.folder)
        if found.name != name:
            raise GameError(f"{source}: its name must be the mode's, {name!r}")
        found = as_mode(found, key_of(game, name), game.modes, game.daily_modes)
        return LoadedGame(found, self.folder, self.root, sub)

    def earlier(self, version: int) -> "LoadedGame":
        """The same mode under the rules that it keeps in `v1/`, `v2/` and so on."""
        game, home = self.game, self.home / f"v{version}"
        if not (home / "game.py").is_file():
            raise GameError(f"{home / 'game.py'}: links of version {version} need this file")
        old = _game_in(f"{self.package}.v{version}", home, self.folder)
        if old.rules_version != version:
            raise GameError(f"{home / 'game.py'}: its rules_version must be {version}")
        return replace(self, game=as_mode(old, game.name, game.modes, game.daily_modes))

    def modes(self) -> list["LoadedGame"]:
        """All of them, and the game itself if it declares none."""
        return [self.first(), *map(self.mode, self.game.modes[1:])]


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
    return LoadedGame(_game_in(package, folder, folder), folder, package)


def _game_in(package: str, home: Path, folder: Path) -> Game[Any]:
    found = getattr(_import(package, "game", folder), "GAME", None)
    if not isinstance(found, Game):
        raise GameError(
            f"{home / 'game.py'}: it must have an update() and a draw(), or set GAME = Game(...)"
        )
    if not isinstance(found.modes, tuple | list):
        raise GameError(f"{home / 'game.py'}: modes must be a tuple of names")
    for name in (found.name, *found.modes):
        if not (isinstance(name, str) and _NAME.fullmatch(name)):
            raise GameError(
                f"{home / 'game.py'}: the name {name!r} must be a lower-case letter followed"
                " by up to 31 lower-case letters, digits and hyphens"
            )
    if taken := [name for name in found.modes if _NOT_MODES.fullmatch(name)]:
        raise GameError(f"{home / 'game.py'}: a mode cannot be called {taken[0]!r}")
    return found


def python_files(folder: Path) -> list[Path]:
    """As deep as a mode's own sub-packages."""
    return sorted(path for depth in range(3) for path in folder.glob("*/" * depth + "*.py"))


class _FreshLoader(importlib.machinery.SourceFileLoader):
    """Ignores .pyc files, which miss an edit of the same length within the same second."""

    def get_code(self, fullname: str) -> Any:
        return compile(parse(Path(self.path)), self.path, "exec", dont_inherit=True)

    def exec_module(self, module: ModuleType) -> None:
        path = Path(self.path)
        if path.name == "game.py" and _is_plain(parse(path)):
            _load_plain(module, path)
        else:
            super().exec_module(module)


def _is_plain(tree: ast.Module) -> bool:
    """A game.py that makes no GAME, and has our import, an update() or a draw()."""
    plain = False
    for node in ast.walk(tree):
        match node:
            case ast.Name(id="GAME", ctx=ast.Store()) | ast.alias(name="GAME" | "Game"):
                return False
            case ast.ImportFrom(module="pipcade.plain") | ast.alias(name="plain" | "pipcade.plain"):
                plain = True
            case ast.FunctionDef(name="update" | "draw", args=ast.arguments(args=[] | [_])):
                plain = plain or node in tree.body
    return plain


def _load_plain(module: ModuleType, path: Path) -> None:
    from .plain_source import read_plain  # it needs Pillow, which takes a while to import

    package, root = module.__name__.removesuffix(".game"), path.parent
    if "." in package and re.fullmatch(r"v\d+", root.name):  # it has today's pictures and sounds
        package, root = package.rpartition(".")[0], root.parent
    has_sound = (root / "sound.py").is_file()
    sound = importlib.import_module(f"{package}.sound") if has_sound else None
    names = ({*getattr(sound, table, ())} for table in ("SOUNDS", "TUNES"))
    plain = read_plain(path, module.__name__, root, *names)
    vars(module).update(PLAIN=plain, GAME=plain.game())


def _mount(folder: Path) -> str:
    """Make a folder importable as a package, whatever it is called and wherever it is."""
    package = "pipcade_guest_" + hashlib.sha256(bytes(folder)).hexdigest()[:8]
    for name in [name for name in sys.modules if name.split(".")[0] == package]:
        del sys.modules[name]
    for directory in {folder, *(path.parent for path in python_files(folder))}:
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
