"""Prepared misjumps, secret fuel and saved voyages in the campaign file."""

from misjump.campaign.format.log import read_result, write_result
from misjump.campaign.format.values import (
    read_address,
    read_name,
    read_named,
    read_place,
    read_reference,
    write_address,
    write_place,
)
from misjump.campaign.plans import Plans, PreparedMisjump, SavedVoyage
from misjump.files.node import Node
from misjump.files.yaml_writing import given
from misjump.rules.fuel import FindKind, SecretFuel
from misjump.rules.hexes import Hex
from misjump.rules.voyage import Goal, VoyageRequest


def write_plans(plans: Plans) -> dict[str, object]:
    return given(
        {
            "misjumps": [
                given({"name": each.name, "notes": each.notes, "jump": write_result(each.jump)})
                for each in plans.misjumps
            ],
            "armed": plans.armed,
            "fuel": [
                given({**write_place(hex_), "kind": find.kind, "notes": find.notes})
                for hex_, find in sorted(plans.fuel.items())
            ],
            "voyages": list(map(_write_voyage, plans.voyages)),
        }
    )


def read_plans(node: Node) -> Plans:
    node.only("misjumps", "armed", "fuel", "voyages")
    misjumps = read_named(node.get("misjumps"), _read_misjump)
    return Plans(
        misjumps,
        node.optional("armed", lambda name: read_reference(name, misjumps), ""),
        node.optional("fuel", _read_fuel, {}),
        read_named(node.get("voyages"), _read_voyage),
    )


def _read_misjump(node: Node) -> PreparedMisjump:
    node.only("name", "notes", "jump")
    notes = node.optional("notes", Node.text, "")
    return PreparedMisjump(read_name(node["name"]), read_result(node["jump"]), notes)


def _read_fuel(node: Node) -> dict[Hex, SecretFuel]:
    finds: dict[Hex, SecretFuel] = {}
    for item in node:
        hex_ = read_place(item.only("sector", "hex", "kind", "notes"))
        if hex_ in finds:
            raise item.error(f"hex {hex_.number} already has fuel above")
        finds[hex_] = SecretFuel(
            item["kind"].member(FindKind), item.optional("notes", Node.text, "")
        )
    return finds


def _write_voyage(voyage: SavedVoyage) -> dict[str, object]:
    request = voyage.request
    return {
        "name": voyage.name,
        "waypoints": list(map(write_address, request.waypoints)),
        "goal": request.goal,
        "count_fuel": request.count_fuel,
        "keep_maintained": request.keep_maintained,
    } | given(
        {
            "avoid_worlds": list(map(write_address, sorted(request.avoid_worlds))),
            "avoid_amber": request.avoid_amber,
            "avoid_red": request.avoid_red,
            "avoid_allegiances": tuple(sorted(request.avoid_allegiances)),
            "empty_hexes": request.empty_hexes,
            "anomalies": request.anomalies,
            "days_at_stops": request.days_at_stops,
        }
    )


def _read_voyage(node: Node) -> SavedVoyage:
    node.only(
        *("name", "waypoints", "goal", "count_fuel", "keep_maintained", "avoid_worlds"),
        *("avoid_amber", "avoid_red", "avoid_allegiances", "empty_hexes", "anomalies"),
        "days_at_stops",
    )
    request = VoyageRequest(
        waypoints=node.each("waypoints", read_address),
        goal=node.optional("goal", lambda goal: goal.member(Goal), Goal.FEWEST_JUMPS),
        avoid_worlds=frozenset(node.each("avoid_worlds", read_address)),
        avoid_amber=node.optional("avoid_amber", Node.flag, False),
        avoid_red=node.optional("avoid_red", Node.flag, False),
        avoid_allegiances=frozenset(node.each("avoid_allegiances", Node.text)),
        count_fuel=node.optional("count_fuel", Node.flag, True),
        empty_hexes=node.optional("empty_hexes", Node.flag, False),
        anomalies=node.optional("anomalies", Node.flag, False),
        keep_maintained=node.optional("keep_maintained", Node.flag, True),
        days_at_stops=node.optional("days_at_stops", lambda days: days.integer(0, 365), 0),
    )
    return SavedVoyage(read_name(node["name"]), request)
