"""Who may say what: a page first shows that it is a player or the host."""

import secrets
from collections import defaultdict

from ..rounds.seating import RefusedError
from . import limits, messages
from .client import Client
from .room import Room
from .store import token_hash


class Door:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._guesses = defaultdict[str, limits.Allowance](
            lambda: limits.Allowance(limits.WRONG_CODES)
        )
        self._joins = defaultdict[str, limits.Allowance](lambda: limits.Allowance(limits.JOINS))

    def receive(self, client: Client, text: str | None) -> None:
        if not client.allowance.take(self._room.venue.clock()):
            rate = limits.MESSAGES.a_second
            client.dismiss("busy", f"Too many messages: the limit is {rate:.0f} a second.")
            return
        message = None
        try:
            message = messages.parse(text)
            self._route(client, message)
        except RefusedError as error:
            client.reply("refused", reason=str(error), receipt=getattr(message, "receipt", 0))

    def _route(self, client: Client, message: messages.Message) -> None:
        room = self._room
        if isinstance(message, messages.Hello):
            self._greet(client, message)
        elif isinstance(message, messages.Run | messages.Done):
            if not client.player:
                raise RefusedError("Join the party first.")
            if isinstance(message, messages.Run):
                room.scoring.take(client.player, message)
            else:
                room.scoring.hear_done(client.player, message.serial)
        elif not client.hosting:
            raise RefusedError("Only the host can do that.")
        elif isinstance(message, messages.Watch):
            new = [player for player in message.players if player not in client.watching]
            client.watching = message.players
            room.scoring.resend(new)
        else:
            room.obey(client, message)

    def _greet(self, client: Client, hello: messages.Hello) -> None:
        room = self._room
        if client.known:
            raise RefusedError("This page has already joined.")
        if hello.build != room.venue.build:
            client.dismiss("reload", "This page is from another version of the party. Reload it.")
        elif not isinstance(hello, messages.Host):
            self._seat(client, hello)
        elif secrets.compare_digest(hello.secret.encode(), room.store.secret.encode()):
            client.hosting = True
            room.hosts.add(client)
        else:
            client.dismiss("secret", "Open the host's address that `pipcade party` printed.")

    def _seat(self, client: Client, hello: messages.Join | messages.Return) -> None:
        room, token = self._room, token_hash(hello.token)
        if token not in room.seats:
            if isinstance(hello, messages.Return):
                return client.dismiss("unseated", "")
            self._check_code(client.address, hello.code)
            room.seat(token, hello.name)
        client.player = room.seats[token]
        if older := room.phones.get(client.player):
            older.dismiss("elsewhere", "You are playing in another tab.")
        room.phones[client.player] = client
        room.confirm(lambda: client.reply("seated", player=client.player, code=room.code))
        return None

    def _check_code(self, address: str, code: str) -> None:
        now, guesses = self._room.venue.clock(), self._guesses[address]
        if not guesses.has(now):
            raise RefusedError("Too many wrong codes from this network. Try again in a moment.")
        if "".join(code.split()).upper() != self._room.code:
            guesses.spend()
            raise RefusedError("That is not this room's code. It is on the big screen.")
        if not self._joins[address].take(now):
            raise RefusedError("Too many have joined from this network. Try again in a moment.")
