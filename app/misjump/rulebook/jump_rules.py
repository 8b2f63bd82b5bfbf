"""Turns a ruleset's YAML into a checked Ruleset."""

from collections.abc import Callable
from dataclasses import fields
from typing import TypeVar

from misjump.files.node import Node
from misjump.rules.character import Characteristic
from misjump.rules.checks import Check, RollOver, RollUnder, TaskChain
from misjump.rules.combat.ruleset import DESTROYED
from misjump.rules.dice import Amount, Dice
from misjump.rules.jump.ruleset import (
    CourseEnd,
    Emergence,
    Landing,
    Modifiers,
    Options,
    Outcome,
    Rotation,
    Ruleset,
    Scatter,
    SingleThrow,
    StationRules,
    Table,
)
from misjump.rules.posts import Station
from misjump.rules.ship import MOST_JUMP

_T = TypeVar("_T")
_CHARACTERISTICS = (*map(str, Characteristic), "")
_ROLL_OVER = ("target", "critical_dice", "critical_effect")
_ROLL_UNDER = ("least_skill", "always_succeeds", "always_fails", "critical_margin", "expert_skill")
_KEYS = (
    *("extends", "name", "description", "procedure", "single_throw", "check", "stations"),
    *("modifiers", "task_chain", "anyone_may_catch", "empty_hexes_allowed", "longest_jump"),
    *("drive_hits_to_disable", "days_between_maintenance", "fuel_per_parsec", "hours_in_jump"),
    *("long_jump", "engineer_mishap", "astrogation_mishap", "misjump", "options"),
)
_MOST_PARSECS = 1000


def read_jump_rules(node: Node, name: str) -> Ruleset:
    node.only(*_KEYS)
    has_stations = node["procedure"].one_of(("stations", "single-throw")) == "stations"
    stations = node["stations"].only(*Station)
    long_jump = node["long_jump"].only("margin", "days")
    return Ruleset(
        name=name,
        description=node.optional("description", Node.text, ""),
        check=_check(node["check"]),
        single_throw=None if has_stations else _single_throw(node["single_throw"]),
        stations={station: _station(stations[station]) for station in Station},
        modifiers=_modifiers(node["modifiers"]),
        task_chain=read_task_chain(node["task_chain"]),
        anyone_may_catch=node["anyone_may_catch"].flag(),
        empty_hexes_allowed=node["empty_hexes_allowed"].flag(),
        longest_jump=node["longest_jump"].integer(1, MOST_JUMP),
        drive_hits_to_disable=node["drive_hits_to_disable"].integer(1, DESTROYED),
        days_between_maintenance=node["days_between_maintenance"].integer(1),
        fuel_per_parsec=node["fuel_per_parsec"].number(0, 1),
        hours_in_jump=_amount(node["hours_in_jump"]),
        long_jump_margin=long_jump["margin"].integer(1),
        long_jump_days=_amount(long_jump["days"]),
        engineer_mishap=_table(node["engineer_mishap"], lambda row: row.member(Outcome)),
        astrogation_mishap=_table(node["astrogation_mishap"], _emergence),
        misjump=_misjump(node["misjump"]),
        options=_options(node["options"]),
    )


def _options(node: Node) -> Options:
    node.only(*(field.name for field in fields(Options)))
    return Options(
        node["rushed"].flag(),
        node["long_jump"].flag(),
        node["measure_from"].member(CourseEnd),
        node["land_at"].member(Landing),
    )


def read_task_chain(node: Node) -> TaskChain | None:
    rows = [(row.only("effect", "dm")["effect"].integer(), _dm(row["dm"])) for row in node]
    return TaskChain(tuple(sorted(rows))) if rows else None


def _check(node: Node) -> Check:
    node.only("style", "dice", *_ROLL_OVER, *_ROLL_UNDER)
    dice = node["dice"].parsed(Dice.parse)
    if node["style"].one_of(("roll-over", "roll-under")) == "roll-over":
        return RollOver(dice, *(node[key].integer() for key in _ROLL_OVER))
    return RollUnder(dice, *(node[key].integer() for key in _ROLL_UNDER))


def _single_throw(node: Node) -> SingleThrow:
    node.only("dice", "misdirected_from", "disaster_from")
    dice = node["dice"].parsed(Dice.parse)
    return SingleThrow(dice, node["misdirected_from"].integer(), node["disaster_from"].integer())


def _station(node: Node) -> StationRules:
    node.only("title", "skill", "other_skill_names", "specialities", "characteristic", "minutes")
    return StationRules(
        node["title"].text(),
        node["skill"].text(),
        node.each("specialities", Node.text),
        node["characteristic"].one_of(_CHARACTERISTICS),
        _amount(node["minutes"]),
        node.each("other_skill_names", Node.text),
    )


def _modifiers(node: Node) -> Modifiers:
    keys = [field.name for field in fields(Modifiers)]
    node.only(*keys)
    return Modifiers(*(_dm(node[key]) for key in keys))


def _misjump(node: Node) -> Rotation | Scatter:
    node.only("method", "turn", "parsecs", "weeks")
    parsecs = _table(node["parsecs"], _parsecs)
    if node["method"].one_of(("rotation", "scatter")) == "rotation":
        return Rotation(_table(node["turn"], _turn), parsecs)
    return Scatter(parsecs, _amount(node["weeks"]))


def _table(node: Node, read_row: Callable[[Node], _T]) -> Table[_T]:
    dice = node.only("dice", "rows")["dice"].parsed(Dice.parse)
    rows = node["rows"]
    for total in dice.totals:
        if rows.get(str(total)) is None:
            raise node["dice"].error(f"the table has no row for {total}")
    for key, row in rows.mapping().items():
        # A row inherited from other dice may be left over, but a new one must be reachable.
        if row.source == node.source and key not in map(str, dice.totals):
            raise row.error(f"each row is one total of {dice}, which cannot show {key}")
    return Table(dice, {total: read_row(rows[str(total)]) for total in dice.totals})


def _emergence(node: Node) -> Emergence:
    node.only("hex", "where")
    return Emergence(node["hex"].member(CourseEnd), node["where"].text())


def _turn(node: Node) -> int:
    degrees = node.integer(-180, 180)
    if degrees % 30:
        raise node.error(f"a turn must be a multiple of 30 degrees, not {degrees}")
    return degrees


def _parsecs(node: Node) -> Amount:
    amount = _amount(node)
    if amount.of(1) < 1 or amount.of(amount.dice.totals[-1]) > _MOST_PARSECS:
        raise node.error(f"a misjump must go 1 to {_MOST_PARSECS} parsecs")
    return amount


def _amount(node: Node) -> Amount:
    return node.parsed(Amount.parse)


def _dm(node: Node) -> int:
    return node.integer(-99, 99)
