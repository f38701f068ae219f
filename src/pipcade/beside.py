"""Finds the files that a game names, wherever the command was run from."""

import sys
from pathlib import Path


def beside_caller(path: str | Path) -> Path:
    """A relative path starts from the file that called our caller, or else from here."""
    beside = Path(sys._getframe(2).f_code.co_filename).parent / path  # noqa: SLF001
    return Path(path) if Path(path).exists() and not beside.exists() else beside
