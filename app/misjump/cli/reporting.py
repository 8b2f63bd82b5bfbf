"""How every command prints: text for people, or one JSON value for scripts."""

import json
import sys
from collections.abc import Iterable

from misjump.atlas.atlas import Atlas
from misjump.rules.hexes import Hex


def print_json(value: object) -> None:
    # ASCII only, so that it survives any console's encoding.
    print(json.dumps(value))


def print_warnings(warnings: Iterable[str]) -> None:
    for warning in warnings:
        print(f"misjump: warning: {warning}", file=sys.stderr)


def place_json(atlas: Atlas, hex_: Hex) -> dict[str, object]:
    sector, world = atlas.sector_at(hex_), atlas.world_at(hex_)
    return {
        "sector": sector.name if sector else None,
        "x": hex_.sector[0],
        "y": hex_.sector[1],
        "hex": hex_.number,
        "world": (world.name or None) if world else None,
    }
