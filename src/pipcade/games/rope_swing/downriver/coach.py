"""What the frog has to say on the way."""

from pipcade.engine import WON

from ..coach import AGHAST, CALM, GLAD
from ..ropes import motion
from .rules import HAT_FAR, State
from .stretches import PER_REACH, STRETCHES, reach_of

_ESCAPES = (
    "So close! It's off over the mill.",
    "He's let it fall, right into the town.",
    "Shaken off! And down the gorge it goes.",
    "Out of the dark, and away to the harbour!",
    "My hat! Not a dent in it. Now, how do we get home?",
)


def remark(state: State) -> tuple[str, int]:
    """A line, and the face to say it with."""
    level, child = state.route.level, state.world.child
    if state.finale or state.outcome == WON:
        if state.finale and state.finale < 240:
            return "The wind has dropped. Look up!", CALM
        if level % PER_REACH:
            return f"Well swung! On to {STRETCHES[level].name}.", GLAD
        return _ESCAPES[reach_of(level)], GLAD
    if state.mishap == "hat":
        return "Too slow! Keep going forwards, with no backswing.", AGHAST
    if state.mishap:
        return "Splash! Let go on the gold arrows, then hold again.", AGHAST
    if state.route.chase and state.hat - child.x > HAT_FAR + 60 * 256:
        return "It's getting away!", AGHAST
    if level == 1 and state.clock:
        if child.stance == motion.HANGING and child.age > 150:
            return "Hang on as long as you like. Let go as you swing up and forwards.", CALM
        if state.jetty.number:
            return "No backswings, and your streak grows. Let go later to fly higher.", GLAD
        return "Let go on the gold arrows. Hold {action} again for the next rope.", CALM
    return STRETCHES[level - 1].welcome, CALM
