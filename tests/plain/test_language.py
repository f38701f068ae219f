"""Ordinary Python means in a plain game what it means anywhere, on both Pythons."""

import math
import random
from collections import Counter

import pytest

from pipcade.check import parity
from pipcade.headless import loader
from pipcade.headless.plain_syntax import portable
from pipcade.plain import chance, maths
from tests.plain.games import started, write

ORDINARY = """
from dataclasses import dataclass

@dataclass
class Coin:
    x: float
    worth: int = 1

class Bat(Actor):
    def __init__(self, x):
        super().__init__("dot", x)
        self.cost = x ** 2

def spread(*values):
    return values

fruit = {"pear": 2, "fig": 1, **{"kiwi": 2},
         "apple": 1, "é": 0}
squares = {name: fruit[name] ** 2 for name in fruit}
ranked = list(fruit)
ranked.sort(key=lambda name: fruit[name], reverse=True)
side = 3
side **= 2
coin = Coin(0.5)
coin.x += Bat(2).cost
name = "Zoë Ñandú"
answers = [
    list(fruit), list(squares.values()), ranked, sorted(fruit, key=len), side, coin.x, 2 ** -2,
    [*ranked[:1], 0, *"ab"], (*spread(1, 2), 3), pow(2, 5, 7), round(2.5), round(1.256, 2),
    f"{name:.3}|{name:>11}|{side:0{3}}|{fruit['fig']!r}|{ {1: 2} }|{{}}|{side=}",
    sum([[1], [2]], []),
]
"""
# Each float as the two halves of its bits, since a state's hash keeps only six places.
SWEEP = """
import struct
bits = []
for _ in range(60):
    x, y = random.uniform(-40, 40), random.gauss(0, 1)
    values = [getattr(math, name)(x) for name in "sin cos tan atan exp tanh radians".split()]
    values += [math.atan2(y, x), math.hypot(x, y), math.asin(x / 40), math.log10(abs(x))]
    values += [x ** 2, abs(x) ** y, x ** -3, round(x, 3), x // y, x % y]
    bits += [struct.unpack("<II", struct.pack("<d", value)) for value in values + [sum(values)]]
deck = list(range(9))
random.shuffle(deck)
deck += random.sample(deck, 3) + random.choices(deck, deck, k=3) + [random.getrandbits(40)]
"""


def test_rewritten_syntax_gives_what_python_gives_on_the_same_lines(tmp_path):
    class Actor:
        def __init__(self, *_):
            pass

    exec(ORDINARY, names := {"Actor": Actor, "__name__": __name__})
    assert started(tmp_path, top=ORDINARY).state.answers == names["answers"]
    lines = portable(ORDINARY).split("\n")
    assert lines.index("side = 3") == ORDINARY.split("\n").index("side = 3")
    assert len(lines) == len(ORDINARY.split("\n"))


def test_the_browsers_python_gets_the_same_answers_and_the_same_bits(tmp_path):
    (tmp_path / "helper.py").write_text("calls = 0\n")
    top = ORDINARY + SWEEP + "import collections, helper\ntally = collections.defaultdict(int)"
    run = started(tmp_path, top=top, update="helper.calls += 1")
    run.advance(0)
    assert len(run.state.variables.bits) == 60 * 18
    assert list(parity.compare(loader.load(tmp_path), [run, run])) == []


@pytest.mark.parametrize(
    ("name", "low", "high"),
    [(name, -500, 500) for name in ("sin", "cos", "atan", "exp", "tanh")]
    + [("asin", -1, 1), ("acos", -1, 1), ("tan", -1.5, 1.5), ("log", 0, 1e6), ("log2", 0, 2)],
)
def test_the_maths_is_right_to_twelve_places(name, low, high):
    luck = random.Random(name)
    for x in (luck.uniform(low, high) for _ in range(300)):
        assert getattr(maths, name)(x) == pytest.approx(getattr(math, name)(x), 1e-12, 1e-13)


def test_the_maths_is_exact_where_a_learner_would_look():
    assert (maths.sin(0), maths.sin(math.pi / 2), maths.cos(math.pi), maths.exp(0)) == (0, 1, -1, 1)
    assert (maths.log10(1000), maths.log2(8), maths.log(1), maths.power(9, 0.5)) == (3, 3, 0, 3)
    for y in (-1, 0, 1):
        for x in (-1, 0, 1):
            assert maths.degrees(maths.atan2(y, x)) == math.degrees(math.atan2(y, x))


def test_dice_are_even_and_keep_to_their_ranges():
    luck = chance.Random(3)
    rolls = Counter(luck.randint(1, 6) for _ in range(6000))
    assert sorted(rolls) == [1, 2, 3, 4, 5, 6]
    assert all(900 < count < 1100 for count in rolls.values())
    assert {luck.randrange(10, 0, -3) for _ in range(99)} == {10, 7, 4, 1}
    assert set(luck.choices("abc", [1, 0, 3], k=99)) == {"a", "c"}


def test_source_in_another_encoding_is_read_as_python_reads_it(tmp_path):
    source = write(tmp_path, top='TITLE = "Café"  # here') / "game.py"
    text = source.read_text("utf-8")
    source.write_bytes(text.encode("cp1252"))
    with pytest.raises(loader.GameError, match=r"game\.py:8: .*save it as UTF-8"):
        loader.load(tmp_path)
    source.write_bytes(("# coding: cp1252\n" + text).replace("\n", "\r\n").encode("cp1252"))
    assert loader.load(tmp_path).game.title == "Café"
