"""What the jump procedure asks for, what may be answered, and what it keeps on record."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum

from misjump.rules.checks import DM, Check, Edge, total_dm
from misjump.rules.dice import Dice, Throw
from misjump.rules.hexes import Hex
from misjump.rules.jump.ruleset import Outcome, Station


class Choice(StrEnum):
    CATCH = "catch"
    LET_STAND = "let it stand"
    RETRY = "retry"
    ABORT = "abort"


@dataclass(frozen=True)
class RollAsk:
    name: str
    """As ``--roll`` knows it."""
    title: str
    who: str
    dice: Dice
    meaning: Callable[[int], str] | None = field(default=None, compare=False)
    """For a roll that is not a check: what a total with its DMs would mean."""
    check: Check | None = None
    dms: tuple[DM, ...] = ()
    station: Station | None = None
    incidental: bool = False
    """It only sets how long something takes, so a table seldom wants to throw it."""

    @property
    def dm(self) -> int:
        return total_dm(self.dms)


@dataclass(frozen=True)
class ChoiceAsk:
    who: str
    station: Station
    choices: tuple[Choice, Choice]
    """The usual one first."""
    failures: int


Ask = RollAsk | ChoiceAsk


@dataclass(frozen=True)
class Adjustment:
    """What the referee adds to the roll that is waiting."""

    dms: tuple[DM, ...] = ()
    edge: Edge | None = None


class Fate(StrEnum):
    """What a disaster does to the ship."""

    DAMAGED = "damaged"
    OFF_COURSE = "thrown off course"
    LOST = "lost"


@dataclass(frozen=True)
class Ruling:
    """The referee's last word. Whatever is None is left to the dice and the rules."""

    outcome: Outcome | None = None
    fate: Fate | None = None
    turn: int | None = None
    parsecs: int | None = None
    landing: Hex | None = None
    hours_in_jump: int | None = None
    fuel_spent: bool | None = None
    drive_hits: int | None = None


Answer = Throw | Choice | Adjustment | Ruling


@dataclass(frozen=True)
class Rolled:
    ask: RollAsk
    throw: Throw
    verdict: str


@dataclass(frozen=True)
class Chosen:
    ask: ChoiceAsk
    choice: Choice


Entry = Rolled | Chosen
