"""What a plain game gets for `import math`: the same bits on every Python.

Only + - * / and square roots are exact everywhere, so the rest is built from them.
"""

import math
from collections.abc import Iterable, Sequence
from typing import Any

from ..engine import isqrt

_EXACT = [
    "ceil",
    "copysign",
    "e",
    "fabs",
    "factorial",
    "floor",
    "fmod",
    "inf",
    "isclose",
    "isfinite",
    "isinf",
    "isnan",
    "modf",
    "nan",
    "pi",
    "sqrt",
    "tau",
    "trunc",
]
_REBUILT = [
    "acos",
    "asin",
    "atan",
    "atan2",
    "cos",
    "degrees",
    "dist",
    "exp",
    "gcd",
    "hypot",
    "log",
    "log10",
    "log2",
    "radians",
    "sin",
    "tan",
    "tanh",
]

pi, tau, sqrt = math.pi, math.tau, math.sqrt

# A constant in two parts, the first with few enough bits that its multiples are exact.
_HALF_PI = (1.5707963267341256, 6.077100506506192e-11)
_LN2 = (0.6931471803691238, 1.9082149292705877e-10)


def _over_factorials(powers: Iterable[int]) -> tuple[float, ...]:
    return tuple(1 / float(math.factorial(power)) for power in powers)


# Taylor series, highest power first.
_SINE = _over_factorials(range(17, 0, -2))
_COSINE = _over_factorials(range(16, -1, -2))
_EXP = _over_factorials(range(14, -1, -1))
_ODD = tuple(1 / power for power in range(25, 0, -2))


def _series(terms: tuple[float, ...], x: float) -> float:
    """Horner's rule."""
    value = 0.0
    for term in terms:
        value = value * x + term
    return value


def _wave(x: float, quarters: int) -> float:
    turns = math.floor(x / (pi / 2) + 0.5)
    x = x - turns * _HALF_PI[0] - turns * _HALF_PI[1]
    quarters += turns
    value = _series(_COSINE, -x * x) if quarters & 1 else x * _series(_SINE, -x * x)
    return -value if quarters & 2 else value


def sin(x: float) -> float:
    return _wave(x, 0)


def cos(x: float) -> float:
    return _wave(x, 1)


def tan(x: float) -> float:
    return sin(x) / cos(x)


def atan(x: float) -> float:
    if abs(x) > 1:
        return math.copysign(pi / 2, x) - atan(1 / x)
    if abs(x) == 1:
        return x * pi / 4
    for _ in range(2):  # each halves the angle
        x /= 1 + sqrt(1 + x * x)
    return 4 * x * _series(_ODD, -x * x)


def atan2(y: float, x: float) -> float:
    if x == 0:
        return math.copysign(pi / 2 if y else 0, y)
    return atan(y / x) + (math.copysign(pi, y) if x < 0 else 0)


def asin(x: float) -> float:
    return atan2(x, sqrt((1 - x) * (1 + x)))


def acos(x: float) -> float:
    return atan2(sqrt((1 - x) * (1 + x)), x)


def exp(x: float) -> float:
    if x > 709:
        raise OverflowError("that number is too big")
    if x < -708:
        return 0.0
    twos = math.floor(x / _LN2[0] + 0.5)
    return math.ldexp(_series(_EXP, x - twos * _LN2[0] - twos * _LN2[1]), twos)


def tanh(x: float) -> float:
    fall = exp(-2 * abs(x))
    return math.copysign((1 - fall) / (1 + fall), x)


def log(x: float, base: float | None = None) -> float:
    if base is not None:
        near = log(x) / log(base)
        return float(round(near)) if power(float(base), round(near)) == x else near
    if x <= 0:
        raise ValueError("only a number above 0 has a logarithm")
    fraction, twos = math.frexp(x)
    if fraction < 0.7:
        fraction, twos = 2 * fraction, twos - 1
    ratio = (fraction - 1) / (fraction + 1)
    return twos * _LN2[0] + (twos * _LN2[1] + 2 * ratio * _series(_ODD, ratio * ratio))


def log2(x: float) -> float:
    return log(x, 2)


def log10(x: float) -> float:
    return log(x, 10)


def power(x: Any, y: Any, modulus: Any = None) -> Any:
    """The ** operator, and the built-in pow()."""
    numbers = type(x) in (int, float) and type(y) in (int, float)
    if not numbers or (type(x) is int and type(y) is int and y >= 0):
        return x**y if modulus is None else pow(x, y, modulus)
    if y == 0.5:
        return sqrt(x)
    if y % 1:
        return exp(y * log(x)) if x else 0.0
    value, square, left = 1.0, float(x), int(abs(y))
    while left:
        if left & 1:
            value *= square
        square *= square
        left >>= 1
    return value if y >= 0 else 1 / value


def hypot(*sides: float) -> float:
    return sqrt(total(side * side for side in sides))


def dist(p: Sequence[float], q: Sequence[float]) -> float:
    return hypot(*[a - b for a, b in zip(p, q)])


def radians(x: float) -> float:
    return x * (pi / 180)


def degrees(x: float) -> float:
    return x * (180 / pi)


def gcd(a: int, b: int) -> int:
    while b:
        a, b = b, a % b
    return abs(a)


def total(items: Iterable[Any], start: Any = 0) -> Any:
    """The built-in sum(), which from Python 3.12 on adds floats in a way of its own."""
    for item in items:
        start = start + item
    return start


def rounded(number: Any, ndigits: int | None = None) -> Any:
    """The built-in round()."""
    if ndigits is None or type(number) is not float:
        return round(number) if ndigits is None else round(number, ndigits)
    scale = power(10.0, abs(ndigits))
    return round(number * scale) / scale if ndigits >= 0 else round(number / scale) * scale


def names() -> dict[str, Any]:
    """All that the module has."""
    found = {name: getattr(math, name) for name in _EXACT}
    found.update({name: globals()[name] for name in _REBUILT})
    return found | {"isqrt": isqrt, "pow": lambda x, y: power(float(x), y)}
