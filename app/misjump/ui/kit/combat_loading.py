"""Reads the combat rules ahead of the first place that shows them."""

from collections.abc import Iterator

from misjump.ui.kit.getting_ready import imports_of


def reading_combat_rules() -> Iterator[object]:
    yield from imports_of(reading_combat_rules)
    from misjump.rulebook.combat_rules import load_combat_rules

    yield load_combat_rules()
