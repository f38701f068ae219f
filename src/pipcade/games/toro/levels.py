"""The twelve arenas, and the numbers that they share. Times are in ticks."""

from dataclasses import dataclass

CACTUS, LASSO, HORSESHOE, HAT, BOOT = "cactus", "lasso", "horseshoe", "hat", "boot"
KINDS = (CACTUS, LASSO, HORSESHOE, HAT, BOOT)  # from the bottom row up

HOP = 8
MUDDY_HOP = 20  # out of a square of mud
CHARGE = 14
FULL_METER = 3  # near misses
GOLDEN_BONUS = 180

MEDALS = (("Bronze", 250), ("Silver", 150), ("Gold", 100))  # in percent of the route's time
PAR_SCORE = 5000  # for a crossing in exactly the route's time


@dataclass(frozen=True)
class Level:
    name: str
    hour: str  # noon, sunset or night
    speeds: tuple[int, ...]  # of each row, in sixteenths of a pixel a tick
    gaps: tuple[int, int]  # the fewest and the most empty squares between bunches
    bunch: int  # the most things that travel nose to tail
    apples: int
    apart: int  # hops from one apple to the next
    stride: int  # the time that the safe route allows for each hop
    tricks: tuple[str, ...] = ()  # the kinds that play their trick
    mud: int = 0
    barrels: int = 0
    golden: bool = False
    news: str = ""  # what is new here


_ALL = (LASSO, HAT, BOOT)

# fmt: off
LEVELS = (
    Level("First Rodeo",    "noon",   (6, 8, 10, 7, 9),     (4, 6), 1, 1, 5, 26,
          news="Grab the apple to open the gate"),
    Level("Apple Bobbing",  "noon",   (8, 10, 13, 9, 11),   (4, 6), 2, 2, 4, 24,
          news="Near misses fill your charge"),
    Level("Loop the Loop",  "noon",   (10, 9, 15, 12, 13),  (4, 6), 2, 2, 5, 23, (LASSO,),
          news="Lassos widen: mind the red ring"),
    Level("Mud Bath",       "noon",   (11, 13, 17, 12, 15), (3, 6), 2, 2, 6, 22, (LASSO,), 5,
          news="Mud slows your next hop"),
    Level("Fool's Gold",    "sunset", (12, 14, 19, 16, 13), (3, 6), 2, 3, 5, 22, (LASSO,), 3, 0, True,
          news="A golden apple buys 3 seconds"),
    Level("Hold Your Hat",  "sunset", (14, 16, 20, 13, 17), (3, 6), 2, 3, 5, 21, (HAT,), 2, 0, True,
          news="Hats speed up in a gust"),
    Level("Barrel Race",    "sunset", (15, 17, 22, 14, 19), (3, 5), 2, 3, 6, 21, (HAT,), 0, 4, True,
          news="Barrels block the way"),
    Level("Boot Scoot",     "sunset", (16, 19, 23, 20, 15), (3, 5), 2, 3, 6, 20, (BOOT,), 2, 2, True,
          news="Boots stomp on the red marks"),
    Level("Lights On",      "night",  (17, 20, 25, 16, 21), (3, 5), 2, 4, 6, 20, (LASSO, HAT), 3, 2, True),
    Level("Hoedown",        "night",  (19, 22, 27, 18, 21), (3, 5), 3, 4, 6, 20, (HAT, BOOT), 3, 3, True),
    Level("Stampede",       "night",  (21, 23, 29, 19, 24), (3, 5), 3, 4, 7, 19, _ALL, 3, 3, True),
    Level("The Big Escape", "night",  (23, 25, 32, 21, 27), (3, 5), 3, 5, 7, 19, _ALL, 4, 3, True),
)
# fmt: on
