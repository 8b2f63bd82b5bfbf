from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import pytest

from misjump.errors import BadInputError
from misjump.rules.dice import Amount, Dice, Throw


@pytest.mark.parametrize(
    ("dice", "kept"),
    [
        (Dice(2), slice(None)),
        (Dice(2, keep="highest"), slice(1, None)),
        (Dice(3, keep="lowest"), slice(3)),
    ],
)
def test_chances_equal_a_count_of_every_throw(dice, kept):
    throws = list(product(range(1, 7), repeat=dice.thrown))
    ways = Counter(sum(sorted(faces)[kept]) for faces in throws)
    assert dice.chances() == {total: Fraction(n, len(throws)) for total, n in ways.items()}


@pytest.mark.parametrize(
    ("typed", "throw"),
    [("7", Throw(7)), (" 11 ", Throw(11)), ("3 4", Throw(7, (3, 4))), ("6+1", Throw(7, (6, 1)))],
)
def test_typed_dice(typed, throw):
    assert Dice(2).read(typed) == throw


def test_a_boon_typed_as_three_dice_keeps_the_best_two():
    assert Dice(2, keep="highest").read("1 5 4").total == 9


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("13", "2 to 12"),
        ("1", "2 to 12"),
        ("7 1", "cannot show 7"),
        ("1 2 3", "3 dice"),
        ("-3", "type the total"),
    ],
)
def test_impossible_dice_are_refused(typed, reason):
    with pytest.raises(BadInputError, match=reason):
        Dice(2).read(typed)


def test_rolls_reach_every_total_and_no_other():
    rng = Random(1)
    assert {Dice(2).roll(rng).total for _ in range(600)} == set(range(2, 13))


@pytest.mark.parametrize(
    ("text", "total", "value"),
    [
        ("140 + 6D6", 21, 161),
        ("6d+148", 6, 154),
        ("1D6 × 10", 4, 40),
        ("1D6/2", 1, 1),
        ("1D6 ÷ 2", 5, 3),
    ],
)
def test_amounts(text, total, value):
    assert Amount.parse(text).of(total) == value
