"""The tuning of each kind of row that moves, at a pace of 100."""

# What a piece means by a slow row and a quick one, in each region.
LOCALS = {
    "slow": ("wagon", "ore cart", "gator", "boulder"),
    "quick": ("mule", "handcar", "raft", "tumbleweed"),
}

# Half a thing's length as it is hit, its speed in sixteenths of a pixel a tick, how many go
# nose to tail at most, and the shortest and longest gap in pixels.
LANES = {
    "wagon": (33, 11, 1, 96, 150),
    "mule": (13, 15, 2, 100, 160),
    "sheep": (11, 9, 7, 84, 100),
    "plate": (8, 17, 2, 90, 140),
    "handcar": (15, 16, 1, 100, 160),
    "ore cart": (12, 12, 3, 96, 150),
    "gator": (21, 12, 1, 92, 150),
    "boulder": (10, 16, 3, 84, 130),
    "tumbleweed": (8, 18, 2, 84, 130),
}

ROOMY = 62  # ticks that a gap lasts, at least

# These come seldom and fast, after a bell or a signal: half the length, the speed, and the
# fewest and most ticks from one to the next.
FLYERS = {
    "coach": (50, 64, 190, 250),
    "express": (104, 112, 180, 240),
}
WARNING = 66  # ticks from the bell to the first sight of it

FREIGHT = (27, 52, 56)  # half a car, its speed, and the distance between cars

# A stampede has a steer at each place but those of a pocket. The pocket is further along in
# each row, by these numbers of places, so he must run with the herd to stay in it.
STEER = (14, 11, 34)  # half a steer, its speed, and the distance between places
HERD_PLACES, POCKET = 9, 4
POCKET_PATHS = ((0, 1, 2, 2, 1), (0, 1, 1, 2, 2), (0, 1, 2, 1, 2))

# A deck's slots, its speed, and the fewest and most slots between decks.
RIDES = {
    "flatcar": (3, 10, 1, 2),
    "raft": (3, 8, 2, 3),
    "log": (4, 8, 1, 2),
}
FASTEST_RIDE = 200  # the pace, for whatever he must keep up with: faster, the board is too narrow
FERRY_SPEED = 20
CURRENT_SPEED = 9

TIMED_PERIODS = {"doors": 150, "shop doors": 150, "rockfall": 170}  # ticks

SHOWDOWNS = ("keg", "points", "snag", "dynamite")
