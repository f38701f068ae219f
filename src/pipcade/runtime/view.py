"""A run on the screen: its effects, its ghost and its frames."""

from typing import Any

from ..engine.effects import Effects
from ..engine.frame import frame_of, reuse_parts
from ..engine.pen import Pen
from ..replay.link import ReplayError
from ..replay.run import Run


class RunView:
    def __init__(self, run: Run, rival: Run | None = None) -> None:
        self.run = run
        self.rival = rival
        self.clock = 0
        self.after = 0

    def play(self, held: int, tap: tuple[int, int] | None, effects: Effects) -> None:
        before = self.run.state
        self.run.advance(held, tap)
        self._react(before, effects)
        self.follow(1)

    def replay(self, effects: Effects) -> bool:
        """Show the next recorded tick, and say whether it was the last."""
        before, tick = self.run.state, self.run.tick
        done = self.run.replay(1)
        if self.run.tick > tick:
            self._react(before, effects)
        return done

    def follow(self, ticks: int) -> None:
        """Bring the ghost along."""
        try:
            if self.rival:
                self.rival.replay(ticks)
        except ReplayError:
            self.rival = None  # a damaged ghost is no reason to stop the player

    def draw(self, pen: Pen, parts: list[Any]) -> list[tuple[Any, ...]]:
        """Draw the run with `pen`, and return the ghost's marks. The page has seen `parts`."""
        game, state = self.run.game, self.run.state
        if game.ghost or not self.rival:  # otherwise the marks are needed here, in full
            reuse_parts(pen, parts)
        game.draw(state, pen)
        if not self.rival or pen.screen == "countdown":
            return []
        ghost = Pen(pen.screen, pen.clock, pen.after)
        ghost.calm = pen.calm
        if game.ghost:
            game.ghost(state, self.rival.state, ghost)
            return frame_of(ghost).marks
        # With no drawing of its own, a ghost is whatever its scene has that ours has not.
        game.draw(self.rival.state, ghost)
        ours, shapes = frame_of(pen).marks, ("sprite", "row", "rect", "disc", "line")
        return [
            mark
            for mark in frame_of(ghost).marks
            if mark[0] == "shift" or (mark[0] in shapes and mark not in ours)
        ]

    def _react(self, before: Any, effects: Effects) -> None:
        if react := self.run.game.react:
            react(before, self.run.state, effects)
