"""A response's body, in the smallest encoding that a browser accepts."""

import gzip
import re
import threading
from functools import cached_property

try:
    import brotli  # type: ignore[import-untyped]
except ImportError:  # pyproject.toml leaves it out on Arm Linux
    brotli = None

_WORTH_IT = 0.9  # of the plain size
# Brotli's best takes about a second over the runtime, so a quick one is sent until that is done.
_QUICK, _BEST = 5, 11


class Body:
    def __init__(self, plain: bytes) -> None:
        self.plain = plain
        self._brotli = b""

    def encoded(self, accept_encoding: str) -> tuple[str | None, bytes]:
        """The Content-Encoding, if any, and the bytes to send."""
        if brotli and _accepts(accept_encoding, "br") and self._shrinks:
            if not self._brotli:
                self._squeeze(_QUICK)
                threading.Thread(target=self._squeeze, args=(_BEST,), daemon=True).start()
            return "br", self._brotli
        if _accepts(accept_encoding, "gzip") and self._shrinks:
            return "gzip", self._gzip
        return None, self.plain

    @cached_property
    def _gzip(self) -> bytes:
        return gzip.compress(self.plain, mtime=0)

    @property
    def _shrinks(self) -> bool:
        return len(self._gzip) < _WORTH_IT * len(self.plain)

    def _squeeze(self, quality: int) -> None:
        self._brotli = brotli.compress(self.plain, quality=quality)


def _accepts(header: str, encoding: str) -> bool:
    offers = header.lower().replace(" ", "").split(",")
    return any(re.fullmatch(rf"{encoding}(;q=(1|0\.0*[1-9]).*)?", offer) for offer in offers)
