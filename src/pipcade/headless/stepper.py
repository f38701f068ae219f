"""Steps a run from outside: the commands, the checker and the API all play through this."""

from collections.abc import Callable
from typing import Any

from ..engine import POINTER, Game, Setup
from ..replay.run import Run

Move = int | tuple[int, int]  # the buttons to hold, or where to tap or to move the pointer
Policy = Callable[[Any], Move]


class Stepper:
    """With `strict`, a move that no player could make is a ValueError, and not just ignored."""

    def __init__(self, game: Game[Any], setup: Setup, *, strict: bool = False) -> None:
        self.run = Run(game, setup)
        self._strict = strict
        self._usable = sum(button.bit for button in game.buttons)

    def step(self, move: Move) -> None:
        if self._strict:
            move = self._within_reach(move)
        if isinstance(move, tuple):
            self.run.advance(self.run.held, move)
        else:
            self.run.advance(move & self._usable)

    def play(
        self,
        policy: Policy,
        most_ticks: int | None = None,
        until: Callable[[Run], bool] | None = None,
    ) -> Run:
        """Step until the run ends, `most_ticks` have passed or `until(run)` holds."""
        run = self.run
        while not run.outcome and run.tick != most_ticks and not (until and until(run)):
            self.step(policy(run.state))
        return run

    def _within_reach(self, move: object) -> Move:
        game = self.run.game
        width, height = game.size
        placed = game.tap_grid or self._usable & POINTER
        match move:
            case int() if not move & ~self._usable:
                return move
            case (int(x), int(y)) if placed and 0 <= x < width and 0 <= y < height:
                return x, y
        taps = f", or an (x, y) within {game.size}" if placed else ""
        raise ValueError(
            f"the policy returned {move!r}: return 0 or buttons that {game.name} uses{taps}"
        )
