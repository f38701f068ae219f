"""A game that only reports its input, for testing the page around any game.

RIGHT scores 50. In level 1, ACTION wins once there is a score, and a third LEFT loses.
Any level is won at 500. In level 3 the rules fail on ACTION and the scene on UP.
"""

from dataclasses import dataclass, replace

from pipcade.engine import ACTION, DOWN, LEFT, LOST, RIGHT, UP, WON, Button, Game, Pen


@dataclass(frozen=True)
class Probe:
    seed: int
    level: int
    presses: tuple = ()
    held_ticks: int = 0
    score: int = 0
    outcome: str = ""


def step(probe, pad):
    if pad.held:
        probe = replace(probe, held_ticks=probe.held_ticks + 1)
    if not pad.pressed:
        return probe
    presses = probe.presses[-19:] + (pad.pressed,)  # noqa: RUF005 (MicroPython lacks the other way)
    outcome = WON if probe.score >= 500 else ""
    if probe.level == 1:
        won = pad.pressed == ACTION and probe.score
        outcome = WON if won else LOST if presses.count(LEFT) == 3 else outcome
    if probe.level == 3 and pad.pressed == ACTION:
        raise ValueError("the <b>rules</b> are broken")
    score = probe.score + (50 if pad.pressed == RIGHT else 0)
    return replace(probe, presses=presses, score=score, outcome=outcome)


def draw(probe, pen):
    pen.steady(Pen.rect, 0, 0, 200, 200, "night" if probe.presses else "dusk")
    pen.foreground()
    pen.rect(10 + 8 * len(probe.presses), 90, 8, 8, "gold")
    pen.stat("Score", probe.score)
    pen.music("beat")
    if probe.level == 3 and UP in probe.presses:
        pen.shift(40, 0)
        pen.sprite("missing", 0, 0)


def react(before, after, fx):
    if after.held_ticks > before.held_ticks:
        fx.sound("blip")
        fx.announce(f"Held for {after.held_ticks}")
        if after.presses[-1] == DOWN:
            fx.flash()
            fx.shake(4)


GAME = Game(
    name="probe",
    title="Probe",
    tagline="It only listens.",
    instructions=("Press things.",),
    size=(200, 200),
    start=lambda setup: Probe(setup.seed, setup.level),
    step=step,
    draw=draw,
    react=react,
    buttons=(
        Button(LEFT, "Left"),
        Button(RIGHT, "Right"),
        Button(UP, "Up"),
        Button(DOWN, "Down"),
        Button(ACTION, "Act"),
    ),
    swipes=True,
    levels=("Ends", "Long", "Broken"),
)
