"""The tape: a run's inputs as a stream of bits, six to a character of a link.

Each move (a press, a release or a tap) is its kind, its button and the ticks since the last move.
docs/formats.md gives the layout. Recording writes a move and then reads it back, so every run
that is played is also a test of the format.
"""

from ..engine.buttons import BUTTONS, Pad

ALPHABET = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
_VALUES = bytes(max(0, ALPHABET.find(bytes((code,)))) for code in range(128))

_TAP = 32  # stands among the buttons that can be pressed, on tapes that have taps
_TAP_BITS = 10
_LONG_RUN = 8  # a wait whose quotient reaches this is written out in full instead
_WAIT_BITS = 18
_STILL = tuple(Pad(held) for held in range(32))


class TapeError(ValueError):
    """The bits do not spell moves."""


class Tape:
    """Plays its moves back one tick at a time, and records more once they are used up."""

    _placing = _TAP  # the kind of move that has a place

    def __init__(self, taps: int, text: str = "", moves: int = 0) -> None:
        self.taps = taps  # what a link says of it: 1 if it has taps, and 2 for a WideTape
        self.moves = moves
        self._letters = bytearray(text.encode())
        self._bit = 0  # the next one to read
        self._end = 0  # the next one to write
        self._played = 0
        self._held = 0
        self._last_tick = 0
        self._usual_wait = [32, 32]  # four times the running mean, for presses and for releases
        self._next: tuple[int, int, tuple[int, int] | None] | None = None

    def text(self) -> str:
        return bytes(self._letters).decode()

    def spent(self) -> bool:
        """Whether every move has been played and no letter is left over."""
        return self._played == self.moves and (self._bit + 5) // 6 == len(self._letters)

    def extend(self, text: str, moves: int, tick: int) -> bool:
        """Go on with a longer recording, if it has the moves played before `tick` and no others."""
        letters, (whole, bits) = bytearray(text.encode()), divmod(self._bit, 6)
        if len(letters) * 6 < self._bit or moves < self._played + bool(self._next):
            return False
        differs = bits and (_VALUES[letters[whole]] ^ _VALUES[self._letters[whole]]) >> 6 - bits
        if differs or letters[:whole] != self._letters[:whole]:
            return False
        self._letters, self.moves = letters, moves
        if self._played < moves and self._next is None:
            self._next = self._read_move()
        return self._next is None or self._next[0] >= tick

    def play(self, tick: int) -> Pad:
        """The pad for a tick. Ticks must be asked for in order."""
        pressed, tap = 0, None
        moved = 0
        while self._played < self.moves:
            if self._next is None:
                self._next = self._read_move()
            due, button, where = self._next
            if due > tick:
                break
            if moved & button:
                raise TapeError("a button moves twice in one tick")
            moved |= button
            self._next = None
            self._played += 1
            if button == self._placing:
                tap = where
            else:
                self._held ^= button
                pressed |= button & self._held
        return self._pad(pressed, tap)

    def record(self, tick: int, held: int, tap: tuple[int, int] | None = None) -> Pad:
        """Write down what is held at a tick, and return the pad that reading it back gives."""
        changed = (held ^ self._held) & 31
        if not changed and tap is None:
            return _STILL[self._held]
        if tap is not None and not self.taps:
            raise ValueError("this game takes no taps: give it a tap_grid")
        # Releases go first: with fewer buttons held, each later move is cheaper to write.
        order = [button for button in BUTTONS if changed & self._held & button]
        order += [button for button in BUTTONS if changed & held & button]
        pad = _STILL[0]
        for button in order + ([_TAP] if tap else []):
            self._write_move(tick, button, tap)
            self.moves += 1
            pad = self.play(tick)
        return Pad(pad.held, changed & pad.held, pad.tap)

    def _pad(self, pressed: int, tap: tuple[int, int] | None) -> Pad:
        return Pad(self._held, pressed, tap) if pressed or tap else _STILL[self._held]

    # One move.

    def _choices(self, release: int) -> list[int]:
        buttons = [button for button in BUTTONS if bool(self._held & button) == bool(release)]
        return buttons + [_TAP] if self.taps and not release else buttons

    def _shift(self, release: int) -> int:
        """The Rice parameter that suits the recent waits."""
        shift = 0
        while 8 << shift <= self._usual_wait[release]:
            shift += 1
        return shift

    def _write_move(self, tick: int, button: int, tap: tuple[int, int] | None) -> None:
        self._end = self._bit
        release = 1 if self._held & button else 0
        if self._held:
            self._write(release, 1)
        choices = self._choices(release)
        index = choices.index(button)
        bits, short = _truncated(len(choices))
        if index < short:
            self._write(index, bits)
        else:
            self._write(index + short, bits + 1)
        wait, shift = tick - self._last_tick, self._shift(release)
        ones = min(wait >> shift, _LONG_RUN)
        self._write((1 << ones) - 1, ones)
        if ones == _LONG_RUN:
            self._write(wait, _WAIT_BITS)
        else:
            self._write(wait & ((1 << shift) - 1), shift + 1)
        if button == _TAP and tap:
            for place in tap:
                self._write(max(0, min(place, (1 << _TAP_BITS) - 1)), _TAP_BITS)

    def _read_move(self) -> tuple[int, int, tuple[int, int] | None]:
        release = self._read(1) if self._held else 0
        choices = self._choices(release)
        if not choices:
            raise TapeError("a button is pressed while all are held")
        bits, short = _truncated(len(choices))
        index = self._read(bits)
        if index >= short:
            index = (index << 1 | self._read(1)) - short
        shift, ones = self._shift(release), 0
        while ones < _LONG_RUN and self._read(1):
            ones += 1
        wait = self._read(_WAIT_BITS) if ones == _LONG_RUN else ones << shift | self._read(shift)
        # One long rest must not make the quick moves after it expensive.
        self._usual_wait[release] += min(wait, 4 << shift) - (self._usual_wait[release] >> 2)
        self._last_tick += wait
        button = choices[index]
        where = (self._read(_TAP_BITS), self._read(_TAP_BITS)) if button == _TAP else None
        return self._last_tick, button, where

    # Bits.

    def _write(self, value: int, bits: int) -> None:
        letters = self._letters
        for place in range(bits - 1, -1, -1):
            at, offset = divmod(self._end, 6)
            if at == len(letters):
                letters.append(ALPHABET[0])
            if value >> place & 1:
                letters[at] = ALPHABET[_VALUES[letters[at]] | 32 >> offset]
            self._end += 1

    def _read(self, bits: int) -> int:
        if self._bit + bits > 6 * len(self._letters):
            raise TapeError("the inputs stop in the middle of a move")
        value = 0
        for bit in range(self._bit, self._bit + bits):
            value = value << 1 | _VALUES[self._letters[bit // 6]] >> 5 - bit % 6 & 1
        self._bit += bits
        return value


def _truncated(count: int) -> tuple[int, int]:
    """Truncated binary for `count` choices: (bits, how many choices need no further bit)."""
    bits = 0
    while 2 << bits <= count:
        bits += 1
    return bits, (2 << bits) - count
