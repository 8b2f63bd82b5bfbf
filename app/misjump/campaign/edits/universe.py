"""Changes to space itself. Each takes the atlas as the sector files have it."""

from dataclasses import replace

from misjump.atlas.atlas import Atlas
from misjump.atlas.world import World
from misjump.campaign.campaign import Campaign, Edit
from misjump.campaign.universe import GeneratedSector
from misjump.rules.hexes import Hex, SectorXY


def set_world(campaign: Campaign, source_atlas: Atlas, world: World) -> Edit:
    verb = "Change" if _current(campaign, source_atlas, world.hex) else "Add"
    changed = _with_hex(campaign, source_atlas, world.hex, world)
    return Edit(f"{verb} {_called(world, world.hex)}", changed)


def remove_world(campaign: Campaign, source_atlas: Atlas, hex_: Hex) -> Edit:
    name = _called(_current(campaign, source_atlas, hex_), hex_)
    return Edit(f"Remove {name}", _with_hex(campaign, source_atlas, hex_, None))


def restore_world(campaign: Campaign, source_atlas: Atlas, hex_: Hex) -> Edit:
    original = campaign.universe.original(source_atlas, hex_)
    restored = _with_hex(campaign, source_atlas, hex_, original)
    return Edit(f"Restore {_called(original, hex_)}", restored)


def chart_sector(campaign: Campaign, source_atlas: Atlas, position: SectorXY, seed: int) -> Edit:
    """Generate it, keeping the names that it is already known by."""
    from misjump.atlas.generator.sectors import generate_sector

    made = generate_sector(position, seed)
    known = source_atlas.sectors.get(position) or made
    sector = GeneratedSector(
        known.name or made.name, {**made.subsector_names, **known.subsector_names}, made.worlds
    )
    universe = campaign.universe
    universe = replace(universe, generated={**universe.generated, position: sector})
    return Edit(f"Generate {sector.name}", replace(campaign, universe=universe))


def discard_sector(campaign: Campaign, position: SectorXY) -> Edit:
    """Worlds that the referee added or changed there stay; removals have nothing left to hide."""
    generated, changes = dict(campaign.universe.generated), campaign.universe.worlds
    name = generated.pop(position).name
    worlds = {hex_: world for hex_, world in changes.items() if world or hex_.sector != position}
    universe = replace(campaign.universe, worlds=worlds, generated=generated)
    return Edit(f"Discard {name}", replace(campaign, universe=universe))


def _current(campaign: Campaign, source_atlas: Atlas, hex_: Hex) -> World | None:
    return campaign.universe.worlds.get(hex_, campaign.universe.original(source_atlas, hex_))


def _with_hex(campaign: Campaign, source_atlas: Atlas, hex_: Hex, world: World | None) -> Campaign:
    worlds = {**campaign.universe.worlds, hex_: world}
    if world == campaign.universe.original(source_atlas, hex_):
        del worlds[hex_]
    return replace(campaign, universe=replace(campaign.universe, worlds=worlds))


def _called(world: World | None, hex_: Hex) -> str:
    return world.name if world and world.name else f"hex {hex_.number}"
