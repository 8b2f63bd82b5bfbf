"""Reads the YAML of ship combat."""

from functools import cache
from typing import Any, get_args

from misjump.files.bundled import bundled
from misjump.files.codecs import Codec, Scope, simple
from misjump.files.converter import Converter, Forms
from misjump.files.node import Node
from misjump.files.yamlfile import read_yaml
from misjump.rulebook import jump_rules
from misjump.rules.combat.ruleset import CombatRules, ThresholdTable
from misjump.rules.dice import Dice


@cache
def load_combat_rules() -> CombatRules:
    crew, weapons, damage, recovery = (
        read_yaml(bundled("resources", "combat", f"{name}.yaml"))
        for name in ("crew", "weapons", "damage", "recovery")
    )
    sections = crew.mapping() | weapons.mapping() | damage.mapping() | {"recovery": recovery}
    return Converter(_FORMS).read(CombatRules, Node(sections, crew.source, crew.line))


def _threshold_table(converter: Converter, hint: Any) -> Codec:
    rows = converter.codec(dict[int, get_args(hint)[0]])  # type: ignore[misc]

    def read(node: Node, scope: Scope) -> ThresholdTable[object]:
        return ThresholdTable(tuple(sorted(rows.read(node, scope).items())))

    return Codec(read, lambda table, scope: rows.write(dict(table.rows), scope))


def _damage(node: Node) -> Dice | int:
    return node.integer(0) if node.text().isdecimal() else node.parsed(Dice.parse)


_FORMS: Forms = {
    **jump_rules.FORMS,
    ThresholdTable: _threshold_table,
    Dice | int: simple(_damage, str),
}
