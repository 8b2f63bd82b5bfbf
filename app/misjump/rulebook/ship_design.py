"""How a ship is built, in YAML. Presets and campaigns write it the same way."""

from misjump.files.node import Node
from misjump.files.yaml_writing import Inline, given
from misjump.rules.combat.rooms import QUARTERS
from misjump.rules.combat.ruleset import Layer
from misjump.rules.ship import (
    MOST_JUMP,
    Ammunition,
    Mount,
    MountKind,
    Role,
    Screen,
    Service,
    Ship,
    System,
    Weapon,
)

DESIGN_KEYS = (
    *("design", "tons", "jump", "thrust", "tank", "takes_unrefined", "scoops", "processors"),
    *("service", "armour", "sensors_dm", "stealth", "reflec", "screens", "mounts", "magazine"),
    "built_for",
)
RESERVED_NAMES = frozenset({*System, QUARTERS, Layer.HULL, Layer.ARMOUR, Layer.STRUCTURE})
"""Hits, repairs and posts find a mount by its name, so none may have one of these."""
_MOST = 10**9


def write_design(ship: Ship) -> dict[str, object]:
    figures = {"tons": ship.tons, "jump": ship.jump, "thrust": ship.thrust, "tank": ship.tank}
    fittings = {
        "takes_unrefined": ship.takes_unrefined,
        "scoops": ship.scoops,
        "processors": ship.processors,
        "service": ship.service is not Service.CIVILIAN and ship.service,
        "armour": ship.armour,
        "sensors_dm": ship.sensors_dm,
        "stealth": ship.stealth,
        "reflec": ship.reflec,
        "screens": ship.screens,
        "mounts": [
            Inline(name=mount.name, kind=mount.kind, weapons=mount.weapons) for mount in ship.mounts
        ],
        "magazine": Inline(
            (kind, ship.magazine[kind]) for kind in Ammunition if kind in ship.magazine
        ),
        "built_for": [tuple(role for role in Role if role in roles) for roles in ship.built_for],
    }
    return given({"design": ship.design}) | figures | given(fittings)


def read_design(node: Node, name: str) -> Ship:
    """A ship with an empty tank, and nowhere yet. The caller checks for unknown keys."""
    return Ship(
        name,
        design=node.optional("design", Node.text, ""),
        tons=node["tons"].integer(1, _MOST),
        jump=node["jump"].integer(0, MOST_JUMP),
        thrust=node["thrust"].integer(0, 99),
        tank=node["tank"].number(0, _MOST),
        takes_unrefined=node.optional("takes_unrefined", Node.flag, False),
        scoops=node.optional("scoops", Node.flag, False),
        processors=node.optional("processors", lambda tons: tons.number(0, _MOST), 0.0),
        service=node.optional("service", lambda kind: kind.member(Service), Service.CIVILIAN),
        armour=node.optional("armour", lambda points: points.integer(0, 999), 0),
        sensors_dm=node.optional("sensors_dm", lambda dm: dm.integer(-99, 99), 0),
        stealth=node.optional("stealth", Node.flag, False),
        reflec=node.optional("reflec", Node.flag, False),
        screens=node.each("screens", lambda screen: screen.member(Screen)),
        mounts=node.optional("mounts", _read_mounts, ()),
        magazine=node.optional("magazine", _read_magazine, {}),
        built_for=node.each("built_for", lambda roles: frozenset(r.member(Role) for r in roles)),
    )


def _read_mounts(node: Node) -> tuple[Mount, ...]:
    taken = set(RESERVED_NAMES)
    mounts = []
    for item in node:
        name = item.only("name", "kind", "weapons")["name"].text()
        if not name.strip() or name.strip().casefold() in taken:
            raise item["name"].error("a mount needs a name that no other part of the ship has")
        taken.add(name.strip().casefold())
        kind = item.optional("kind", lambda kind: kind.member(MountKind), MountKind.TURRET)
        mounts.append(Mount(name, kind, item.each("weapons", lambda each: each.member(Weapon))))
    return tuple(mounts)


def _read_magazine(node: Node) -> dict[Ammunition, int]:
    counts = node.only(*Ammunition).mapping()
    return {Ammunition(kind): count.integer(0, _MOST) for kind, count in counts.items()}
