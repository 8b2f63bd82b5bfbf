"""Every way that one of the article's three stations can finish, counted in whole numbers."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache

from misjump.frozen import frozen
from misjump.rules.checks import Check, Grade, TaskChain
from misjump.rules.dice import Dice
from misjump.rules.jump.procedure import End
from misjump.rules.jump.weights import weights_of

Ends = dict[tuple[End, int], int]
"""Weights, by how a station finishes and the task chain DM that is then in force."""


def chain_dm_from(chain: TaskChain | None, grade: Grade, effect: int) -> int:
    # Snake eyes can come with a good Effect, which must not help anyone.
    return chain.dm(min(effect, -1) if grade is Grade.CRITICAL_FAILURE else effect) if chain else 0


@frozen
class Attempts:
    check: Check
    dms: Sequence[int]
    """The total on each attempt that the crew would make, but for the task chain."""
    may_catch: bool
    rushed: bool
    starts_chain: bool
    chain: TaskChain | None

    @property
    def ways(self) -> int:
        """That the dice can fall, for an attempt and a catch each time."""
        return int(sum(_ways(self.check.dice).values()) ** (2 * len(self.dms)))

    def ends(self, chain_dm: int) -> Ends:
        """Shares out ``ways``, which the dice divide exactly at every throw."""
        falls = sum(_ways(self.check.dice).values())
        ends: Ends = defaultdict(int)
        trying = self.ways
        for own in self.dms:
            dm = own if self.starts_chain else own + chain_dm
            catch, again = _grades(self.check, dm), 0
            for (grade, passed_on), ways in self._throws(dm, chain_dm).items():
                weight = trying // falls * ways
                if grade is Grade.SUCCESS:
                    ends[End.SUCCESS, passed_on] += weight
                elif grade is Grade.FAILURE and not self.rushed:
                    again += weight
                elif not self.may_catch:
                    ends[End.MISHAP, passed_on] += weight
                else:
                    again += weight // falls * catch[Grade.SUCCESS]
                    ends[End.MISHAP, passed_on] += weight // falls * catch[Grade.FAILURE]
                    ends[End.DISASTER, passed_on] += weight // falls * catch[Grade.CRITICAL_FAILURE]
            if not (trying := again):
                break
        ends[End.ABORTED, chain_dm] = trying
        return {end: weight for end, weight in ends.items() if weight}

    def _throws(self, dm: int, chain_dm: int) -> Mapping[tuple[Grade, int], int]:
        """By their grade and the task chain DM that they leave."""
        if not self.starts_chain:
            return {(grade, chain_dm): ways for grade, ways in _grades(self.check, dm).items()}
        throws: dict[tuple[Grade, int], int] = defaultdict(int)
        for total, ways in _ways(self.check.dice).items():
            grade = self.check.grade(total, dm)
            throws[grade, chain_dm_from(self.chain, grade, self.check.effect(total, dm))] += ways
        return throws


@lru_cache(maxsize=256)
def _grades(check: Check, dm: int) -> Mapping[Grade, int]:
    throws = dict.fromkeys(Grade, 0)
    for total, ways in _ways(check.dice).items():
        throws[check.grade(total, dm)] += ways
    return throws


@cache
def _ways(dice: Dice) -> Mapping[int, int]:
    return weights_of(dice.chances())
