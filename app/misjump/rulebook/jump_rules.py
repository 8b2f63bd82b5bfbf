"""What a ruleset's YAML needs beyond its fields' own declarations."""

from dataclasses import replace
from typing import Any, get_args

from misjump.files import game_values
from misjump.files.codecs import Codec, Scope, simple
from misjump.files.converter import Checks, Converter, Forms, tagged
from misjump.files.node import Node
from misjump.files.yaml_writing import Inline
from misjump.rulebook.skill_names import known_skill, usual_speciality
from misjump.rules.checks import ChainRow, Check, RollOver, RollUnder, TaskChain
from misjump.rules.dice import Amount, Dice, Table
from misjump.rules.jump.procedure import Procedure, StationRules
from misjump.rules.jump.procedures import PROCEDURES
from misjump.rules.jump.ruleset import Rotation, Scatter

_MOST_PARSECS = 1000


def _table(converter: Converter, hint: Any) -> Codec:
    row = converter.codec(get_args(hint)[0])

    def read(node: Node, scope: Scope) -> Table[object]:
        dice, rows = node["dice"].parsed(Dice.parse), node["rows"]
        for total in dice.totals:
            if rows.get(str(total)) is None:
                raise node["dice"].error(f"the table has no row for {total}")
        for key, given in rows.mapping().items():
            # A row inherited from other dice may be left over, but a new one must be reachable.
            if given.source == node.source and key not in map(str, dice.totals):
                raise given.error(f"each row is one total of {dice}, which cannot show {key}")
        return Table(dice, {total: row.read(rows[str(total)], scope) for total in dice.totals})

    def write(table: Table[object], scope: Scope) -> object:
        rows = {total: row.write(each, scope) for total, each in table.rows.items()}
        return Inline(dice=str(table.dice), rows=rows)

    return Codec(read, write, lambda: ("dice", "rows"))


def _task_chain(converter: Converter, _hint: Any) -> Codec:
    rows = converter.codec(tuple[ChainRow, ...])

    def read(node: Node, scope: Scope) -> TaskChain | None:
        found = sorted(rows.read(node, scope))
        return TaskChain(tuple(found)) if found else None

    return Codec(read, lambda chain, scope: tuple(rows.write(chain.rows, scope)))


def _turn(node: Node) -> int:
    degrees = node.integer(-180, 180)
    if degrees % 30:
        raise node.error(f"a turn must be a multiple of 30 degrees, not {degrees}")
    return degrees


def _parsecs(node: Node) -> Amount:
    amount = node.parsed(Amount.parse)
    if amount.of(1) < 1 or amount.of(amount.dice.totals[-1]) > _MOST_PARSECS:
        raise node.error(f"a misjump must go 1 to {_MOST_PARSECS} parsecs")
    return amount


def _with_its_stations(procedure: Any, node: Node) -> Any:
    """Each that it uses and no other, in the order that they roll."""
    if not procedure.STATIONS:
        return procedure
    given = node["stations"]
    for key, station in given.mapping().items():
        if station.source == node.source and key.lower() not in procedure.STATIONS:
            raise station.error(f"this procedure has only {' and '.join(procedure.STATIONS)}")
    for station in procedure.STATIONS:
        if station not in procedure.stations:
            raise given.error(f"'{station}' is missing")
    return replace(procedure, stations={at: procedure.stations[at] for at in procedure.STATIONS})


def _with_usual_names(needs: StationRules, _node: Node) -> StationRules:
    """Characters have their skills under those, whatever these rules call them."""
    written = (needs.skill, *needs.other_skill_names)
    usual = [title.name for title in map(known_skill, written) if title and not title.speciality]
    skill = usual[0] if usual else needs.skill
    return replace(
        needs,
        other_skill_names=tuple(dict.fromkeys([*written, *usual]))[1:],
        specialities=tuple(usual_speciality(skill, each) for each in needs.specialities),
    )


FORMS: Forms = {
    **game_values.FORMS,
    Table: _table,
    TaskChain: _task_chain,
    "turn": simple(_turn, int),
    "parsecs": simple(_parsecs, str),
    Check: tagged("style", {"roll-over": RollOver, "roll-under": RollUnder}, share_keys=True),
    Rotation | Scatter: tagged(
        "method", {"rotation": Rotation, "scatter": Scatter}, share_keys=True
    ),
    Procedure: tagged("procedure", PROCEDURES, share_keys=True),
}
CHECKS: Checks = {
    StationRules: _with_usual_names,
    **dict.fromkeys(PROCEDURES.values(), _with_its_stations),
}
