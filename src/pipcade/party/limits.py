"""What a stranger can cost the room. docs/party.md states each of these."""

from dataclasses import dataclass, field

MESSAGE_LETTERS = 96 * 1024
FRAME_BYTES = 4 * MESSAGE_LETTERS  # past this a socket is closed unread
NAME_LETTERS = 16
SOCKETS = 1500
UNSEATED_PER_ADDRESS = 300  # sockets that have yet to say who they are
HELLO_SECONDS = 10
WAITING_REPLIES = 256  # a socket that has not taken this many is closed
WAITING_RUNS = 64  # of one player, for a referee: a minute of short tries with no Wi-Fi


@dataclass(frozen=True)
class Rate:
    a_second: float
    burst: int


MESSAGES = Rate(20, 100)  # from one socket
WRONG_CODES = Rate(1, 100)  # from one address, which may be a whole class's
JOINS = Rate(1, 220)  # likewise
REFEREED_TICKS = Rate(300, 40_000)  # for one player: five times what honest play needs


@dataclass
class Allowance:
    """A token bucket. Times are milliseconds."""

    rate: Rate
    _spent: float = field(default=0, init=False)
    _at: int = field(default=0, init=False)

    def has(self, now: int, cost: int = 1) -> bool:
        refill = max(0, now - self._at) * self.rate.a_second / 1000
        self._spent, self._at = max(0, self._spent - refill), now
        return self._spent + cost <= self.rate.burst

    def spend(self, cost: int = 1) -> None:
        self._spent += cost

    def take(self, now: int) -> bool:
        if allowed := self.has(now):
            self.spend()
        return allowed
