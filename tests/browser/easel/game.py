"""A game that only draws: each level is one kind of mark, on the board and over all its edges."""

from dataclasses import dataclass

from pipcade.engine import ACTION, Button, Game, Pen

WIDTH, HEIGHT = 96, 80
PLACES = ((40, 30), (-2, 20), (WIDTH - 3, 50), (30, 1), (60, HEIGHT - 2), (-300, 500))


def _far_away(pen, x, y):
    pen.camera(70_000 - x, -900 - y)
    for mark in ("sprite", "tile", "disc", "line", "text", "glow", "shade"):
        MARKS[mark](pen, 70_000, -900)


def _layers(pen, x, y):
    pen.camera(7 * x, y - 25)
    if x == PLACES[0][0]:
        pen.layer("flag", 30, frame=1)
    pen.layer("brought", 55, y, 9)
    pen.layer("flag", 140, y + 30, 7)


MARKS = {
    "camera": _far_away,
    "layer": _layers,
    "sprite": lambda pen, x, y: pen.sprite("flag", x, y, y),
    "flipped": lambda pen, x, y: pen.sprite("flag", x, y, -1, True),
    "flipped and wide": lambda pen, x, y: pen.sprite("sky", x, y, 0, True),
    "long runs": lambda pen, x, y: pen.sprite("wide", x - 220, y),
    "faint": lambda pen, x, y: pen.sprite("flag", x, y, alpha=40),
    "tinted": lambda pen, x, y: pen.sprite("flag", x, y, alpha=70, tint="lime"),
    "brought": lambda pen, x, y: pen.sprite("brought", x, y, flip=y > 25),
    "brought and tinted": lambda pen, x, y: pen.sprite("brought", x, y, alpha=80, tint="red"),
    "row": lambda pen, x, y: pen.row("flag", (x, x + 9), y, 1, True, 60),
    "tile": lambda pen, x, y: pen.tile("flag", x - 9, y - 6, 23, 14, -x, y, 1),
    "rect": lambda pen, x, y: pen.rect(x - 5, y - 5, 11, 9, "gold", y + 50 * (x == 40) + 20),
    "disc": lambda pen, x, y: pen.disc(x, y, 9, "red", 60),
    "line": lambda pen, x, y: pen.line((x - 9, y + 7, x, y - 4, x + 15, y), "white", 2, 2),
    "text": lambda pen, x, y: pen.text("GO 269!", x, y, "gold"),
    "glow": lambda pen, x, y: pen.glow(x, y, 14, "flame", 90),
    "shade": lambda pen, x, y: pen.shade("ink", 30, (x, y, 20, x + 12, y, 9)),
    "mirror": lambda pen, x, y: pen.mirror(y, 12, 50),
}


@dataclass(frozen=True)
class Easel:
    mark: str
    tick: int = 0
    score: int = 0
    outcome: str = ""


def _sky(pen, slide):
    pen.tile("sky", 0, 0, WIDTH, HEIGHT, slide)


def _bar(pen, y):
    pen.rect(0, y, 9, 9, "white", 50)


def draw(easel, pen):
    # Steady parts that change at different rates, and one that moves what follows it.
    pen.steady(_sky, easel.tick // 5)
    if easel.tick % 7:
        pen.steady(_bar, 60 + easel.tick // 3)
    pen.steady(Pen.shift, 2, -1)
    for x, y in PLACES:
        MARKS[easel.mark](pen, x, y)


GAME = Game(
    name="easel",
    title="Easel",
    tagline="It only draws.",
    instructions=("Look.",),
    size=(WIDTH, HEIGHT),
    start=lambda setup: Easel(sorted(MARKS)[setup.level - 1]),
    step=lambda easel, pad: Easel(easel.mark, easel.tick + 1),
    draw=draw,
    buttons=(Button(ACTION, "Act"),),
    levels=tuple(sorted(MARKS)),
)
