"""Dice: thrown by the program, typed in from the table, or counted exactly."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace
from fractions import Fraction
from functools import cache
from random import Random
from typing import Generic, Literal, TypeVar

from misjump.errors import BadInputError
from misjump.frozen import frozen

_T = TypeVar("_T")
MOST_DICE = 36
_DICE = r"(?P<count>\d{1,3})?d(?P<sides>\d{1,3})?"
_AMOUNT = re.compile(
    rf"(?:(?P<before>\d{{1,6}})\+)?{_DICE}"
    r"(?:[x×*](?P<times>\d{1,6}))?(?:[/÷](?P<divisor>[1-9]\d?))?(?:\+(?P<after>\d{1,6}))?"
)


def new_seed(rng: Random) -> int:
    """For the dice that the program will throw unasked in one jump or battle."""
    return int(rng.random() * 10**9)


@frozen(slots=True)
class Throw:
    total: int
    faces: tuple[int, ...] = ()
    """Every die, a dropped one too. Empty when only the total was typed."""


@frozen(slots=True)
class Dice:
    count: int
    sides: int = 6
    keep: Literal["highest", "lowest"] | None = None
    """For a Boon or a Bane: one more die is thrown, and these are the ones that count."""

    @staticmethod
    def parse(text: str) -> "Dice":
        amount = Amount.parse(text)
        if amount != Amount(amount.dice):
            raise BadInputError(f"expected plain dice such as 2D6, not '{text}'")
        return amount.dice

    def __str__(self) -> str:
        if self.keep:
            return f"{self.count + 1}D{self.sides} keeping the {self.keep} {self.count}"
        return f"{self.count}D{self.sides}"

    @property
    def totals(self) -> range:
        return range(self.count, self.count * self.sides + 1)

    @property
    def thrown(self) -> int:
        return self.count + bool(self.keep)

    def keeping(self, keep: Literal["highest", "lowest"] | None) -> "Dice":
        return replace(self, keep=keep)

    def roll(self, rng: Random) -> Throw:
        # random() is the one method whose sequence for a seed Python promises to keep.
        return self._showing(int(rng.random() * self.sides) + 1 for _ in range(self.thrown))

    def totalling(self, total: int) -> Throw:
        if total not in self.totals:
            raise BadInputError(
                f"{self} cannot show {total}: it gives {self.totals[0]} to {self.totals[-1]}"
            )
        return Throw(total)

    def read(self, typed: str) -> Throw:
        """What real dice showed: their total (``7``) or each die (``3 4``, ``3+4``)."""
        if not re.fullmatch(r"\s*\d{1,4}([\s,+]+\d{1,4})*\s*", typed):
            raise BadInputError(f"type the total of {self}, or each die with spaces between")
        numbers = [int(number) for number in re.findall(r"\d+", typed)]
        if len(numbers) == 1:
            return self.totalling(numbers[0])
        if len(numbers) not in (self.count, self.thrown):
            raise BadInputError(f"that is {len(numbers)} dice; this roll is {self}")
        for face in numbers:
            if not 1 <= face <= self.sides:
                raise BadInputError(f"a die cannot show {face}: it gives 1 to {self.sides}")
        return self._showing(numbers)

    def chances(self) -> Mapping[int, Fraction]:
        """The exact chance of each total."""
        return _chances(self)

    def _showing(self, dice: Iterable[int]) -> Throw:
        faces = tuple(dice)
        if len(faces) == self.count:
            return Throw(sum(faces), faces)
        return Throw(sum(faces) - (min if self.keep == "highest" else max)(faces), faces)


@cache
def _chances(dice: Dice) -> Mapping[int, Fraction]:
    dropped = min if dice.keep == "highest" else max
    faces = range(1, dice.sides + 1)
    # Keyed by the sum so far and the die that would be dropped.
    ways = Counter((face, face if dice.keep else 0) for face in faces)
    for _ in range(dice.thrown - 1):
        before, ways = ways, Counter()
        for (total, spare), count in before.items():
            for face in faces:
                ways[total + face, dropped(spare, face) if dice.keep else 0] += count
    totals: Counter[int] = Counter()
    for (total, spare), count in ways.items():
        totals[total - spare] += count
    return {total: Fraction(totals[total], dice.sides**dice.thrown) for total in dice.totals}


@frozen
class Table(Generic[_T]):
    dice: Dice
    rows: Mapping[int, _T]
    """One for every total of the dice."""

    def row(self, total: int) -> _T:
        """A DM cannot push a roll off either end of the table."""
        return self.rows[min(max(total, self.dice.totals[0]), self.dice.totals[-1])]

    def chances(self) -> dict[_T, Fraction]:
        chances: dict[_T, Fraction] = defaultdict(Fraction)
        for total, chance in self.dice.chances().items():
            chances[self.rows[total]] += chance
        return chances


@frozen(slots=True)
class Amount:
    """Dice with arithmetic, as a rulebook prints them: ``140 + 6D6``, ``1D6 × 10``, ``1D6 ÷ 2``."""

    dice: Dice
    times: int = 1
    divisor: int = 1
    plus: int = 0

    @staticmethod
    def parse(text: str) -> "Amount":
        match = _AMOUNT.fullmatch("".join(text.lower().split()))
        if not match:
            raise BadInputError(f"expected dice such as 2D6, 1D6 x 10 or 140 + 6D6, not '{text}'")
        dice = Dice(int(match["count"] or 1), int(match["sides"] or 6))
        if not (1 <= dice.count <= MOST_DICE and 2 <= dice.sides <= 20):
            raise BadInputError(f"'{text}' must be 1 to {MOST_DICE} dice of 2 to 20 sides")
        plus = int(match["before"] or 0) + int(match["after"] or 0)
        return Amount(dice, int(match["times"] or 1), int(match["divisor"] or 1), plus)

    def __str__(self) -> str:
        text = f"{self.plus} + {self.dice}" if self.plus else str(self.dice)
        text += f" × {self.times}" if self.times != 1 else ""
        return text + (f" ÷ {self.divisor}" if self.divisor != 1 else "")

    def of(self, total: int) -> int:
        """The amount when the dice show ``total``. Halves round up."""
        return self.plus - (-total * self.times // self.divisor)

    @property
    def average(self) -> Fraction:
        shares = self.dice.chances().items()
        return sum((self.of(total) * share for total, share in shares), Fraction())
