"""The static check flags what the real MicroPython gets wrong, and nothing that it gets right."""

import builtins
import importlib
import textwrap

import pytest

from pipcade.check import dialect
from pipcade.check.portability import judge_source
from pipcade.check.source import Source
from pipcade.headless import loader
from tests.check.micropython import answer_here, answers_there
from tests.check.samples import line_at, write

RECORD = "from dataclasses import dataclass\n"

# Each is fine on CPython. The words are part of what the checker says to write instead.
TRAPS = {
    "match 1:\n    case _: pass": "if and elif",
    "answer = [*(1, 2)]": "join with +",
    "answer = (*(1, 2), 3)": "join with +",
    "answer = {**{1: 2}}": "first | second",
    "def f(a, /): pass": "take out the /",
    "try: pass\nexcept* ValueError: pass": "use except",
    "Point = tuple[int, int]": "annotations",
    "answer = isinstance(1, int | str)": "tuple of them",
    "answer = f'{1}' '{a}'": "join with +",
    "answer = f\"{1 if 0 else ':'}\"": "variable",
    "answer = f\"{'}'}\"": "variable",
    "answer = (1, 2, 3)[::-1]": "reversed()",
    "word = 'abc'\nanswer = word[::2]": "reversed()",
    "def f(row: tuple[int, ...]): return row[::2]\nanswer = f((1, 2))": "reversed()",
    "items = [1, 2]\ndel items[::2]": "range()",
    "import enum": "named strings",
    "from bisect import bisect": "sum(1 for",
    "import statistics": "sum(items)",
    "import collections.abc": "from collections.abc import",
    "from collections import Counter": "count(",
    "from functools import cache": "dict of your own",
    "from itertools import product": "one `for` for each",
    "import itertools as it\nanswer = list(it.pairwise('ab'))": "zip(items",
    "from itertools import chain\nanswer = list(chain.from_iterable(['a']))": "chain(*groups)",
    "import math\nanswer = math.hypot(3, 4)": "isqrt",
    "from dataclasses import field": "plain default",
    "from dataclasses import dataclass as d\n@d\nclass A:\n    x: int\nA(1).x": "keep the name",
    RECORD + "@dataclass\nclass A:\n    x: int\n@dataclass\nclass B(A):\n    y: int\nB(1, 2)": (
        "repeat them"
    ),
    RECORD + "@dataclass(order=True)\nclass A:\n    x: int\nanswer = A(1) < A(2)": "compare tuples",
    "from typing import NamedTuple\nclass A(NamedTuple):\n    x: int\nA(1).x": "@dataclass",
    "from pipcade.art import PALETTE": "only pipcade.engine",
    "answer = '7'.zfill(3)": ":03",
    "answer = (5).bit_length()": "bin(number)",
    "answer = format(7, '03')": "f-string",
    "answer = list(zip('a', 'b', strict=True))": "leave it out",
    "answer = sum((1,), start=1)": "by position",
    "answer = 'a b'.split(' ', maxsplit=1)": "by position",
    "answer = hash('a')": "Dice",
    "import random\nanswer = random.Random(1).random()": "Dice",
    "from time import time\nanswer = time()": "count ticks",
    "import math\nanswer = [math.sin(n / 7) for n in range(200)]": "pipcade.engine",
}

# These come out otherwise only for some values, so they get advice.
DOUBTS = {
    "answer = sorted(zip((1, 0, 1, 0, 1), 'abcde'), key=lambda pair: pair[0])": "ties",
    "table = {'b': 1, 'a': 2, 'c': 3, 'z': 4}\nanswer = [key for key in table]": "sorted",
    "answer = tuple({3, 1, 2, 10, 100})": "sorted",
}

SAFE = [
    "first, *rest = 1, 2, 3\nanswer = max(*rest, first)",
    "answer = [1, 2, 3][::-1] + list(range(9)[::4])",
    "row = list('abc')\nanswer = row[::2]",
    "answer = f'{1234:,} {7:03} {3:>{4}} {(1, 2)[0:1]} {1 != 2} {2=}'",
    "answer = f'{{a}} {1}' ' and more'",
    "def f(a: tuple[int, ...], b: int | None = None) -> list[int]: pass",
    "from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n    import enum\n    A = tuple[int, int]",
    "from collections.abc import Callable, Sequence",
    "from functools import reduce\nanswer = reduce(lambda a, b: a + b, (1, 2))",
    "from math import floor, sqrt\nanswer = floor(sqrt(10)), 7 / 2, round(2.5)",
    "answer = list(enumerate('ab', start=1)), max((), default=3), (n := 2) + n",
    "class Book:\n    def title(self): return 'Emma'\nanswer = Book().title()",
    "def format(score): return str(score)\nanswer = format(3)",
    "type = ('a', 'b')\nanswer = type[1]",
    "table = {'b': 1, 'a': 2}\nanswer = sorted(table), sum(n for n in table.values())",
    "answer = sorted([(2, 1), (1, 1)], key=lambda cell: (cell[1], cell[0]))",
    "answer = sorted([(2, 1), (1, 1)], key=lambda cell: cell[1] * 9 + cell[0])",
    "from pipcade import engine\nanswer = engine.sin(300)",
]


@pytest.fixture(scope="module")
def there():
    return answers_there([*TRAPS, *DOUBTS, *SAFE])


def findings_in(folder, **inserts):
    return list(judge_source(Source(loader.load(write(folder, **inserts)))))


@pytest.mark.parametrize("snippet", [*TRAPS, *DOUBTS])
def test_a_real_trap_is_flagged_with_what_to_write_instead(snippet, there, tmp_path):
    assert there[snippet] != answer_here(snippet)
    found = findings_in(tmp_path, step=snippet)
    assert any((TRAPS | DOUBTS)[snippet] in finding.message for finding in found)
    for finding in found:
        assert finding.advice == (snippet in DOUBTS)
        assert line_at(finding.place) in textwrap.dedent(snippet)


@pytest.mark.parametrize("snippet", SAFE)
def test_what_works_is_left_alone(snippet, there, tmp_path):
    assert there[snippet] == answer_here(snippet)
    assert findings_in(tmp_path, step=snippet) == []


def test_a_scene_may_use_what_rules_may_not(tmp_path):
    sway = "import math, random\ndef sway(tick):\n    return int(math.sin(tick) + random.random())"
    assert findings_in(tmp_path, imports=sway, draw="sway(pen.clock)") == []
    assert len(findings_in(tmp_path, imports=sway, step="sway(x)")) == 2


def test_a_local_name_in_the_rules_is_not_taken_for_the_scenes_function(tmp_path):
    sway = "import math\ndef sway(tick):\n    return int(math.sin(tick))"
    assert findings_in(tmp_path, imports=sway, step="sway = 2; x += sway") == []


def test_rules_are_followed_into_other_modules_and_their_tables(tmp_path):
    waves = "from math import cos\nWAVE = [int(9 * cos(n)) for n in range(9)]\ndef f(): return WAVE"
    found = findings_in(
        tmp_path, files={"waves.py": waves}, imports="from .waves import f as g", step="g()"
    )
    assert [line_at(finding.place)[:4] for finding in found] == ["WAVE"]


def test_art_is_not_held_to_micropython_but_cannot_be_imported_by_the_game(tmp_path):
    art = {"art.py": "import enum\nSIZE = [*(1, 2)]"}
    assert findings_in(tmp_path, files=art) == []
    (finding,) = findings_in(tmp_path, files=art, imports="from .art import SIZE")
    assert "art is not sent to the browser" in finding.message


def test_the_tables_of_modules_match_the_real_ones():
    listing = {name: f"import {name}\nanswer = dir({name})" for name in dialect.MODULES}
    others = [f"import {name}" for name in (*dialect.OTHER_MODULES, *dialect.IMPURE_MODULES)]
    lacking = [f"from {name.replace('.', ' import ')}" for name in dialect.INSTEAD if "." in name]
    lacking += [f"import {name}" for name in dialect.INSTEAD if "." not in name]
    there = answers_there([*listing.values(), *others, *lacking])
    for name, snippet in listing.items():
        public = {word for word in dir(importlib.import_module(name)) if word[0] != "_"}
        assert set(eval(there[snippet])) & public == dialect.MODULES[name], name
    assert all(there[snippet] == "None" for snippet in others)
    assert all(there[snippet].startswith("raised ImportError") for snippet in lacking)


def test_the_tables_of_built_ins_match_the_real_ones():
    snippet = "import builtins\nanswer = dir(builtins), dir(str) + dir(int) + dir(list) + dir(dict)"
    functions, methods = eval(answers_there([snippet])[snippet])
    assert set(dialect.MISSING_BUILTINS) <= set(dir(builtins)) - set(functions)
    assert set(dialect.MISSING_METHODS) <= {*dir(str), *dir(int)} - set(methods)
