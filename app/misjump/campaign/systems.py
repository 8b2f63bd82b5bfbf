"""A campaign's star systems: each as its row lays it out, with the referee's changes."""

from collections.abc import Mapping
from dataclasses import replace

from misjump.atlas.atlas import Atlas
from misjump.atlas.system.layout import lay_out
from misjump.atlas.world import World
from misjump.campaign.campaign import Campaign
from misjump.campaign.universe import SystemChanges
from misjump.rules.hexes import Hex
from misjump.rules.star_system import StarSystem


def system_at(campaign: Campaign, atlas: Atlas, hex_: Hex | None) -> StarSystem | None:
    """None for an empty hex. It holds the referee's secret notes."""
    world = None if hex_ is None else atlas.world_at(hex_)
    return system_of(world, campaign.systems, campaign.stars_mask_worlds) if world else None


def system_of(world: World, changes: Mapping[Hex, SystemChanges], stars_mask: bool) -> StarSystem:
    system = lay_out(world)
    if changed := changes.get(world.hex):
        system = system.changed(changed.bodies)
    return replace(system, stars_mask=stars_mask)
