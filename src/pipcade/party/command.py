"""`pipcade party`: builds the site, opens the room and serves both."""

import sys
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

import platformdirs

from ..build import arcade, rounds
from ..headless import loader
from ..serve import invite, server
from . import limits
from .judging import Judging
from .room import Room, Venue
from .sockets import application
from .store import Store


def now() -> int:
    return time.time_ns() // 1_000_000


def host(
    folders: Sequence[Path],
    address: str,
    port: int,
    data: Path | None,
    url: str | None,
    browser: bool,
    clock: Callable[[], int] = now,
) -> None:
    url = url and _public_address(url)
    path = data or platformdirs.user_data_path("pipcade", appauthor=False) / "party.sqlite"
    with server.listen_on(address, port) as listener, closing(Store(path.expanduser())) as store:
        port = listener.getsockname()[1]
        all_folders = dict.fromkeys(
            path.resolve() for path in (*loader.built_in_folders(), *folders)
        )
        lineup = arcade.line_up(list(all_folders), _note, guarded=True)
        for name, error in lineup.broken.items():
            _note(f"{name} is broken, and is left out: {error}")
        site = lineup.assemble(party=True).files
        local = f"http://{'127.0.0.1' if _is_everywhere(address) else address}:{port}/"
        on_network = invite.addresses(port, "") if _is_everywhere(address) else []
        addresses = [url] if url else on_network or [local]
        modes = rounds.offers(list(lineup.games.values()))
        venue = Venue(modes, rounds.build_of(site), addresses, clock, _note)
        room = Room(venue, store, Judging(lineup.folders))
        room.beat()

        # After "#", so that the secret is in no request, and so in no proxy's log.
        screen = f"{url or local}host#{store.secret}"
        print(f"The big screen is at {screen} (keep this address to yourself)")
        print(f"Players join at {addresses[0]}join?code={room.code} (Ctrl+C stops it)", flush=True)
        if _is_everywhere(address) and not (url or on_network):
            _note("This computer is on no network, so phones cannot reach it.")
        if browser:
            invite.browser(screen)
        server.serve(
            application(room, site, url),
            listener,
            lifespan="on",
            ws="websockets-sansio",
            ws_max_size=limits.FRAME_BYTES,
            ws_per_message_deflate=False,  # it costs each socket more memory than all the rest
            proxy_headers=bool(url),  # believed only from this machine
        )


def _public_address(url: str) -> str:
    parts = urlsplit(url.strip())
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.query or parts.fragment:
        raise OSError(f"--url must be like https://example.org/party/, not {url!r}")
    # Browsers leave the usual port out of an origin.
    place = parts.netloc.removesuffix(":443" if parts.scheme == "https" else ":80")
    return f"{parts.scheme}://{place}{parts.path.rstrip('/')}/"


def _is_everywhere(address: str) -> bool:
    return address in ("", "0.0.0.0")


def _note(text: str) -> None:
    print(text, file=sys.stderr, flush=True)
