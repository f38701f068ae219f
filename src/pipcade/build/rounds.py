"""What Versus adds to every site, and what a party adds to its own."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from ..art.picture import image_of
from . import archive, atlas, audio, bytecode, show_art, show_sound
from .built import BuiltGame

SCRIPTS = ("versus.js", "seat.js", "seat-page.css", "show-page.css")
PARTY_SCRIPTS = ("host.js", "phone.js", "phone-page.css")
_OFFERED = "key name title mode mode_title endless levels level_word instructions buttons tap_grid"
_URLS = {
    "runtime": "runtime.js",
    "wasm": "micropython.wasm",
    "engine": "engine.bin",
    "rounds": "rounds.bin",
    "seat": "seat.js",
    "seat_sheet": "seat-page.css",
}


@cache
def assets() -> dict[str, bytes]:
    pictures = (show_art.pips, show_art.curtain, show_art.swag, show_art.boards, show_art.confetti)
    stock = {name: audio.STOCK[name] for name in ("count", "go", "select")}
    sounds = {
        "sounds": audio.written_out(stock | show_sound.SOUNDS),
        "tunes": audio.written_tunes(show_sound.TUNES),
    }
    return {
        "rounds.bin": archive.pack(bytecode.package_files("rounds"), {}, sounds, quick=True),
        **{f"{draw.__name__}.png": atlas.png(image_of(draw())) for draw in pictures},
    }


def offers(games: Sequence[BuiltGame]) -> list[dict[str, Any]]:
    """Every mode that a round can be played in."""
    return [
        {key: mode[key] for key in _OFFERED.split()}
        | {part: f"{game.name}/{mode['files'][part]}" for part in ("logo", "poster")}
        | ({"logo": ""} if mode["wordmark"] else {})
        for game in games
        for mode in game.manifest["modes"]
    ]


def pages(
    games: Sequence[BuiltGame], paths: Mapping[str, str], party: bool
) -> dict[str, tuple[str, dict[str, Any]]]:
    script = {"modes": offers(games), "urls": {key: paths[name] for key, name in _URLS.items()}}
    names = ("versus.html", "host.html", "join.html") if party else ("versus.html",)
    return {name: (f"rounds/{name}", {"root": "", "script": script}) for name in names if games}


def build_of(site: Mapping[str, bytes]) -> str:
    """The mark that a party's pages carry, and say as they connect."""
    found = re.search(r'name="pipcade-site" content="(\w+)"', site["join.html"].decode())
    assert found
    return found[1]
