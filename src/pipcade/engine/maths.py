"""Whole-number maths. Floats differ between CPython and the browser, so rules use none."""

ONE = 4096  # what sin() and cos() return for 1.0
TURN = 4096  # the angle of a full circle

_QUARTER = TURN // 4


def sin(angle: int) -> int:
    """The sine of `angle` (TURN to a circle), from -ONE to ONE and within 2 of the true value."""
    quarter, along = divmod(angle % TURN, _QUARTER)
    if quarter & 1:
        along = _QUARTER - along
    # A fifth-order fit over the first quarter, scaled so that no product passes 30 bits.
    square = along * along >> 6
    curve = 25733 - (square * (10531 - (square * 1182 >> 14)) >> 14)
    value = min(ONE, (along * curve + 2048) >> 12)
    return -value if quarter & 2 else value


def cos(angle: int) -> int:
    return sin(angle + _QUARTER)


def isqrt(number: int) -> int:
    """The largest integer whose square is at most `number`."""
    if number < 0:
        raise ValueError("isqrt() needs a number of 0 or more, not " + str(number))
    root, better = number, (number + 1) // 2
    while better < root:
        root, better = better, (better + number // better) // 2
    return root


def clamp(value: int, low: int, high: int) -> int:
    return low if value < low else high if value > high else value


def sign(value: int) -> int:
    return 1 if value > 0 else -1 if value < 0 else 0


def lerp(start: int, end: int, done: int, total: int) -> int:
    """The point `done` steps of `total` from `start` to `end`. It stops at both ends."""
    return start + (end - start) * clamp(done, 0, total) // total


def seconds(ticks: int, places: int = 1) -> str:
    """Ticks as text for people: `seconds(90)` is "1.5"."""
    whole, part = divmod(ticks, 60)
    return str(whole) + ("." + str(1000 + part * 1000 // 60)[1 : 1 + places] if places else "")
