"""A built game: plain values, which cross a pipe and fit in the cache with no tool imported."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class BuiltGame:
    name: str
    files: dict[str, bytes]  # by path in the site
    manifest: dict[str, Any]  # plain JSON, for the templates and the page's script
