"""Downriver, as the arcade sees it."""

from pipcade.engine import ACTION, Award, Button, Game

from ..ropes.things import HEIGHT, WIDTH
from . import rules, scene
from .stretches import STRETCHES

GAME = Game(
    name="downriver",
    title="Downriver",
    tagline="Swing from rope to rope after the frog's hat, all the way to the sea.",
    instructions=(
        "Hold {action} to jump, to catch the rope that lights up, and to hang on. Let go to fly.",
        "Let go on the gold arrows to gain speed. Hanging on builds a weak swing back up.",
        "Catches with no backswing between them multiply your score. Fly high for the apples.",
        "A splash costs one of three lives, and puts you back on the last jetty.",
        "Earn three stars a stretch: finish, take every apple, and beat the time.",
    ),
    size=(WIDTH, HEIGHT),
    start=rules.start,
    step=rules.step,
    result=rules.result,
    leave=rules.leave,
    draw=scene.draw,
    react=scene.react,
    ghost=scene.ghost,
    buttons=(Button(ACTION, "Hold"),),
    levels=tuple(stretch.name for stretch in STRETCHES),
    level_word="stretch",
    checkpoint_of=lambda state: state.jetty.number,
    awards=(Award("Finish"), Award("Every apple"), Award("Beat the time")),
)
