"""The Depths, as the arcade sees it."""

from pipcade.engine import Game

from ..game import GAME as TEMPLE
from . import rules
from .ending import AWARDS, result
from .floors import FLOORS
from .scene.frame import draw, ghost, intro
from .scene.reactions import react

GAME = Game(
    name="depths",
    title="The Depths",
    tagline="Two doors, three guardians, and a ceiling that follows you down.",
    instructions=(
        "Walk with {left} and {right}. Press {action} to shoot, or hold it to keep shooting.",
        "Each door shows its prize. Blast the lit blocks under one, then press {up} beneath it.",
        "The ceiling drops a notch every 15 seconds, and when you are struck on a red tile."
        " Each door lifts it one notch. The fifth drop is the last.",
        "Relics are your score, and PAL's shop takes them as money.",
    ),
    size=TEMPLE.size,
    start=rules.start,
    step=rules.step,
    result=result,
    leave=rules.walk_away,
    draw=draw,
    react=react,
    ghost=ghost,
    intro=intro,
    buttons=TEMPLE.buttons,
    levels=FLOORS,
    level_word="floor",
    level_of=rules.floor_of,
    awards=AWARDS,
)
