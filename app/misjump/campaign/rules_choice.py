"""Which jump rules a campaign plays by."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

from misjump.rulebook.rulesets import DEFAULT_RULESET, load_ruleset
from misjump.rules.jump.ruleset import CourseEnd, Landing, Options, Ruleset

_T = TypeVar("_T")


@dataclass(frozen=True)
class RulesChoice:
    """An option that is None follows the ruleset, even when its house-rules file changes."""

    ruleset: str | Path = DEFAULT_RULESET
    """An id, or a house-rules file."""
    rushed: bool | None = None
    long_jump: bool | None = None
    measure_from: CourseEnd | None = None
    land_at: Landing | None = None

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


def _or(chosen: _T | None, usual: _T) -> _T:
    return usual if chosen is None else chosen
