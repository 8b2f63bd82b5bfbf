"""The roll that a jump, a battle or a repair waits for, and what may be said about it."""

from collections.abc import Callable
from dataclasses import field, replace
from fractions import Fraction
from itertools import groupby
from typing import Annotated, NamedTuple

from misjump.fields import Form, Kept
from misjump.frozen import frozen
from misjump.rules.checks import (
    DM,
    Check,
    Edge,
    RollOver,
    RollUnder,
    chance_of_success,
    number_needed,
    total_dm,
)
from misjump.rules.dice import Dice, Throw
from misjump.rules.posts import Station
from misjump.rules.words import signed


@frozen
class Adjustment:
    """What the referee adds to the roll that is waiting."""

    dms: Annotated[tuple[DM, ...], Kept.ONE_LINE] = ()
    edge: Edge | None = None


class Decree(NamedTuple):
    """Answers a RollAsk without dice: its total, DMs included, is this."""

    total: int


Roll = Throw | Decree


@frozen
class Ask:
    ship: str
    """In a battle; otherwise empty."""
    who: str
    """Empty when it is a whole ship's."""
    players: bool
    """It is for the players to answer, not the referee."""
    title: str


@frozen
class RollAsk(Ask):
    """Answered by a Throw or a Decree."""

    dice: Annotated[Dice, Form("thrown dice")]
    dms: tuple[DM, ...] = ()
    check: Check | None = None
    """None for a roll that cannot be passed or failed, such as one on a table."""
    incidental: bool = False
    """A table seldom wants to throw it: times, hit locations, who is hurt."""
    name: str = ""
    """Of a jump's roll, as ``--roll`` knows it."""
    station: Station | None = None
    high_is_bad: bool = False
    """For a roll that is no check. A Boon then keeps the low dice."""
    opposed: Annotated[Fraction | None, Kept.NEVER] = None
    """The chance of winning, where another roll is to be made against it."""
    meaning: Annotated[Callable[[int], str] | None, Kept.NEVER] = field(default=None, compare=False)
    """For a roll that is no check: what a total with its DMs would mean."""

    @property
    def dm(self) -> int:
        return total_dm(self.dms)

    @property
    def target(self) -> int | None:
        """What dice and DMs together must reach."""
        return self.check.target if isinstance(self.check, RollOver) else None

    @property
    def chance(self) -> Fraction | None:
        return chance_of_success(self.check, self.dice, self.dm) if self.check else self.opposed

    @property
    def call(self) -> str:
        """What the dice alone must show; empty if this is no check."""
        return dice_call(self.check, self.dm) if self.check else ""

    @property
    def prompt(self) -> str:
        """What the referee says aloud: ``Nikki needs 3+ on the dice``."""
        who, call = self.who or self.ship, self.call
        if call.startswith("needs"):
            return f"{who} {call} on the dice"
        return f"{who} rolls {self.dice}" + (f", and {call}" if call else "")

    def table(self) -> list[tuple[range, str]]:
        """Each run of the dice's totals that means one thing, and what it means."""
        if (meaning := self.meaning) is None:
            return []
        runs = groupby(self.dice.totals, key=lambda total: meaning(total + self.dm))
        spans = ((list(totals), words) for words, totals in runs)
        return [(range(totals[0], totals[-1] + 1), words) for totals, words in spans]

    def adjusted(self, adjustment: Adjustment) -> "RollAsk":
        if not (adjustment.dms or adjustment.edge):
            return self
        dice = self.dice
        if adjustment.edge:
            wants_low = self.high_is_bad or isinstance(self.check, RollUnder)
            keeps_high = (adjustment.edge is Edge.BOON) != wants_low
            dice = dice.keeping("highest" if keeps_high else "lowest")
        return replace(self, dice=dice, dms=self.dms + adjustment.dms)

    def graded(self, roll: Roll) -> tuple[int, str]:
        """A check's Effect, and its line for the log."""
        ask, verb = (self.as_decreed(), "is given") if isinstance(roll, Decree) else (self, "rolls")
        assert ask.check is not None
        effect = ask.check.effect(roll.total, ask.dm)
        working = ", ".join(map(str, (roll.total, *ask.dms)))
        return effect, f"{ask.who} {verb} {working}, against {ask.target}: Effect {signed(effect)}"

    def as_decreed(self) -> "RollAsk":
        """A decreed total has its DMs in it already, and shows no snake eyes."""
        if isinstance(self.check, RollUnder):
            return self  # Its DMs are the skill to roll under, and no part of the total.
        return replace(self, dms=(), check=self.check and replace(self.check, critical_dice=None))


def dice_call(check: Check, dm: int) -> str:
    """``needs 5+``, ``needs 12 or less``, ``cannot fail`` or ``cannot succeed``."""
    needed = number_needed(check, dm)
    if needed is None:
        return "cannot succeed"
    if isinstance(check, RollUnder):
        return f"needs {needed} or less"
    return "cannot fail" if needed == check.dice.totals[0] else f"needs {needed}+"
