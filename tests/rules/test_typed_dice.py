import pytest

from misjump.errors import BadInputError
from misjump.rules.asks import Adjustment, Decree
from misjump.rules.checks import DM, Edge
from misjump.rules.dice import Dice, Throw
from misjump.rules.typed_dice import read_adjustment, read_roll


@pytest.mark.parametrize(
    ("typed", "adjustment", "rest"),
    [
        ("7", Adjustment(), "7"),
        ("3, 4", Adjustment(), "3, 4"),
        ("3+4", Adjustment(), "3+4"),
        ("b", Adjustment(), "b"),
        ("+2 cover", Adjustment((DM("cover", 2),)), ""),
        ("− 1", Adjustment((DM("Referee", -1),)), ""),
        ("+1 TL 12", Adjustment((DM("TL 12", 1),)), ""),
        (" Bane", Adjustment(edge=Edge.BANE), ""),
        ("boon, boon", Adjustment(), ""),
        ("-2smoke, boon, 1, 4, 3", Adjustment((DM("smoke", -2),), Edge.BOON), "1, 4, 3"),
    ],
)
def test_what_is_added_comes_off_the_front(typed, adjustment, rest):
    assert read_adjustment(typed, Adjustment()) == (adjustment, rest)


@pytest.mark.parametrize("typed", ["+", "+2 7", "+100", "-cover"])
def test_a_dm_that_could_be_misread_is_refused(typed):
    with pytest.raises(BadInputError, match=r"\+2 cover"):
        read_adjustment(typed, Adjustment())


@pytest.mark.parametrize(
    ("typed", "roll"),
    [("7", Throw(7)), ("3 4", Throw(7, (3, 4))), ("=15", Decree(15)), ("= −2", Decree(-2))],
)
def test_dice_or_a_decree(typed, roll):
    assert read_roll(typed, Dice(2)) == roll
