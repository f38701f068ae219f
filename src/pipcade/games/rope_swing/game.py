"""Rope Swing, as the arcade sees it."""

from pipcade.engine import ACTION, Award, Button, Game

from . import cues, page_api, rules, scene
from .levels import LEVELS

GAME = Game(
    name="rope-swing",
    title="Rope Swing",
    tagline="One rope, one button, eight rivers. Let go!",
    instructions=(
        "Press {action} to leave the rope, and land on the far bank.",
        "The higher the rope has swung, the further you fly. Short or long is a splash.",
        "Three beats count you in. Let go on the fourth for a perfect landing by the flag.",
        "Make six crossings with three lives. Each is wider, with a shorter bank.",
        "Hang on a moment longer to snatch an apple, if you dare.",
        "Earn three stars a river: cross it, stay dry, and always go on the first swing.",
    ),
    size=(240, 256),
    start=rules.start,
    step=rules.step,
    result=rules.result,
    draw=scene.draw,
    react=cues.react,
    ghost=scene.ghost,
    buttons=(Button(ACTION, "Let go"),),
    levels=tuple(level.name for level in LEVELS),
    modes=("rivers", "downriver", "flood"),
    daily_modes=(("2027-01-01", "flood"),),
    level_word="river",
    awards=(
        Award("Cross the river"),
        Award("Stay dry"),
        Award("Always first swing"),
    ),
    exports=("RopeSwing", page_api.FUNCTIONS),
)
