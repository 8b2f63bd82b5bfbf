"""Random choices that come out the same on every Python version and platform."""

import random
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """One stream of choices, fixed by its key: ``Chance(seed, "stars", x, y)``.

    Python promises a lasting sequence only for ``random()``, so all else is built on that.
    """

    def __init__(self, *key: int | str) -> None:
        generator = random.Random()
        generator.seed("/".join(map(str, key)), version=2)
        self.fraction = generator.random

    def below(self, limit: int) -> int:
        return int(self.fraction() * limit)

    def happens(self, probability: float) -> bool:
        return self.fraction() < probability

    def pick(self, choices: Sequence[T]) -> T:
        return choices[int(self.fraction() * len(choices))]

    def two_dice(self) -> int:
        return int(self.fraction() * 6) + int(self.fraction() * 6) + 2

    def die(self) -> int:
        return int(self.fraction() * 6) + 1

    def flux(self) -> int:
        """One die less another: −5 to 5."""
        return self.two_dice() - 7
