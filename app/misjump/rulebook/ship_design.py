"""What a ship in YAML needs beyond its fields' declarations, in a preset or a campaign."""

from dataclasses import replace

from misjump.files.codecs import Scope
from misjump.files.converter import Checks, Scopes
from misjump.files.node import Node
from misjump.rules.combat.rooms import QUARTERS
from misjump.rules.combat.ruleset import Layer
from misjump.rules.ship import Ship, System

RESERVED_NAMES = frozenset({*System, QUARTERS, Layer.HULL, Layer.ARMOUR, Layer.STRUCTURE})
"""Hits, repairs and posts find a mount by its name, so none may have one of these."""


def parts_in(ship: Node) -> Scope:
    mounts = ship.each("mounts", lambda mount: mount["name"].text())
    return {"mounts": mounts, "parts": (*System, *mounts)}


def _checked(ship: Ship, node: Node) -> Ship:
    taken = set(RESERVED_NAMES)
    for mount, item in zip(ship.mounts, node.get("mounts") or (), strict=True):
        if mount.name.strip().casefold() in taken:
            raise item["name"].error("a mount needs a name that no other part of the ship has")
        taken.add(mount.name.strip().casefold())
    # Lowering the fuel by hand must not make the file wrong.
    return replace(ship, unrefined_fuel=min(ship.fuel, ship.unrefined_fuel))


CHECKS: Checks = {Ship: _checked}
SCOPES: Scopes = {Ship: lambda node, _: parts_in(node)}
