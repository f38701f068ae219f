"""A run on the screen: its effects, its ghost and its frames."""

from typing import Any

from ..engine.effects import Effects
from ..engine.frame import frame_of, reuse_parts
from ..engine.maths import clamp
from ..engine.pen import Pen
from ..replay.link import ReplayError
from ..replay.run import Run

_POINTER = 5  # pixels from its tip to its base
_PLACED = {"sprite": 2, "rect": 1, "disc": 1}  # where a mark has its x and y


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
            camera = frame_of(pen).camera
            if camera:
                ghost.camera(*camera)
            game.ghost(state, self.rival.state, ghost)
            if camera:
                _point_to(frame_of(ghost).marks, pen, game.size)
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


def _point_to(marks: list[Any], pen: Pen, size: tuple[int, int]) -> None:
    """An arrow at the board's edge, if the first thing that a ghost drew is beyond it."""
    dx = dy = 0
    for mark in marks:
        if mark[0] == "shift":
            dx, dy = mark[1], mark[2]
        elif at := _PLACED.get(mark[0]):
            x, y = mark[at] + dx, mark[at + 1] + dy
            break
    else:
        return
    across = -1 if x < 0 else 1 if x >= size[0] else 0
    down = 0 if across else -1 if y < 0 else 1 if y >= size[1] else 0
    if across or down:
        edge = 2 * _POINTER
        x, y = clamp(x, edge, size[0] - edge), clamp(y, edge, size[1] - edge)
        ahead, aside = (across * _POINTER, down * _POINTER), (down * _POINTER, across * _POINTER)
        points = (
            x + aside[0],
            y + aside[1],
            x + ahead[0],
            y + ahead[1],
            x - aside[0],
            y - aside[1],
        )
        pen.shift(0, 0)
        pen.line(points, "ink", 4)
        pen.line(points, "ice", 2)
