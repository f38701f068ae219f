"""One run of a plain game: its variables, and all that it may reach."""

from typing import Any

from ..engine import LOST, WON, Effects, Pad, Pen
from ..engine.frame import Frame, frame_of
from . import chance, maths
from .actors import Actor, Rect
from .inputs import Clock, Keys, Mouse, set_keys, set_mouse
from .language import as_text
from .mistakes import Mistake, no_such, whole
from .modules import Modules
from .program import Program
from .screen import Screen
from .tilemap import TileMap

USUAL_SIZE = (192, 224)
_MOST_PRINTED = 200  # lines in one tick


class World:
    def __init__(self, program: Program, seed: int) -> None:
        self.program = program
        self.size = USUAL_SIZE
        self.screen, self.keyboard, self.pressed = Screen(self), Keys(), Keys()
        self.mouse, self.clock = Mouse(), Clock()
        self.effects = Effects()
        self.printed: list[str] = []
        self.tune = self.outcome = self.message = ""
        self.names: dict[str, Any] = {}  # the variables of game.py
        self._keys: list[str] = []
        self._sizes = dict(program.sizes)
        self._pen: Pen | None = None
        self._frame: Frame | None = None
        self._loaded = False
        self.modules = Modules(program, self._given(seed), {"print": self._print})

    def _given(self, seed: int) -> dict[str, dict[str, Any]]:
        plain: dict[str, Any] = {
            kind.__name__: type(kind.__name__, (kind,), {"_world": self})
            for kind in (Actor, Rect, TileMap)
        }
        for name in [
            "clock",
            "keyboard",
            "lose",
            "mouse",
            "music",
            "play",
            "pressed",
            "screen",
            "win",
        ]:
            plain[name] = getattr(self, name)
        luck = chance.Random(seed)
        random = {name: getattr(luck, name) for name in chance.NAMES}
        random["Random"] = lambda seed=None: chance.Random(
            luck.getrandbits(32) if seed is None else seed
        )
        return {"pipcade.plain": plain, "random": random, "math": maths.names()}

    # What the game calls.

    def play(self, sound: str, pitch: float = 0) -> None:
        """Play a sound once, `pitch` semitones higher."""
        if not isinstance(sound, str) or sound not in self.program.sounds:
            raise no_such("sound", sound, self.program.sounds)
        self.effects.sound(sound, whole(pitch, "pitch"))

    def music(self, sound: str | None) -> None:
        """Loop a sound file or a tune, until music(None)."""
        if sound is not None and not (isinstance(sound, str) and sound in self.program.tunes):
            raise no_such("music", sound, self.program.tunes, f"put {sound}.mp3 beside game.py")
        self.tune = sound or ""

    def win(self, message: str = "Well played!") -> None:
        """End the run once this update is over."""
        self._end(WON, message)

    def lose(self, message: str = "Have another go.") -> None:
        """End the run once this update is over."""
        self._end(LOST, message)

    def _end(self, outcome: str, message: str) -> None:
        if not self._loaded:
            raise Mistake("the game has not begun: call win() and lose() from update()")
        if not self.outcome:
            self.outcome, self.message = outcome, str(message)

    def _print(self, *values: Any, sep: str = " ", **_options: Any) -> None:
        """Held back, so that only the run on show is heard, and not its ghost too."""
        if len(self.printed) < _MOST_PRINTED:
            self.printed.append(sep.join([as_text(value) for value in values]))

    # What its screen and actors call.

    def pen(self) -> Pen:
        if self._pen is None:
            raise Mistake("only draw() can draw: move this line into draw()")
        return self._pen

    def size_of(self, image: str) -> tuple[int, int]:
        try:
            return self._sizes[image]
        except (KeyError, TypeError):
            grids = self.modules.own["game"].get("SPRITES", {})
        if not isinstance(image, str) or image not in grids:
            remedy = f"put {image}.png beside game.py, or add it to SPRITES above this line"
            raise no_such("sprite", image, list(self._sizes) + list(grids), remedy)
        rows = str(grids[image]).split()
        size = self._sizes[image] = (max([len(row) for row in rows] or [0]), len(rows))
        return size

    def expect(self, image: str) -> None:
        """Refuse a sprite that does not exist, unless SPRITES is still to come."""
        if (
            self._loaded
            or "SPRITES" in self.modules.own["game"]
            or not self.program.mentions("SPRITES")
        ):
            self.size_of(image)

    # What the arcade calls.

    def load(self, keys: list[str], size: tuple[int, int]) -> None:
        self._keys, self.size = keys, size
        self._feel(Pad())
        self.names = self._attempt(lambda: self.modules.run("game"))
        self._loaded = True

    def tick(self, pad: Pad) -> None:
        self.clock.ticks += 1
        self._feel(pad)
        self._frame = None
        if update := self.names.get("update"):
            self._attempt(update)

    def frame(self) -> Frame:
        """What draw() makes of this tick. It is called once at most."""
        if self._frame is None:
            self._pen = pen = Pen()
            try:
                if draw := self.names.get("draw"):
                    self._attempt(draw)
            finally:
                self._pen = None
            self._frame = frame_of(pen)
        return self._frame

    def score(self) -> int:
        score = self.names.get("score", 0)
        if not isinstance(score, (bool, int, float)) or score - score != 0:
            self.program.blame("score", f"score must stay a number, but it is {score!r}")
        return max(0, int(score))

    def _feel(self, pad: Pad) -> None:
        set_keys(self.keyboard, self._keys, pad.held)
        set_keys(self.pressed, self._keys, pad.pressed)
        set_mouse(self.mouse, pad, self.size)

    def _attempt(self, function: Any) -> Any:
        try:
            return function()
        except BaseException:
            for line in self.printed:  # the last words before an error are the most wanted
                print(line)
            self.printed = []
            raise
