"""Two tiny, sound games, and a way to write them to a folder with a mistake put in."""

import textwrap
from pathlib import Path

TREK = Path(__file__).parent.parent / "trek"

# Walk right to the flag within two seconds.
WALK = """\
from dataclasses import dataclass, replace

from pipcade.engine import LEFT, LOST, RIGHT, WON, Award, Button, Dice, Game, Option, Result

# imports


@dataclass(frozen=True)
class State:
    goal: int
    level: int
    x: int = 0
    tick: int = 0
    score: int = 0
    outcome: str = ""
    # fields


def start(setup):
    # start
    return State(Dice(setup.seed).between(20, 30), setup.level)


def step(state, pad):
    x = state.x + bool(pad.held & RIGHT) - bool(pad.held & LEFT)
    # step
    outcome = WON if x >= state.goal else LOST if state.tick >= 120 else ""
    return replace(state, x=x, tick=state.tick + 1, score=max(x, 0), outcome=outcome)


def draw(state, pen):
    pen.rect(state.x, 0, 4, 4, "gold")
    # draw


def react(before, after, fx):
    if after.outcome:
        fx.sound("coin")
    # react


GAME = Game(
    name="walk",
    title="Walk",
    tagline="Reach the flag.",
    instructions=("Go right.",),
    size=(64, 64),
    start=start,
    step=step,
    draw=draw,
    react=react,
    buttons=(Button(LEFT, "Left"), Button(RIGHT, "Right")),
    # game
)
"""

WALKER = """\
from pipcade.engine import RIGHT


def observe(state):
    return state.x, state.level


class Bot:
    def __init__(self, delay):
        self.delay = delay

    def decide(self, sight):
        # decide
        return RIGHT
"""

# Tap the lit cell three times. It has no buttons, art, sound or bot.
LAMPS = """\
from dataclasses import dataclass, replace

from pipcade.engine import LOST, WON, Dice, Game

CELL = 64


@dataclass(frozen=True)
class State:
    seed: int
    lit: int
    score: int = 0
    outcome: str = ""


def start(setup):
    return State(setup.seed, Dice(setup.seed, 0).below(9))


def step(state, pad):
    if pad.tap is None:
        return state
    if pad.tap[1] // CELL * 3 + pad.tap[0] // CELL != state.lit:
        return replace(state, outcome=LOST)
    score = state.score + 1
    lit = Dice(state.seed, score).below(9)
    return replace(state, lit=lit, score=score, outcome=WON if score == 3 else "")


def draw(state, pen):
    for cell in range(9):
        colour = "gold" if cell == state.lit else "dusk"
        pen.rect(cell % 3 * CELL + 4, cell // 3 * CELL + 4, CELL - 8, CELL - 8, colour)
    pen.stat("Lamps", state.score)


GAME = Game(
    name="lamps",
    title="Lamps",
    tagline="Put out the lamps.",
    instructions=("Tap the lit lamp.",),
    size=(3 * CELL, 3 * CELL),
    start=start,
    step=step,
    draw=draw,
    tap_grid=CELL,
)
"""


def write(folder, source=WALK, bot=WALKER, files=None, swap=None, **inserts):
    """Write a game. Each insert takes the place of the comment that bears its name."""
    folder.mkdir(exist_ok=True)
    sources = {"game.py": source, "bot.py": bot, **(files or {})}
    for name, code in inserts.items():
        home = "bot.py" if name == "decide" else "game.py"
        (marker,) = [line for line in sources[home].splitlines() if line.strip() == f"# {name}"]
        indented = textwrap.indent(code, marker[: marker.index("#")])
        sources[home] = sources[home].replace(marker + "\n", indented + "\n")
    if swap:
        assert swap[0] in sources["game.py"]
        sources["game.py"] = sources["game.py"].replace(*swap)
    for name, text in sources.items():
        if text:
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_text(text, encoding="utf-8")
    return folder


def write_with_modes(folder, **changes):
    """Walk, and a second mode that is Walk again with these changes."""
    write(folder, game='modes=("short", "long-walk"),')
    return write_mode(folder, **changes)


def write_mode(folder, source=WALK, opens_at=1, **changes):
    source = source.replace('name="walk",', f'name="long-walk",\n    opens_at={opens_at},')
    write(folder / "long_walk", source, **changes)
    return folder


def line_at(place):
    """The text of the line that a finding points to."""
    path, number = place.rsplit(":", 1)
    return Path(path).read_text(encoding="utf-8").splitlines()[int(number) - 1].strip()
