from fractions import Fraction

from misjump.rules.jump.weights import chances_of, weights_of


def test_chances_become_the_least_whole_numbers_and_come_back():
    chances = {"a": Fraction(1, 4), "b": Fraction(1, 6), "c": Fraction(7, 12), "d": Fraction()}
    assert weights_of(chances) == {"a": 3, "b": 2, "c": 7, "d": 0}
    assert chances_of(weights_of(chances)) == chances
