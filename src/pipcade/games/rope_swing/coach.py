"""What the frog has to say."""

from pipcade.engine import WON

from .levels import LEVELS
from .rules import Jump, State, timing

CALM, GLAD, AGHAST = 0, 1, 2  # frames of her portrait

_A_LITTLE = 12  # ticks

_PERFECT = (
    "Perfect! Right by the flag.",
    "Perfect again! A streak of two.",
    "A streak of three! People are coming to watch.",
    "A streak of four! Are you part frog?",
    "A streak of five! I can hardly look.",
)
_AHEAD = (  # from the second crossing on
    "An apple! Let go a touch late to grab it, but mind the far edge.",
    "Wider again. Keep to the count.",
    "Flag or apple? You can't have both.",
    "Two to go, and that bank is shrinking.",
    "Last crossing. Make it a good one!",
)


def remark(state: State) -> tuple[str, int]:
    """A line, and the face to say it with."""
    jump, swing, misses = state.jump, state.rope, state.tally.misses
    if state.outcome == WON:
        if state.level == len(LEVELS):
            return "The last river of the year! Have you got every star?", GLAD
        return f"Across! Now, dare you try {LEVELS[state.level].name}?", GLAD
    if jump and state.stage == "cheer":
        return _praise(jump, state.tally.streak), GLAD
    if jump and state.stage == "soak":
        return f"Splash! That was {timing(jump)}.", AGHAST
    if swing.tick > 3 * swing.period:
        return "Any time you like: press {action} when I say GO.", CALM
    if misses:
        late = misses[-1].late
        advice = "a little " if abs(late) <= _A_LITTLE else ""
        advice += "sooner" if late > 0 else "later"
        return f"{'Last life! ' if swing.lives == 1 else ''}Let go {advice} this time.", CALM
    if swing.crossing == 1 or (swing.crossing == 2 and state.level > 1):  # time to read it
        return LEVELS[state.level - 1].welcome, CALM
    return _AHEAD[swing.crossing - 2], CALM


def _praise(jump: Jump, streak: int) -> str:
    if jump.perfect:
        return _PERFECT[streak - 1]
    if jump.apple:
        return "Scrumped! And dry, too."
    return f"Safe! That was {timing(jump)} for the flag."
