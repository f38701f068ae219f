"""Gathers the built-in games and any guests into one site, setting aside those that are broken."""

import os
import re
from collections.abc import Callable, Collection, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path

from ..headless.loader import BUILT_IN, RESERVED, GameError, built_in_folders
from . import cache
from .built import BuiltGame
from .identity import Identity
from .worker import BuildWorker

_PIPCADE = Identity()


@dataclass(frozen=True)
class Site:
    files: dict[str, bytes]  # by relative path
    names: list[str]  # of the games that play
    broken: dict[str, str]  # why each of the others does not


@dataclass
class Lineup:
    """The games of a site, each under a name of its own."""

    games: dict[str, BuiltGame] = field(default_factory=dict)
    broken: dict[str, str] = field(default_factory=dict)
    folders: dict[str, Path] = field(default_factory=dict)  # of the games that play
    _shown: dict[str, str] = field(default_factory=dict)

    def copy(self) -> "Lineup":
        return Lineup(dict(self.games), dict(self.broken), dict(self.folders), dict(self._shown))

    def add(self, folder: Path, built: BuiltGame | GameError, known_as: str = "") -> str:
        """Add a game, or the error that it gave. Returns the name that its page has."""
        taken = self.games.keys() | self.broken.keys()
        if not isinstance(built, GameError):
            name = built.name
            if name not in taken and not RESERVED.fullmatch(name):
                self.games[name], self.folders[name] = built, folder
                return name
            owner = "another game has that name" if name in taken else "that name is reserved"
            built = GameError(f"{folder / 'game.py'}: change name={name!r}: {owner}")
        name = _free_name(known_as or folder_name(folder), taken)
        self.broken[name] = str(built)
        # Pages are published, so they do not say where the author keeps things.
        shown = str(built).replace(str(folder), folder.name)
        self._shown[name] = shown.encode(errors="replace").decode()
        return name

    def assemble(
        self, *, live: bool = False, identity: Identity = _PIPCADE, party: bool = False
    ) -> Site:
        from .pages import assemble

        files = assemble(list(self.games.values()), self._shown, live, identity, party)
        return Site(files, list(self.games), dict(self.broken))


def folder_name(folder: Path) -> str:
    """The name of a game that cannot tell us its own. A built-in game's is the same."""
    words = re.findall(r"[a-z0-9]+", folder.name.lower())
    return "-".join(words).lstrip("0123456789-")[:28] or "game"


def build(
    guests: Sequence[Path] = (),
    progress: Callable[[str], None] = print,
    identity: Identity = _PIPCADE,
) -> Site:
    """The whole site. Guests are never cached: they may read anything while they load."""
    if identity.only:
        return line_up(list(dict.fromkeys(guests)), progress).assemble(identity=identity)
    built_in = built_in_folders()
    known = [folder.resolve() for folder in built_in]
    guests = [guest for guest in dict.fromkeys(guests) if guest.resolve() not in known]
    keys = _keys(built_in)
    key = " ".join(["site", repr(identity), *keys.values()])
    if not guests and (cached := cache.load(key)):
        return Site(**cached)
    site = line_up([*built_in, *guests], progress).assemble(identity=identity)
    if not guests and not site.broken and keys == _keys(built_in):
        cache.store(key, vars(site))
    return site


def line_up(
    folders: Sequence[Path], progress: Callable[[str], None], guarded: bool = False
) -> Lineup:
    """Build games side by side, taking the built-in ones from the cache where it has them.

    A `guarded` guest stops with an error where it would loop for ever.
    """
    keys = _keys(built_in_folders())
    built: dict[Path, BuiltGame | GameError] = {
        folder: BuiltGame(**kept)
        for folder in folders
        if folder in keys and (kept := cache.load(keys[folder]))
    }
    waiting = [folder for folder in folders if folder not in built]
    if waiting:
        progress(f"Building {', '.join(map(folder_name, waiting))}...")
    at_once = max(4, os.cpu_count() or 1)
    for start in range(0, len(waiting), at_once):
        with ExitStack() as stack:
            batch = waiting[start : start + at_once]
            workers = {folder: stack.enter_context(BuildWorker()) for folder in batch}
            for folder, worker in workers.items():
                worker.submit(folder, guarded=guarded and folder not in keys)
            built |= {folder: worker.result() for folder, worker in workers.items()}
    # What was edited while it was built would be filed under the wrong key.
    if waiting and keys == _keys(built_in_folders()):
        for folder in waiting:
            if folder in keys and not isinstance(built[folder], GameError):
                cache.store(keys[folder], vars(built[folder]))
    lineup = Lineup()
    # A broken guest goes last, so that its folder's name takes nothing from a game that works.
    for folder in sorted(folders, key=lambda f: f not in keys and isinstance(built[f], GameError)):
        lineup.add(folder, built[folder])
    return lineup


def _keys(built_in: Sequence[Path]) -> dict[Path, str]:
    """A cache key for each built-in game: it covers that game and all but the other games."""
    shared = (path for path in cache.sources(BUILT_IN.parent) if BUILT_IN not in path.parents[1:])
    common = f"{cache.tools()} {cache.fingerprint(shared)}"
    return {folder: f"{common} {cache.fingerprint(cache.sources(folder))}" for folder in built_in}


def _free_name(wanted: str, taken: Collection[str]) -> str:
    name, number = wanted, 1
    while name in taken or RESERVED.fullmatch(name):
        number += 1
        name = f"{wanted}-{number}"
    return name
