"""Where a voyage may stop."""

from collections.abc import Iterator
from dataclasses import dataclass

from misjump.atlas.fuel import why_not
from misjump.atlas.sector import Sector
from misjump.atlas.world import World, Zone
from misjump.prep.polities import polity
from misjump.rules.fuel import FuelSource
from misjump.rules.hexes import Hex
from misjump.rules.ship import Ship
from misjump.rules.voyage import VoyageRequest


@dataclass(frozen=True)
class Welcome:
    """The kinds of world that a request lets the ship stop at."""

    zones: frozenset[Zone]
    allegiances: frozenset[str]
    anomalies: bool

    @staticmethod
    def of(request: VoyageRequest) -> "Welcome":
        zones = {Zone.AMBER: request.avoid_amber, Zone.RED: request.avoid_red}
        avoided = frozenset(zone for zone, avoid in zones.items() if avoid)
        return Welcome(avoided, request.avoid_allegiances, request.anomalies)

    def admits(self, sector: Sector, world: World) -> bool:
        # Looking for the brace first is ten times quicker, over all the worlds of a long route.
        if "{" in "".join(world.remarks) and not self.anomalies and world.is_anomaly:
            return False
        if self.zones and world.zone in self.zones:
            return False
        code = world.allegiance
        return not self.allegiances or self.allegiances.isdisjoint((code, polity(sector, code)))

    def stops(self, sector: Sector) -> Iterator[Hex]:
        return (hex_ for hex_, world in sector.worlds.items() if self.admits(sector, world))


@dataclass(frozen=True)
class FuelStops:
    """Those of them that have fuel."""

    welcome: Welcome
    scoops: bool

    def stops(self, sector: Sector) -> Iterator[Hex]:
        ship = Ship("", scoops=self.scoops)
        # Wherever refined fuel is sold, unrefined is too.
        sources = (FuelSource.UNREFINED, FuelSource.SKIMMED, FuelSource.WATER)
        for hex_ in self.welcome.stops(sector):
            if not all(why_not(sector.worlds[hex_], ship, source) for source in sources):
                yield hex_
