"""The party's web application: its pages, and one WebSocket for each."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from urllib.parse import urlsplit

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import BaseRoute, Mount, Route, WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from ..serve.server import Files
from . import limits
from .client import Client
from .door import Door
from .room import Room

BEAT_SECONDS = 0.05
_PARTING_SECONDS = 2  # for a dismissed page to take the reason
_POLICY_VIOLATION = 1008


def application(room: Room, site: Mapping[str, bytes], url: str | None) -> Starlette:
    files, sockets = Files(site), _Sockets(room, url)

    async def page(request: Request) -> Response:
        name = request.url.path.rstrip("/").rpartition("/")[2].lower()
        request.path_params["path"] = f"{name}.html"
        return await files.respond(request)

    def redirect(path: str, to: str) -> Route:
        async def answer(request: Request) -> Response:
            return RedirectResponse(f"{to}?{request.url.query}".removesuffix("?"))

        return Route(path, answer)

    @asynccontextmanager
    async def lifespan(_app: Starlette) -> AsyncIterator[None]:
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(work) for work in (room.scoring.work(), _beat(room))]
            yield
            for task in tasks:
                task.cancel()

    # Addresses are relative, so that all of this works under any sub-path.
    routes: list[BaseRoute] = [
        WebSocketRoute("/socket", sockets.serve),
        Route("/join", page),
        Route("/host", page),
        *(redirect(path, "join") for path in ("/", "/Join", "/JOIN")),
        redirect("/join/", "../join"),
        Route("/{path:path}", files.respond),
    ]
    # Some proxies take the sub-path off, and some do not.
    prefix = urlsplit(url or "").path.rstrip("/")
    under = [redirect(prefix, f"{prefix}/join"), Mount(prefix, routes=routes)] if prefix else []
    return Starlette(routes=under + routes, lifespan=lifespan)


async def _beat(room: Room) -> None:
    while True:
        room.beat()
        await asyncio.sleep(BEAT_SECONDS)


class _Sockets:
    def __init__(self, room: Room, url: str | None) -> None:
        self._room, self._door = room, Door(room)
        self._public = urlsplit(url or "").netloc.lower()
        self._clients: set[Client] = set()

    async def serve(self, socket: WebSocket) -> None:
        origin = urlsplit(socket.headers.get("origin", "")).netloc.lower()
        if not origin or origin not in (socket.headers.get("host", "").lower(), self._public):
            return await socket.close(_POLICY_VIOLATION)
        await socket.accept()
        client = Client(socket.client.host if socket.client else "")
        unseated = sum(c.address == client.address and not c.known for c in self._clients)
        if len(self._clients) >= limits.SOCKETS or unseated >= limits.UNSEATED_PER_ADDRESS:
            client.dismiss("busy", "Too many pages are connected.")
        self._clients.add(client)
        reading = asyncio.create_task(self._read(socket, client))
        writing = asyncio.create_task(self._write(socket, client))
        try:
            await asyncio.wait([reading, writing], return_when=asyncio.FIRST_COMPLETED)
            self._room.leave(client)
            if client.closed:
                await asyncio.wait([writing], timeout=_PARTING_SECONDS)
        finally:
            self._clients.remove(client)
            reading.cancel()
            writing.cancel()
        return None

    async def _read(self, socket: WebSocket, client: Client) -> None:
        deadline = asyncio.get_running_loop().time() + limits.HELLO_SECONDS
        try:
            while not client.closed:
                async with asyncio.timeout_at(None if client.known else deadline):
                    event = await socket.receive()
                if event["type"] == "websocket.disconnect" or client.closed:
                    return
                self._door.receive(client, event.get("text"))
                await asyncio.sleep(0)  # a full buffer must not keep the loop to itself
        except TimeoutError:
            client.dismiss("busy", "This page did not say who it is.")

    async def _write(self, socket: WebSocket, client: Client) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):  # it may go at any moment
            while (text := await client.next_text()) is not None:
                await socket.send_text(text)
            await socket.close()
