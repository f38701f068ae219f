"""How fast CPython checks a replay, and whether the cost grows with its length alone."""

import time
from statistics import median

from benchmarks.rig import bot_run, busiest_level
from pipcade.engine import TICKS_PER_SECOND
from pipcade.headless import players
from pipcade.headless.stepper import Stepper
from pipcade.replay.link import decode, encode
from pipcade.replay.versions import load
from tests.browser.devices import MODES

TRIES = 15


def checking(_rig):
    for game in MODES:
        busy = bot_run(game, busiest_level(game))
        pace = busy.tick / TICKS_PER_SECOND / median(_seconds(busy) for _ in range(TRIES))
        yield f"{game}: checking a replay", f"{pace:.0f}x real time (500x)", pace >= 500

        # Standing still gives the longest run, and the same work on every tick of it.
        long = Stepper(busy.game, players.setup_for(busy.game, 1)).play(players.idler, 30_000)
        short = Stepper(busy.game, long.setup).play(players.idler, long.tick // 10)
        ratio = median(_seconds(long) / _seconds(short) for _ in range(TRIES))
        yield f"{game}: {long.tick} ticks against {short.tick}", f"{ratio:.1f}x (11x)", ratio <= 11


def _seconds(run):
    text = encode(run.recording())
    began = time.process_time()
    checked = load(run.game, "", decode(text))
    checked.replay(run.tick)
    spent = time.process_time() - began
    assert checked.state == run.state
    return spent
