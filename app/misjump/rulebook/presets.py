"""The ready-made ships, each with where its figures come from."""

from dataclasses import replace
from functools import cache
from typing import Annotated

from misjump.fields import Kept
from misjump.files.bundled import bundled
from misjump.files.converter import Converter
from misjump.files.game_values import FORMS
from misjump.files.yamlfile import read_yaml
from misjump.frozen import frozen
from misjump.rulebook.ship_design import CHECKS, SCOPES
from misjump.rules.ship import Ship


@frozen
class Preset:
    """The words are fit to stand inside a sentence."""

    ship: Annotated[Ship, Kept.MERGED]
    """Named for its design, with a full tank, and nowhere yet."""
    crew: str
    source: str
    own_choices: str
    unverified: str = ""

    @property
    def description(self) -> str:
        doubt = f" Unverified: {self.unverified}." if self.unverified else ""
        return (
            f"Usual crew: {self.crew}.\nSource: {self.source}.{doubt} "
            f"Misjump's own choices: {self.own_choices}."
        )


@cache
def load_presets() -> tuple[Preset, ...]:
    listed = read_yaml(bundled("resources", "ships", "presets.yaml"))
    return tuple(
        replace(each, ship=replace(each.ship, design=each.ship.name, fuel=each.ship.tank))
        for each in Converter(FORMS, CHECKS, SCOPES).read(tuple[Preset, ...], listed)
    )
