"""What every way of playing a jump provides: its stations, its asks and its exact odds.

A procedure runs until it has an outcome. What that outcome then does to the ship is the same for
all of them, and is in ``passage``.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import field, replace
from enum import StrEnum
from typing import Annotated, ClassVar, NamedTuple

from misjump.fields import Among, Count, Kept
from misjump.frozen import frozen
from misjump.rules.asks import RollAsk
from misjump.rules.character import Characteristic
from misjump.rules.checks import DM, Check
from misjump.rules.dice import Amount
from misjump.rules.jump.asks import Choice, ChoiceAsk, JumpAsk
from misjump.rules.jump.modifiers import Modifiers
from misjump.rules.jump.options import Options
from misjump.rules.jump.outcomes import Odds, Outcome
from misjump.rules.jump.plan import Plan
from misjump.rules.posts import Station
from misjump.rules.words import counted


@frozen
class StationRules:
    title: str
    skill: str
    characteristic: Annotated[str, Among((*Characteristic, ""))]
    """Empty where the rules use none."""
    minutes: Amount
    specialities: tuple[str, ...] = ()
    other_skill_names: tuple[str, ...] = ()


Stations = Mapping[Station, Annotated[StationRules, Kept.ONE_LINE]]


class Step(StrEnum):
    TIME = "time"
    ATTEMPT = "attempt"
    MISHAP_PENDING = "mishap pending"
    CATCH = "catch"
    FAILED = "failed"


class End(StrEnum):
    """How one station finished."""

    SUCCESS = "success"
    MISHAP = "mishap"
    DISASTER = "disaster"
    ABORTED = "aborted"


@frozen
class Progress:
    """How far a procedure has got. Each uses as much of this as it needs."""

    ends: tuple[End, ...] = ()
    """Of each station that has finished, in order."""
    step: Step = Step.TIME
    failures: Count = 0
    """At the station that is working."""
    carried_dm: int = 0
    """What an earlier roll gives those that follow."""
    long_jump: bool = False
    minutes: Annotated[Mapping[Station, Count], Kept.ONE_LINE] = field(
        default_factory=dict, hash=False
    )
    outcome: Outcome | None = None

    def failed(self) -> "Progress":
        return replace(self, step=Step.FAILED, failures=self.failures + 1)

    def finished(self, end: End) -> "Progress":
        return replace(self, ends=(*self.ends, end), step=Step.TIME, failures=0)


class Situation(NamedTuple):
    plan: Plan
    options: Options
    progress: Progress


class Procedure(ABC):
    """Each is a dataclass, whose fields are the keys that it adds to a ruleset's file."""

    STATIONS: ClassVar[tuple[Station, ...]] = ()
    """Those that it uses, in the order that they roll."""
    HAS_CATCHES: ClassVar[bool] = False
    """Only then do the options ``rushed`` and ``long_jump``, and a limit on retries, count."""
    stations: Stations
    modifiers: Modifiers

    @property
    def rolls_under(self) -> bool:
        """An operator then brings a skill to roll under, not a DM."""
        return False

    @property
    def plot_price(self) -> int | None:
        """Credits a parsec; 0 if a plot can only be made beforehand, and None if not even that."""
        return None

    @property
    @abstractmethod
    def outcomes(self) -> frozenset[Outcome]:
        """Those that its dice can give."""

    @abstractmethod
    def rolls(self) -> dict[str, range]:
        """The name of each roll that it can ask for, with the totals that it can show."""

    @abstractmethod
    def ask(self, now: Situation) -> JumpAsk:
        """Only while the progress has no outcome."""

    @abstractmethod
    def after_roll(self, now: Situation, ask: RollAsk, total: int) -> tuple[Progress, str]:
        """With the roll's verdict in words. ``ask`` has whatever the referee added to it."""

    def after_choice(self, now: Situation, choice: Choice) -> Progress:
        raise ValueError(f"these rules never offer to {choice}")

    def usual_choice(self, ask: ChoiceAsk, retries: int) -> Choice:
        """What a crew that nobody is playing does, and so what the odds assume."""
        return ask.choices[0]

    @abstractmethod
    def odds(self, now: Situation, retries: int) -> Odds | None:
        """Of the outcomes that can still come; None if the next answer must be played out first."""

    def extra_days(self, progress: Progress) -> Amount | None:
        """What its rolls have added to the time in jump."""
        return None

    def minutes_to_prepare(self, plan: Plan, minutes: Mapping[Station, int]) -> int:
        """Given the time taken at each station."""
        return sum(minutes.values())

    def minutes_at_first_try(self, plan: Plan, minutes_of: Callable[[Amount], int]) -> int:
        times = {station: minutes_of(rules.minutes) for station, rules in self.stations.items()}
        return self.minutes_to_prepare(plan, times)

    def _station_rolls(self, check: Mapping[Station, Check]) -> dict[str, range]:
        rolls = {}
        for station, rules in self.stations.items():
            rolls[station.value] = check[station].dice.totals
            rolls[f"{station}-time"] = rules.minutes.dice.totals
        return rolls

    def _who(self, plan: Plan, station: Station) -> str:
        return plan.operator(station).name or self.stations[station].title

    def _check_ask(
        self, now: Situation, station: Station, check: Check, dms: tuple[DM, ...]
    ) -> RollAsk:
        title, at = self.stations[station].title, now.progress
        if at.step is Step.CATCH:
            title += ", catching the mishap"
        elif at.failures:
            title += f", attempt {at.failures + 1}"
        heading = "", self._who(now.plan, station), True, title
        return RollAsk(*heading, check.dice, dms, check, name=station.value, station=station)

    def _choice_ask(self, now: Situation, station: Station, *choices: Choice) -> ChoiceAsk:
        heading = "", self._who(now.plan, station), True, self.stations[station].title
        return ChoiceAsk(*heading, station, choices, now.progress.failures)

    def _time_ask(self, now: Situation, station: Station) -> RollAsk:
        rules = self.stations[station]
        return RollAsk(
            *("", self._who(now.plan, station), True, f"{rules.title} time"),
            dice=rules.minutes.dice,
            incidental=True,
            name=f"{station}-time",
            station=station,
            meaning=lambda total: counted(rules.minutes.of(max(1, total)), "minute"),
        )

    def _after_time(self, at: Progress, station: Station, total: int) -> tuple[Progress, str]:
        taken = self.stations[station].minutes.of(max(1, total))
        minutes = {**at.minutes, station: at.minutes.get(station, 0) + taken}
        return replace(at, step=Step.ATTEMPT, minutes=minutes), counted(taken, "minute")
