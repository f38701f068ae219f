"""Tuning: the guns, the upgrades, the curses, the shop and the score. Times are ticks."""

from dataclasses import dataclass

from ..levels import BOOTS, COOLANT, HELMET, LENS, PIERCE


@dataclass(frozen=True)
class Model:
    """A kind of gun."""

    hits: int  # of a bolt, at full charge if it charges
    refire: int
    heat: int  # of a shot
    heat_a_hit: int = 0
    charge: int = 0  # for each hit after the first


GUNS = ("quick", "heavy", "charged")
QUICK, HEAVY, CHARGED = GUNS
MODELS = {QUICK: Model(1, 11, 18), HEAVY: Model(4, 40, 66), CHARGED: Model(6, 12, 26, 14, 12)}

# The first ten break stone faster, and every offer has one of them. The last three are cursed.
# fmt: off
UPGRADES = (
    PIERCE, "arc", "split", "frost", "ember", "vent", "redline", COOLANT, "twin", "drone",
    "powder", BOOTS, HELMET, "jack", LENS, "hourglass", "ruby", "midas", "core",
)
ARC, SPLIT, FROST, EMBER, VENT, REDLINE = UPGRADES[1:7]
TWIN, DRONE, POWDER = UPGRADES[8:11]
JACK = UPGRADES[13]
HOURGLASS, RUBY, MIDAS, CORE = UPGRADES[15:]
# fmt: on
ARMS, CURSED = UPGRADES[:10], UPGRADES[16:]

# Effects that come once in so many hits, so that they are worth the same to every gun.
PIERCE_EVERY, ARC_EVERY, TWIN_EVERY = 3, 3, 4
SPLIT_HITS = 1
SHATTER_HITS = 2  # frost breaks a block that has no more than this left
LINGER = 180  # how long frost and fire stay on a block
BURN_EVERY = 60
DRONE_EVERY = 60
VENT_HITS = 7
RED_HEAT = 150
REDLINE_PERCENT = RUBY_PERCENT = 50  # more hits
CORE_PERCENT = 40
COOLANT_PERCENT = 67
BOOTS_HITS = 3  # more, for the first bolt from a new column
HOURGLASS_TICKS = 25
MIDAS_TICKS = 75
JACK_NOTCHES = 2
LENS_EVERY = 5  # relics banked, for one more

# Each descent after the first adds the next of these.
CURSES = ("temper", "granite", "night", "stoop")
TEMPER, GRANITE, NIGHT, STOOP = CURSES
TEMPER_PERCENT = 55  # of the lull between attacks
GRANITE_PERCENT = 115

WINCH, LEAVE = "winch", "leave"  # the shop's other two cards
UPGRADE_PRICE, WINCH_PRICE = 14, 6  # in relics, on the first floor
PRICE_RISE = 12  # for each floor after it
WINCH_NOTCHES = 2
PICKS_A_FLOOR = 3  # owed to a run that starts deeper, for each floor that it skipped

RELIC_POINTS = 100
ROOM_POINTS = 100  # times the floor
GUARDIAN_POINTS = 500  # times the floor
ENDING_POINTS = 2000  # times the descent
STAGE_RELICS = 3
