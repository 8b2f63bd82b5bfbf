"""Chances as whole numbers over one denominator, which add many times faster than fractions."""

import math
from collections.abc import Mapping
from fractions import Fraction
from typing import TypeVar

_T = TypeVar("_T")


def weights_of(chances: Mapping[_T, Fraction]) -> dict[_T, int]:
    """The chances sum to 1, so the weights sum to their denominator."""
    whole = math.lcm(*(chance.denominator for chance in chances.values()))
    return {key: whole // chance.denominator * chance.numerator for key, chance in chances.items()}


def chances_of(weights: Mapping[_T, int]) -> dict[_T, Fraction]:
    whole = sum(weights.values())
    return {key: Fraction(weight, whole) for key, weight in weights.items()}
