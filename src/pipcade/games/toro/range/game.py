"""Open Range, as the arcade sees it."""

from pipcade.engine import Game, Result, seconds

from ..country.scene.frame import ghost
from ..country.state import State
from ..country.telling import loss
from ..game import GAME as RODEO
from . import rules, scene


def result(state: State) -> Result:
    stats = (
        ("Distance", f"{state.furthest} rows"),
        ("Calves", str(state.saved)),
        ("Time", seconds(state.tick) + " s"),
    )
    return Result(loss(state), (), stats)


GAME = Game(
    name="range",
    title="Open Range",
    tagline="No finish. How far, and with how many calves?",
    instructions=(
        "Hop as far as you can. It gets faster, and one touch ends the run.",
        "Press {action} to smash pens, fences and crates with a charge, or to leap a row.",
        "Lead calves to the next corral. A longer line is worth far more, and needs a longer gap.",
        "Keep moving: the cowboy ropes a bull who dawdles, and sooner if he has calves.",
    ),
    size=RODEO.size,
    buttons=RODEO.buttons,
    swipes=True,
    countdown=True,
    start=rules.start,
    step=rules.step,
    distance_of=lambda state: state.furthest,
    result=result,
    draw=scene.draw,
    react=scene.react,
    ghost=ghost,
    levels=("Open Range",),
    level_word="range",
)
