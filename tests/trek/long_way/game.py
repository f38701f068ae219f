from dataclasses import replace

from .. import course
from ..game import GAME as STROLL

GAME = replace(
    STROLL,
    name="long-way",
    title="The Long Way",
    tagline="Further, with rests.",
    start=lambda setup: course.start(setup, 4 + setup.level),
    checkpoint_of=lambda state: state.passed - state.passed % course.CHECKPOINT_EVERY,
    levels=("Hills", "Woods", "Marsh", "Cliffs", "Home"),
    level_word="trail",
)
