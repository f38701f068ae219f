"""What a site calls itself, where it is published, and whether it is one game's own."""

from dataclasses import dataclass
from urllib.parse import urlsplit

from ..headless.loader import GameError

LONGEST_TITLE = 60


@dataclass(frozen=True)
class Identity:
    only: bool = False  # without the built-in games
    title: str | None = None
    url: str | None = None

    def __post_init__(self) -> None:
        title, url = self.title, self.url
        if title is not None and not (title.strip() and _is_text(title)):
            raise GameError("--title must be one line of text")
        if title and len(title) > LONGEST_TITLE:
            raise GameError(f"--title has {len(title)} characters: keep it to {LONGEST_TITLE}")
        if url is not None and not _is_address(url):
            raise GameError(
                f"--url must be the site's whole address, such as https://example.org/games/,"
                f" not {url!r}"
            )

    @property
    def address(self) -> str:
        """Of the site's folder, or "" if it is not known."""
        return self.url.removesuffix("index.html").rstrip("/") + "/" if self.url else ""


def _is_text(text: str) -> bool:
    return not any(letter < " " or "\ud800" <= letter <= "\udfff" for letter in text)


def _is_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
    except ValueError:
        return False
    bare = not set(url) & set("?# ") and _is_text(url)
    return bare and parts.scheme in ("http", "https") and bool(parts.hostname)
