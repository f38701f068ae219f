"""Tuning: the ceiling, the attacks, the pieces that rooms are made of, the rooms and the guardians.

Lengths are pixels and times are ticks. All but bolts happens on a pulse, so times are whole pulses.
"""

from dataclasses import dataclass

PULSE = 5
ROWS = 3
ROOMS_A_FLOOR = 8  # the last is the guardian's
FLOORS = ("The Roots", "The Drowned Vault", "The Forge")
LAST_ROOM = ROOMS_A_FLOOR * len(FLOORS)
STRENGTHS = (1, 2, 3, 5, 8, 12, 20)

# The ceiling hangs at one of five notches, and keeps its place from room to room.
TOP, NOTCH, NOTCHES = 36, 22, 5

WAKING_TICKS = 150
RESTING_TICKS = 170
SLIDE_EVERY = 120
SHIELD_OPENING = 50  # of each beat
HEAL_EVERY, REGROW_TICKS = 60, 420
TOPPLE_TICKS = 100  # from the shot at a keystone to the crash
# On each floor, (ticks before the crash, relics) for whoever stays beneath.
SPILLS = (((65, 1), (45, 1), (25, 2)), ((50, 1), (30, 1), (5, 3)), ((50, 1), (30, 1), (5, 3)))

UPGRADE, HOARD, SHOP, TRIAL, REST, ONWARD = "upgrade", "hoard", "shop", "trial", "rest", "onward"
# (the lesser door, the better one) for a floor's rooms. Each group is shuffled.
DOORS = (
    ((HOARD, UPGRADE),),
    ((ONWARD, HOARD), (HOARD, REST), (ONWARD, SHOP)),
    ((UPGRADE, TRIAL), (REST, HOARD)),
    ((REST, SHOP),),
)
BETTER_PERCENT = 135  # of the lesser door's stone
TRIAL_PERCENT = 115
ARMS_PERCENT = 12  # more stone for each upgrade to the gun: about half of what it gains
# The last guardian has less for each that the hero is short of five, so that a bare gun can win.
EXPECTED_ARMS, MERCY_PERCENT = 5, 5
TRIAL_ATTACKS, TRIAL_LULL = "dart darts", 100


@dataclass(frozen=True)
class Attack:
    weapon: str
    # Centred on the hero, with the middle of the room to the right. A digit strikes that many
    # steps after the warning ends.
    pattern: str
    warning: int
    lasts: int = PULSE


STEP = 15
ATTACKS = {
    "spit": Attack("spit", "0", 60),
    "spray": Attack("spit", "0.0.0", 65),
    "dart": Attack("dart", "0", 60),
    "darts": Attack("dart", "000", 75),
    "flare": Attack("fire", "000", 75, 60),
    "coals": Attack("fire", "0.0.0.0.0.0.0.0.0", 65, 60),
    "fist": Attack("fist", "0", 60),
    "fists": Attack("fist", ".00", 60),
    "clap": Attack("fist", "0.0.0", 60),
    "march": Attack("fist", "0012345..", 55),
    "tongue": Attack("tongue", "0", 55),
    "rain": Attack("rain", "0.0.0.0.0.0.0.0.0", 60),
    "storm": Attack("rain", "03030303030303030", 60),
    "flood": Attack("geyser", "00000000000..0000", 95, 30),
    "glare": Attack("ray", "000", 70, 15),
    "sweep": Attack("ray", "000012345..", 45, 15),
    "inferno": Attack("fire", "0000000000..00000", 80, 45),
    "dance": Attack("fire", "04040404040404040", 60, 20),
}

# A piece stands under a door. It has a word for each column, read from the ceiling down:
# # stone, $ relic, K keystone, M moss, B bomb, S shield, I idol.
PIECES = {
    "#": ("##. ##.", "### #..", "### ##.", "#.# ##.", "### #$#"),
    "K": ("##K ###", "#$K ###"),
    "M": ("##M ##.", "#M# ##.", "##M M##"),
    "B": ("### #B#", "B## ###", "### ##B"),
    "S": ("##S ##.", "#S# ##.", "##S S#."),
    "I": ("##I ##.", "#I. ###", "I## ##."),
    "F": ("#B# #B#",),
}
# Doors have a third column below the first floor. A keystone needs a room that is lit and still.
THIRD_COLUMNS = "##. ### #.. $#. $#K ##K #$K"
SLIDING, DARK, MOSSY, WARDED = "sliding", "dark", "mossy", "warded"
# The columns beside the doors take up the ideas of the room's pieces, and guard relics with them.
ASIDES = {
    "#": "$.. $#. $$. #$. ... $.#",
    "K": "$#K #$K $$K $#. $$. $..",
    "M": "$MM $M. M$M MM.",
    "B": "$B. B$. #B. $..",
    "S": "$$S $S. ..S",
    "I": "$I. I$. $.. $#.",
    "F": "$BM",  # the whole middle row is bombs, and this moss is the quick way in
    SLIDING: "$.B $$B .$B",  # bombs ride the rail, to be shot as they pass under a door
}


@dataclass(frozen=True)
class Plan:
    """A room, or one stage of a guardian."""

    name: str
    pieces: str  # under its two doors
    hits: int  # under the lesser door, or of each of a guardian's blocks
    twist: str = ""
    attacks: str = ""  # in turn
    lull: int = 0  # between them


# fmt: off
PLANS = (
    Plan("The Fork",          "##", 13),
    Plan("The Root Cellar",   "BB", 30),
    Plan("The Keystones",     "KK", 20),
    Plan("The Green Room",    "MM", 24),
    Plan("The Gargoyles",     "II", 28, "",      "spit", 140),
    Plan("The Long Fuse",     "FF", 56),
    Plan("The King's Garden", "IM", 32, "",      "spit spray", 130),

    Plan("The Tide Race",     "##", 50, SLIDING),
    Plan("The Bubble Bath",   "SS", 36),
    Plan("The Spittoon",      "IK", 42, "",      "spit spray", 70),
    Plan("The Blackout",      "BM", 48, DARK),
    Plan("The Undertow",      "II", 50, SLIDING, "spray spit", 70),
    Plan("The Pearl Beds",    "KS", 42, "",      "rain", 70),
    Plan("The Deep End",      "IS", 44, DARK,    "spit rain", 80),

    Plan("The Hot Plate",     "#B", 56, "",      "flare", 55),
    Plan("The Slag Heap",     "KK", 48, "",      "coals", 45),
    Plan("The Conveyor",      "SB", 60, SLIDING, "flare coals", 60),
    Plan("The Bellows",       "IK", 56, "",      "spray flare spit", 40),
    Plan("The Soot Room",     "BM", 52, DARK,    "coals flare", 50),
    Plan("The Rolling Mill",  "IS", 60, SLIDING, "spit coals spray", 40),
    Plan("The Crucible",      "KI", 56, "",      "flare spray darts", 35),
)

# Each stage is one row of the face, from the jaw up.
GUARDIANS = (
    (
        Plan("The Jade King",     "",  7, "",     "fist fist fists", 100),
        Plan("The Jade King",     "",  9, "",     "clap fists march", 90),
        Plan("The Jade King",     "", 10, MOSSY,  "march fist clap fists", 70),
    ),
    (
        Plan("The Rain Frog",     "", 13, "",     "tongue tongue rain", 45),
        Plan("The Rain Frog",     "", 10, WARDED, "flood tongue rain", 45),
        Plan("The Rain Frog",     "", 15, DARK,   "storm tongue flood tongue", 30),
    ),
    (
        Plan("The Furnace Skull", "", 16, "",     "glare coals sweep", 25),
        Plan("The Furnace Skull", "", 17, "",     "inferno glare dance", 20),
        Plan("The Furnace Skull", "", 18, "",     "sweep dance glare inferno", 20),
    ),
)
# fmt: on
FACE_COLUMNS = 5
PACE_EVERY = (200, 170, 130)  # how often each guardian moves
