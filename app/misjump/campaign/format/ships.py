"""Ships in the campaign file: the design, and then how this one stands."""

from dataclasses import replace

from misjump.campaign.format.values import (
    read_count,
    read_date,
    read_name,
    read_place,
    read_tons,
    write_place,
)
from misjump.files.node import Node
from misjump.files.yaml_writing import Inline, given
from misjump.rulebook.ship_design import DESIGN_KEYS, read_design, write_design
from misjump.rules.ship import Damage, Ship, System

_STATE_KEYS = ("name", "sector", "hex", "fuel", "unrefined_fuel", "maintained", "damage")


def write_ship(ship: Ship) -> dict[str, object]:
    state = {
        "unrefined_fuel": ship.unrefined_fuel,
        "maintained": ship.maintained and ship.maintained.with_time,
        "damage": _write_damage(ship.damage),
    }
    place = {} if ship.position is None else write_place(ship.position)
    return {"name": ship.name, **place, "fuel": ship.fuel, **given(state), **write_design(ship)}


def read_ship(node: Node) -> Ship:
    node.only(*_STATE_KEYS, *DESIGN_KEYS)
    ship = read_design(node, read_name(node["name"]))
    return replace(
        ship,
        position=read_place(node) if node.get("hex") or node.get("sector") else None,
        fuel=(fuel := node.optional("fuel", read_tons, 0.0)),
        # Lowering the fuel by hand must not make the file wrong.
        unrefined_fuel=min(fuel, node.optional("unrefined_fuel", read_tons, 0.0)),
        maintained=node.optional("maintained", read_date, None),
        damage=node.optional("damage", lambda damage: _read_damage(damage, ship), Damage()),
    )


def _write_damage(damage: Damage) -> dict[str, object]:
    return given(
        {
            "hull": damage.hull,
            "structure": damage.structure,
            "armour": damage.armour,
            "hits": Inline(sorted(damage.hits.items())),
            "half_hit": damage.half_hit,
            "fuel_leak": damage.fuel_leak,
            "cargo_lost": damage.cargo_lost,
        }
    )


def _read_damage(node: Node, ship: Ship) -> Damage:
    node.only("hull", "structure", "armour", "hits", "half_hit", "fuel_leak", "cargo_lost")
    return Damage(
        node.optional("hull", read_count, 0),
        node.optional("structure", read_count, 0),
        node.optional("armour", read_count, 0),
        node.optional("hits", lambda hits: _read_hits(hits, ship), {}),
        node.optional("half_hit", Node.flag, False),
        node.optional("fuel_leak", read_count, 0),
        node.optional("cargo_lost", lambda share: share.integer(0, 100), 0),
    )


def _read_hits(node: Node, ship: Ship) -> dict[str, int]:
    hits = node.only(*System, *(mount.name for mount in ship.mounts)).mapping()
    return {part: count for part in hits if (count := read_count(hits[part]))}
