"""What the jump procedure asks for, what may be answered, and what it keeps on record."""

from dataclasses import dataclass
from enum import StrEnum

from misjump.rules.asks import Adjustment, Ask, Decree, RollAsk
from misjump.rules.dice import Throw
from misjump.rules.hexes import Hex
from misjump.rules.jump.ruleset import Outcome
from misjump.rules.posts import Station


class Choice(StrEnum):
    CATCH = "catch"
    LET_STAND = "let it stand"
    RETRY = "retry"
    ABORT = "abort"


@dataclass(frozen=True)
class ChoiceAsk(Ask):
    station: Station
    choices: tuple[Choice, Choice]
    """The usual one first."""
    failures: int


JumpAsk = RollAsk | ChoiceAsk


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


Answer = Throw | Decree | Choice | Adjustment | Ruling


@dataclass(frozen=True)
class Rolled:
    ask: RollAsk
    throw: Throw
    verdict: str
    decreed: bool = False
    """The referee named the total, and no dice were thrown."""

    @property
    def effect(self) -> int | None:
        check = self.ask.check
        return check.effect(self.throw.total, self.ask.dm) if check else None


@dataclass(frozen=True)
class Chosen:
    ask: ChoiceAsk
    choice: Choice


Entry = Rolled | Chosen
