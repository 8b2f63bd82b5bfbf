"""What a jump asks for besides rolls, what may be answered, and what it keeps on record."""

from collections.abc import Callable
from enum import StrEnum
from typing import Annotated

from misjump.fields import Between, Count, Kept
from misjump.frozen import frozen
from misjump.rules.asks import Adjustment, Ask, Decree, RollAsk
from misjump.rules.checks import DM
from misjump.rules.dice import Dice, Throw
from misjump.rules.hexes import Hex
from misjump.rules.jump.outcomes import Outcome
from misjump.rules.posts import Station


class Choice(StrEnum):
    CATCH = "catch"
    LET_STAND = "let it stand"
    RETRY = "retry"
    ABORT = "abort"
    JUMP_ANYWAY = "jump anyway"


@frozen
class ChoiceAsk(Ask):
    station: Station
    choices: tuple[Choice, ...]
    """The usual one first."""
    failures: Count

    @property
    def rolling_on(self) -> Choice:
        """The choice that leads to another roll at this station."""
        return Choice.CATCH if Choice.CATCH in self.choices else Choice.RETRY


JumpAsk = RollAsk | ChoiceAsk


def referees_roll(
    name: str, title: str, dice: Dice, meaning: Callable[[int], str], dms: tuple[DM, ...] = ()
) -> RollAsk:
    """One that the players do not see."""
    return RollAsk("", "The referee", False, title, dice, dms, name=name, meaning=meaning)


class Fate(StrEnum):
    """What a disaster does to the ship."""

    DAMAGED = "damaged"
    OFF_COURSE = "thrown off course"
    LOST = "lost"


Turn = Annotated[int, Between(-180, 180)]
"""Degrees to starboard."""


@frozen
class Ruling:
    """The referee's last word. Whatever is None is left to the dice and the rules."""

    outcome: Outcome | None = None
    fate: Fate | None = None
    turn: Turn | None = None
    parsecs: Count | None = None
    landing: Hex | None = None
    hours_in_jump: Count | None = None
    fuel_spent: bool | None = None
    drive_hits: Count | None = None


Answer = Throw | Decree | Choice | Adjustment | Ruling


@frozen
class Rolled:
    ask: Annotated[RollAsk, Kept.MERGED]
    throw: Annotated[Throw, Kept.MERGED]
    verdict: str
    """Whatever follows a semicolon is the roll's consequence, which the players are not told."""
    decreed: bool = False
    """The referee named the total, and no dice were thrown."""

    @property
    def public_verdict(self) -> str:
        return self.verdict.partition(";")[0]

    @property
    def effect(self) -> int | None:
        check = self.ask.check
        return check.effect(self.throw.total, self.ask.dm) if check else None


@frozen
class Chosen:
    ask: Annotated[ChoiceAsk, Kept.MERGED]
    choice: Choice


Entry = Rolled | Chosen
