"""How a jump can end."""

from collections.abc import Mapping
from enum import StrEnum
from fractions import Fraction


class Outcome(StrEnum):
    ARRIVED = "arrived"
    LATE = "late"
    INACCURATE = "inaccurate"
    ABORTED = "aborted"
    NO_JUMP = "no_jump"
    ASTROGATION_MISHAP = "astrogation_mishap"
    FAILED_JUMP = "failed_jump"
    MISDIRECTED = "misdirected"
    DISASTER = "disaster"

    @property
    def words(self) -> str:
        return self.value.replace("_", " ")


DELAYED = (Outcome.LATE, Outcome.INACCURATE)
GETS_THERE = (Outcome.ARRIVED, *DELAYED)
"""The ship is where it was going, so a voyage can go on."""
STAYS = (Outcome.ABORTED, Outcome.NO_JUMP)

Odds = Mapping[Outcome, Fraction]
"""They sum to 1."""


def risk(chances: Odds) -> Fraction:
    """The chance that the ship does not get there."""
    return 1 - sum((chances[each] for each in GETS_THERE), Fraction())
