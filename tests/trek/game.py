"""A small game with a first mode, a journey with checkpoints, and an endless mode."""

from pipcade.engine import ACTION, Award, Button, Game, Result

from . import course

GAME = Game(
    name="trek",
    title="Trek",
    tagline="Mind the rocks.",
    instructions=("Press {action} to jump.",),
    size=(200, 200),
    start=lambda setup: course.start(setup, 1 + setup.level),
    step=course.step,
    result=lambda state: Result(f"{state.passed} rocks passed.", (state.outcome == "won",)),
    draw=course.draw,
    react=course.react,
    ghost=course.ghost,
    buttons=(Button(ACTION, "Jump"),),
    levels=("Yard", "Lane", "Field"),
    awards=(Award("Finish"),),
    modes=("stroll", "long-way", "dash"),
    daily_modes=(("2027-01-01", "long-way"),),
)
