"""Reads a plain game's folder into the two values that plain/game.py makes a Game of."""

import ast
import re
import unicodedata
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from ..art import Picture, Sprite, grid
from ..art.palette import COLOUR_NAMES
from ..engine import Game
from ..plain.actors import Actor
from ..plain.game import plain_game
from ..plain.inputs import KEYS
from ..plain.program import Program
from ..plain.world import USUAL_SIZE, World
from .errors import GameError, parse, read_source
from .game_files import LARGEST_PICTURE, GameFiles, read_files
from .plain_drawing import only_looks
from .plain_syntax import portable
from .stock import STOCK

MOST_LETTERS = 200_000  # of one file, which the browser must hold and compile in one piece
_NOT_SENT = ("art", "sound", "bot", "math", "random")


def modules_of(path: Path) -> dict[str, ast.Module]:
    """game.py, and the files beside it that it leads to."""
    trees: dict[str, ast.Module] = {}
    waiting = ["game"]
    while waiting:
        name = waiting.pop()
        source = path.with_name(f"{name}.py")
        if name not in trees and name not in _NOT_SENT and source.is_file():
            trees[name] = parse(source)
            for node in ast.walk(trees[name]):
                if isinstance(node, ast.ImportFrom) and node.module:
                    waiting.append(node.module)
                elif isinstance(node, ast.Import | ast.ImportFrom):
                    waiting += [alias.name for alias in node.names]
    return trees


@dataclass(frozen=True)
class PlainSource:
    home: Path
    module: str
    sources: dict[str, str]
    given: dict[str, Any]  # plain values, which go to the browser as they are
    files: GameFiles

    def game(self) -> Game[Any]:
        return plain_game(self.sources, self._given_here(), self.module)

    @cached_property
    def _names(self) -> dict[str, Any]:
        world = World(Program(self.sources, self._given_here(), self.module), 0)
        world.load(list(KEYS), USUAL_SIZE)
        return world.names

    @property
    def first_actor(self) -> str:
        """The name of its sprite, or ""."""
        return next((one.image for one in self._names.values() if isinstance(one, Actor)), "")

    @cached_property
    def sprites(self) -> dict[str, Sprite]:
        """Its files and its grids, anchored at their middles."""
        grids = {
            name: self._grid(name, text) for name, text in self._names.get("SPRITES", {}).items()
        }
        return {
            name: Sprite(one, anchor=(one.width // 2, one.height // 2))
            for name, one in (grids | self.files.pictures).items()
        }

    def _grid(self, name: str, text: str) -> Picture:
        rows = text.split()
        try:
            if max(len(rows), *map(len, rows)) > LARGEST_PICTURE:
                raise ValueError(f"it is over {LARGEST_PICTURE} pixels")
            return grid("\n".join(rows))
        except ValueError as error:
            lines = read_source(self.home / "game.py").split("\n")
            named = (
                at
                for at, line in enumerate(lines, 1)
                if re.search(rf"{re.escape(name)}.\s*:", line)
            )
            place = f"{self.home / 'game.py'}:{next(named, 1)}"
            raise GameError(f"{place}: in the sprite {name!r}, {error}") from None

    def _given_here(self) -> dict[str, Any]:
        return self.given | {"folder": str(self.home / "_")[:-1]}


def read_plain(
    path: Path, module: str, root: Path, sounds: set[str], tunes: set[str]
) -> PlainSource:
    """`root` has the pictures and sounds: it is the folder above, for an earlier version."""
    trees, sources = modules_of(path), {}
    for name in trees:
        source = read_source(path.with_name(f"{name}.py"))
        if len(source) > MOST_LETTERS:
            raise GameError(
                f"{path.with_stem(name)}: it is over {MOST_LETTERS:,} letters: split it"
            )
        compile(
            source, path.with_stem(name), "exec", dont_inherit=True
        )  # a parse misses some errors
        sources[name] = portable(source)
    for node in trees["game"].body:
        match node:
            case ast.FunctionDef(
                name="update" | "draw", args=ast.arguments(args=[_, *_], defaults=[])
            ):
                advice = f"write `def {node.name}():`, which is called 60 times a second"
                raise GameError(f"{path}:{node.lineno}: {node.name}() is given nothing: {advice}")
            case ast.While(test=ast.Constant(value=True | 1)) if not _breaks(node):
                advice = "put its lines in update(), which is called 60 times a second"
                raise GameError(f"{path}:{node.lineno}: this loop never ends: {advice}")
    files = read_files(root, "".join(map(ast.unparse, trees.values())))
    given = {
        "name": slug(root.name) or "game",
        "sizes": {name: (one.width, one.height) for name, one in files.pictures.items()},
        "colours": COLOUR_NAMES,
        "sounds": sorted({*STOCK, *files.sounds, *sounds}),
        "tunes": sorted({*files.sounds, *tunes}),
        "draw_only_looks": only_looks(list(trees.values())),
    }
    return PlainSource(path.parent, module, sources, given, files)


def _breaks(loop: ast.While) -> bool:
    return any(isinstance(node, ast.Break) for node in ast.walk(loop))


def slug(name: str) -> str:
    """A folder's name as it can be in an address."""
    plain = unicodedata.normalize("NFKD", name.casefold()).encode("ascii", "ignore").decode()
    return "-".join(re.findall(r"[a-z0-9]+", plain.replace("'", ""))).lstrip("0123456789-")[:32]
