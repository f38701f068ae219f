"""A tiny game and a pretend page, for testing the engine with no real game."""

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
from tests.runtime.storage import Browser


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


def install(game, package="toy_game"):
    for name in (package, f"{package}.game"):
        sys.modules[name] = ModuleType(name)
    sys.modules[f"{package}.game"].GAME = game


class Tab:
    """A page with the engine in it, spoken to as the page's script does."""

    def __init__(
        self, browser=None, game=TOY, seed=-1, level=0, date="", link="", demos=(), own=""
    ):
        install(game)
        self.browser, self.game = browser or Browser(), game
        self.device = self.browser.device("toy")
        arcade = {"demos": demos, "key": "toy", "keys": ["toy", "other", "other:far"]}
        self.host = Host("toy_game", self.device, json.dumps(arcade))
        self.said, self.refusals, self.effects, self.updates = [], [], [], []
        self.send("visit", seed, level, date, link, own)

    def frame(self, ticks=1, commands=()):
        self.last = json.loads(self.host.frame(ticks, json.dumps(commands)))
        self.updates.append(self.last)
        if "page" in self.last:
            self.page = SimpleNamespace(**self.last["page"])
        self.said += self.last.get("notices", [])
        self.refusals += [self.last["refusal"]] if "refusal" in self.last else []
        self.effects += self.last.get("effects", [])
        return self

    def send(self, *command):
        return self.frame(0, [command]).loaded()

    def loaded(self):
        while self.page.screen == "loading":
            self.frame(0)
        return self

    def press(self, *buttons):
        for button in buttons:
            self.frame(2, [["press", button], ["release", button]]).loaded()
        return self

    def score(self, steps, ending=ACTION):
        """Play a whole run."""
        self.send("start" if self.page.screen == "title" else "again")
        return self.press(*[RIGHT] * steps, ending)

    def choose(self, name, value):
        self.device.choose(name, value)
        return self.send("settings", False, value) if name == "speed" else self

    def race_best(self, log="1"):
        best = self.saved["logs"][log][0]
        return self.send("race", best["run"], best["score"])

    def reload(self, **address):
        """The tab's history entry remembers its run."""
        own = self.send("pause").page.id
        self.device.retry()
        return Tab(self.browser, self.game, own=own, **address)

    @property
    def notices(self):
        self.said += self.device.notices()
        return self.said

    @property
    def saved(self):
        empty = {"reached": 1, "awards": {}, "counts": {}, "logs": {}, "daily": {}}
        return self.device.whole()["games"].get("toy", empty)

    @property
    def waiting(self):
        """The scores of the unfinished runs, the last played first."""
        return [run["score"] for run in self.device.unfinished()]

    @property
    def snapshot(self):
        return SimpleNamespace(**json.loads(self.host.snapshot()))

    def scores(self, log="1"):
        return [entry["score"] for entry in self.saved["logs"].get(log, [])]
