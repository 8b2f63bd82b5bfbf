"""The ready-made ships, each with where its figures come from."""

from dataclasses import dataclass, replace

from misjump.files.bundled import bundled
from misjump.files.node import Node
from misjump.files.yamlfile import read_yaml
from misjump.rulebook.ship_design import DESIGN_KEYS, read_design
from misjump.rules.ship import Ship


@dataclass(frozen=True)
class Preset:
    """The words are fit to stand inside a sentence."""

    ship: Ship
    """Named for its design, with a full tank, and nowhere yet."""
    crew: str
    source: str
    own_choices: str
    unverified: str

    @property
    def description(self) -> str:
        doubt = f" Unverified: {self.unverified}." if self.unverified else ""
        return (
            f"Usual crew: {self.crew}.\nSource: {self.source}.{doubt} "
            f"Misjump's own choices: {self.own_choices}."
        )


def load_presets() -> tuple[Preset, ...]:
    return tuple(map(_read_preset, read_yaml(bundled("resources", "ships", "presets.yaml"))))


def _read_preset(node: Node) -> Preset:
    node.only("crew", "source", "own_choices", "unverified", *DESIGN_KEYS)
    ship = read_design(node, node["design"].text())
    return Preset(
        replace(ship, fuel=ship.tank),
        node["crew"].text(),
        node["source"].text(),
        node["own_choices"].text(),
        node.optional("unverified", Node.text, ""),
    )
