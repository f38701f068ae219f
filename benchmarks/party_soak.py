"""Random players, orders, mutated messages and kills, against a real party on a hand clock."""

import json
import random
import sqlite3
import tempfile
import time
from collections import Counter
from contextlib import closing, suppress
from pathlib import Path

from websockets.exceptions import ConnectionClosed

from tests.party.conftest import Party
from tests.party.guests import CLICKER, clicks
from tests.party.hosting import Server

ROUNDS = [{"key": "clicker", "level": 1, "seconds": 60}] * 3


class PartySoak:
    def __init__(self, party, mutated):
        self.party, self.luck = party, random.Random(1)
        self.mutated = lambda text: mutated(text, self.luck).encode(errors="replace").decode()
        self.pages, self.confirmed, self.done = [], {}, Counter()

    def step(self):
        deeds = {self.run: 30, self.fuzz: 30, self.order: 6, self.join: 3, self.return_: 3}
        [deed] = self.luck.choices([*deeds, self.kill], [*deeds.values(), 0.2])
        self.party.server.wait(self.luck.choice([0.3, 0.3, 1, 3]))
        deed() if self.pages else self.join()
        self.done[deed.__name__] += 1

    def scene(self):
        """Anything sent earlier has been dealt with by the time that the hall comes back."""
        self.party.host.send("hall").hear("hall")
        return self.party.host.scene

    def join(self):
        if len(self.pages) < 20:
            self.pages.append(self.party.join(self.luck.choice(["Al", "=Bo", "李"])))

    def return_(self, at=None):
        at = self.luck.randrange(len(self.pages)) if at is None else at
        old, self.pages[at] = self.pages[at], self.party.page()
        assert self.pages[at].come_back(old.token)["player"] == old.id
        old.socket.close()

    def run(self):
        page, scene, score = self.luck.choice(self.pages), self.scene(), self.luck.randrange(40)
        page.scene = scene
        if not page.hand_in(clicks(scene["seed"], score, gap=self.luck.randint(2, 9))):
            key = scene["serial"], page.id
            self.confirmed[key] = max(score, self.confirmed.get(key, 0))
            self.done["confirmed"] += 1

    def order(self):
        host, phase = self.party.host, self.scene()["phase"]
        if phase == "lobby":
            host.send("plan", rounds=ROUNDS).send("start")
        else:
            host.order(self.luck.choice(["next", "next", "pause", "resume", "resume", "skip"]))
        if phase == "podium":
            host.send("lobby")

    def fuzz(self):
        """From a stranger, whose runs must come to nothing, and from the host."""
        scene = self.scene()
        run = {"type": "run", "serial": scene["serial"], "run": clicks(scene["seed"], 5)}
        hello = {
            "type": "join",
            "build": self.party.build,
            "code": "",
            "name": "X",
            "token": "t" * 24,
        }
        rename = {"type": "rename", "player": 1, "name": "Renamed"}
        stranger = self.party.page()
        for page, samples in (
            (stranger, [run, hello]),
            (self.party.host, [rename, {"type": "plan", "rounds": ROUNDS}, run]),
        ):
            for _ in range(3):
                page.socket.send(self.mutated(json.dumps(self.luck.choice(samples))))
        with suppress(ConnectionClosed):
            stranger.hear("refused", "dismissed")
        stranger.socket.close()

    def kill(self):
        self.party.server.kill()
        self.party.server.start()
        self.party.reconnect()
        for at in range(len(self.pages)):
            self.return_(at)


def soak(minutes, mutated):
    with tempfile.TemporaryDirectory() as folder:
        with Server(Path(folder), CLICKER) as server:
            party, until = PartySoak(Party(server), mutated), time.monotonic() + 60 * minutes
            while time.monotonic() < until:
                party.step()
            assert "Traceback" not in server.log, server.log
        with closing(sqlite3.connect(Path(folder, "party.sqlite"))) as db:
            rows = db.execute("SELECT serial, player, score FROM results").fetchall()
    assert rows and all(score == party.confirmed.get((n, who), 0) for n, who, score in rows)
    return f"{dict(party.done)}, {len(rows)} results, each the best that was confirmed"
