"""Where a voyage may stop."""

from collections.abc import Iterable
from functools import cache

from misjump.atlas.fuel import fuel_sources, is_fuel_depot
from misjump.atlas.sector import Sector
from misjump.atlas.world import World, Zone
from misjump.frozen import frozen
from misjump.prep.polities import polity
from misjump.rules.hexes import Hex
from misjump.rules.ship import Ship
from misjump.rules.voyage import VoyageRequest


@frozen
class AllowedStops:
    """The kinds of world that a request lets the ship stop at."""

    avoided_zones: frozenset[Zone]
    avoided_allegiances: frozenset[str]
    anomalies: bool

    @staticmethod
    def of(request: VoyageRequest) -> "AllowedStops":
        zones = {Zone.AMBER: request.avoid_amber, Zone.RED: request.avoid_red}
        avoided = frozenset(zone for zone, avoid in zones.items() if avoid)
        return AllowedStops(avoided, request.avoid_allegiances, request.anomalies)

    def admits(self, sector: Sector, world: World) -> bool:
        # Looking for the brace first is much quicker, over all the worlds of a long route.
        if not self.anomalies and "{" in "".join(world.remarks) and world.is_anomaly:
            return False
        if self.avoided_zones and world.zone in self.avoided_zones:
            return False
        code, avoided = world.allegiance, self.avoided_allegiances
        return not avoided or avoided.isdisjoint((code, polity(sector, code)))

    def worlds(self, sector: Sector) -> Iterable[World]:
        worlds = sector.worlds.values()
        if self.anomalies and not self.avoided_zones and not self.avoided_allegiances:
            return worlds
        return [world for world in worlds if self.admits(sector, world)]


@frozen
class FuelStops:
    """The allowed stops that have fuel."""

    allowed: AllowedStops
    scoops: bool

    def worlds(self, sector: Sector) -> Iterable[World]:
        return [
            world
            for world in self.allowed.worlds(sector)
            if _has_fuel(world.uwp[0], world.uwp[3], world.pbg[2], self.scoops)
            or is_fuel_depot(world)
        ]


@cache
def _has_fuel(starport: str, hydrographics: str, gas_giants: str, scoops: bool) -> bool:
    """Asked once for each kind of system, and not for each of a hundred thousand."""
    world = World(Hex(0, 0), "", f"{starport}??{hydrographics}???-?", pbg=f"??{gas_giants}")
    return bool(fuel_sources(world, Ship("", scoops=scoops)))
