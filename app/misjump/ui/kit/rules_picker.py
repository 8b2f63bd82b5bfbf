"""Picks a jump ruleset."""

from functools import cache
from pathlib import Path

from misjump.rulebook.rulesets import RULESET_IDS, ruleset_name
from misjump.ui.kit.controls import Picker


class RulesPicker(Picker[str | Path]):
    """The rulesets that ship with the program, and the house rules in use."""

    def __init__(self) -> None:
        super().__init__("Rules")

    def show_ruleset(self, ruleset: str | Path) -> None:
        own = [(ruleset.name, ruleset)] if isinstance(ruleset, Path) else []
        self.offer([*_bundled(), *own])
        self.show_value(ruleset)


@cache
def _bundled() -> tuple[tuple[str, str], ...]:
    return tuple((ruleset_name(id_), id_) for id_ in RULESET_IDS)
