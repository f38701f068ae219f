"""Fingers and gamepads for the browser tests, and a run for each game that they can win."""

from functools import cache
from pathlib import Path

from pipcade.engine import ACTION, DOWN, LEFT, RIGHT, UP
from pipcade.headless import loader, players
from pipcade.headless.stepper import Stepper

GAMES = list(loader.built_in_by_name())
MODES = {mode.game.name: mode for game in GAMES for mode in loader.load(game).modes()}  # by key
TREK = Path(__file__).parents[1] / "trek"
NAMES = {LEFT: "left", RIGHT: "right", UP: "up", DOWN: "down", ACTION: "action"}

# Playwright's pages always count as visible.
HIDE = """
  Object.defineProperty(document, "hidden", { value: true });
  document.dispatchEvent(new Event("visibilitychange"));
"""

# Pad 0 is missing, as it is after one has been unplugged.
GAMEPAD = """
  window.pads = [null, {
    index: 1, connected: true, mapping: "standard", axes: [0.15, -0.15],
    buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
  }];
  navigator.getGamepads = () => pads;
"""
PAD = {ACTION: 0, "back": 1, "mute": 8, "pause": 9, UP: 12, DOWN: 13, LEFT: 14, RIGHT: 15}


@cache
def short_win(name):
    """The bot's win on seed 1. A run that spans levels starts on the last, to save time."""
    loaded = loader.load(name)
    game = loaded.game
    setup = players.setup_for(game, 1, len(game.levels) if game.level_of else 1)
    run = Stepper(game, setup).play(players.simulated(loaded.part("bot"), players.FAIR, 1))
    assert run.outcome == "won"
    return run


def trek_run(mode, ticks=None, level=1, setup=None):
    """The bot's run in a mode of the test game. After `ticks` it stops jumping, and so loses."""
    loaded = loader.load(TREK).mode(mode)
    stepper = Stepper(loaded.game, setup or players.setup_for(loaded.game, 1, level))
    stepper.play(players.simulated(loaded.part("bot"), players.FAIR, 1), ticks)
    return stepper.play(players.idler)


@cache
def short_loss(name):
    """The quickest of a button-masher's losses on the last level."""
    game = loader.load(name).game
    setups = [players.setup_for(game, seed, len(game.levels)) for seed in range(5)]
    runs = [Stepper(game, setup).play(players.masher(game, 1), 5000) for setup in setups]
    return min((run for run in runs if run.outcome == "lost"), key=lambda run: run.tick)


def open_for(visitor, run):
    return visitor.open(run.game.name, seed=run.setup.seed, level=run.setup.level)


class Fingers:
    """Real touch events, any number at once."""

    def __init__(self, tab):
        self.tab = tab
        self.session = tab.page.context.new_cdp_session(tab.page)
        self.points = {}

    def centre(self, selector):
        box = self.tab.page.locator(selector).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def down(self, finger, where):
        self._put("touchStart", finger, where)

    def move(self, finger, where):
        self._put("touchMove", finger, where)

    def up(self, finger):
        self._send("touchEnd", [self.points.pop(finger)])

    def cancel(self):
        self.points.clear()
        self._send("touchCancel", [])

    def hold(self, button, down):
        """For `Tab.play`."""
        if down:
            self.down(button, f"#pad [data-button={NAMES[button]}]")
        else:
            self.up(button)

    def _put(self, kind, finger, where):
        x, y = self.centre(where) if isinstance(where, str) else where
        self.points[finger] = {"id": finger, "x": x, "y": y}
        self._send(kind, list(self.points.values()))

    def _send(self, kind, points):
        self.session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


class Gamepad:
    """Works the pad that GAMEPAD puts in the page."""

    def __init__(self, tab):
        self.tab = tab
        tab.frames(1, 0)

    def set(self, script):
        self.tab.page.evaluate(f"{script}; runFrames(1, 0)")

    def hold(self, button, down):
        self.set(f"pads[1].buttons[{PAD[button]}].pressed = {str(down).lower()}")

    def press(self, *buttons):
        for button in buttons:
            self.hold(button, True)
            self.hold(button, False)
