"""The room: its cup, its seats and its pages. Nothing is confirmed until it has been saved."""

import secrets
import sqlite3
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ..rounds import orders, rules, seating
from ..rounds.cup import BRIEFING, SETTLING, Cup
from ..rounds.scene import scene_of
from ..rounds.seating import RefusedError
from . import hall, messages, telling
from .client import Client
from .judging import Judging
from .scoring import Scoring
from .store import SavedRoom, Store

_CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ"  # with no vowels, a code spells no word
STALE_MS = 12 * 60 * 60 * 1000  # a room left for this long was another day's party
SCENE_MS = 250


@dataclass(frozen=True)
class Venue:
    """What a room is given."""

    modes: list[dict[str, Any]]
    build: str
    addresses: list[str]  # of the arcade, the likeliest first
    clock: Callable[[], int]  # milliseconds since 1970
    note: Callable[[str], None]


class Room:
    def __init__(self, venue: Venue, store: Store, judging: Judging) -> None:
        self.venue, self.store = venue, store
        self.hosts: set[Client] = set()
        self.phones: dict[int, Client] = {}
        self.id, self.code, self.cup = 0, "", Cup(())
        self.seats: dict[str, int] = {}
        self._saved: Cup | None = None
        self._unsent: list[Callable[[], None]] = []
        self._shown: tuple[Any, int] = (None, 0)
        self._disk_fault = ""
        last, now = store.last_room(), venue.clock()
        if last and now - last.saved < STALE_MS:
            self.id, self.code, self.seats = last.id, last.code, last.seats
            self.cup = self._fitted(rules.recover(last.cup, now))
        else:
            self.id = last.id if last else 0
            self._open()
        self.scoring = Scoring(self, judging)

    def confirm(self, send: Callable[[], None]) -> None:
        """Send something once what it speaks of is on the disk."""
        self._unsent.append(send)

    def obey(self, client: Client, message: messages.Ask | messages.Order) -> None:
        if message.type == "hall":
            client.tell("hall", "hall", **hall.hall_of_fame(self.store))
        elif message.type == "csv":
            client.tell("csv", "csv", text=hall.as_csv(self.store, self.venue.addresses[0]))
        elif message.type == "new_room":
            self._save()
            self._open()
        elif message.type == "next" and self.cup.phase == SETTLING:
            raise RefusedError("The last runs are still coming in.")
        else:
            venue, seed = self.venue, secrets.randbits(30)
            self.cup = orders.obey(self.cup, message.model_dump(), venue.modes, seed, venue.clock())
        seated = {player.id for player in self.cup.players}
        self.seats = {token: player for token, player in self.seats.items() if player in seated}
        reason = "began a new party" if message.type == "new_room" else "removed you"
        for player in self.phones.keys() - seated:
            self.phones.pop(player).dismiss("unseated", f"The host {reason}.")
        self.beat()

    def seat(self, token: str, name: str) -> None:
        self.cup = seating.join(self.cup, name)
        self.seats[token] = self.cup.players[-1].id

    def leave(self, client: Client) -> None:
        self.hosts.discard(client)
        if self.phones.get(client.player) is client:
            del self.phones[client.player]

    def beat(self) -> None:
        """Called many times a second."""
        now = self.venue.clock()
        if self.cup.phase == SETTLING:
            self.scoring.settle(now)
        elif self.phones or self.cup.phase != BRIEFING:  # no round begins in an empty room
            self.cup = rules.advance(self.cup, now)
        self.scoring.follow_cup()
        if self._save():
            self._show(now)
            for send in self._unsent:
                send()
            self._unsent.clear()

    def _open(self) -> None:
        plan = self.cup.plan or orders.ready_made(self.venue.modes)
        self.id, self.seats = self.id + 1, {}
        self.code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(4))
        self.cup = Cup(plan, serial=self.cup.serial + 1, joined=self.cup.joined)

    def _fitted(self, cup: Cup) -> Cup:
        """The command may have been given other games than last time."""
        levels = {mode["key"]: len(mode["levels"]) for mode in self.venue.modes}
        if all(planned.level <= levels.get(planned.key, 0) for planned in cup.plan):
            return cup
        return rules.choose(rules.to_lobby(cup), orders.ready_made(self.venue.modes), levels)

    def _save(self) -> bool:
        if self.cup is not self._saved:
            try:
                self.store.save(
                    SavedRoom(self.id, self.code, self.cup, self.venue.clock(), self.seats)
                )
            except sqlite3.Error as error:
                self._report(f"The party cannot be saved ({error}). It goes on once it can be.")
                return False
            self._saved, self._disk_fault = self.cup, ""
        return True

    def _report(self, fault: str) -> None:
        if fault != self._disk_fault:
            self._disk_fault = fault
            self.venue.note(fault)
            for host in self.hosts:
                host.reply("refused", reason=fault)

    def _show(self, now: int) -> None:
        cup, in_play = self.cup, self.scoring.in_play
        greeted = all(client.seen for client in (*self.hosts, *self.phones.values()))
        # Scores change all the time, and are sent at a steady rate. All else is sent at once.
        moment = (cup.serial, cup.phase, cup.held, cup.players, cup.plan, cup.locked, cup.slow)
        if greeted and moment == self._shown[0] and 0 <= now - self._shown[1] < SCENE_MS:
            return
        self._shown = (moment, now)
        scene = scene_of(cup, in_play, now)
        door = {"code": self.code, "addresses": self.venue.addresses, "here": sorted(self.phones)}
        telling.show(scene, door, self.hosts, self.phones, now)
