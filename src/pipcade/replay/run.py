"""A run: one game, one setup and a tape. Play, replays, ghosts, demos and checks all use this."""

from dataclasses import replace
from typing import Any

from ..engine.contract import LOST, WON, Game, Result, Setup, option_bits, option_names
from .link import MOST_TICKS, Replay, altered
from .tape import Tape, TapeError


class Run:
    def __init__(self, game: Game[Any], setup: Setup, day: int = 0) -> None:
        self.game = game
        self.setup = setup
        self.day = day
        self.speed = 100
        self.tick = 0
        self.state = game.start(setup)
        self.held = 0
        self._lacked = ~sum(button.bit for button in game.buttons)
        self._tape = self._tape_of(2 if ~self._lacked > 31 else game.tap_grid > 0)
        self.recorded_ticks = 0  # how far the tape reached when it was loaded

    @classmethod
    def recorded(cls, game: Game[Any], replay: Replay) -> "Run":
        """A run at its first tick, with the replay's tape in it."""
        options = option_names(game, replay.options)
        run = cls(game, Setup(replay.seed, replay.level, options, replay.checkpoint))
        lacked = not game.tap_grid if replay.taps == 1 else replay.taps > run._tape.taps
        if lacked or (replay.checkpoint and not game.checkpoint_of):
            raise altered()
        run.day, run.speed, run.recorded_ticks = replay.day, replay.speed, replay.ticks
        run._tape = run._tape_of(replay.taps, replay.tape, replay.moves)
        return run

    def _tape_of(self, kind: int, text: str = "", moves: int = 0) -> Tape:
        if kind < 2:
            return Tape(kind, text, moves)
        from .wide_tape import WideTape

        return WideTape(self.game, text, moves)

    @property
    def outcome(self) -> str:
        outcome: str = self.state.outcome
        # Ending here keeps every run short enough to be shared.
        return LOST if not outcome and self.tick >= MOST_TICKS else outcome

    @property
    def level(self) -> int:
        return self.game.level_of(self.state) if self.game.level_of else self.setup.level

    def advance(self, held: int, tap: tuple[int, int] | None = None) -> None:
        """Play one new tick. In a game with the pointer, `tap` is where that now is."""
        pad = self._tape.record(self.tick, held, tap)
        self.held = pad.held
        self.state = self.game.step(self.state, pad)
        self.tick += 1

    def replay(self, ticks: int) -> bool:
        """Play up to `ticks` recorded ticks, and say whether the recording is used up."""
        step, state, play = self.game.step, self.state, self._tape.play
        lacked, (width, height) = self._lacked, self.game.size
        try:
            for tick in range(self.tick, min(self.tick + ticks, self.recorded_ticks)):
                pad = play(tick)
                outside = pad.tap and (pad.tap[0] >= width or pad.tap[1] >= height)
                if state.outcome or pad.pressed & lacked or outside:
                    raise altered()
                state = self.state = step(state, pad)
                self.tick = tick + 1
        except TapeError:
            raise altered() from None
        if self.tick < self.recorded_ticks:
            return False
        if not self._tape.spent():
            raise altered()
        return True

    def extend(self, replay: Replay) -> bool:
        """Take a later recording of this same run. After False, the run is of no further use."""
        alike = replace(replay, speed=self.speed, ticks=0, moves=0, tape="")
        if (
            alike != replace(self.recording(), ticks=0, moves=0, tape="")
            or replay.ticks < self.tick
        ):
            return False
        self.speed, self.recorded_ticks = replay.speed, replay.ticks
        try:
            return self._tape.extend(replay.tape, replay.moves, self.tick)
        except TapeError:
            return False

    def result(self) -> Result:
        if not self.state.outcome:
            return Result("Time is up: a run lasts an hour at most.")
        if self.game.result:
            return self.game.result(self.state)
        return Result("Well played!" if self.outcome == WON else "Have another go.")

    def recording(self) -> Replay:
        game, setup, tape = self.game, self.setup, self._tape
        return Replay(
            game.name,
            game.rules_version,
            setup.level,
            setup.seed,
            option_bits(game, setup.options),
            self.speed,
            self.day,
            max(self.tick, self.recorded_ticks),
            int(tape.taps),
            tape.moves,
            tape.text(),
            setup.checkpoint,
        )
