"""Serves a site from memory. It never reads the disk, so it can serve nothing but the site."""

import asyncio
import errno
import hashlib
import re
import socket
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import quote

import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.routing import Route

from .compression import Body

# Our own table: the system's may call a script or the runtime text/plain.
MEDIA_TYPES = {
    ".css": "text/css",
    ".gif": "image/gif",
    ".html": "text/html",
    ".ico": "image/x-icon",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".webp": "image/webp",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
}
_HASHED = re.compile(r"\.[0-9a-f]{8}\.[^./]+$")
_BACKLOG = 2048  # a full classroom opens six connections each


class _File:
    def __init__(self, path: str, body: bytes) -> None:
        self.body = Body(body)
        self.media_type = MEDIA_TYPES.get(PurePosixPath(path).suffix, "application/octet-stream")
        self.headers = {
            "Cache-Control": "max-age=31536000, immutable" if _HASHED.search(path) else "no-cache",
            "ETag": f'W/"{hashlib.sha256(body).hexdigest()[:16]}"',
            "Vary": "Accept-Encoding",
            "X-Content-Type-Options": "nosniff",
        }


class Files:
    """The site that is being served."""

    def __init__(self, files: Mapping[str, bytes]) -> None:
        self._files: dict[str, _File] = {}
        self.moved: dict[str, str] = {}  # a game's folder, by a name that it once had
        self.replace(files)

    def replace(self, files: Mapping[str, bytes]) -> None:
        """Swap in a new site all at once. Files that are the same stay compressed."""
        old = self._files
        self._files = {
            path: old[path] if path in old and old[path].body.plain == body else _File(path, body)
            for path, body in files.items()
        }

    async def respond(self, request: Request) -> Response:
        files, path = self._files, request.path_params["path"]
        query = request.scope["query_string"].decode("latin-1")
        folder, _, rest = path.partition("/")
        if folder in self.moved and rest in ("", "index.html"):
            return RedirectResponse(f"/{self.moved[folder]}/{'?' if query else ''}{query}")
        if f"{path}/index.html" in files:
            # Without the slash, the page's relative addresses would miss.
            return RedirectResponse(f"/{quote(path)}/{'?' if query else ''}{query}")
        file = files.get(f"{path}index.html" if path[-1:] in ("", "/") else path)
        if file is None:
            return PlainTextResponse("Not found", 404)
        if file.headers["ETag"] in request.headers.get("If-None-Match", ""):
            return Response(None, 304, file.headers)
        encoding, body = file.body.encoded(request.headers.get("Accept-Encoding", ""))
        headers = file.headers | ({"Content-Encoding": encoding} if encoding else {})
        return Response(body, 200, headers, file.media_type)


def application(files: Files, routes: Sequence[Route] = ()) -> Starlette:
    return Starlette(routes=[*routes, Route("/{path:path}", files.respond)])


def listen(port: int, *, lan: bool) -> socket.socket:
    return listen_on("" if lan else "127.0.0.1", port)


def listen_on(address: str, port: int) -> socket.socket:
    """Take the port. This comes before the slow work, so that a busy one is reported at once."""
    try:
        return socket.create_server((address, port), backlog=_BACKLOG)
    except OSError as error:
        if error.errno == errno.EADDRNOTAVAIL or (error.errno or 0) < 0:
            raise OSError(f"{address} is not one of this computer's IPv4 addresses") from None
        if error.errno == errno.EADDRINUSE:
            raise OSError(f"port {port} is already in use: choose another with --port") from None
        raise OSError(f"port {port} cannot be used: choose another with --port ({error})") from None


def serve(
    app: Starlette,
    listener: socket.socket,
    on_stop: Callable[[], None] = lambda: None,
    **options: Any,
) -> None:
    """Serve until Ctrl+C. `on_stop` must end any response that would otherwise go on for ever."""

    class Server(uvicorn.Server):
        async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
            on_stop()
            await super().shutdown(sockets)

    # With no proxy, a visitor's address is what it is, whatever the visitor says.
    usual: dict[str, Any] = {"lifespan": "off", "ws": "none", "proxy_headers": False}
    config = uvicorn.Config(
        app,
        **usual | options,
        backlog=_BACKLOG,
        server_header=False,
        access_log=False,
        log_level="critical",  # a stranger's bad request is not the host's concern
        timeout_graceful_shutdown=1,
    )
    allow_many_connections()
    # On Windows' usual loop, one reset connection can close the listener (CPython issue 93821).
    with (
        suppress(KeyboardInterrupt),
        asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as loop,
    ):
        loop.run(Server(config).serve([listener]))


def allow_many_connections() -> None:
    """macOS starts a process with room for 256 open files, which forty players would fill."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < _BACKLOG:
            most = _BACKLOG if hard == resource.RLIM_INFINITY else min(hard, _BACKLOG)
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
