"""The Long Way Home, as the arcade sees it."""

from pipcade.engine import WON, Award, Game, Result, seconds

from ..country.scene.frame import ghost
from ..country.state import State
from ..country.telling import loss
from ..game import GAME as RODEO
from . import rules, scene
from .trails import TRAILS

_WINS = (  # by the number of calves
    "Made it, but the calves are still out there.",
    "One calf is safe. Two more are waiting.",
    "Two calves are safe. One more is waiting.",
    "Every calf is safe!",
)


def result(state: State) -> Result:
    calves, time = len(state.line), state.home_at or state.tick
    stats: tuple[tuple[str, str], ...] = (
        ("Time", seconds(time) + " s"),
        ("Calves", f"{calves} of {rules.CALVES}"),
    )
    if state.outcome != WON:
        again = " Play again starts at the trough." if state.watered else ""
        return Result(loss(state) + again, (False, False, False), stats)
    if state.par:
        stats += (("To beat", seconds(state.par, 0) + " s"),)
    message = "Home at last. " if state.level == len(TRAILS) else ""
    earned = (True, calves == rules.CALVES, time <= state.par)
    return Result(message + _WINS[calves], earned, stats + (("Bonus", f"x{1 + calves}"),))


GAME = Game(
    name="trail",
    title="The Long Way Home",
    tagline="Free the calves. Lose the cowboy. Find the herd.",
    instructions=(
        "Hop along the trail to the finish. One touch and you lose, but a trough saves your place.",
        "Press {action} to smash pens, fences and crates with a charge, or to leap a row.",
        "Freed calves follow your hoofprints, so leave a gap for them too. Each one that you bring"
        " home multiplies your score.",
        "Keep moving: the cowboy ropes a bull who dawdles, and sooner if he has calves.",
    ),
    size=RODEO.size,
    buttons=RODEO.buttons,
    swipes=True,
    countdown=True,
    start=rules.start,
    step=rules.step,
    leave=rules.leave,
    checkpoint_of=rules.checkpoint_of,
    result=result,
    draw=scene.draw,
    react=scene.react,
    ghost=ghost,
    levels=tuple(trail[0] for trail in TRAILS),
    level_word="trail",
    awards=(Award("Finish"), Award("Every calf"), Award("Beat the time")),
)
