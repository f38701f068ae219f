"""Replays a run as the page does, a little at a call. This file is sent to MicroPython."""

import json

from pipcade.engine import LOST, Effects, Pen, to_plain
from pipcade.engine.states import state_hash
from pipcade.replay.link import decode
from pipcade.replay.versions import import_game, load
from pipcade.runtime.view import RunView


class Probe:
    def __init__(self, package: str, link: str) -> None:
        self._view = RunView(load(import_game(package), package, decode(link)))
        self._view.rival = self._view.run

    def advance(self, ticks: int, whole: bool) -> str:
        """Play and draw, then give the state as JSON: all of it, or only its hash."""
        view, effects = self._view, Effects()
        run, game = view.run, view.run.game
        for _ in range(ticks):
            if not run.state.outcome:  # an early end is a difference, and the hash will view it
                view.replay(effects)
        for after in (0, 10, 40) if run.state.outcome else (0,):
            pen = Pen(run.state.outcome or "playing", run.tick + after, after)
            pen.best = game.distance_of(run.state) + 1 if game.distance_of else 0
            view.draw(pen, [])
        if run.state.outcome:
            run.result()
        elif game.leave:
            game.leave(run.state)
        if game.checkpoint_of and run.state.outcome == LOST:
            game.checkpoint_of(run.state)
        return json.dumps(to_plain(run.state) if whole else state_hash(run.state))

    def introduce(self, tick: int) -> bool:
        intro = self._view.run.game.intro
        return bool(intro and intro(tick, Pen("intro", tick + 1), Effects()))
