"""Keeps what was built in the user's cache folder, so that a second start is quick.

An entry is named by a hash of all that it was made from, so it is never stale, and starts with a
hash of itself, so damage is seen. Any trouble with the cache only means building again.
"""

import hashlib
import marshal
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from typing import Any

import platformdirs

MOST_ENTRIES = 24  # a site and its three games are four entries
_SUFFIX = ".pipcade"
_TOOLS = ("jinja2", "mpy-cross", "pillow", "zopfli")  # their versions shape what is built
_NOT_SOURCES = ("__pycache__", "node_modules")


def sources(folder: Path) -> Iterator[Path]:
    """The files under a folder, in a fixed order, less hidden files, caches and environments."""
    for parent, folders, names in os.walk(folder):
        if "pyvenv.cfg" in names and Path(parent) != folder:
            folders.clear()
            continue
        folders[:] = sorted(name for name in folders if name[0] != "." and name not in _NOT_SOURCES)
        yield from (Path(parent, name) for name in sorted(names) if name[0] != ".")


def fingerprint(files: Iterable[Path]) -> str:
    """A hash of the names and contents of some files."""
    digest = hashlib.sha256()
    for path in files:
        with suppress(OSError):  # an editor may be replacing it
            digest.update(hashlib.sha256(path.read_bytes()).digest() + bytes(path))
    return digest.hexdigest()


def tools() -> str:
    versions = [sys.version]
    for tool in _TOOLS:
        with suppress(PackageNotFoundError):  # zopfli is not installed everywhere
            versions.append(version(tool))
    return " ".join(versions)


def load(key: str) -> Any:
    """What was stored under a key, or None."""
    path = _path(key)
    try:
        entry = path.read_bytes()
    except OSError:
        return None
    if entry[:32] != hashlib.sha256(entry[32:]).digest():
        return None
    with suppress(OSError):
        os.utime(path)  # pruning goes by last use
    return marshal.loads(entry[32:])


def store(key: str, value: Any) -> None:
    """Keep a value made of Python's own types."""
    path = _path(key)
    payload = marshal.dumps(value)
    # Written aside and renamed, so that another start never reads half of it.
    draft = path.with_name(f"draft-{os.urandom(8).hex()}{_SUFFIX}")
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(hashlib.sha256(payload).digest() + payload)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
        entries = sorted(path.parent.glob(f"*{_SUFFIX}"), key=lambda entry: entry.stat().st_mtime)
        for old in entries[:-MOST_ENTRIES]:
            old.unlink(missing_ok=True)


def _path(key: str) -> Path:
    folder = os.environ.get("PIPCADE_CACHE") or platformdirs.user_cache_dir("pipcade", False)
    return Path(folder, hashlib.sha256(key.encode()).hexdigest()[:32] + _SUFFIX)
