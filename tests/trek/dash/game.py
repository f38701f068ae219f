from pipcade.engine import UP, Button, Game

from .. import course

GAME = Game(
    name="dash",
    title="Dash",
    tagline="As far as you can.",
    instructions=("Press {up} to jump, for ever.",),
    size=(240, 160),
    start=lambda setup: course.start(setup, 0),
    step=course.step,
    draw=course.draw,
    react=course.react,
    ghost=course.ghost,
    buttons=(Button(UP, "Leap"),),
    distance_of=lambda state: state.x,
    opens_at=3,
)
