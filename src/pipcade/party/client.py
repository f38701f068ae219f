"""One page as the room sees it. Nothing here waits, so a slow page delays no other."""

import asyncio
import json
from collections import deque
from typing import Any

from . import limits


class Client:
    def __init__(self, address: str) -> None:
        self.address = address
        self.player = 0
        self.hosting = False
        self.watching: list[int] = []
        self.allowance = limits.Allowance(limits.MESSAGES)
        self.closed = False
        # What it was last shown, so that the same is not sent again.
        self.seen: Any = None
        self.seen_at = 0
        self.ghost = ""
        self._replies: deque[dict[str, Any]] = deque()
        self._news: dict[object, dict[str, Any]] = {}
        self._due = asyncio.Event()

    @property
    def known(self) -> bool:
        return self.hosting or bool(self.player)

    def reply(self, kind: str, **fields: Any) -> None:
        if len(self._replies) >= limits.WAITING_REPLIES:
            self.closed = True
        elif not self.closed:
            self._replies.append({"type": kind, **fields})
        self._due.set()

    def tell(self, topic: object, kind: str, **fields: Any) -> None:
        """News, which replaces any on the same topic that has not gone yet."""
        if not self.closed:
            self._news[topic] = {"type": kind, **fields}
            self._due.set()

    def dismiss(self, cause: str, reason: str) -> None:
        """`cause` tells the page what to do next, and `reason` tells the player why."""
        self.reply("dismissed", cause=cause, reason=reason)
        self.closed = True

    async def next_text(self) -> str | None:
        """None once it is closed and all has gone."""
        while not (self._replies or self.closed or self._news):
            self._due.clear()
            await self._due.wait()
        if self.closed and not self._replies:
            return None
        message = (
            self._replies.popleft() if self._replies else self._news.pop(next(iter(self._news)))
        )
        return json.dumps(message, separators=(",", ":"))
