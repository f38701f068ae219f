"""A tiny game and a pretend browser, for testing the engine with no real game."""

import json
import sys
from dataclasses import dataclass, replace
from types import ModuleType, SimpleNamespace

from pipcade.engine import (
    ACTION,
    LEFT,
    LOST,
    RIGHT,
    WON,
    Award,
    Button,
    Game,
    Option,
    Result,
)
from pipcade.runtime.host import Host


@dataclass(frozen=True)
class Walk:
    """Each step right scores. ACTION wins, and a step left loses."""

    seed: int
    tick: int = 0
    score: int = 0
    outcome: str = ""
    taps: tuple = ()


def step(walk, pad):
    return replace(
        walk,
        tick=walk.tick + 1,
        score=walk.score + (10 if pad.pressed & RIGHT else 0),
        outcome=WON if pad.pressed & ACTION else LOST if pad.pressed & LEFT else "",
        taps=(*walk.taps, pad.tap) if pad.tap else walk.taps,
    )


def draw(walk, pen):
    pen.rect(0, 0, 64, 64, "night")
    pen.rect(walk.score, 0, 4, 4, "gold")
    pen.stat("Steps", pen.total("steps"))


def react(before, after, fx):
    if after.score > before.score:
        fx.count("steps")
        fx.sound("coin")


TOY = Game(
    name="toy",
    title="Toy",
    tagline="A walk.",
    instructions=("Walk.",),
    size=(64, 64),
    start=lambda setup: Walk(setup.seed),
    step=step,
    result=lambda walk: Result("Done.", (walk.score >= 10, walk.score >= 30)),
    draw=draw,
    react=react,
    buttons=(Button(LEFT, "Quit"), Button(RIGHT, "Step"), Button(ACTION, "Finish")),
    levels=("One", "Two", "Three"),
    options=(Option("hard", "Hard"),),
    awards=(Award("A step"), Award("Three steps")),
)


class Browser:
    """The device. Tabs that share one share its storage."""

    def __init__(self):
        self.stored = {}
        self.full = False
        self.time = "2031-03-09T12:00:00"
        self.seeds = 100

    def read(self, key):
        return self.stored.get(key, "")

    def write(self, key, text):
        if not text:
            self.stored.pop(key, None)
        elif not self.full:
            self.stored[key] = text
        return not (text and self.full)

    def tidy(self, text):
        try:
            strict = json.dumps(json.loads(text), ensure_ascii=False)
            return strict.encode(errors="ignore").decode()
        except (ValueError, RecursionError):
            return ""

    def now(self):
        return self.time

    def seed(self):
        self.seeds += 1
        return self.seeds


def install(game, package="toy_game"):
    for name in (package, f"{package}.game"):
        sys.modules[name] = ModuleType(name)
    sys.modules[f"{package}.game"].GAME = game


class Tab:
    """A page with the engine in it, spoken to as the page's script does."""

    def __init__(self, browser=None, game=TOY, seed=-1, level=0, date="", link="", demos=()):
        install(game)
        self.browser = browser or Browser()
        self.host = Host("toy_game", self.browser, json.dumps({"demos": demos, "games": ["toy"]}))
        self.notices, self.refusals, self.effects, self.updates = [], [], [], []
        self.send("visit", seed, level, date, link)

    def frame(self, ticks=1, commands=()):
        self.last = json.loads(self.host.frame(ticks, json.dumps(commands)))
        self.updates.append(self.last)
        if "page" in self.last:
            self.page = SimpleNamespace(**self.last["page"])
        if "saved" in self.last:
            self.saved = self.last["saved"]["game"]
        self.notices += self.last.get("notices", [])
        self.refusals += [self.last["refusal"]] if "refusal" in self.last else []
        self.effects += self.last.get("effects", [])
        return self

    def send(self, *command):
        self.frame(0, [command])
        while self.page.screen == "loading":
            self.frame(0)
        return self

    def press(self, *buttons):
        for button in buttons:
            self.frame(2, [["press", button], ["release", button]])
        return self

    def score(self, steps, ending=ACTION):
        """Play a whole run."""
        self.send("start" if self.page.screen == "title" else "again")
        return self.press(*[RIGHT] * steps, ending)

    @property
    def snapshot(self):
        return SimpleNamespace(**json.loads(self.host.snapshot()))

    def scores(self, log="1"):
        return [entry["score"] for entry in self.saved["logs"].get(log, [])]
