from fractions import Fraction

import pytest

from misjump.rules.asks import Adjustment, RollAsk
from misjump.rules.checks import DM, Edge, Grade, RollOver
from misjump.rules.dice import Dice
from misjump.rules.words import percent, whole_percent

PLAIN = RollOver(Dice(2), 4)
WITH_SNAKE_EYES = RollOver(Dice(2), 4, critical_dice=2)


def ask(check, dm):
    return RollAsk("", "Nikki", True, "Engineer", Dice(2), (DM("Own", dm),), check)


@pytest.mark.parametrize(
    ("check", "dm", "prompt"),
    [
        (PLAIN, -1, "Nikki needs 5+ on the dice"),
        (PLAIN, 2, "Nikki rolls 2D6, and cannot fail"),
        (WITH_SNAKE_EYES, 2, "Nikki needs 3+ on the dice"),
        (PLAIN, -9, "Nikki rolls 2D6, and cannot succeed"),
        (None, 0, "Nikki rolls 2D6"),
    ],
)
def test_the_prompt(check, dm, prompt):
    assert ask(check, dm).prompt == prompt


def test_a_boon_that_is_nearly_certain_does_not_read_as_certain():
    chance = ask(WITH_SNAKE_EYES, 2).adjusted(Adjustment(edge=Edge.BOON)).chance
    assert (chance, whole_percent(chance)) == (Fraction(215, 216), "99.54%")


def test_a_decreed_total_has_no_snake_eyes_and_no_dms():
    decreed = ask(RollOver(Dice(2), 2, critical_dice=2), -5).as_decreed()
    assert decreed.check.grade(2, decreed.dm) is Grade.SUCCESS


@pytest.mark.parametrize(
    ("chance", "text", "whole"),
    [
        ("1", "100%", "100%"),
        ("0", "0%", "0%"),
        ("0.757", "75.7%", "76%"),
        ("0.000119", "0.012%", "0.012%"),
        ("0.9996", "99.960%", "99.960%"),
        ("1e-9", "under 0.001%", "under 0.001%"),
        ("0.9999999", "over 99.999%", "over 99.999%"),
    ],
)
def test_only_certainty_reads_as_certain(chance, text, whole):
    assert (percent(Fraction(chance)), whole_percent(Fraction(chance))) == (text, whole)
