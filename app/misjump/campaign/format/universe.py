"""The referee's own worlds in the campaign file."""

from misjump.campaign.format.values import read_place, write_place
from misjump.campaign.universe import Universe
from misjump.files.node import Node
from misjump.files.yaml_writing import given


def write_universe(universe: Universe) -> dict[str, object]:
    return given(
        {"removed": [write_place(at) for at, world in universe.worlds.items() if not world]}
    )


def read_universe(node: Node) -> Universe:
    return Universe(dict.fromkeys(node.only("removed").each("removed", read_place)))
