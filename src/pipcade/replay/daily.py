"""The daily challenge: one setup for each game and calendar date. A day is YYYYMMDD."""

from binascii import crc32
from typing import Any

from ..engine.contract import SEEDS, Game, Setup, default_options
from ..engine.dice import Dice
from .modes import key_of

FIRST_DAY_WITH_MODES = 20270101  # earlier days were played in the first mode, and stay so
# Only the first few, so that a newcomer has a chance and levels added after them change no day.
_LEVELS = 5
_MONTH_DAYS = (31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)


def daily_key(game: Game[Any], day: int) -> str:
    """The mode that a day's challenge is in."""
    modes = [mode for since, mode in game.daily_modes if day_of(since) <= day]
    return key_of(game, modes[-1] if modes else "")


def daily_setup(game: Game[Any], day: int) -> Setup:
    seed, level = _draw(game.name, 1 if game.level_of else len(game.levels), day)
    return Setup(seed, level, default_options(game))


def daily_level(key: str, levels: int, day: int) -> int:
    """For the page's menu, which may name a mode whose code has not been fetched."""
    return _draw(key, levels, day)[1]


def _draw(key: str, levels: int, day: int) -> tuple[int, int]:
    dice = Dice(crc32(key.encode()), day)
    return dice.below(SEEDS), dice.between(1, min(levels, _LEVELS))


def day_of(date: str) -> int:
    """The day that text starting YYYY-MM-DD names, or 0 if it names none."""
    digits = date[:4] + date[5:7] + date[8:10]
    if len(digits) != 8 or digits.strip("0123456789") or date[4] + date[7] != "--":
        return 0
    year, month, day = int(digits[:4]), int(digits[4:6]), int(digits[6:])
    leap = year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)
    real = year >= 1000 and 1 <= month <= 12 and 1 <= day <= _MONTH_DAYS[month - 1]
    return int(digits) if real and (leap or (month, day) != (2, 29)) else 0


def date_of(day: int) -> str:
    return f"{day // 10000:04d}-{day // 100 % 100:02d}-{day % 100:02d}"
