"""The eight rivers of the village's year."""

from dataclasses import dataclass

from .river import Tuning


@dataclass(frozen=True)
class Level:
    name: str
    tuning: Tuning
    previews: int  # crossings that show the dotted arc
    welcome: str


# Tuning: (period, window in ticks and centre in percent, each first and last), sweep, wind.
LEVELS = (
    Level(
        "Blossom Brook",
        Tuning(),
        4,
        "Listen: one, two, three, and let go on four!",
    ),
    Level(
        "Lazy Reach",
        Tuning(216, 184, 23, 11, 62, 84, 240),
        3,
        "The long rope is in no hurry. Wait for it...",
    ),
    Level(
        "Harvest Bend",
        Tuning(192, 116, 20, 10, 62, 82),
        2,
        "Race the sunset! Each crossing is quicker than the last.",
    ),
    Level(
        "Windfall Weir",
        Tuning(160, 132, 18, 9, 66, 85, 300, -110),
        2,
        "See the leaves? A head wind! My count allows for it.",
    ),
    Level(
        "Misty Ford",
        Tuning(172, 140, 16, 8, 60, 85),
        1,
        "I can't see the rope either. Go by its creak!",
    ),
    Level(
        "Mill Race",
        Tuning(112, 92, 13, 7, 60, 83, 440),
        2,
        "Short rope, quick count. Don't blink!",
    ),
    Level(
        "Lantern Pool",
        Tuning(156, 124, 12, 6, 58, 86),
        1,
        "One lantern, and it stays on the rope. Leap into the dark!",
    ),
    Level(
        "Frost Fair",
        Tuning(128, 104, 9, 5, 64, 86, 360),
        1,
        "The whole village is watching, and the bank is tiny.",
    ),
)


# Ticks.
READY = 56  # running up and taking hold
CHEER = 56
SOAK = 72
PERFECT = 1  # how far from the best tick a landing is still perfect

BEATS = 3  # the count before the best tick
BEATS_A_SWING = 6

APPLE_CROSSINGS = (2, 4, 6)
APPLE_TICKS = 3  # the last ticks of the window, whose arcs reach the apple
APPLE_REACH = 110  # a jump this many centimetres longer passes over it
APPLE_POINTS = 1000
STREAK_POINTS = 100  # for a perfect landing, times the streak
