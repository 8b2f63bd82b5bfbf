"""After the procedure: the dice that say where its outcome puts the ship, and for how long."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Annotated, TypeVar

from misjump.fields import Count, Key
from misjump.frozen import frozen
from misjump.rules.asks import RollAsk
from misjump.rules.dice import Amount, Table
from misjump.rules.hexes import Hex
from misjump.rules.jump.asks import Fate, Ruling, Turn, referees_roll
from misjump.rules.jump.geometry import (
    HEXSIDE_TABLE,
    hexside_words,
    misjump_start,
    turn_words,
    veer,
)
from misjump.rules.jump.options import CourseEnd
from misjump.rules.jump.outcomes import Outcome
from misjump.rules.jump.plan import Plan
from misjump.rules.jump.procedure import Progress
from misjump.rules.jump.ruleset import Rotation, Ruleset, Scatter
from misjump.rules.posts import Station
from misjump.rules.words import counted

_T = TypeVar("_T")
MISJUMP_ROLLS = ("direction", "hexside", "distance", "parsecs")
MISHAP_ROLL = "astrogation-mishap"
OFF_THE_MARK = "not at the point that was plotted"


class RollNeededError(Exception):
    """The passage cannot be worked out until this is rolled."""

    def __init__(self, ask: RollAsk) -> None:
        self.ask = ask


@frozen
class Misdirection:
    start: Annotated[Hex, Key("from")]
    turn: Turn | None
    """None when the rules pick a hexside instead."""
    parsecs: Count
    landing: Annotated[Hex, Key("to")]


@frozen
class Passage:
    """Reads the rules from the top with the totals rolled so far.

    Each method raises RollNeededError at the first roll that is missing, so the order of the
    rolls and their meaning are written once.
    """

    rules: Ruleset
    plan: Plan
    progress: Progress
    outcome: Outcome
    totals: Mapping[str, int]
    """By the roll's name, with its DMs."""
    ruling: Ruling

    @property
    def is_off_course(self) -> bool:
        thrown = self.outcome is Outcome.DISASTER and self.ruling.fate is Fate.OFF_COURSE
        return thrown or self.outcome is Outcome.MISDIRECTED

    def misdirection(self) -> Misdirection:
        start, misjump = misjump_start(self.plan, self.rules.options), self.rules.misjump
        turn = self.ruling.turn
        if turn is None and isinstance(misjump, Rotation):
            turn = self._row("direction", "Direction", misjump.turn, turn_words)
        course = self._course(turn)
        parsecs = self.ruling.parsecs or self._parsecs(misjump.parsecs)
        return Misdirection(start, turn, parsecs, start.plus(veer(course, turn or 0, parsecs)))

    def emergence(self) -> tuple[Hex, str]:
        """The hex, and where in it, after an Astrogation mishap."""
        table, station = self.rules.astrogation_mishap, Station.ASTROGATION
        if table is None:
            return self.plan.destination, OFF_THE_MARK
        stations = self.rules.procedure.stations
        row = self._row(
            MISHAP_ROLL,
            f"{stations[station].title if station in stations else station.title()} mishap",
            table,
            lambda row: f"the {row.hex} hex, {row.where}",
        )
        return self.plan.origin if row.hex is CourseEnd.ORIGIN else self.plan.destination, row.where

    def inaccuracy(self) -> tuple[str, int]:
        """Where in the system an inaccurate jump ends, and the days that it takes to fly in."""
        if diameters := self.rules.inaccurate_diameters:
            out = self._amount("inaccuracy", "How far out", diameters, "diameter")
            return f"{out} diameters from the world", 0
        days = self._amount("inaccuracy", "Days from the world", self.rules.inaccurate_days, "day")
        return f"{counted(days, 'day')} from the world", days

    def days_late(self) -> int:
        if self.outcome is not Outcome.LATE:
            return 0
        return self._amount("days-late", "Days late", self.rules.days_late, "day")

    def hours_in_jump(self) -> int:
        misjump, late = self.rules.misjump, self.days_late()
        if isinstance(misjump, Scatter) and misjump.weeks and self.is_off_course:
            return 7 * 24 * self._time("weeks", "Time in jump", misjump.weeks, "week")
        hours = self._time("jump-time", "Time in jump", self.rules.hours_in_jump, "hour")
        if days := self.rules.procedure.extra_days(self.progress):
            hours += 24 * self._time("long-jump", "Long jump", days, "day")
        return hours + 24 * late

    def _course(self, turn: int | None) -> Hex:
        if turn is not None and self.plan.course.length:
            return self.plan.course
        name = "direction" if turn is None else "hexside"
        return self._row(name, name.capitalize(), HEXSIDE_TABLE, hexside_words)

    def _parsecs(self, table: Table[Amount]) -> int:
        amount = self._row("distance", "Distance", table, lambda dice: f"{dice} parsecs")
        return self._amount("parsecs", "Parsecs", amount, "parsec")

    def _row(self, name: str, title: str, table: Table[_T], words: Callable[[_T], str]) -> _T:
        if name not in self.totals:
            ask = referees_roll(name, title, table.dice, lambda total: words(table.row(total)))
            raise RollNeededError(ask)
        return table.row(self.totals[name])

    def _time(self, name: str, title: str, amount: Amount, unit: str) -> int:
        return self._amount(name, title, amount, unit, incidental=True)

    def _amount(
        self, name: str, title: str, amount: Amount, unit: str, incidental: bool = False
    ) -> int:
        def value(total: int) -> int:
            return amount.of(max(1, total))

        if name not in self.totals:
            ask = referees_roll(name, title, amount.dice, lambda t: counted(value(t), unit))
            raise RollNeededError(replace(ask, incidental=incidental))
        return value(self.totals[name])


def passage_rolls(rules: Ruleset) -> dict[str, range]:
    """The name of each roll that a Passage can ask for, with the totals that it can show."""
    misjump = rules.misjump
    dice = {"jump-time": rules.hours_in_jump.dice, "distance": misjump.parsecs.dice}
    if isinstance(misjump, Rotation):
        dice |= {"direction": misjump.turn.dice, "hexside": HEXSIDE_TABLE.dice}
    else:
        dice["direction"] = HEXSIDE_TABLE.dice
        dice |= {"weeks": misjump.weeks.dice} if misjump.weeks else {}
    if rules.astrogation_mishap:
        dice[MISHAP_ROLL] = rules.astrogation_mishap.dice
    if Outcome.LATE in rules.outcomes:
        dice["days-late"] = rules.days_late.dice
    if Outcome.INACCURATE in rules.outcomes:
        dice["inaccuracy"] = (rules.inaccurate_diameters or rules.inaccurate_days).dice
    parsecs = [total for amount in misjump.parsecs.rows.values() for total in amount.dice.totals]
    totals = {name: thrown.totals for name, thrown in dice.items()}
    return totals | {"parsecs": range(min(parsecs), max(parsecs) + 1)}
