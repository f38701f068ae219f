"""Writes small plain games, and plays the examples."""

import io
import itertools
import math
import textwrap
import wave
from pathlib import Path

from pipcade.engine import ACTION, DOWN, LEFT, POINTER, RIGHT, UP, Pen, Setup
from pipcade.engine.frame import frame_of
from pipcade.headless import loader
from pipcade.replay.run import Run

EXAMPLES = Path(__file__).parents[2] / "examples"

GAME = """\
import math
import random

from pipcade.plain import *

SPRITES = {{"dot": "rrrr rrrr", "wall": "gg gg"}}
score = 0
{top}

def update():
    global score
{update}

def draw():
{draw}
"""


def write(folder, top="", update="pass", draw="pass"):
    """A line that ends in `# here` is the one that a test expects to be named."""
    update, draw = (textwrap.indent(textwrap.dedent(part), "    ") for part in (update, draw))
    folder.mkdir(parents=True, exist_ok=True)
    source = GAME.format(top=textwrap.dedent(top), update=update, draw=draw)
    (folder / "game.py").write_text(source, "utf-8")
    return folder


def marked(folder, name="game.py"):
    lines = (folder / name).read_text("utf-8").split("\n")
    (line,) = (at for at, text in enumerate(lines, 1) if text.endswith("# here"))
    return f"{folder / name}:{line}"


def started(folder, seed=1, **parts):
    return Run(loader.load(write(folder, **parts)).game, Setup(seed))


def drawn(run):
    pen = Pen()
    run.game.draw(run.state, pen)
    return frame_of(pen)


def tone(seconds=0.1, hertz=440, rate=8000):
    """A WAV file."""
    levels = (math.sin(math.tau * hertz * at / rate) for at in range(int(seconds * rate)))
    with wave.open(out := io.BytesIO(), "wb") as file:
        file.setparams((1, 1, rate, 0, "NONE", ""))
        file.writeframes(bytes(128 + int(120 * level) for level in levels))
    return out.getvalue()


def _bricks():
    ticks = itertools.count()

    def play(state):
        tick, ball = next(ticks), state.ball
        if not ball.dy:
            return POINTER * (tick % 2)
        return min(max(int(ball.x) + (tick // 200 % 5 - 2) * 5, 0), 191), 100

    return play


def _flap():
    def play(state):
        floor = next((one.top - 9 for one in state.chimneys[::2] if one.right > 44), 120)
        sinking = state.bird.y > floor and state.bird.speed > -1
        return ACTION if sinking or not state.flown else 0

    return play


def _snake():
    def play(state):
        ways = {RIGHT: (16, 0), UP: (0, -16), LEFT: (-16, 0), DOWN: (0, 16)}
        ahead = {way: (state.head.x + dx, state.head.y + dy) for way, (dx, dy) in ways.items()}
        safe = [
            (state.apple.distance_to(place), way)
            for way, place in ahead.items()
            if state.garden.at(*place) not in "#o" and place not in state.body
        ]
        return min(safe)[1] if safe and state.wait == 2 else 0

    return play


PLAYERS = {"bricks": _bricks, "flap": _flap, "snake": _snake}
