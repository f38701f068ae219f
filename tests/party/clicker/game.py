"""Each press of Score is a point. The other buttons end the run, crash it and hang it."""

from dataclasses import dataclass, replace

from pipcade.engine import ACTION, LEFT, RIGHT, UP, WON, Button, Game, Option


@dataclass(frozen=True)
class State:
    score: int = 0
    outcome: str = ""


def step(state, pad):
    if pad.pressed & LEFT:
        raise KeyError("gremlin")
    while pad.pressed & UP:
        pass
    if pad.pressed & RIGHT:
        return replace(state, outcome=WON)
    return replace(state, score=state.score + 1) if pad.pressed & ACTION else state


def draw(state, pen):
    pen.stat("Score", state.score)
    pen.rect(0, 0, 8 * state.score, 120, "gold")


GAME = Game(
    name="clicker",
    title="Clicker",
    tagline="Press to score.",
    instructions=("Press {action} to score, and {right} to finish.",),
    size=(160, 120),
    levels=("One", "Two"),
    buttons=(
        Button(ACTION, "Score"),
        Button(RIGHT, "End"),
        Button(LEFT, "Crash"),
        Button(UP, "Hang"),
    ),
    options=(Option("easy", "Easy"),),
    start=lambda setup: State(),
    step=step,
    draw=draw,
)
