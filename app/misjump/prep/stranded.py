"""After a misjump: whether the ship can get fuel, the way back, or else a call for help."""

import math
from collections.abc import Callable
from dataclasses import replace

from misjump.atlas.atlas import Atlas
from misjump.frozen import frozen
from misjump.prep.expedition import Expedition
from misjump.prep.fuel_finder import FuelFinder, NearestFuel
from misjump.prep.itinerary import Voyage, itinerary
from misjump.prep.routes.router import Router
from misjump.rulebook.upkeep_rules import load_upkeep_rules
from misjump.rules.fuel import burnt
from misjump.rules.hexes import Hex
from misjump.rules.jump.plan import Plan
from misjump.rules.voyage import VoyageRequest


@frozen
class DistressCall:
    hex: Hex
    """The nearest inhabited world."""
    parsecs: int

    @property
    def years(self) -> float:
        return self.parsecs * load_upkeep_rules().years_a_parsec


@frozen
class Prospects:
    landing: Hex
    destination: Hex
    fuel_left: float
    nearest_fuel: NearestFuel | None
    """The nearest in reach, or else the nearest of all; None if the map has none."""
    way_back: Voyage | None
    distress_call: DistressCall | None
    """Only when there is no way back, and somebody to hear it."""

    @property
    def is_stranded(self) -> bool:
        return self.way_back is None and not (self.nearest_fuel and self.nearest_fuel.in_reach)


def after_jump(expedition: Expedition, plan: Plan) -> Expedition:
    """With the fuel for a jump spent, wherever it then comes out."""
    return after_parsecs(expedition, plan.parsecs)


def after_parsecs(expedition: Expedition, parsecs: int) -> Expedition:
    return replace(expedition, ship=burnt(expedition.ship, expedition.tons_for(parsecs)))


def longest_jump(expedition: Expedition) -> int:
    """With the fuel aboard: the worst case, for a misjump whose course is not yet known."""
    fuelled = expedition.parsecs_in(expedition.ship.fuel) if expedition.burns_fuel else math.inf
    return max(1, int(min(expedition.jump, fuelled)))


def prospects_at(
    expedition: Expedition,
    landing: Hex,
    destination: Hex,
    cancelled: Callable[[], bool] = lambda: False,
) -> Prospects:
    """For the ship as it is at the landing: use :func:`after_jump` if it has yet to leave."""
    finder = FuelFinder(expedition)
    request = VoyageRequest((landing, destination), empty_hexes=True, anomalies=True)
    stops = None
    if not finder.is_stranded(landing, destination):
        stops = Router(expedition, request, cancelled).route()
    return Prospects(
        landing,
        destination,
        expedition.ship.fuel,
        finder.nearest(landing),
        itinerary(expedition, request, stops, cancelled) if stops else None,
        None if stops else distress_call(expedition.atlas, landing),
    )


def distress_call(atlas: Atlas, landing: Hex) -> DistressCall | None:
    def is_inhabited(hex_: Hex) -> bool:
        world = atlas.world_at(hex_)
        return bool(world and world.population)

    heard = atlas.nearest(landing, is_inhabited)
    return DistressCall(heard[0], landing.parsecs_to(heard[0])) if heard else None
