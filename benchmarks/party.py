"""A room of simulated players streams real runs through a cup, on the real clock."""

import asyncio
import json
import random
import re
import secrets
import sqlite3
import subprocess
import tempfile
import time
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from statistics import quantiles
from threading import Thread

import httpx
from websockets.asyncio.client import connect

from pipcade.headless import players
from pipcade.headless.stepper import Stepper
from pipcade.replay.link import encode
from pipcade.rounds.seating import MOST_PLAYERS
from tests import commands
from tests.browser.devices import GAMES, MODES
from tests.browser.driver import Visitor

SECONDS = 60
COPY_TICKS = 30
AWAY_SECONDS = 15  # for a tenth of the players, in every round
SKILLS = (players.NOVICE, players.REGULAR, players.EXPERT)


@contextmanager
def _server():
    with tempfile.TemporaryDirectory() as folder:
        data = Path(folder, "party.sqlite")
        options = ["--host=127.0.0.1", "--port=0", "--no-open", f"--data={data}"]
        process = subprocess.Popen(
            [*commands.PIPCADE, "party", *options], stdout=subprocess.PIPE, text=True
        )
        try:
            said = process.stdout.readline() + process.stdout.readline()
            yield process, data, *re.findall(r"http://\S+", said)
        finally:
            process.kill()
            process.wait()


def _megabytes(pid):
    """The resident memory of a process and its children. Linux only."""
    children = [p.read_text() for p in Path(f"/proc/{pid}/task").glob("*/children")]
    own = re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())
    return int(own[1] if own else 0) / 1000 + sum(map(_megabytes, " ".join(children).split()))


def _tries(key, seed, player):
    """(tick of the round, link, score, whether it is final), worked out before the round."""
    loaded, copies, began = MODES[key], [], 0
    while began < SECONDS * 60 - COPY_TICKS:
        stepper = Stepper(loaded.game, players.setup_for(loaded.game, seed))
        policy = players.simulated(loaded.part("bot"), SKILLS[player % 3], player * 10_000 + began)
        run, final = stepper.run, False
        while not final:
            stepper.play(policy, min(run.tick + COPY_TICKS, SECONDS * 60 - began))
            final = bool(run.outcome) or began + run.tick == SECONDS * 60
            copies.append((began + run.tick, encode(run.recording()), run.state.score, final))
        began += run.tick + 60
    return copies


class _Page:
    def __init__(self, site, hello):
        self.site, self.hello = site, hello | {"build": _build(site)}
        self.scene, self.unconfirmed, self.refusals = {}, {}, []
        self.changed = asyncio.Event()
        self.on_scene = lambda scene: None

    async def open(self):
        address = self.site.replace("http", "ws") + "socket"
        self.socket = await connect(address, origin=self.site[:-1], proxy=None, ping_interval=None)
        await self.send(**self.hello)
        self.reader = asyncio.create_task(self._read())
        for message in list(self.unconfirmed.values()):
            await self.send(**message)

    async def send(self, **message):
        if self.socket:
            await self.socket.send(json.dumps(message))

    def drop(self):
        self.reader.cancel()
        self.socket.transport.abort()
        self.socket = None

    async def until(self, holds):
        while not ((self.scene or self.refusals) and holds(self.scene)):
            self.changed.clear()
            await self.changed.wait()
        return self.scene

    async def phase(self, name):
        return await self.until(lambda scene: scene["phase"] == name)

    async def order(self, kind):
        await self.send(type=kind, serial=self.scene["serial"], phase=self.scene["phase"])

    async def _read(self):
        async for text in self.socket:
            message = json.loads(text)
            if message["type"] == "scene":
                self.scene = message["scene"]
                self.on_scene(self.scene)
            elif message["type"] == "seated":
                self.id = message["player"]
            elif message["type"] == "refused":
                self.refusals.append(message["reason"])
            self.unconfirmed.pop(message.get("receipt"), None)
            self.changed.set()


@cache
def _build(site):
    return re.search(r'site" content="(\w+)', httpx.get(f"{site}join", trust_env=False).text)[1]


class _Cup:
    def __init__(self, process, host_address, join_address):
        self.process, self.site = process, join_address.split("join")[0]
        self.secret, self.code = host_address.split("#")[1], join_address[-4:]
        self.shown_after, self.results_after, self.memory = [], [], 0
        self.expected, self.awaited, self.phones = {}, [], []

    async def join(self, name):
        hello = {"type": "join", "code": self.code, "name": name, "token": secrets.token_hex(16)}
        phone = _Page(self.site, hello)
        await phone.open()
        await phone.until(lambda _: True)
        return phone

    async def play(self, count):
        host = _Page(self.site, {"type": "host", "secret": self.secret})
        host.on_scene = self._note_standings
        await host.open()
        self.phones = await asyncio.gather(*(self.join(f"Bot {n}") for n in range(count)))
        self.one_more = (await self.join("One more")).refusals if count == MOST_PLAYERS else []
        keys = [planned["key"] for planned in (await host.phase("lobby"))["plan"]]
        await host.send(
            type="plan", rounds=[{"key": k, "level": 1, "seconds": SECONDS} for k in keys]
        )
        await host.send(type="start")
        for key in keys:
            await self._round(host, key)
        await host.phase("podium")

    async def _round(self, host, key):
        scene = await host.phase("briefing")
        await host.order("pause")
        await host.until(lambda scene: scene["paused"])
        scripts = await asyncio.to_thread(
            list, (_tries(key, scene["seed"], p.id) for p in self.phones)
        )
        await host.order("next")
        began = time.monotonic() + (await host.phase("playing"))["wait"] / 1000
        playing = asyncio.gather(
            *(
                self._stream(phone, script, scene["serial"], began)
                for phone, script in zip(self.phones, scripts, strict=True)
            )
        )
        while time.monotonic() < began + SECONDS - 1:
            self.memory = max(self.memory, _megabytes(self.process.pid))
            await asyncio.sleep(0.5)
        await host.phase("results")
        self.results_after.append(time.monotonic() - began - SECONDS)
        await playing
        await host.order("next")

    async def _stream(self, phone, script, serial, began):
        luck, best = random.Random(phone.id + serial), 0
        leaves = began + luck.uniform(0, SECONDS - AWAY_SECONDS) if phone.id % 10 == 0 else None
        lag = luck.uniform(0, 0.05)
        for receipt, (tick, link, score, final) in enumerate(script, 1):
            await asyncio.sleep(began + lag + tick / 60 - time.monotonic())
            away = leaves is not None and 0 <= time.monotonic() - leaves < AWAY_SECONDS - 2
            if away and phone.socket:
                phone.drop()
            elif not away and not phone.socket:
                await phone.open()
            message = {"type": "run", "serial": serial, "run": link, "receipt": receipt * final}
            if final:
                phone.unconfirmed[receipt] = message
                if score > best and phone.socket:
                    self.awaited.append((phone.id, score, time.monotonic()))
                best = max(best, score)
            await phone.send(**message)
        await phone.send(type="done", serial=serial)
        self.expected[serial, phone.id] = best

    def _note_standings(self, scene):
        scores, now = {p["id"]: p["score"] for p in scene["players"]}, time.monotonic()
        self.shown_after += [now - at for who, score, at in self.awaited if scores[who] >= score]
        self.awaited = [one for one in self.awaited if scores[one[0]] < one[1]]


def _beside(work):
    """In a thread, because Playwright has this one's event loop."""
    thread = Thread(target=asyncio.run, args=[work], daemon=True)
    thread.start()
    return thread


def crowded_cup(_rig):
    for count in (100, MOST_PLAYERS):
        with _server() as (process, data, *addresses):
            cup = _Cup(process, *addresses)
            _beside(cup.play(count)).join()
            process.kill()
            process.wait()
            with closing(sqlite3.connect(data)) as db:
                rows = db.execute("SELECT serial, player, score FROM results").fetchall()
        wrong = len(set(rows) ^ {(*who, score) for who, score in cup.expected.items()})
        refused = [reason for phone in cup.phones for reason in phone.refusals]
        figure = f"{wrong} of {len(rows)} results; {len(refused)} refusals {set(refused) or ''}"
        yield f"{count} players: lost or doubled", figure, bool(rows) and not (wrong or refused)
        slow = quantiles(cup.shown_after, n=20)[-1]
        figure = f"{slow:.2f} s (1), of {len(cup.shown_after)} runs"
        yield f"{count} players: run to standings, 95%", figure, slow <= 1
        late = max(cup.results_after)
        yield f"{count} players: bell to results, worst", f"{late:.2f} s (5)", late <= 5
        yield (
            f"{count} players: server and referees",
            f"{cup.memory:.0f} MB (400)",
            cup.memory < 400,
        )
    yield "one player more", f"{cup.one_more}", bool(cup.one_more)


GAPS = """(seconds) => new Promise((done) => {
  const times = [];
  const next = (now) => {
    times.push(now);
    if (now - times[0] < 1000 * seconds) requestAnimationFrame(next);
    else done(times.slice(1).map((time, at) => time - times[at]));
  };
  requestAnimationFrame(next);
})"""


def big_screen(rig):
    """Four live boards of each round of the ready-made cup, with twelve players to cut between."""
    with _server() as (process, _, *addresses):
        cup = _Cup(process, *addresses)
        visitor = Visitor(rig.browser, cup.site, (1920, 1080), hand_clock=False)
        page = visitor.goto(addresses[0], wait=False).page
        page.click("#count")  # a gesture, for sound
        thread = _beside(cup.play(12))
        for _ in GAMES:
            page.wait_for_selector("[data-phase=playing] [data-boards='4']", timeout=300_000)
            page.wait_for_timeout(5000)
            name, gaps = page.inner_text("#round-name"), page.evaluate(GAPS, 45)
            rate, dropped = 1000 * len(gaps) / sum(gaps), sum(gap > 25 for gap in gaps) / len(gaps)
            figure = f"{rate:.1f} frames a second (60), {dropped:.1%} dropped"
            yield f"big screen: {name}", figure, rate >= 59
            page.wait_for_selector("body:not([data-phase=playing], [data-phase=settling])")
        thread.join()
        visitor.context.close()
