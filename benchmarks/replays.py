"""How fast CPython checks a replay, and whether the cost grows with its length alone."""

import time
from statistics import median

from benchmarks.frames import busiest_level
from benchmarks.rig import bot_run
from pipcade import _players
from pipcade.engine import TICKS_PER_SECOND
from pipcade.engine._replay import decode, encode
from pipcade.engine._run import load
from tests.browser.devices import GAMES

TRIES = 15


def checking(_rig):
    for game in GAMES:
        busy = bot_run(game, busiest_level(game))
        pace = busy.tick / TICKS_PER_SECOND / median(_seconds(busy) for _ in range(TRIES))
        yield f"{game}: checking a replay", f"{pace:.0f}x real time (500x)", pace >= 500

        # Standing still gives the longest run, and the same work on every tick of it.
        long = _players.play(busy.game, _players.setup_for(busy.game, 1), _players.idler, 30_000)
        short = _players.play(busy.game, long.setup, _players.idler, long.tick // 10)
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
