"""After the stations: the dice that settle the outcome, where the ship goes, and for how long."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TypeVar

from misjump.rules.asks import RollAsk
from misjump.rules.checks import DM
from misjump.rules.dice import Amount, Dice
from misjump.rules.hexes import Hex
from misjump.rules.jump.asks import Fate, Ruling
from misjump.rules.jump.geometry import (
    HEXSIDE_TABLE,
    hexside_words,
    misjump_start,
    turn_words,
    veer,
)
from misjump.rules.jump.plan import Plan, circumstance_dms
from misjump.rules.jump.ruleset import CourseEnd, Outcome, Rotation, Ruleset, Scatter, Table
from misjump.rules.jump.stations import Stations, outcome_of
from misjump.rules.posts import Station
from misjump.rules.words import counted

_T = TypeVar("_T")
_REFEREE = "The referee"


class RollNeededError(Exception):
    """The passage cannot be worked out until this is rolled."""

    def __init__(self, ask: RollAsk) -> None:
        self.ask = ask


@dataclass(frozen=True)
class Misdirection:
    start: Hex
    turn: int | None
    """Degrees to starboard; None when the rules pick a hexside instead."""
    parsecs: int
    landing: Hex


@dataclass(frozen=True)
class Passage:
    """Reads the rules from the top with the totals rolled so far.

    Each method raises RollNeededError at the first roll that is missing, so the order of the
    rolls and their meaning are written once.
    """

    rules: Ruleset
    plan: Plan
    stations: Stations
    totals: Mapping[str, int]
    """By the roll's name, with its DMs."""
    ruling: Ruling

    def outcome(self) -> Outcome:
        if self.ruling.outcome:
            return self.ruling.outcome
        if throw := self.rules.single_throw:
            dms = circumstance_dms(self.rules, self.plan)
            total = self._total("jump", "Jump", throw.dice, lambda t: throw.outcome(t).words, dms)
            return throw.outcome(total)
        return outcome_of(self.stations.ends) or self._row(
            "engineer-mishap",
            f"{self.rules.stations[Station.ENGINEER].title} mishap",
            self.rules.engineer_mishap,
            lambda outcome: outcome.words,
        )

    def is_off_course(self) -> bool:
        outcome = self.outcome()
        thrown = outcome is Outcome.DISASTER and self.ruling.fate is Fate.OFF_COURSE
        return thrown or outcome is Outcome.MISDIRECTED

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
        row = self._row(
            "astrogation-mishap",
            f"{self.rules.stations[Station.ASTROGATION].title} mishap",
            self.rules.astrogation_mishap,
            lambda row: f"the {row.hex} hex, {row.where}",
        )
        return self.plan.origin if row.hex is CourseEnd.ORIGIN else self.plan.destination, row.where

    def hours_in_jump(self) -> int:
        rules = self.rules
        if isinstance(rules.misjump, Scatter) and self.is_off_course():
            return 7 * 24 * self._amount("weeks", "Time in jump", rules.misjump.weeks, "week")
        hours = self._amount("jump-time", "Time in jump", rules.hours_in_jump, "hour")
        if self.stations.long_jump:
            hours += 24 * self._amount("long-jump", "Long jump", rules.long_jump_days, "day")
        return hours

    def _course(self, turn: int | None) -> Hex:
        if turn is not None and self.plan.course.length:
            return self.plan.course
        name = "direction" if turn is None else "hexside"
        return self._row(name, name.capitalize(), HEXSIDE_TABLE, hexside_words)

    def _parsecs(self, table: Table[Amount]) -> int:
        amount = self._row("distance", "Distance", table, lambda dice: f"{dice} parsecs")
        return self._amount("parsecs", "Parsecs", amount, "parsec")

    def _row(self, name: str, title: str, table: Table[_T], words: Callable[[_T], str]) -> _T:
        return table.row(self._total(name, title, table.dice, lambda t: words(table.row(t))))

    def _amount(self, name: str, title: str, amount: Amount, unit: str) -> int:
        def value(total: int) -> int:
            return amount.of(max(1, total))

        total = self._total(
            name, title, amount.dice, lambda t: counted(value(t), unit), incidental=unit != "parsec"
        )
        return value(total)

    def _total(
        self,
        name: str,
        title: str,
        dice: Dice,
        meaning: Callable[[int], str],
        dms: tuple[DM, ...] = (),
        incidental: bool = False,
    ) -> int:
        if name not in self.totals:
            ask = RollAsk(
                "",
                _REFEREE,
                False,
                title,
                dice,
                dms,
                None,
                incidental,
                name,
                high_is_bad=name == "jump",
                meaning=meaning,
            )
            raise RollNeededError(ask)
        return self.totals[name]
