"""The campaign that ships with the program."""

from dataclasses import replace

from misjump.atlas.loading import Loading
from misjump.atlas.sources.layer import Layer
from misjump.campaign.campaign import Campaign
from misjump.campaign.eras import adopt_era, era_of
from misjump.campaign.format.document import read_campaign
from misjump.campaign.plans import Plans
from misjump.errors import BadInputError
from misjump.files.bundled import bundled
from misjump.files.yamlfile import read_yaml


def demo_campaign() -> Campaign:
    path = bundled("resources", "demo.yaml")
    return read_campaign(read_yaml(path), path.parent)


def demo_in(layer: Layer) -> Campaign:
    """The demo's crew and ship at a landmark of other sectors, and in their era."""
    home = Loading([layer]).begin_at(None)
    if layer.failure:
        raise BadInputError(layer.failure)
    demo = demo_campaign()
    ships = tuple(replace(ship, position=home) for ship in demo.ships)
    demo = replace(demo, sectors=(layer.source,), ships=ships, notes={}, plans=Plans(), log=())
    era = era_of(layer.listing.milieu)
    return adopt_era(demo, era).campaign if era else demo
