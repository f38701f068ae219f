"""What a game's archive and page get beyond the engine's, so that other games need not fetch it."""

from collections.abc import Callable
from typing import Any

from ..art.palette import EVERYDAY
from ..headless.loader import LoadedGame
from . import audio, bytecode

_ENDINGS = {b"RIFF": "wav", b"OggS": "ogg"}


def wanted(loaded: LoadedGame) -> bool:
    """Any author's game may use them. A built-in game has them if it plainly does."""
    return (
        not loaded.root.startswith("pipcade.")
        or bool(bytecode.on_demand(loaded))
        or any(audio.samples_of(loaded).values())
    )


def assets(loaded: LoadedGame, add: Callable[[str, bytes], str]) -> dict[str, Any]:
    """`Given` in web/src/extras/index.ts. `add` puts a file in the game's folder and names it."""
    samples = {
        kind: {
            name: add(f"sound.{_ENDINGS.get(one.content[:4], 'mp3')}", one.content)
            for name, one in table.items()
        }
        for kind, table in audio.samples_of(loaded).items()
    }
    return {"everyday": EVERYDAY, "samples": samples}
