"""The numbers and tables of one way of playing a jump."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Generic, TypeVar

from misjump.rules.checks import Check, TaskChain
from misjump.rules.dice import Amount, Dice
from misjump.rules.posts import Station

_T = TypeVar("_T")


class Outcome(StrEnum):
    ARRIVED = "arrived"
    ABORTED = "aborted"
    NO_JUMP = "no_jump"
    ASTROGATION_MISHAP = "astrogation_mishap"
    FAILED_JUMP = "failed_jump"
    MISDIRECTED = "misdirected"
    DISASTER = "disaster"

    @property
    def words(self) -> str:
        return self.value.replace("_", " ")


class CourseEnd(StrEnum):
    ORIGIN = "origin"
    DESTINATION = "destination"


class Landing(StrEnum):
    EXACT_HEX = "exact_hex"
    NEAREST_SYSTEM = "nearest_system"


@dataclass(frozen=True)
class Table(Generic[_T]):
    dice: Dice
    rows: Mapping[int, _T]
    """One for every total of the dice."""

    def row(self, total: int) -> _T:
        """A DM cannot push a roll off either end of the table."""
        return self.rows[min(max(total, self.dice.totals[0]), self.dice.totals[-1])]


@dataclass(frozen=True)
class StationRules:
    title: str
    skill: str
    specialities: tuple[str, ...]
    characteristic: str
    """Empty where the rules use none."""
    minutes: Amount
    other_skill_names: tuple[str, ...] = ()


@dataclass(frozen=True)
class Modifiers:
    each_parsec: int
    each_month_overdue: int
    unrefined_fuel: int
    inside_100_diameters: int
    inside_10_diameters: int
    """In all: it replaces the DM for 100 diameters."""
    each_failed_attempt: int
    damaged_drive: int
    untrained: int
    naval_ship: int
    scout_ship: int


@dataclass(frozen=True)
class Emergence:
    """Where an Astrogation mishap puts the ship."""

    hex: CourseEnd
    where: str


@dataclass(frozen=True)
class Rotation:
    """A misjump that turns the intended course."""

    turn: Table[int]
    """Degrees, a multiple of 30; starboard is positive."""
    parsecs: Table[Amount]


@dataclass(frozen=True)
class Scatter:
    """Classic Traveller's misjump: straight along a random hexside."""

    parsecs: Table[Amount]
    weeks: Amount


@dataclass(frozen=True)
class SingleThrow:
    """Classic Traveller's one throw, in place of the stations. High is bad."""

    dice: Dice
    misdirected_from: int
    disaster_from: int

    def outcome(self, total: int) -> Outcome:
        if total >= self.disaster_from:
            return Outcome.DISASTER
        return Outcome.MISDIRECTED if total >= self.misdirected_from else Outcome.ARRIVED


@dataclass(frozen=True)
class Options:
    rushed: bool = False
    long_jump: bool = False
    measure_from: CourseEnd = CourseEnd.ORIGIN
    land_at: Landing = Landing.EXACT_HEX


@dataclass(frozen=True)
class Ruleset:
    name: str
    description: str
    check: Check
    single_throw: SingleThrow | None
    """When there is one, no station rolls."""
    stations: Mapping[Station, StationRules]
    modifiers: Modifiers
    task_chain: TaskChain | None
    anyone_may_catch: bool
    empty_hexes_allowed: bool
    longest_jump: int
    drive_hits_to_disable: int
    days_between_maintenance: int
    fuel_per_parsec: float
    """As a share of the hull's tonnage."""
    hours_in_jump: Amount
    long_jump_margin: int
    long_jump_days: Amount
    engineer_mishap: Table[Outcome]
    astrogation_mishap: Table[Emergence]
    misjump: Rotation | Scatter
    options: Options

    def months_overdue(self, days_since_maintenance: int) -> int:
        return max(0, (days_since_maintenance - 1) // self.days_between_maintenance)

    def jump_fuel(self, tons: float, parsecs: int) -> float:
        # Rounded so that 0.1 × 3 × 100 is 30 tons and not a hair more.
        return round(self.fuel_per_parsec * tons * parsecs, 3)
