"""Tuning: the shape of a room, the twelve rooms, the gun, the upgrades and the score.

Lengths are pixels and times are ticks.
"""

from dataclasses import dataclass, replace

WIDTH, HEIGHT = 240, 240
WALL = 12
FLOOR = 218
COLUMNS = 9
BLOCK_WIDTH, BLOCK_HEIGHT = 24, 20
ROW_COUNTS = (6, 5)
RANDOM_ROW_COUNT = (2, 8)
STRENGTHS = (1, 2, 3, 5, 8)  # the hits that sandstone, jade, lapis, amethyst and steel take

DROP_EVERY = 15 * 60
DROP_TICKS = 16
WARNING = 3 * 60
LAST_CALL = 5 * 60  # before a drop that can kill, the A.I. speaks up

# The hero's hit box, which is smaller than the art.
HERO_HEIGHT = 24
HERO_REACH = 3  # to each side
STRIDE = 2  # a tick
LONG_PRESS = 11  # a shorter press is one step to the next column
LEAVING_TICKS = 48

MUZZLE = FLOOR - 30
GUN_REACH = 7  # in front of the hero
BOLT_SPEED = 10
REFIRE = 14
# Heat is the time that the gun needs to cool. Past the limit it jams until it is down to UNJAM.
HEAT_LIMIT = 240
UNJAM = 130

SHAKE_TICKS = 44  # from the nudge that frees a loose block to its fall
FUSE_TICKS = 10
BLAST_HITS = 4
BEAT = 90  # shields open once a beat

SUNRISE_TICKS = 200  # to enjoy the view before the last choice
CHOICE_GUARD = 24  # a choice ignores Fire until Fire has been left alone for this long
UPGRADE_EVERY = 3

ROOM_POINTS = 100  # times the room's number
SECOND_POINTS = 10  # for each second to spare when the door opens
ACCURACY_POINTS = 200  # for a room without a wasted shot
RELIC_POINTS = 100  # the first of a room; the second is worth twice that, and so on
DAYLIGHT_POINTS = 2000


@dataclass(frozen=True)
class Plan:
    """What a room is built from."""

    name: str
    height: int  # from the floor to the ceiling
    drop: int
    path: int  # columns under the door
    guards: int  # blocks in the path, at least
    path_hits: int  # shared among those blocks, as far as `toughest` allows
    toughest: int
    relics: int = 0
    heat: int = 0  # of a shot
    loose: int = 0
    bombs: int = 0
    shields: int = 0
    opening: int = 0  # how long a shield stays open


# fmt: off
PLANS = (
    #     name            height drop path guards hits tough relics heat loose bombs shields open
    Plan("The Threshold",    192,  47,   1,     2,   3,    2),
    Plan("The Offerings",    188,  46,   1,     2,   6,    5,     4),
    Plan("The Kiln",         184,  54,   2,     3,  12,    5,     5,  42),
    Plan("The Loose Ends",   176,  78,   2,     4,  14,    8,     4,  44,    3),
    Plan("The Powder Store", 172,  76,   2,     4,  25,    8,     5,  46,    0,    2),
    Plan("The Wide Gate",    168,  74,   3,     5,  21,    8,     4,  46,    2,    1),
    Plan("The Metronome",    164,  72,   3,     5,  22,    8,     5,  48,    0,    0,      4, 45),
    Plan("The Cistern",      160,  70,   3,     5,  24,    8,     5,  48,    1,    1,      5, 31),
    Plan("The Engine Room",  156,  68,   3,     5,  26,    8,     5,  50,    2,    0,      5, 31),
    Plan("The Low Road",     140, 124,   2,     3,  11,    8,     5,  50,    1,    1,      5, 31),
    Plan("The Reliquary",    134, 118,   3,     4,  13,    8,     6,  50,    1,    0,      6, 31),
    Plan("The Last Door",    128, 112,   3,     5,  15,    8,     5,  50,    2,    0,      6, 31),
)
# fmt: on
LAST_ROOM = len(PLANS)


def plan_of(number: int) -> Plan:
    """Endless rooms are the last one again, with one more hit in the path each time."""
    if number <= LAST_ROOM:
        return PLANS[number - 1]
    last, beyond = PLANS[-1], number - LAST_ROOM
    return replace(last, name="The Deep", path_hits=last.path_hits + beyond, toughest=STRENGTHS[-1])


UPGRADES = ("pierce", "coolant", "boots", "helmet", "tuner", "lens")
PIERCE, COOLANT, BOOTS, HELMET, TUNER, LENS = UPGRADES
# A run that starts deeper gets one of these for each choice that it skipped: the three that do
# least to open a door.
STARTING_KIT = (LENS, HELMET, BOOTS)

COOLANT_PERCENT = 80
BOOTS_STRIDE = 3
BOOTS_SECOND_POINTS = 30
TUNER_TICKS = 30
LENS_PERCENT = 140
