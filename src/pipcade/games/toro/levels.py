"""The twelve arenas, and the numbers that they share. Times are in ticks."""

from dataclasses import dataclass

CACTUS, LASSO, HORSESHOE, HAT, BOOT = "cactus", "lasso", "horseshoe", "hat", "boot"
KINDS = (CACTUS, LASSO, HORSESHOE, HAT, BOOT)  # from the bottom row up

HOP = 8
MUDDY_HOP = 20  # out of a square of mud
CHARGE = 14
FULL_METER = 3  # near misses
GOLDEN_BONUS = 180  # added to each medal's limit, and left out of the time that is scored

MEDALS = (("Bronze", 260), ("Silver", 170), ("Gold", 120))  # in percent of the route's time
TOP_SCORE = 10_000  # for no time at all: the route's own time earns half of it


@dataclass(frozen=True)
class Level:
    name: str
    speeds: tuple[int, ...]  # of each row, in sixteenths of a pixel a tick
    gaps: tuple[int, int]  # the fewest and the most empty squares between bunches
    bunch: int  # the most things that travel nose to tail
    apples: int
    apart: int  # hops from one apple to the next
    stride: int  # the time that the safe route allows for each hop
    tricks: tuple[str, ...]  # the kinds that play their trick
    mud: int
    barrels: int


_ALL = (LASSO, HAT, BOOT)

# fmt: off
LEVELS = (
    #     name              speeds                gaps  bunch apples apart stride tricks mud barrels
    Level("First Rodeo",    (6, 7, 10, 5, 8),     (3, 5), 1, 1, 5, 24, (),           0, 0),
    Level("Apple Bobbing",  (8, 9, 12, 7, 10),    (3, 5), 2, 2, 4, 23, (),           0, 0),
    Level("Loop the Loop",  (9, 8, 13, 10, 11),   (3, 5), 2, 2, 5, 23, (LASSO,),     0, 0),
    Level("Mud Bath",       (10, 11, 14, 9, 12),  (3, 5), 2, 2, 6, 22, (LASSO,),     5, 0),
    Level("Fool's Gold",    (11, 12, 16, 13, 10), (3, 4), 2, 3, 5, 22, (LASSO,),     3, 0),
    Level("Hold Your Hat",  (12, 14, 17, 11, 15), (3, 4), 2, 3, 5, 22, (HAT,),       2, 0),
    Level("Barrel Race",    (13, 15, 18, 12, 16), (3, 4), 2, 3, 6, 21, (HAT,),       0, 4),
    Level("Boot Scoot",     (14, 16, 20, 17, 13), (3, 4), 3, 3, 6, 21, (BOOT,),      2, 2),
    Level("Lights On",      (15, 17, 21, 14, 18), (3, 4), 3, 4, 6, 21, (LASSO, HAT), 3, 2),
    Level("Hoedown",        (17, 19, 24, 16, 21), (3, 4), 3, 4, 6, 21, (HAT, BOOT),  3, 3),
    Level("Stampede",       (19, 21, 27, 18, 23), (3, 4), 3, 4, 7, 21, _ALL,         3, 3),
    Level("The Big Escape", (24, 26, 33, 22, 28), (3, 4), 3, 5, 8, 21, _ALL,         4, 3),
)
# fmt: on

GOLDEN_FROM = 5  # the first arena with a golden apple
