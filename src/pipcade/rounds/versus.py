"""Versus: a cup kept in the page. Its players share one machine, so their runs need no referee."""

import json

from . import orders, rules, seating
from .cup import PLAYING, SETTLING, Cup, Entry
from .scene import scene_of


class Versus:
    def __init__(self, modes: str) -> None:
        self._modes = json.loads(modes)
        self._cup = Cup(orders.ready_made(self._modes))
        self._in_play: dict[int, Entry] = {}

    def take(self, messages: str, seed: int, now: int) -> str:
        """Apply what a party's sockets would carry, and return the scene, with any refusal."""
        refusal = ""
        for message in json.loads(messages):
            try:
                if message["type"] == "join":
                    self._cup = seating.join(self._cup, message["name"])
                elif message["type"] == "run":
                    self._note(Entry(**message["entry"]), message["final"])
                else:
                    self._cup = orders.obey(self._cup, message, self._modes, seed, now)
            except seating.RefusedError as error:
                refusal = str(error)
        # The page hands in its last runs as soon as it has seen the bell.
        step = rules.move_on if rules.has_rung(self._cup, now) else rules.advance
        self._cup = step(self._cup, now)
        if self._cup.phase not in (PLAYING, SETTLING):
            self._in_play = {}
        return json.dumps([scene_of(self._cup, self._in_play, now), refusal])

    def _note(self, entry: Entry, final: bool) -> None:
        self._in_play[entry.player] = entry
        if final:
            self._cup = rules.record(self._cup, entry)
