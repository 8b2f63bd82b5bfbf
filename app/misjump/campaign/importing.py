"""What opening some sector data would do to a campaign, for the referee to see beforehand."""

import math
from dataclasses import replace
from functools import cached_property
from itertools import count, product

from misjump.atlas.atlas import Atlas
from misjump.atlas.landmark import landmark
from misjump.atlas.sources.layer import Layer
from misjump.atlas.sources.placing import only_subsector
from misjump.atlas.sources.source import SectorSource
from misjump.campaign.campaign import Campaign
from misjump.campaign.eras import Era, era_of
from misjump.campaign.universe import Universe, has_starter
from misjump.rules.hexes import Hex, SectorXY
from misjump.rules.words import counted

_FEWEST_WORLDS_OF_A_SETTING = 1000


class Import:
    """A layer that has been read, beside the campaign and the map that it may join."""

    def __init__(self, layer: Layer, campaign: Campaign, current: Atlas) -> None:
        self.layer = layer
        self.atlas = Atlas(layer.sectors.values(), layer.title)
        self._campaign, self._current = campaign, current
        self._ship_hex = campaign.ship_hex
        first, *others = layer.sectors.values()
        self.lone = None if others else first

    @cached_property
    def landmark(self) -> Hex:
        return landmark(self.atlas)

    @property
    def era(self) -> Era | None:
        return era_of(self.layer.listing.milieu)

    @property
    def lacks_position(self) -> bool:
        return self.lone is not None and not self.layer.listing.entries[0].is_placed

    @property
    def settled_source(self) -> SectorSource:
        """With a subsector known as one, and a free place and name for data that gives no place."""
        source = self.layer.source
        if self.lone is None:
            return source
        source = replace(source, subsector=source.subsector or only_subsector(self.lone))
        if self.lacks_position and source.position is None:
            return replace(source, position=self._free_position(), title=self._free_title())
        return source

    @property
    def usually_adds(self) -> bool:
        """All but a whole setting, brought to a starter setting that has not been played in."""
        campaign, worlds = self._campaign, _world_count(self.atlas)
        is_whole = self.layer.listing.milieu or worlds >= _FEWEST_WORLDS_OF_A_SETTING
        is_untouched = (
            campaign.sectors == (SectorSource(),)
            and campaign.universe == Universe()
            and not any(entry.jump for entry in campaign.log)
        )
        return not (self.lone is None and is_whole and is_untouched)

    @property
    def counts(self) -> str:
        sectors = self.atlas.sectors.values()
        charted = sum(sector.has_data for sector in sectors)
        area = "1 subsector" if self.layer.source.subsector else counted(charted, "sector")
        text = f"{_many(_world_count(self.atlas), 'world')} in {area}"
        if named := len(sectors) - charted:
            text += f", and {counted(named, 'sector')} known only by name"
        borders = _many(sum(len(sector.borders) for sector in sectors), "border")
        routes = _many(sum(len(sector.routes) for sector in sectors), "route")
        return f"{text}; {borders}, {routes}."

    @property
    def assumptions(self) -> list[str]:
        found = []
        if len(self.layer.layouts) == 1:
            found.append(f"Read as {min(self.layer.layouts)}.")
        if self.layer.source.subsector:
            found.append("Its worlds fit in one subsector, so it is taken for one.")
        if self.lacks_position:
            found.append("It does not say where it lies. Place it on the map, or keep this place.")
        if self.lone and {world.gas_giants for world in self.atlas.worlds()} == {None}:
            found.append("It gives no gas giants, so none is counted on for fuel.")
        return found

    @property
    def sector_beneath(self) -> str:
        """The name that the map has for a lone sector's place, if it is another."""
        below = self.lone and self._current.sectors.get(self.lone.position)
        return below.name if below and below.name != self.layer.title else ""

    @property
    def worlds_covered(self) -> int:
        """How many on the map now would be hidden by adding this."""
        below = (self._current.sectors.get(position) for position in self.atlas.sectors)
        if self.layer.source.subsector:
            return sum(self._covers(hex_) for sector in below if sector for hex_ in sector.worlds)
        charted = (each for each in below if each and self.atlas.sectors[each.position].has_data)
        return sum(len(sector.worlds) for sector in charted)

    def leaves_starter_setting(self, *, adds: bool) -> bool:
        is_replaced = not adds and self.layer.source.path is not None
        return is_replaced and has_starter(self._campaign.sectors)

    def leaves_ship_off_map(self, *, adds: bool) -> bool:
        """Whether it would be nowhere sensible. A ship in jump cannot be moved."""
        at = self._ship_hex
        if self._campaign.ship is None or self._campaign.transit or at == self.landmark:
            return False
        if at is None or self.leaves_starter_setting(adds=adds):
            return True
        return (not adds or self._covers(at)) and self.atlas.world_at(at) is None

    def _covers(self, hex_: Hex) -> bool:
        return self.atlas.is_charted(hex_) and self.layer.source.subsector in (None, hex_.subsector)

    def _free_title(self) -> str | None:
        """None if its own name will do."""
        name, taken = self.layer.title, {each.name for each in self._current.sectors.values()}
        if name not in taken:
            return self.layer.source.title
        return next(title for number in count(2) if (title := f"{name} {number}") not in taken)

    def _free_position(self) -> SectorXY:
        """The uncharted one nearest to the ship."""
        home = (self._ship_hex or Hex(0, 0)).sector
        taken = {at for at, sector in self._current.sectors.items() if sector.has_data}
        steps = list(product((-1, 0, 1), repeat=2))
        beside = {(x + across, y + down) for x, y in taken for across, down in steps}
        return min(sorted({home, *beside} - taken), key=lambda at: math.dist(at, home))


def worlds_and_sectors(atlas: Atlas) -> str:
    charted = sum(sector.has_data for sector in atlas.sectors.values())
    return f"{_many(_world_count(atlas), 'world')} in {counted(charted, 'sector')}"


def _world_count(atlas: Atlas) -> int:
    return sum(len(sector.worlds) for sector in atlas.sectors.values())


def _many(number: int, unit: str) -> str:
    return counted(number, unit) if number < 1000 else f"{number:,} {unit}s"
