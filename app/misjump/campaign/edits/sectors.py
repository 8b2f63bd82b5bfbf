"""Changes to where a campaign's sectors come from."""

from dataclasses import replace

from misjump.atlas.sources.source import SectorSource
from misjump.campaign.campaign import Campaign, Edit
from misjump.rules.hexes import Hex


def open_sectors(
    campaign: Campaign, source: SectorSource, *, adds: bool = False, ship_to: Hex | None = None
) -> Edit:
    """Over the campaign's sectors or in place of them. Ships in company move together."""
    others = (each for each in campaign.sectors if replace(each, title=source.title) != source)
    kept = tuple(others) if adds else ()
    ships = campaign.ships
    if ship_to is not None and (flown := campaign.ship):
        ships = tuple(
            replace(ship, position=ship_to)
            if ship is flown or (flown.position and ship.position == flown.position)
            else ship
            for ship in ships
        )
    name = f"{'Add' if adds else 'Open'} {source.title or source.name}"
    return Edit(name, replace(campaign, sectors=(*kept, source), ships=ships))


def repoint_sectors(campaign: Campaign, old: SectorSource, new: SectorSource, name: str) -> Edit:
    """The same layer of the map, from another path or milieu."""
    sectors = tuple(new if source == old else source for source in campaign.sectors)
    return Edit(name, replace(campaign, sectors=sectors))


def remove_sectors(campaign: Campaign, source: SectorSource) -> Edit:
    """With the last source gone, the starter setting returns."""
    sectors = tuple(other for other in campaign.sectors if other != source) or (SectorSource(),)
    return Edit(f"Remove {source.title or source.name}", replace(campaign, sectors=sectors))
