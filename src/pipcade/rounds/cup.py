"""A cup: who plays, what they play and what they have scored. Times are milliseconds.

A party's database holds these records by their fields' names, so a change needs a migration.
"""

from dataclasses import dataclass

#   lobby -> briefing -> playing -> settling -> results -> briefing ... -> podium -> lobby
LOBBY = "lobby"
BRIEFING = "briefing"
PLAYING = "playing"
SETTLING = "settling"  # the bell has gone, and the last runs are on their way
RESULTS = "results"
PODIUM = "podium"


@dataclass(frozen=True)
class Player:
    id: int
    name: str
    look: int  # picks the pip's colour and hat


@dataclass(frozen=True)
class Round:
    key: str  # of a mode
    level: int
    seconds: int


@dataclass(frozen=True)
class Entry:
    """A player's best run of a round."""

    player: int
    score: int
    ticks: int
    speed: int
    run: str


@dataclass(frozen=True)
class Total:
    player: int
    points: int


@dataclass(frozen=True)
class Cup:
    plan: tuple[Round, ...]
    phase: str = LOBBY
    players: tuple[Player, ...] = ()
    joined: int = 0  # players ever seated, so that no id is used twice
    locked: bool = False
    slow: bool = False  # slower game speeds are allowed
    totals: tuple[Total, ...] = ()  # the round in hand is added as its results begin

    number: int = 0  # of the round in hand in the plan, from 0
    serial: int = 0  # rounds ever begun, so that a late message is known for what it is
    seed: int = 0
    entries: tuple[Entry, ...] = ()  # in the order that they were set
    played: int = 0  # how long the round lasted, once the bell has gone
    void: str = ""  # why the round gives no points

    starts: int = 0  # when the clock starts, after a countdown
    ends: int = 0
    held: int | None = None  # the time left, while the host has paused


RECORDS = (Cup, Player, Round, Entry, Total)
