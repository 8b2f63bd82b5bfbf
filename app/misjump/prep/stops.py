"""Where a voyage may stop."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from misjump.atlas.fuel import fuel_sources
from misjump.atlas.sector import Sector
from misjump.atlas.world import World, Zone
from misjump.prep.polities import polity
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
        # Looking for the brace first is much quicker, over all the worlds of a long route.
        if not self.anomalies and "{" in "".join(world.remarks) and world.is_anomaly:
            return False
        if self.zones and world.zone in self.zones:
            return False
        code = world.allegiance
        return not self.allegiances or self.allegiances.isdisjoint((code, polity(sector, code)))

    def worlds(self, sector: Sector) -> Iterable[World]:
        worlds = sector.worlds.values()
        if self.anomalies and not self.zones and not self.allegiances:
            return worlds
        return [world for world in worlds if self.admits(sector, world)]


@dataclass(frozen=True)
class FuelStops:
    """Those of them that have fuel."""

    welcome: Welcome
    scoops: bool

    def worlds(self, sector: Sector) -> Iterable[World]:
        return [
            world
            for world in self.welcome.worlds(sector)
            if _has_fuel(world.uwp[0], world.uwp[3], world.pbg[2], self.scoops)
        ]


@cache
def _has_fuel(starport: str, hydrographics: str, gas_giants: str, scoops: bool) -> bool:
    """Asked once for each kind of system, and not for each of a hundred thousand."""
    world = World(Hex(0, 0), "", f"{starport}??{hydrographics}???-?", pbg=f"??{gas_giants}")
    return bool(fuel_sources(world, Ship("", scoops=scoops)))
