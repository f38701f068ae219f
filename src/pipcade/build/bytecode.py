"""Compiles portable Python to MicroPython bytecode."""

import ast
import re
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path

import mpy_cross  # type: ignore[import-untyped]

from ..engine import POINTER, SECOND
from ..headless.errors import parse, read_source
from ..headless.loader import GameError, LoadedGame
from . import guards

_PIPCADE = Path(__file__).parent.parent
_SHIMS = Path(__file__).parent / "shims"
_PORTABLE = ("engine", "replay", "runtime")
# These go in the archive of a game that needs them, and not in the engine's.
_FOR_WIDE_INPUT = ("replay/wide_tape.py", "runtime/pointer.py")
_BUILD_TIME = ("art", "sound", "bot", "tests", "conftest")


def package_of(loaded: LoadedGame) -> str:
    """The game's package in the browser. A guest's must not depend on where its folder is."""
    return loaded.package.replace(loaded.root, _root_of(loaded), 1)


def _root_of(loaded: LoadedGame) -> str:
    return loaded.root if loaded.root.startswith("pipcade.") else "guest"


def portable_sources(loaded: LoadedGame) -> list[Path]:
    """The game's modules that run in the browser: game.py, older rules, and what they import."""
    folder = loaded.folder
    older = [path for path in loaded.home.glob("v*/game.py") if path.parent.name[1:].isdigit()]
    found: set[Path] = set()
    waiting = [loaded.home / "game.py", folder / "__init__.py", *older]
    while waiting:
        path = waiting.pop()
        if path in found or not path.is_file() or not path.is_relative_to(folder):
            continue
        top = loaded.home if path.is_relative_to(loaded.home) else folder
        if path.relative_to(top).parts[0].removesuffix(".py") in _BUILD_TIME:
            continue
        found.add(path)
        if plain := loaded.plain_at(path):
            found |= {path.with_stem(name) for name in plain.sources}
            continue
        waiting.append(path.parent / "__init__.py")
        for module in _imported(path, loaded):
            waiting += [module.with_name(module.name + ".py"), module / "__init__.py"]
    return sorted(found)


def engine_files() -> dict[str, bytes]:
    """The arcade's own Python and its stand-ins, by path in the browser's file system."""
    files = _compile_all({path.name: path for path in _SHIMS.glob("*.py")}, "", lines=False)
    for package in _PORTABLE:
        files |= package_files(package)
    return files


def package_files(package: str) -> dict[str, bytes]:
    # MicroPython takes a bare folder for a package, so a docstring alone need not travel.
    paths = [path for path in _PIPCADE.glob(f"{package}/**/*.py") if _has_code(path)]
    paths = [path for path in paths if not path.as_posix().endswith(_FOR_WIDE_INPUT)]
    sources = {path.relative_to(_PIPCADE.parent).as_posix(): path for path in paths}
    # An author is shown only their own lines, and line numbers are 7% of a download.
    return _compile_all(sources, "pipcade/", lines=False)


def game_files(loaded: LoadedGame, editing: bool = False, tools: bool = False) -> dict[str, bytes]:
    """A guest always keeps its line numbers. A built-in game sheds them, 7% of its download.

    With `tools`, its loops are guarded and it has the debug package, for `pipcade play`.
    """
    home = _root_of(loaded).replace(".", "/") + "/"
    paths = portable_sources(loaded)
    texts = {path: read_source(path) for path in paths}
    guard = guards.guarded if tools else str
    plains = {path: plain for path in paths if (plain := loaded.plain_at(path))}
    for path, plain in plains.items():
        for name, source in plain.sources.items():
            del texts[path.with_stem(name)]
            _compile(translate(source), "game.py", path.with_stem(name), False)  # only to try it
    texts = {path: guard(text) for path, text in texts.items()}
    for path, plain in plains.items():
        sources = {name: guard(translate(source)) for name, source in plain.sources.items()}
        folder = (path.parent / "_").relative_to(loaded.folder).as_posix()[:-1]
        texts[path] = _WRAPPER.format(sources, plain.given | {"folder": folder})
    targets = {home + path.relative_to(loaded.folder).as_posix(): path for path in texts}
    own = _compile_all(targets, home, editing or _root_of(loaded) == "guest", texts)
    if plains:  # a wrapper's lines are not the author's
        wrappers = {target: path for target, path in targets.items() if path in plains}
        own |= _compile_all(wrappers, "", False, texts)
    ours = on_demand(loaded)
    if tools:
        ours += [*sorted(_PIPCADE.glob("debug/*.py")), _PIPCADE / "plain/mistakes.py"]
    return own | _compile_ours(ours)


_WRAPPER = "from pipcade.plain.game import plain_game\nGAME = plain_game({!r}, {!r}, __name__)\n"


def on_demand(loaded: LoadedGame) -> list[Path]:
    """The arcade's own modules that this game needs, and that the engine's archive lacks."""
    paths = portable_sources(loaded)
    plain = any(loaded.plain_at(path) for path in paths)
    text = "".join(map(read_source, paths))
    wanted = ["plain/*.py"] if plain else []
    if plain or re.search(r"pipcade\.extras|import.*\bextras\b|\.extras import", text):
        wanted.append("extras/*.py")
    bits = sum(button.bit for button in loaded.game.buttons)
    if bits & (POINTER | SECOND) or (loaded.game.rules_version > 1 and _root_of(loaded) == "guest"):
        wanted += _FOR_WIDE_INPUT
    found = [path for pattern in wanted for path in sorted(_PIPCADE.glob(pattern))]
    return [path for path in found if path != _PIPCADE / "plain/__init__.py"]  # it is for editors


def _compile_ours(paths: list[Path]) -> dict[str, bytes]:
    sources = {path.relative_to(_PIPCADE.parent).as_posix(): path for path in paths}
    return _compile_all(sources, "", lines=False)


def translate(source: str) -> str:
    """Source as MicroPython needs it, with every line where it was."""
    lines = source.split("\n")
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.ImportFrom) and node.module == "collections.abc":
            lines[node.lineno - 1] = lines[node.lineno - 1].replace("collections.abc", "typing", 1)
        elif isinstance(node, ast.ClassDef):
            fields = tuple(
                line.target.id
                for line in node.body
                if isinstance(line, ast.AnnAssign)
                and isinstance(line.target, ast.Name)
                and "ClassVar" not in ast.unparse(line.annotation)
            )
            for decorator in node.decorator_list:
                name = ast.unparse(getattr(decorator, "func", decorator))
                if name.split(".")[-1] == "dataclass":
                    first, last = decorator.lineno - 1, decorator.end_lineno or decorator.lineno
                    call = " " * node.col_offset + f"@{name}({fields!r}" + "\n" * (last - first - 1)
                    lines[first:last] = (call + ")").split("\n")
    return "\n".join(lines)


def without_type_imports(source: str) -> str:
    """Drops the imported names that only annotations use, since those are never evaluated."""
    tree = ast.parse(source)
    hints = [
        getattr(node, part, None) for node in ast.walk(tree) for part in ("annotation", "returns")
    ]
    in_hints = {name for hint in hints if hint for name in ast.walk(hint)}
    names = {node for node in ast.walk(tree) if isinstance(node, ast.Name)}
    unused = {name.id for name in names & in_hints} - {name.id for name in names - in_hints}
    lines = source.split("\n")
    for node in tree.body:
        if isinstance(node, ast.ImportFrom):
            node.names = [alias for alias in node.names if alias.name not in unused]
            first, last = node.lineno - 1, node.end_lineno or node.lineno
            lines[first:last] = [ast.unparse(node) if node.names else ""] + [""] * (
                last - first - 1
            )
    return "\n".join(lines)


def _has_code(path: Path) -> bool:
    return len(ast.parse(path.read_bytes()).body) > 1


def _imported(path: Path, loaded: LoadedGame) -> list[Path]:
    """Where in the game's folder a module's imports may lead, without their endings."""
    modules = []
    for node in ast.walk(parse(path)):
        if not isinstance(node, ast.ImportFrom):
            continue
        name = node.module or ""
        if node.level:
            base = path.parents[min(node.level, len(path.parents)) - 1]
        elif name.startswith(loaded.root):
            base, name = loaded.folder, name.removeprefix(loaded.root)
        else:
            continue
        module = base.joinpath(*filter(None, name.split(".")))
        modules += [module, *(module / alias.name for alias in node.names)]
    return modules


def _compile_all(
    sources: dict[str, Path], shown_from: str, lines: bool, given: dict[Path, str] | None = None
) -> dict[str, bytes]:
    """`given` has the text of each, if that is not its file's."""
    # Parsing is not safe in threads, so only the compiler's processes run side by side.
    texts = {
        target: translate(given[path] if given else read_source(path))
        for target, path in sources.items()
    }
    if shown_from.startswith("pipcade/games/"):  # mypy holds these to no implicit re-exports
        texts = {target: without_type_imports(text) for target, text in texts.items()}

    def compile_one(target: str) -> tuple[str, bytes]:
        code = _compile(texts[target], target.removeprefix(shown_from), sources[target], lines)
        return target.removesuffix(".py") + ".mpy", code

    with ThreadPoolExecutor(4) as pool:
        return dict(pool.map(compile_one, sources))


@lru_cache(maxsize=256)
def _compile(source: str, shown_as: str, path: Path, lines: bool) -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        before, after = Path(scratch, "in.py"), Path(scratch, "out.mpy")
        before.write_text(source, "utf-8")
        # Relative names, since on Windows it cannot open a path outside the system's code page.
        options = ["-O0" if lines else "-O3", "-s", shown_as, "-o", after.name, before.name]
        command = [mpy_cross.mpy_cross, *options]
        done = subprocess.run(
            command, cwd=scratch, capture_output=True, text=True, errors="replace"
        )
        if done.returncode:
            line = re.search(r"line (\d+)", done.stderr)
            cause = (
                done.stderr.strip().splitlines()[-1] if done.stderr.strip() else "no reason given"
            )
            raise GameError(
                f"{path}:{line[1] if line else 1}: the browser's Python cannot compile this"
                f" ({cause}); `pipcade check` says what to write instead"
            )
        return after.read_bytes()
