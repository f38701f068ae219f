"""What a plain game gets for `import random`: the same numbers for a seed on every Python."""

from collections.abc import Sequence
from typing import Any

from ..engine import Dice
from . import maths

NAMES = [
    "choice",
    "choices",
    "gauss",
    "getrandbits",
    "randint",
    "random",
    "randrange",
    "sample",
    "seed",
    "shuffle",
    "uniform",
]
_WORD = 1 << 32


class Random:
    def __init__(self, seed: Any) -> None:
        self.seed(seed)

    def seed(self, seed: Any = None) -> None:
        """With no seed it carries on: the clock would spoil a replay."""
        if seed is not None:
            self._dice = Dice(seed) if isinstance(seed, int) else Dice(*str(seed).encode())

    def random(self) -> float:
        return self._dice.below(_WORD) / _WORD

    def uniform(self, a: float, b: float) -> float:
        return a + (b - a) * self.random()

    def getrandbits(self, k: int) -> int:
        bits = 0
        for _ in range(0, k, 32):
            bits = bits << 32 | self._dice.below(_WORD)
        return bits >> -k % 32

    def randrange(self, start: int, stop: int | None = None, step: int = 1) -> int:
        if stop is None:
            start, stop = 0, start
        if start % 1 or stop % 1 or step % 1:
            raise ValueError("this needs whole numbers: for fractions, use random.uniform(a, b)")
        count = int(-((start - stop) // step))
        if count < 1:
            raise ValueError("there is no number in that range: put the smaller one first")
        return int(start) + int(step) * self._dice.below(count)

    def randint(self, a: int, b: int) -> int:
        return self.randrange(a, b + 1)

    def choice(self, seq: Sequence[Any]) -> Any:
        if not len(seq):
            raise IndexError("there is nothing to choose from: the list is empty")
        return seq[self._dice.below(len(seq))]

    def choices(
        self, population: Sequence[Any], weights: Sequence[float] | None = None, *, k: int = 1
    ) -> list[Any]:
        if weights is None:
            return [self.choice(population) for _ in range(k)]
        if len(weights) != len(population):
            raise ValueError("choices() needs one weight for each item")
        return [population[self._weighted(weights)] for _ in range(k)]

    def shuffle(self, x: list[Any]) -> None:
        x[:] = list(self._dice.shuffled(x))

    def sample(self, population: Sequence[Any], k: int) -> list[Any]:
        if not 0 <= k <= len(population):
            raise ValueError(f"cannot pick {k} from {len(population)}")
        return list(self._dice.shuffled(population)[:k])

    def gauss(self, mu: float = 0.0, sigma: float = 1.0) -> float:
        """The Box-Muller transform."""
        radius = maths.sqrt(-2 * maths.log(1 - self.random()))
        return mu + sigma * radius * maths.cos(maths.tau * self.random())

    def _weighted(self, weights: Sequence[float]) -> int:
        left = self.random() * maths.total(weights)
        for at, weight in enumerate(weights):
            left -= weight
            if left < 0:
                return at
        return len(weights) - 1
