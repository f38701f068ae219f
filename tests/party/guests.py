"""Pages that are only a socket, and runs for them to hand in."""

import json
import secrets
from dataclasses import replace
from functools import cache
from pathlib import Path

from websockets.sync.client import connect

from pipcade.engine import ACTION, RIGHT, Setup
from pipcade.headless import loader
from pipcade.replay.link import encode
from pipcade.replay.run import Run

CLICKER = Path(__file__).parent / "clicker"
PATIENCE = 30  # seconds, after which a test fails


@cache
def _clicker():
    game = loader.load(CLICKER).game
    return replace(game, step=lambda state, pad: state)  # only its tape is wanted


def clicks(seed, score, then=RIGHT, gap=2, level=1, **claims):
    """The link of a run that presses Score so many times, and then another button or none."""
    run = Run(_clicker(), Setup(seed, level))
    for held in ([0] * (gap - 1) + [ACTION]) * score + [then]:
        run.advance(held)
    return encode(replace(run.recording(), **claims))


class Page:
    def __init__(self, port, build, origin=None, **options):
        self.build, self.heard, self.scene = build, [], None
        self.receipts = 0
        origin = origin or f"http://127.0.0.1:{port}"
        address = f"ws://127.0.0.1:{port}/socket"
        self.socket = connect(
            address, origin=origin, proxy=None, max_queue=None, **options
        ).__enter__()

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))
        return self

    def hear(self, *kinds):
        while True:
            message = json.loads(self.socket.recv(PATIENCE))
            self.heard.append(message)
            self.scene = message.get("scene", self.scene)
            if message["type"] in kinds:
                return message

    def until(self, holds):
        """The first scene, from the last one seen, of which something holds."""
        while not (self.scene and holds(self.scene)):
            self.hear("scene")
        return self.scene

    def phase(self, name):
        return self.until(lambda scene: scene["phase"] == name)

    def join(self, code, name):
        self.token = secrets.token_hex(16)
        self.send("join", build=self.build, code=code, name=name, token=self.token)
        return self._answer()

    def come_back(self, token):
        self.token = token
        self.send("return", build=self.build, token=token)
        return self._answer()

    def host(self, secret):
        return self.send("host", build=self.build, secret=secret).hear("scene", "dismissed")

    def order(self, kind):
        return self.send(kind, serial=self.scene["serial"], phase=self.scene["phase"])

    def hand_in(self, link):
        """The reason if it is refused, and "" once it is confirmed."""
        self.receipts += 1
        self.send("run", serial=self.scene["serial"], run=link, receipt=self.receipts)
        return self.hear("receipt", "refused").get("reason", "")

    def refusal(self, kind, **fields):
        return self.send(kind, **fields).hear("refused")["reason"]

    def _answer(self):
        answer = self.hear("seated", "refused", "dismissed")
        self.id = answer.get("player")
        return answer


def table(scene, *fields):
    return {p["name"]: tuple(p[field] for field in fields) for p in scene["players"]}
