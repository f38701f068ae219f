"""Live reload: rebuilds one game whenever it is saved, and tells its pages."""

import asyncio
import json
import os
import re
import threading
import time
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Self

import watchfiles
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response, StreamingResponse
from starlette.routing import Route

from ..build import arcade, cache
from ..build.worker import BuildWorker
from ..headless.game_files import PICTURES, SOUNDS
from ..headless.loader import GameError, built_in_folders
from .reports import printable, read_fault
from .server import Files

WATCHED = (".py", *PICTURES)
MOST_ERROR_BYTES = 32_000
_LOCAL_ORIGIN = re.compile(r"http://(127\.0\.0\.1|localhost)(:\d+)?")
_REVIEW_AFTER = 0.6  # seconds, in which the page reloads

Review = Callable[[Path, Callable[[], bool]], list[str]]


class LiveSite:
    """The arcade with one game that follows its folder, from `with` to the end of the block."""

    def __init__(
        self, folder: Path, say: Callable[[str], None], review: Review | None = None
    ) -> None:
        """`review(folder, wanted)` gives the warnings for each build that works."""
        self._review = review
        self._reviewer: threading.Thread | None = None
        self._build = ""
        self._folder = folder
        self._say = say
        self._stopped = threading.Event()
        self._watcher = threading.Thread(target=self._watch, daemon=True)
        self._news = ""  # what pages are told: the latest build, and the game's name in it
        self._last_error = ""
        self.files = Files({})
        self.name = ""

    def __enter__(self) -> Self:
        self._worker = BuildWorker()
        others = [folder for folder in built_in_folders() if folder.resolve() != self._folder]
        self._others = arcade.line_up(others, self._say)
        for name, error in self._others.broken.items():
            self._say(f"{name} is broken: {error}")
        while not self._rebuild():
            pass
        self._watcher.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        self._watcher.join()
        self._worker.close()
        if self._reviewer:
            self._reviewer.join()

    def stop(self) -> None:
        self._stopped.set()

    def routes(self) -> list[Route]:
        return [
            Route("/_live/builds", self._builds),
            Route("/_live/error", self._error, methods=["POST"]),
            Route("/_live/print", self._print, methods=["POST"]),
        ]

    def _fingerprint(self) -> str:
        paths = list(cache.sources(self._folder))
        marks = [cache.fingerprint(path for path in paths if path.suffix.lower() in WATCHED)]
        for path in paths:
            if path.suffix.lower() in SOUNDS:  # too long to read twice a second
                with suppress(OSError):
                    marks.append(f"{path} {path.stat().st_size} {path.stat().st_mtime_ns}")
        return " ".join(marks)

    def _watch(self) -> None:
        for _ in self._changes():
            while not self._stopped.is_set() and self._fingerprint() != self._built_from:
                self._rebuild()

    def _changes(self) -> Iterator[object]:
        """Wakes when something changes, and twice a second for drives that never say so."""
        with suppress(OSError, RuntimeError):  # the folder has gone, or the system has no watches
            yield from watchfiles.watch(
                self._folder,
                step=20,
                debounce=200,
                rust_timeout=500,
                yield_on_timeout=True,
                stop_event=self._stopped,
            )
        while not self._stopped.wait(0.5):
            yield None

    def _rebuild(self) -> bool:
        """Build and serve the folder as it is now, unless a newer save overtakes the build."""
        began = time.monotonic()
        self._built_from = self._fingerprint()

        def wanted() -> bool:
            return not self._stopped.is_set() and self._fingerprint() == self._built_from

        self._worker.submit(self._folder, quick=True)
        built = self._worker.result(wanted)
        try:
            if isinstance(built, GameError) and not wanted():
                self._built_from = ""
                return False
            lineup = self._others.copy()
            name = lineup.add(self._folder, built, known_as=self.name)
            self._show(lineup.assemble(live=True), name)
        finally:
            self._worker = BuildWorker()  # it warms up while the author types
        if name in lineup.broken:
            self._say(f"{name} is broken: {lineup.broken[name]}")
        else:
            self._say(f"Built {name} in {time.monotonic() - began:.1f} s")
            self._reviewer = threading.Thread(target=self._warn, args=(self._build,), daemon=True)
            self._reviewer.start()
        return True

    def _warn(self, build: str) -> None:
        def wanted() -> bool:
            return self._build == build and not self._stopped.is_set()

        if not self._review or self._stopped.wait(_REVIEW_AFTER) or not wanted():
            return
        warnings = self._review(self._folder, wanted)
        if warnings and wanted():
            for warning in warnings:
                self._say(f"Warning: {printable(warning)}")
            shown = [one.replace(f"{self._folder}{os.sep}", "") for one in warnings]
            self._news = json.dumps({"build": build, "name": self.name, "warnings": shown})

    def _show(self, site: arcade.Site, name: str) -> None:
        build = self._build = os.urandom(8).hex()
        # A page must know which build it is from, or it would miss a save made while it loaded.
        # The other games' pages get no mark, and are left to play.
        mark = f'<meta name="pipcade-build" content="{build}"></head>'.encode()
        pages = ("index.html", f"{name}/index.html")
        marked = {page: site.files[page].replace(b"</head>", mark, 1) for page in pages}
        self.files.replace(site.files | marked)
        # An address that was printed must still lead to the game.
        former = {*self.files.moved, self.name} - {"", *site.names, *site.broken}
        self.files.moved = dict.fromkeys(former, name)
        self.name, self._last_error = name, ""
        self._news = json.dumps({"build": build, "name": name})

    async def _builds(self, request: Request) -> Response:
        async def events() -> AsyncIterator[str]:
            told = ""
            while not self._stopped.is_set():
                if told != self._news:
                    told = self._news
                    yield f"retry: 500\ndata: {told}\n\n"
                await asyncio.sleep(0.03)

        headers = {"Cache-Control": "no-store"}
        return StreamingResponse(events(), headers=headers, media_type="text/event-stream")

    async def _error(self, request: Request) -> Response:
        """Print a traceback from the browser, and tell the page what to show of it."""
        text = await self._from_the_author(request)
        if isinstance(text, Response):
            return text
        fault = read_fault(text, self._folder)
        if str(fault) != self._last_error:
            self._last_error = str(fault)
            self._say(f"{self.name} failed in the browser: {fault}")
        place = fault.path and f"{fault.path.relative_to(self._folder).as_posix()}:{fault.line}: "
        return JSONResponse({"reason": (place or "") + fault.message, "trail": fault.trail})

    async def _print(self, request: Request) -> Response:
        text = await self._from_the_author(request)
        if isinstance(text, Response):
            return text
        self._say("\n".join(map(printable, text.split("\n"))))
        return Response(status_code=204)

    async def _from_the_author(self, request: Request) -> str | Response:
        """What our own page on this computer sent, or else the refusal."""
        origin = request.headers.get("Origin", "")
        own_page = origin == f"http://{request.headers.get('Host')}"
        here = request.client is not None and request.client.host == "127.0.0.1"
        if not (here and own_page and _LOCAL_ORIGIN.fullmatch(origin)):
            return Response(status_code=403)
        body = b""
        try:
            async for chunk in request.stream():
                body += chunk
                if len(body) > MOST_ERROR_BYTES:
                    return Response(status_code=413)
        except ClientDisconnect:
            return Response(status_code=400)
        return body.decode(errors="replace")
