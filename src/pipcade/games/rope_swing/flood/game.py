"""The Flood, as the arcade sees it."""

from pipcade.engine import ACTION, Button, Game

from ..ropes.things import HEIGHT, WIDTH
from . import rules, scene

GAME = Game(
    name="flood",
    title="The Flood",
    tagline="The dam has burst. Keep swinging!",
    instructions=(
        "Hold {action} to jump, to catch the rope that lights up, and to hang on. Let go to fly.",
        "Let go on the gold arrows to gain speed. One splash, or the wave, ends the run.",
        "Distance, catches and apples score. Catches with no backswing between them multiply it.",
        "A buoy floats where your best run ended.",
    ),
    size=(WIDTH, HEIGHT),
    start=rules.start,
    step=rules.step,
    result=rules.result,
    draw=scene.draw,
    react=scene.react,
    ghost=scene.ghost,
    buttons=(Button(ACTION, "Hold"),),
    levels=("The Flood",),
    distance_of=lambda state: state.distance,
)
