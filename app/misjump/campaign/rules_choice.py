"""Which jump rules a campaign plays by."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated, TypeVar

from misjump.fields import Form, Kept
from misjump.frozen import frozen
from misjump.rulebook.rulesets import DEFAULT_RULESET, load_ruleset
from misjump.rules.jump.options import CourseEnd, Landing, Options
from misjump.rules.jump.ruleset import Ruleset

_T = TypeVar("_T")


@frozen
class RulesChoice:
    """An option that is None follows the ruleset, even when its house-rules file changes."""

    ruleset: Annotated[str | Path, Form("ruleset"), Kept.MERGED, Kept.ALWAYS] = DEFAULT_RULESET
    """An id, or a house-rules file."""
    rushed: bool | None = None
    long_jump: bool | None = None
    measure_from: CourseEnd | None = None
    land_at: Landing | None = None

    @staticmethod
    def giving(ruleset: str | Path, wanted: Options) -> "RulesChoice":
        """The choice that has these options, naming only those where the ruleset differs."""
        own = load_ruleset(str(ruleset)).options
        return RulesChoice(
            ruleset,
            unless_usual(wanted.rushed, own.rushed),
            unless_usual(wanted.long_jump, own.long_jump),
            unless_usual(wanted.measure_from, own.measure_from),
            unless_usual(wanted.land_at, own.land_at),
        )

    def load(self) -> Ruleset:
        rules = load_ruleset(str(self.ruleset))
        own = rules.options
        options = Options(
            _or(self.rushed, own.rushed),
            _or(self.long_jump, own.long_jump),
            _or(self.measure_from, own.measure_from),
            _or(self.land_at, own.land_at),
        )
        return replace(rules, options=options)


def unless_usual(chosen: _T, usual: _T) -> _T | None:
    return None if chosen == usual else chosen


def _or(chosen: _T | None, usual: _T) -> _T:
    return usual if chosen is None else chosen
