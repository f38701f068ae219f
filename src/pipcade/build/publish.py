"""Writes a site to a folder, and to an archive, without harming a file that it did not write.

A ledger in the folder has the hash of each file that a build wrote. A file is ours only while it
still has that hash, and nothing is ours that is, or lies behind, a symbolic link.
"""

import hashlib
import io
import json
import os
import re
import zipfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath

LEDGER = ".pipcade-build.json"
_LEDGER_PATH = re.compile(r"([\w-][\w.-]*/)*\.?[\w-][\w.-]*")  # nothing that leaves the folder
_SEAL = b"pipcade "  # an archive's comment is this and the hash of all the bytes before it
_SEAL_SIZE = len(_SEAL) + 64

Ledger = dict[str, list[str]]


def archive_path(folder: Path) -> Path:
    if folder.name in ("", ".."):
        folder = folder.resolve()
    return folder.parent / f"{folder.name}.zip"


def publish(files: Mapping[str, bytes], folder: Path, archive: Path | None = None) -> list[Path]:
    """Bring a folder up to date, or raise OSError. Returns stale files kept for being edited."""
    ledger = _read_ledger(folder)
    ours = {name for name, hashes in ledger.items() if _hash_on_disk(folder, name) in hashes}
    # The folder may be live: pages come after what they load, and the service worker last.
    order = sorted(files, key=lambda name: (name == "sw.js", name.endswith(".html")))
    changed = [name for name in order if _hash_on_disk(folder, name) != _hash(files[name])]
    stale = sorted(ours - files.keys())

    obstacles = [_obstacle(folder, name, ours) for name in changed]
    if archive and os.path.lexists(archive) and not _is_sealed(archive):
        obstacles.append(archive)
    _refuse([path for path in dict.fromkeys(obstacles) if path])
    targets = [folder / name for name in (LEDGER, *changed, *stale)]
    for target in [*targets, archive] if archive else targets:
        _check_writable(target.parent)

    done = {name: [_hash(files[name])] for name in files if name in ours or name in changed}
    # Until the end the ledger owns the old and the new, so an interrupted build can be run again.
    both = {name: ledger.get(name, []) + done.get(name, []) for name in ours | done.keys()}
    _write(folder, {LEDGER: _ledger_text(both)} | {name: files[name] for name in changed})
    for name in stale:
        _remove(folder, name)
    _write(folder, {LEDGER: _ledger_text(done)})
    if archive:
        _write(archive.parent, {archive.name: _zip(files)})
    edited = sorted(ledger.keys() - ours - files.keys())
    return [folder / name for name in edited if os.path.lexists(folder / name)]


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _steps(folder: Path, name: str) -> list[Path]:
    """Each folder on the way down to a file, and then the file."""
    parts = PurePosixPath(name).parts
    return [folder.joinpath(*parts[: depth + 1]) for depth in range(len(parts))]


def _hash_on_disk(folder: Path, name: str) -> str | None:
    steps = _steps(folder, name)
    if any(step.is_symlink() for step in steps) or not steps[-1].is_file():
        return None
    with steps[-1].open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _obstacle(folder: Path, name: str, ours: set[str]) -> Path | None:
    """Whatever of the user's is in the way of writing a file."""
    *parents, path = _steps(folder, name)
    for parent in parents:
        if parent.is_symlink() or (parent.exists() and not parent.is_dir()):
            return parent
    return path if os.path.lexists(path) and name not in ours else None


def _refuse(obstacles: list[Path]) -> None:
    if obstacles:
        more = f" (and {len(obstacles) - 1} more)" if obstacles[1:] else ""
        raise FileExistsError(
            f"{obstacles[0]}{more} is in the way, and is not as a build left it:"
            " move it or build into another folder. Nothing was written."
        )


def _check_writable(folder: Path) -> None:
    nearest = next(path for path in (folder, *folder.parents) if os.path.lexists(path))
    if not nearest.is_dir():
        raise NotADirectoryError(f"cannot write to {folder}: {nearest} is not a folder")
    if not os.access(nearest, os.W_OK | os.X_OK):
        raise PermissionError(f"cannot write to {folder}: permission denied")


def _read_ledger(folder: Path) -> Ledger:
    path = folder / LEDGER
    if not os.path.lexists(path):
        return {}
    if path.is_file() and not path.is_symlink():
        with suppress(ValueError, KeyError, TypeError, AttributeError):
            ledger: Ledger = json.loads(path.read_bytes())["files"]
            if all(_LEDGER_PATH.fullmatch(k) and isinstance(v, list) for k, v in ledger.items()):
                return {name: list(map(str, hashes)) for name, hashes in ledger.items()}
    raise FileExistsError(
        f"{path} is damaged, so there is no telling which files a build wrote:"
        " build into another folder. Nothing was written."
    )


def _ledger_text(ledger: Ledger) -> bytes:
    about = "The files that `pipcade build` wrote here, which it may replace or remove."
    return json.dumps({"about": about, "files": ledger}, indent=1, sort_keys=True).encode()


def _write(folder: Path, files: Mapping[str, bytes]) -> None:
    """Write every file aside and then rename them in order: a full disk spoils nothing."""
    drafts = {name: folder / f".pipcade-{os.urandom(8).hex()}" for name in files}
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, content in files.items():
            drafts[name].write_bytes(content)
        for name in files:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            drafts[name].replace(folder / name)
    except OSError as error:
        raise OSError(f"cannot write to {folder}: {error.strerror or error}") from error
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()


def _remove(folder: Path, name: str) -> None:
    *parents, path = _steps(folder, name)
    path.unlink()
    with suppress(OSError):  # it stops at the first folder that has something else in it
        for parent in reversed(parents):
            parent.rmdir()


def _zip(files: Mapping[str, bytes]) -> bytes:
    """With index.html at the top, as itch.io asks, and the same bytes for the same site."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, files[name], zipfile.ZIP_DEFLATED)
        archive.comment = bytes(_SEAL_SIZE)
    return _sealed(buffer.getvalue())


def _sealed(archive: bytes) -> bytes:
    body = archive[:-_SEAL_SIZE]
    return body + _SEAL + _hash(body).encode()


def _is_sealed(path: Path) -> bool:
    if path.is_symlink() or not path.is_file():
        return False
    content = path.read_bytes()
    return content == _sealed(content)
