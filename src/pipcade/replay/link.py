"""A run written as one line of text, and the refusals for lines that are not one.

docs/formats.md gives the layout.
"""

from binascii import crc32
from dataclasses import dataclass

from ..engine.contract import SEEDS, TICKS_PER_SECOND
from .daily import date_of, day_of
from .modes import split_key
from .tape import ALPHABET

FORMAT = 2  # the newest. A run that needs no more than format 1 is still written in it
MOST_TICKS = 60 * 60 * TICKS_PER_SECOND
MOST_LETTERS = 256 * 1024
LONGEST_LINK = 8000  # past this, chat apps and servers cut addresses: a file is offered instead

_LETTERS = ALPHABET.decode()
_HEX = "0123456789abcdef"
_CHECK_DIGITS = 8
_HEADER_NUMBERS = (9, 10)  # by format
_LITTER = ("=\r\n",) + tuple(">`\\\x1a\u00a0\u00ad\u200b\u2060\ufeff\ufffd")


class ReplayError(ValueError):
    """A link or file that cannot be played. The text is written for the player."""


@dataclass(frozen=True)
class Replay:
    game: str  # a mode's key
    rules_version: int
    level: int
    seed: int
    options: int  # one bit for each of Game.options
    speed: int  # the slowest game speed used, in percent
    day: int  # YYYYMMDD of the daily challenge, or 0
    ticks: int
    taps: int  # 1 if the tape can hold taps, and 2 if the second button or the pointer too
    moves: int
    tape: str
    checkpoint: int = 0


def encode(replay: Replay) -> str:
    numbers = (
        replay.rules_version,
        replay.level,
        replay.seed,
        replay.options,
        100 - replay.speed,
        replay.day,
        replay.ticks,
        replay.taps,
        replay.moves,
    )
    version = 2 if replay.checkpoint or replay.taps > 1 or ":" in replay.game else 1
    header = (numbers + (replay.checkpoint,))[: _HEADER_NUMBERS[version - 1]]
    body = "".join(_write_varint(number) for number in header) + replay.tape
    name = replay.game.replace(":", "_")  # apps would escape a colon
    line = f"{version}.{name}.{len(body)}.{body}"
    # The check comes last and is plain hex: apps drop a final "-" or "_" from a link.
    return line + "." + _check(line)


def decode(text: str) -> Replay:
    """Read a link, a shared message or a file's text. Nothing is simulated here."""
    version, game, body = _open_envelope(find_lines(text)[0])
    numbers, at = [0] * _HEADER_NUMBERS[-1], 0
    for place in range(_HEADER_NUMBERS[version - 1]):
        numbers[place], at = _read_varint(body, at)
    rules, level, seed, options, slowdown, day, ticks, taps, moves, checkpoint = numbers
    if ticks > MOST_TICKS:
        raise ReplayError("This run is too long: the limit is one hour of play.")
    if rules < 1 or level < 1 or max(seed, checkpoint) >= SEEDS or slowdown > 50 or taps > version:
        raise altered()
    if day and day_of(date_of(day)) != day:
        raise altered()
    key, speed = game.replace("_", ":") if version > 1 else game, 100 - slowdown
    return Replay(
        key, rules, level, seed, options, speed, day, ticks, taps, moves, body[at:], checkpoint
    )


def altered() -> ReplayError:
    return ReplayError("This run has been altered, so it cannot be played. Ask for it again.")


def too_new() -> ReplayError:
    return ReplayError("This run comes from a newer version of Pipcade. Update to play it.")


def too_big() -> ReplayError:
    return ReplayError("This run is too big: the limit is 256 kB.")


class OtherGameError(ReplayError):
    """A sound link to some other game or mode, which may have a page of its own."""

    def __init__(self, replay: Replay, game_is_known: bool = False) -> None:
        name, mode = split_key(replay.game[:80])
        lack = (
            f'mode: {name} here has no "{mode}"'
            if game_is_known
            else f'game: this arcade has no "{name}"'
        )
        super().__init__(f"This run is for an unknown {lack}.")
        self.replay = replay


def find_lines(text: str) -> list[str]:
    """Each run's own characters and what follows, without what mail and chat apps put in."""
    # A run is ASCII, so a file in any encoding holds it, with zeros between wide letters.
    text = text.replace("\0", "")
    if len(text) > MOST_LETTERS:
        raise too_big()
    text = text.replace("#run=\r\n", "#run=")
    # Line breaks, reply marks, hints where a long word may be broken, and bytes that were no text.
    for litter in _LITTER:
        text = text.replace(litter, "")
    text = "".join(text.split())
    for escape in ("%20", "%0A", "%0D", "%0a", "%0d", "%3E"):
        text = text.replace(escape, "")
    text = text.replace("%23run", "#run").replace("run%3D", "run=")
    if "#run=" in text:
        # Short of the next address, whose dots would pass for those of a run that is cut short.
        return [line.split("://")[0] for line in text.split("#run=")[1:]]
    # MicroPython strips bytes, not letters, so only ASCII may be stripped.
    line = text.replace("\u201c", "").replace("\u2018", "").lstrip("\"'<([")
    if not line[:1].isdigit() or line.count(".") < 2:
        raise ReplayError("There is no run in this. A link to a run has #run= in it.")
    return [line]


def _open_envelope(line: str) -> tuple[int, str, str]:
    """Every format keeps this outer layout, so a newer run is never taken for an altered one."""
    cut_short = ReplayError("This run is cut short: the end of it is missing. Copy all of it.")
    parts = line.split(".", 4)
    if len(parts) < 5:
        # A whole line that lost a dot still ends in a check.
        whole = len(parts) == 4 and not parts[3][-_CHECK_DIGITS:].strip(_HEX) and len(parts[3]) > 7
        raise altered() if whole else cut_short
    version, game, length, body, rest = parts
    check = rest[:_CHECK_DIGITS]
    if check != _check(".".join(parts[:4])):
        digits = len(check) - len(check.lstrip(_HEX))
        short = _is_number(length) and len(body) < int(length)
        stops = short or not check[digits:].strip(".,\"')]")
        raise cut_short if stops and digits < _CHECK_DIGITS else altered()
    if not _is_number(version) or int(version) < 1 or length != str(len(body)):
        raise altered()
    if int(version) > FORMAT:
        raise too_new()
    if body.strip(_LETTERS):
        raise altered()
    return int(version), game, body


def _is_number(text: str) -> bool:
    return 0 < len(text) < 8 and not text.strip("0123456789")


def _check(line: str) -> str:
    try:
        return f"{crc32(line.encode()):08x}"
    except UnicodeError:
        raise altered() from None


def _write_varint(number: int) -> str:
    """Five bits a letter, lowest first. The sixth bit says that more follow."""
    letters = ""
    while number > 31:
        letters += _LETTERS[32 | number & 31]
        number >>= 5
    return letters + _LETTERS[number]


def _read_varint(body: str, at: int) -> tuple[int, int]:
    number = 0
    for place, letter in enumerate(body[at : at + 7]):
        value = _LETTERS.index(letter)
        number |= (value & 31) << 5 * place
        if value < 32:
            return number, at + place + 1
    raise altered()
