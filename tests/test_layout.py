"""What import-linter cannot say. Ruff's SLF rule does the same for private members."""

import ast
from pathlib import Path

import pipcade

SOURCE = Path(pipcade.__file__).parent


def trespasses(path, text):
    """Underscored modules and names that a file imports from outside its own folder."""
    home = ".".join(path.parent.parts)
    for node in ast.walk(ast.parse(text)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            above = getattr(node, "level", 0)
            base = path.parts[:-above] if above else ()
            for alias in node.names:
                parts = [*base, *f"{getattr(node, 'module', '') or ''}.{alias.name}".split(".")]
                parts = [part for part in parts if part]
                for at, part in enumerate(parts):
                    private = part.startswith("_") and not part.startswith("__")
                    if private and parts[0] == "pipcade" and ".".join(parts[:at]) != home:
                        yield ".".join(parts)


def test_no_package_imports_what_another_has_underscored():
    files = [path for path in SOURCE.rglob("*.py") if "_template" not in path.parts]
    found = {
        path: list(trespasses(path.relative_to(SOURCE.parent), path.read_bytes())) for path in files
    }
    assert len(files) > 100
    assert {name: names for name, names in found.items() if names} == {}


def test_a_trespass_is_seen_however_it_is_written():
    for line in ("from ..engine._x import y", "from .. import _x", "import pipcade.art._x"):
        assert list(trespasses(Path("pipcade/build/a.py"), line))
    assert not list(trespasses(Path("pipcade/build/a.py"), "from . import _x"))
