"""Skill checks: their named DMs, how a throw is graded, and what it passes down a task chain."""

from collections.abc import Iterable
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache
from typing import Annotated, NamedTuple

from misjump.fields import MOST_COUNT, Between, Key, Modifier
from misjump.frozen import frozen
from misjump.rules.dice import Dice
from misjump.rules.words import signed


class DM(NamedTuple):
    name: str
    value: Annotated[int, Key("dm"), Between(-MOST_COUNT, MOST_COUNT)]

    def __str__(self) -> str:
        return f"{self.name} {signed(self.value)}"


def total_dm(dms: Iterable[DM]) -> int:
    return sum(dm.value for dm in dms)


class Edge(StrEnum):
    BOON = "boon"
    BANE = "bane"


class Grade(StrEnum):
    SUCCESS = "success"
    FAILURE = "failure"
    CRITICAL_FAILURE = "critical failure"


@frozen
class RollOver:
    """Dice plus DMs must reach the target."""

    dice: Dice
    target: int
    critical_dice: int | None = None
    """The dice fail critically on this or less, whatever the DMs."""
    critical_effect: int | None = None

    def effect(self, total: int, dm: int) -> int:
        return total + dm - self.target

    def grade(self, total: int, dm: int) -> Grade:
        effect = self.effect(total, dm)
        if self.critical_dice is not None and total <= self.critical_dice:
            return Grade.CRITICAL_FAILURE
        if self.critical_effect is not None and effect <= self.critical_effect:
            return Grade.CRITICAL_FAILURE
        return Grade.SUCCESS if effect >= 0 else Grade.FAILURE


@frozen
class RollUnder:
    """GURPS: the dice must not exceed the effective skill, which here is the sum of the DMs."""

    dice: Dice
    least_skill: int
    always_succeeds: int
    always_fails: int
    critical_margin: int
    expert_skill: int
    """From this skill up, only the dice's very highest total is critical."""

    def effect(self, total: int, dm: int) -> int:
        return dm - total

    def grade(self, total: int, dm: int) -> Grade:
        if dm >= self.least_skill and total <= max(
            self.always_succeeds, min(dm, self.always_fails - 1)
        ):
            return Grade.SUCCESS
        critical = self.dice.totals[-1] if dm >= self.expert_skill else self.always_fails
        if total >= min(critical, dm + self.critical_margin):
            return Grade.CRITICAL_FAILURE
        return Grade.FAILURE


Check = RollOver | RollUnder


def number_needed(check: Check, dm: int) -> int | None:
    """The worst total of the dice that still succeeds; None if none does."""
    successes = [total for total in check.dice.totals if check.grade(total, dm) is Grade.SUCCESS]
    return (max if isinstance(check, RollUnder) else min)(successes, default=None)


@lru_cache(maxsize=1024)
def chance_of_success(check: Check, dice: Dice, dm: int) -> Fraction:
    chances = dice.chances().items()
    return sum((p for total, p in chances if check.grade(total, dm) is Grade.SUCCESS), Fraction())


class ChainRow(NamedTuple):
    effect: int
    """The least that gives this DM."""
    dm: Modifier


@frozen
class TaskChain:
    """The DM that one check's Effect gives the next."""

    rows: tuple[ChainRow, ...]
    """In rising order. The first also covers all below."""

    def dm(self, effect: int) -> int:
        return next((dm for least, dm in reversed(self.rows) if effect >= least), self.rows[0][1])
