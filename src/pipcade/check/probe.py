"""Replays a run as the page does, a little at a call. This file is sent to MicroPython."""

import json
from typing import Any

from pipcade.engine import Effects, Pen, to_plain
from pipcade.engine._records import state_hash
from pipcade.engine._replay import decode
from pipcade.engine._run import load
from pipcade.engine._show import Show


class Probe:
    def __init__(self, package: str, link: str) -> None:
        game: Any = __import__(package + ".game", {}, {}, ["GAME"]).GAME
        self._show = Show(load(game, package, decode(link)))
        self._show.rival = self._show.run

    def advance(self, ticks: int, whole: bool) -> str:
        """Play and draw, then give the state as JSON: all of it, or only its hash."""
        show, effects = self._show, Effects()
        run = show.run
        for _ in range(ticks):
            if not run.state.outcome:  # an early end is a difference, and the hash will show it
                show.replay(effects)
        for after in (0, 10, 40) if run.state.outcome else (0,):
            show.draw(Pen(run.state.outcome or "playing", run.tick + after, after), [])
        if run.state.outcome:
            run.result()
        return json.dumps(to_plain(run.state) if whole else state_hash(run.state))

    def introduce(self, tick: int) -> bool:
        intro = self._show.run.game.intro
        return bool(intro and intro(tick, Pen("intro", tick + 1), Effects()))
