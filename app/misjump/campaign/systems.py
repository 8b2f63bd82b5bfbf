"""A campaign's star systems: each as its row lays it out, with the referee's changes."""

from dataclasses import replace

from misjump.atlas.atlas import Atlas
from misjump.atlas.system.layout import lay_out
from misjump.campaign.campaign import Campaign
from misjump.rules.hexes import Hex
from misjump.rules.star_system import StarSystem


def system_at(campaign: Campaign, atlas: Atlas, hex_: Hex | None) -> StarSystem | None:
    """None for an empty hex. It holds the referee's secret notes."""
    world = None if hex_ is None else atlas.world_at(hex_)
    if world is None:
        return None
    system = lay_out(world)
    if changes := campaign.systems.get(world.hex):
        system = system.changed(changes.bodies)
    return replace(system, stars_mask=campaign.stars_mask_worlds)
