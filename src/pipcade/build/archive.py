"""An archive: the code, pixels and sounds of the engine or of one game, as one download."""

import json
import zlib
from importlib.util import find_spec
from typing import Any

from ..art import PALETTE, Sprite
from ..headless.loader import LoadedGame
from . import atlas, audio, bytecode

# Zopfli's output is a twentieth smaller than zlib's, but it takes too long over more than this.
_MOST_SQUEEZED = 400_000


def of_engine() -> bytes:
    font, widths = atlas.font()
    assets = {"palette": PALETTE, "glyphs": widths, "sounds": audio.written_out(audio.STOCK)}
    return pack(bytecode.engine_files(), font, assets, quick=False)


def of_game(
    loaded: LoadedGame, demos: list[str], quick: bool, more: dict[str, Any] | None = None
) -> bytes:
    """A later mode's has only what the first mode's lacks, and the page loads both."""
    more = more or {}
    tools = "prepare" in more
    shared = bytecode.game_files(loaded.first(), quick, tools) if loaded.sub else {}
    code = bytecode.game_files(loaded, quick, tools)
    own = {path: content for path, content in code.items() if path not in shared}
    assets = {"package": bytecode.package_of(loaded), "demos": demos, **audio.score_sheet(loaded)}
    return pack(own, atlas.own_sprites(loaded), assets | more, quick)


def pack(
    code: dict[str, bytes], sprites: dict[str, Sprite], assets: dict[str, Any], quick: bool
) -> bytes:
    """A line of `path:size` pairs, then the contents. web/src/runtime/downloads.ts unpacks it.

    It is deflated here, because many hosts compress only the kinds of file that they know.
    """
    index, pixels = atlas.pack(sprites)
    text = json.dumps(assets | {"sprites": index}, separators=(",", ":"))
    files = dict(sorted(code.items())) | {"assets.json": text.encode(), "pixels": pixels}
    heading = " ".join(f"{path}:{len(content)}" for path, content in files.items())
    whole = heading.encode() + b"\n" + b"".join(files.values())
    if quick or len(whole) > _MOST_SQUEEZED or not find_spec("zopfli"):
        return zlib.compress(whole)
    import zopfli.zlib  # type: ignore[import-untyped]

    return bytes(zopfli.zlib.compress(whole, numiterations=5))
