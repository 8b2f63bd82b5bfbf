"""Turns the YAML of ship combat into checked CombatRules."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from misjump.files.bundled import bundled
from misjump.files.node import Node
from misjump.files.yamlfile import read_yaml
from misjump.rulebook.jump_rules import read_task_chain
from misjump.rules.character import Characteristic
from misjump.rules.checks import DM
from misjump.rules.combat.ruleset import (
    BANDS,
    DESTROYED,
    Band,
    CombatRules,
    CrewDamage,
    Harm,
    Ladder,
    Layer,
    LocationRow,
    Modifiers,
    Recovery,
    SystemRules,
    Task,
    TaskRules,
)
from misjump.rules.dice import Amount, Dice
from misjump.rules.ship import Ammunition, MountKind, Screen, System, Weapon

_T = TypeVar("_T")
_BEAMS = tuple(weapon for weapon in Weapon if weapon is not Weapon.MISSILE_RACK)
_MISSILES = tuple(kind for kind in Ammunition if kind is not Ammunition.SAND)
_SYSTEMS = (*System, *MountKind)
_TRAITS = ("laser", "sand", "radiation", "meson")


def load_combat_rules(folder: Path | None = None) -> CombatRules:
    """The rules that ship with the program, or those in a folder laid out like theirs."""
    folder = folder or bundled("resources", "combat")
    crew, weapons, damage, recovery = (
        read_yaml(folder / f"{name}.yaml") for name in ("crew", "weapons", "damage", "recovery")
    )
    check, past = crew["check"], damage["past_the_table"]
    bands, beams = weapons["bands"].only(*Band), weapons["beams"].only(*_BEAMS)
    modifiers = crew["modifiers"].only(*Modifiers._fields)
    chain = read_task_chain(crew["task_chain"])
    if chain is None:
        raise crew["task_chain"].error("the table has no rows")
    systems = {str(name): _system(damage["systems"][name]) for name in _SYSTEMS}
    return CombatRules(
        edition=crew["edition"].text(),
        dice=_dice(check["dice"]),
        target=check["target"].integer(),
        untrained=check["untrained"].integer(most=0),
        minutes_per_turn=crew["minutes_per_turn"].integer(1),
        drawn_after_turns=crew["drawn_after_turns"].integer(1),
        brief_repairs_every=crew["brief_repairs_every"].integer(1),
        task_chain=chain,
        tasks={task: _task(crew["tasks"][task]) for task in Task},
        dm=Modifiers(*(_modifier(modifiers[key]) for key in Modifiers._fields)),
        first_aid=tuple(sorted(crew.each("first_aid", _first_aid))),
        radiation_sickness=_ladder(crew["radiation_sickness"], Node.integer),
        thrust_to_leave={band: bands[band]["thrust"].integer(1) for band in Band},
        missile_turns={
            band: turns.integer(1) for band in Band if (turns := bands[band].get("missile_turns"))
        },
        beams={weapon: _harm(beams[weapon]) for weapon in _BEAMS},
        range_dms={weapon: _range_dms(beams[weapon]["range"]) for weapon in _BEAMS},
        missiles={kind: _harm(weapons["missiles"][kind]) for kind in _MISSILES},
        missiles_per_rack={
            kind: weapons["missiles_per_rack"][kind].integer(1) for kind in MountKind
        },
        missile_needs=_ladder(weapons["missile_needs"], Node.integer),
        smart_missile_needs=weapons["smart_missile_needs"].integer(),
        smart_missile_turns=weapons["smart_missile_turns"].integer(1),
        sand_stops=_dice(weapons["sand_stops"]),
        screen_stops=_dice(weapons["screen_stops"]),
        reflec_armour=weapons["reflec_armour"].integer(0),
        hits=_ladder(damage["hits"], lambda row: tuple(hits.integer(1, 3) for hits in row)),
        table_ends=past["above"].integer(1),
        extra_double=past["double"].integer(1),
        extra_single=past["single"].integer(1),
        small_craft_under_tons=damage["small_craft_under_tons"].integer(0),
        locations=_ladder(damage["locations"], lambda row: _location(row, systems)),
        systems=systems,
        thrust_lost_to_first_hit=damage["thrust_lost_to_first_hit"].integer(0),
        thrust_divisor_at_second_hit=damage["thrust_divisor_at_second_hit"].integer(1),
        fuel_leak=_amount(damage["fuel_leak"]),
        fuel_lost=_amount(damage["fuel_lost"]),
        cargo_lost=_amount(damage["cargo_lost"]),
        room_damage=_dice(damage["room_damage"]),
        crew_damage=_ladder(damage["crew_damage"], _crew_damage),
        rads_per_point=damage["rads_per_point"].integer(1),
        recovery=_recovery(recovery),
    )


def _recovery(node: Node) -> Recovery:
    return Recovery(
        repair_hours=_amount(node["repair_hours"]),
        spares_per_hull_point=node["spares_per_hull_point"].number(0),
        credits_per_ton_of_spares=node["credits_per_ton_of_spares"].integer(0),
        spares_by_effect=_ladder(node["spares_by_effect"], Node.number),
        shipyard_weeks=_amount(node["shipyard_weeks"]),
        credits_per_structure_point=node["credits_per_structure_point"].integer(0),
        replacement_cost=_amount(node["replacement_cost"]),
        own_surgery_dm=node["own_surgery_dm"].integer(),
        medical_care=node["medical_care"].integer(),
        resting=_dice(node["resting"]),
        active=node["active"].integer(),
    )


def _ladder(node: Node, read: Callable[[Node], _T]) -> Ladder[_T]:
    rows = {
        Node(key, row.source, row.line).integer(): read(row) for key, row in node.mapping().items()
    }
    if not rows:
        raise node.error("the table has no rows")
    return Ladder(tuple((least, rows[least]) for least in sorted(rows)))


def _task(node: Node) -> TaskRules:
    skills = node.only("characteristic", "skills")["skills"].mapping()
    return TaskRules(
        node["characteristic"].member(Characteristic),
        {name: tuple(map(Node.text, specialities)) for name, specialities in skills.items()},
    )


def _modifier(node: Node) -> DM:
    return DM(node.only("name", "dm")["name"].text(), node["dm"].integer())


def _first_aid(node: Node) -> tuple[int, int]:
    return node["within_turns"].integer(0), node["times"].integer(1)


def _harm(node: Node) -> Harm:
    node.only("damage", "bay_damage", "range", "traits", "screen")
    traits = node.each("traits", lambda trait: trait.one_of(_TRAITS))
    damage = _damage(node["damage"])
    return Harm(
        damage,
        node.optional("bay_damage", _damage, damage),
        laser="laser" in traits,
        sand="sand" in traits,
        radiation="radiation" in traits,
        meson="meson" in traits,
        screen=node.optional("screen", lambda screen: screen.member(Screen), None),
    )


def _damage(node: Node) -> Dice | int:
    return node.integer(0) if node.text().isdecimal() else _dice(node)


def _range_dms(node: Node) -> dict[Band, DM]:
    return {
        band: DM(f"{band.title()} range", dm.integer())
        for band, dm in zip(BANDS, _row(node, len(BANDS)), strict=True)
        if dm.text() != "x"
    }


def _location(node: Node, systems: dict[str, SystemRules]) -> LocationRow:
    row = LocationRow(*(str(place.one_of((*Layer, *_SYSTEMS))) for place in _row(node, 3)))
    ends_at = systems[row.internal].then if row.internal in systems else row.internal
    if ends_at in (Layer.HULL, Layer.ARMOUR):
        raise node.error("an internal hit cannot pass to the hull, which passes it inside again")
    return row


def _system(node: Node) -> SystemRules:
    effects = tuple(map(Node.text, _row(node.only("hits", "then")["hits"], DESTROYED)))
    return SystemRules(effects, node["then"].member(Layer))


def _crew_damage(node: Node) -> CrewDamage | None:
    return CrewDamage(node["who"].one_of(("one", "everyone")) == "everyone", _dice(node["dice"]))


def _row(node: Node, length: int) -> list[Node]:
    row = list(node)
    if len(row) != length:
        raise node.error(f"expected {length} entries, not {len(row)}")
    return row


def _dice(node: Node) -> Dice:
    return node.parsed(Dice.parse)


def _amount(node: Node) -> Amount:
    return node.parsed(Amount.parse)
