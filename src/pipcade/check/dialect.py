"""Where the browser's MicroPython differs from CPython, and what to write instead.

The tests put every table here to the real MicroPython, so an upgrade shows what has changed.
"""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Every name that these modules have there.
MODULES = {
    "abc": _words("ABC abstractmethod"),
    "array": _words("array"),
    "binascii": _words("a2b_base64 a2b_hex b2a_base64 b2a_hex crc32 hexlify unhexlify"),
    "collections": _words("OrderedDict defaultdict deque namedtuple"),
    "dataclasses": _words("dataclass replace"),
    "functools": _words("partial reduce update_wrapper wraps"),
    "heapq": _words("heapify heappop heappush"),
    "itertools": _words("accumulate chain count cycle islice repeat starmap tee"),
    "json": _words("dump dumps load loads"),
    "math": _words(
        "acos acosh asin asinh atan atan2 atanh ceil copysign cos cosh degrees e erf erfc exp"
        " expm1 fabs factorial floor fmod frexp gamma inf isclose isfinite isinf isnan ldexp"
        " lgamma log log10 log2 modf nan pi pow radians sin sinh sqrt tan tanh tau trunc"
    ),
    "operator": _words(
        "add and_ attrgetter eq floordiv ge gt inv invert le lt mod mul ne neg or_ pow sub"
        " truediv xor"
    ),
    "re": _words("compile match search sub"),
    "string": _words(
        "ascii_letters ascii_lowercase ascii_uppercase digits hexdigits octdigits printable"
        " punctuation whitespace"
    ),
    "struct": _words("calcsize pack pack_into unpack unpack_from"),
}

# These import there too. The run under MicroPython finds whatever they lack.
OTHER_MODULES = _words("__future__ base64 cmath copy gc hashlib html io sys types zlib")

# Names from these serve in annotations, which MicroPython never evaluates.
HINT_MODULES = _words("typing collections.abc")
HINTS_THAT_RUN = {
    "NamedTuple": "write a class with @dataclass(frozen=True)",
    "TypedDict": "write a class with @dataclass(frozen=True)",
    "NewType": "write a plain alias, such as Score = int",
    "final": "leave the decorator out",
    "override": "leave the decorator out",
}

_CLOCK = "count ticks in the state, or use pen.clock in a scene"
_DICE = "use Dice(state.seed, ...) from pipcade.engine, or noise() in a scene"
_FILES = "keep the data in a module"

# These import there, but they answer differently on every run or every machine.
IMPURE_MODULES = {
    "random": _DICE,
    "time": _CLOCK,
    "datetime": _CLOCK,
    "os": _FILES,
    "pathlib": _FILES,
}

INSTEAD = {
    "bisect": "count with sum(1 for item in items if item < value)",
    "collections.Counter": "use items.count(value)",
    "contextlib": "use try and except",
    "dataclasses.asdict": "use to_plain from pipcade.engine",
    "dataclasses.field": "give the field a plain default, such as () or 0",
    "decimal": "use whole numbers of a smaller unit",
    "enum": 'use named strings or integers, such as FALLING = "falling"',
    "fractions": "use whole numbers of a smaller unit",
    "functools.cache": "keep the answers in a dict of your own, or work them out at import",
    "functools.cached_property": "use @property",
    "functools.lru_cache": "keep the answers in a dict of your own, or work them out at import",
    "itertools.pairwise": "use zip(items, items[1:])",
    "itertools.product": "write one `for` for each, as in ((x, y) for x in xs for y in ys)",
    "math.dist": "use isqrt(dx * dx + dy * dy) from pipcade.engine",
    "math.hypot": "use isqrt(dx * dx + dy * dy) from pipcade.engine",
    "math.isqrt": "use isqrt from pipcade.engine",
    "operator.itemgetter": "write a lambda",
    "secrets": _DICE,
    "statistics": "use sum(items) // len(items)",
    "uuid": _DICE,
}

# These differ in their last digits, which is enough to part two runs.
INEXACT_MATHS = _words(
    "acos acosh asin asinh atan atan2 atanh cos cosh erf erfc exp expm1 gamma lgamma log log10"
    " log2 pow sin sinh tan tanh"
)

MISSING_BUILTINS = {
    "ascii": "use repr()",
    "breakpoint": "take it out",
    "exit": "set the state's outcome",
    "quit": "set the state's outcome",
    "format": "use an f-string",
    "vars": "use to_plain from pipcade.engine",
}

_ASCII_TESTS = "use isalpha() and isdigit()"
MISSING_METHODS = {
    "bit_count": 'use bin(number).count("1")',
    "bit_length": "use len(bin(number)) - 2",
    "capitalize": "use text[:1].upper() + text[1:]",
    "casefold": "use lower()",
    "expandtabs": "use replace()",
    "format_map": "use an f-string",
    "isalnum": _ASCII_TESTS,
    "isascii": "compare ord(letter) with 128",
    "isdecimal": _ASCII_TESTS,
    "isnumeric": _ASCII_TESTS,
    "ljust": 'use f"{text:<8}"',
    "removeprefix": "use startswith() and a slice",
    "removesuffix": "use endswith() and a slice",
    "rjust": 'use f"{text:>8}"',
    "swapcase": "use upper() and lower()",
    "title": "use word[:1].upper() + word[1:] on each word",
    "translate": "use replace()",
    "zfill": 'use f"{number:03}"',
}

# Built-in functions and methods of str that take no keywords there.
POSITIONAL_FUNCTIONS = _words("int pow round sum zip")
POSITIONAL_METHODS = _words("encode rsplit split")
