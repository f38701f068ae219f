"""Dungeon of Doom, as the arcade sees it."""

from pipcade.engine import ACTION, LEFT, RIGHT, UP, Button, Game, Option

from . import rules, scene
from .builder import GUARDED_DOOR, RANDOM_COUNT
from .ending import AWARDS, result
from .levels import HEIGHT, PLANS, WIDTH

GAME = Game(
    name="dungeon",
    title="Dungeon of Doom",
    tagline="Twelve rooms of greed under a falling roof.",
    instructions=(
        "Walk with {left} and {right}. Press {action} to shoot, or hold it to keep shooting.",
        "Blast every block under the door, stand beneath it, and press {up} to leave.",
        "The ceiling drops every 15 seconds. Touch it, or any block, and you are flat.",
        "Each relic in a room is worth more than the last, but only if you get out with it.",
    ),
    size=(WIDTH, HEIGHT),
    start=rules.start,
    step=rules.step,
    result=result,
    leave=rules.walk_away,
    draw=scene.draw,
    react=scene.react,
    ghost=scene.ghost,
    intro=scene.intro,
    buttons=(
        Button(LEFT, "Left"),
        Button(RIGHT, "Right"),
        Button(ACTION, "Fire"),
        Button(UP, "Exit"),
    ),
    levels=tuple(plan.name for plan in PLANS),
    modes=("temple", "depths"),
    daily_modes=(("2027-01-01", "depths"),),
    level_word="room",
    level_of=rules.room_of,
    awards=AWARDS,
    options=(
        Option(RANDOM_COUNT, "Random number of blocks"),
        Option(GUARDED_DOOR, "Always blocks in front of the door", default=True),
    ),
)
