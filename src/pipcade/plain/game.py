"""Makes an ordinary Game of a plain one, so that the rest of the arcade knows no difference."""

from typing import Any

from ..engine import ACTION, POINTER, Button, Effects, Game, Pad, Pen, Result, Setup
from ..engine.frame import effects_of, frame_of
from ..engine.pen import LARGEST_BOARD
from .inputs import KEYS
from .program import Program
from .variables import Record, variables_of
from .world import USUAL_SIZE, World

_LABELS = {"space": "Go"}
_ARROWS = ("left", "right", "up", "down")
_GHOSTLY = ("sprite", "rect", "disc", "line")
# Pygame Zero calls these. Here they would silently never run.
_NEVER_CALLED = {
    "on_key_down": "pressed.space",
    "on_key_up": "keyboard.space",
    "on_mouse_down": "mouse.clicked",
    "on_mouse_move": "mouse.x",
    "on_mouse_up": "mouse.down",
}


class Moment:
    """A run's state at one tick. Its variables are the run's own, so they move on with the run."""

    __dataclass_fields__ = ("score", "outcome", "variables")

    def __init__(self, world: World) -> None:
        if not world.program.draw_only_looks:
            world.frame()
        self._world = world
        self._tick = world.clock.ticks
        self._effects = effects_of(world.effects)
        self._printed = world.printed
        self.score = world.score()
        self.outcome = world.outcome

    @property
    def variables(self) -> Record:
        return variables_of(self._world.modules)

    def __getattr__(self, name: str) -> Any:
        if name[0] == "_" or name not in self._world.names:
            raise AttributeError(f"the game has no variable {name!r}")
        return self._world.names[name]


def plain_game(sources: dict[str, str], given: dict[str, Any], module: str) -> Game[Moment]:
    program = Program(sources, given, module)
    first = World(program, 0)
    first.load(list(KEYS), USUAL_SIZE)
    settings = _Settings(program, first.names)
    size, labels, lines = settings.size(), settings.labels(), settings.help()
    keys: list[str] = [
        key for key in ("left", "right", "up", "down", "space", "x") if key in labels
    ]
    buttons = tuple(Button(KEYS[key], labels[key]) for key in keys)
    if program.mentions("mouse."):
        buttons += (Button(POINTER, "Point"),)

    def start(setup: Setup) -> Moment:
        world = World(program, setup.seed)
        world.load(keys, size)
        return Moment(world)

    return Game(
        name=settings.read("NAME", program.name, str, "some text"),
        title=settings.read("TITLE", program.name, str, "some text"),
        tagline=lines[0],
        instructions=lines[1:] or lines,
        size=size,
        start=start,
        step=_step,
        result=lambda state: Result(state._world.message or " "),
        rules_version=settings.read("VERSION", 1, int, "a whole number from 1"),
        draw=_draw,
        react=_react,
        ghost=_ghost,
        buttons=buttons or (Button(ACTION, "Go"),),
        swipes=all(key in keys for key in _ARROWS) and not program.mentions("keyboard.up"),
    )


def _step(state: Moment, pad: Pad) -> Moment:
    world = state._world
    if state._tick != world.clock.ticks:
        raise ValueError("a plain game goes on only from its latest state")
    if state._tick:  # what the top of the file set off is heard with the first tick
        world.effects, world.printed = Effects(), []
    world.tick(pad)
    return Moment(world)


def _react(_before: Moment, after: Moment, fx: Effects) -> None:
    effects_of(fx).extend(after._effects)
    for line in after._printed:
        print(line)


def _draw(state: Moment, pen: Pen) -> None:
    world, shown = state._world, frame_of(pen)
    frame = world.frame()
    if frame.camera:  # for effects and the ghost; the marks have shifts of their own
        pen.camera(*_scrolled(frame.marks))
        pen.shift(0, 0)
    shown.marks.extend(frame.marks)
    if "score" in world.names:
        pen.stat("Score", state.score)
    shown.hud.extend(frame.hud)
    shown.extras.update(frame.extras)
    if world.tune and pen.screen == "playing":
        pen.music(world.tune)


def _scrolled(marks: list[Any]) -> tuple[int, int]:
    """The last camera that is not a return to (0, 0), as for writing on top of the world."""
    shifts = [mark for mark in marks if mark[0] == "shift" and (mark[1] or mark[2])]
    return (-shifts[-1][1], -shifts[-1][2]) if shifts else (0, 0)


def _ghost(state: Moment, rival: Moment, pen: Pen) -> None:
    """What is in the rival's picture and not in ours, less backgrounds, while its run lasts."""
    if rival.outcome:
        return
    world, marks = rival._world, frame_of(pen).marks
    ours, wide = set(state._world.frame().marks), world.size[0] // 2
    for mark in world.frame().marks:
        if mark[0] in _GHOSTLY and mark not in ours:
            width = mark[3] if mark[0] in ("rect", "disc") else 0
            if mark[0] == "sprite":
                name = mark[1].rsplit("@", 2)[0] if mark[1].count("@") > 1 else mark[1]
                width = wide if name[0] == '"' else world.size_of(name)[0]
            if width < wide:
                marks.append(mark)


class _Settings:
    """The names in capitals at the top of game.py."""

    def __init__(self, program: Program, names: dict[str, Any]) -> None:
        self._program, self._names = program, names
        for name, instead in _NEVER_CALLED.items():
            if name in names:
                program.blame(name, f"{name}() is never called: in update(), use {instead}")
        if "update" not in names and "draw" not in names:
            program.blame("", "a game needs `def update():` and `def draw():`")
        for name in ("update", "draw"):
            if not callable(names.get(name, len)):
                program.blame(name, f"{name} must be a function: give this variable another name")
        grids = self.read("SPRITES", {}, dict, 'a dict, such as {"dot": "rr rr"}')
        for name in grids:
            if not (isinstance(name, str) and isinstance(grids[name], str) and grids[name].strip()):
                program.blame("SPRITES", f"SPRITES[{name!r}] must be rows of letters, in quotes")

    def read(self, name: str, usual: Any, kind: type, meaning: str) -> Any:
        value = self._names.get(name, usual)
        if not isinstance(value, kind) or (isinstance(value, int) and value < 1) or value == "":
            self._program.blame(name, f"{name} must be {meaning}, not {value!r}")
        return value

    def size(self) -> tuple[int, int]:
        meaning = f"a whole number from 1 to {LARGEST_BOARD}"
        width, height = (
            self.read(name, usual, int, meaning)
            for name, usual in zip(("WIDTH", "HEIGHT"), USUAL_SIZE)
        )
        if max(width, height) > LARGEST_BOARD:
            name = "WIDTH" if width > LARGEST_BOARD else "HEIGHT"
            self._program.blame(name, f"{name} must be {meaning}, not {max(width, height)}")
        return width, height

    def help(self) -> tuple[str, ...]:
        text = self.read("HELP", "Have a go!", str, "some text")
        return tuple(line.strip() for line in text.split("\n") if line.strip()) or ("Have a go!",)

    def labels(self) -> dict[str, str]:
        """Of the keys that the source mentions, and of any more in BUTTONS."""
        mentions = self._program.mentions
        labels = {
            key: _LABELS.get(key, key[0].upper() + key[1:])
            for key in KEYS
            if mentions("keyboard." + key) or mentions("pressed." + key)
        }
        named = self.read("BUTTONS", {}, dict, 'a dict, such as {"space": "Jump"}')
        for key in named:
            if key not in KEYS:
                self._program.blame(
                    "BUTTONS", f"BUTTONS has {key!r}: use {', '.join(sorted(KEYS))}"
                )
            labels[key] = str(named[key])
        return labels
