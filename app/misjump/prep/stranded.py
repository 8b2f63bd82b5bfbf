"""After a misjump: whether the ship can get fuel, the way back, or else a call for help."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache

from misjump.atlas.atlas import Atlas
from misjump.atlas.places import describe_place, place_name
from misjump.campaign.campaign import Campaign
from misjump.prep.expedition import Expedition
from misjump.prep.itinerary import Voyage, itinerary
from misjump.prep.nearby import Nearby
from misjump.prep.routing import Router
from misjump.rules.fuel import Supply, burnt
from misjump.rules.hexes import Hex
from misjump.rules.jump.plan import Plan
from misjump.rules.jump.result import Result
from misjump.rules.voyage import VoyageRequest
from misjump.rules.words import counted

_LIGHT_YEARS_PER_PARSEC = 3.26156
_FEW_PARSECS = 3


@dataclass(frozen=True)
class NearestFuel:
    hex: Hex
    parsecs: int
    supply: Supply
    in_reach: bool


@dataclass(frozen=True)
class DistressCall:
    hex: Hex
    """The nearest inhabited world."""
    parsecs: int

    @property
    def years(self) -> float:
        return self.parsecs * _LIGHT_YEARS_PER_PARSEC


@dataclass(frozen=True)
class Plight:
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
    return replace(expedition, ship=burnt(expedition.ship, expedition.tons_for(plan.parsecs)))


def last_misjump(campaign: Campaign) -> Result | None:
    """The misjump that the ship is in, or that left it where it lies."""
    if campaign.transit:
        came = campaign.transit.result
    else:
        jumps = (e.jump for e in reversed(campaign.log) if e.jump and e.ship == campaign.aboard)
        last, ship = next(jumps, None), campaign.ship
        if last is None or ship is None or last.actual != ship.position:
            return None
        came = last
    return came if came.misdirection or came.placed else None


class FuelFinder:
    """Looks for fuel from any number of landings, for a ship as it is on coming out."""

    def __init__(self, expedition: Expedition, nearby: Nearby) -> None:
        self._expedition, self._nearby = expedition, nearby
        self._has_fuel = cache(self._offers_fuel)
        self._range = math.inf
        if not expedition.jump:
            self._range = 0
        elif expedition.burns_fuel:
            self._range = expedition.parsecs_in(expedition.ship.fuel)

    def is_stranded(self, landing: Hex, destination: Hex) -> bool:
        """It can reach neither fuel nor its destination."""
        if self._reaches(landing, destination):
            return False
        if self._range > _FEW_PARSECS:
            return self._in_reach(landing) is None
        if not self._range:
            return not self._expedition.supplies(landing)
        # A forecast asks this hundreds of times, and a few rings are quickest tried hex by hex.
        return not self._expedition.supplies(landing) and not any(
            self._has_fuel(hex_) and self._reaches(landing, hex_)
            for hex_ in landing.within(int(self._range))
        )

    def nearest(self, landing: Hex) -> NearestFuel | None:
        in_reach = self._in_reach(landing)
        found = self._nearest(landing, self._has_fuel, math.inf) if in_reach is None else in_reach
        if found is None:
            return None
        supply = self._expedition.supplies(found)[0]
        return NearestFuel(found, landing.parsecs_to(found), supply, in_reach is not None)

    def _offers_fuel(self, hex_: Hex) -> bool:
        world = self._expedition.atlas.world_at(hex_)
        return not (world and world.is_anomaly) and bool(self._expedition.supplies(hex_))

    def _in_reach(self, landing: Hex) -> Hex | None:
        if self._expedition.supplies(landing):
            return landing
        if not self._range:
            return None
        return self._nearest(
            landing, lambda hex_: self._has_fuel(hex_) and self._reaches(landing, hex_), self._range
        )

    def _nearest(self, landing: Hex, wanted: Callable[[Hex], bool], within: float) -> Hex | None:
        secrets = [
            hex_
            for hex_ in self._expedition.secrets
            if landing.parsecs_to(hex_) <= within and wanted(hex_)
        ]
        found = self._nearby.nearest(landing, wanted, within) + sorted(secrets)
        return min(found, key=landing.parsecs_to, default=None)

    def _reaches(self, start: Hex, end: Hex) -> bool:
        """On the fuel aboard."""
        expedition, parsecs = self._expedition, start.parsecs_to(end)
        if parsecs > self._range:
            return False
        if expedition.rules.empty_hexes_allowed or parsecs <= expedition.jump:
            return True
        spent, waiting = {start: 0}, [start]
        for here in waiting:
            for there in here.within(expedition.jump):
                total = spent[here] + here.parsecs_to(there)
                if total + there.parsecs_to(end) > self._range or total >= spent.get(
                    there, math.inf
                ):
                    continue
                if there == end:
                    return True
                world = expedition.atlas.world_at(there)
                if not world.is_anomaly if world else there in expedition.secrets:
                    spent[there] = total
                    waiting.append(there)
        return False


def plight(
    expedition: Expedition,
    landing: Hex,
    destination: Hex,
    cancelled: Callable[[], bool] = lambda: False,
) -> Plight:
    """For the ship as it is at the landing: use :func:`after_jump` if it has yet to leave."""
    nearby = Nearby(expedition.atlas)
    finder = FuelFinder(expedition, nearby)
    request = VoyageRequest((landing, destination), empty_hexes=True)
    stops = None
    if not finder.is_stranded(landing, destination):
        stops = Router(expedition, request, cancelled).route()
    return Plight(
        landing,
        destination,
        expedition.ship.fuel,
        finder.nearest(landing),
        itinerary(expedition, request, stops) if stops else None,
        None if stops else _distress_call(nearby, landing),
    )


def plight_lines(atlas: Atlas, state: Plight) -> list[str]:
    """In sentences, for the referee alone: they name any secret fuel."""
    lines = [f"The ship has {counted(state.fuel_left, 'ton')} of fuel left."]
    if (fuel := state.nearest_fuel) is None:
        lines.append("The map has no fuel that this ship can use.")
    elif not fuel.parsecs:
        lines.append(f"It can take on {fuel.supply.words} where it is.")
    else:
        reach = "in reach" if fuel.in_reach else "out of reach"
        lines.append(
            f"The nearest it can use is {fuel.supply.words} at {describe_place(atlas, fuel.hex)}, "
            f"{counted(fuel.parsecs, 'parsec')} away and {reach}."
        )
    destination = place_name(atlas, state.destination)
    if (way := state.way_back) is None:
        lines.append(
            "It is stranded." if state.is_stranded else f"It has no way back to {destination}."
        )
    elif way.jumps:
        takes = f"{counted(way.jumps, 'jump')} and about {counted(way.days, 'day')}"
        lines.append(f"The way back to {destination} takes {takes}.")
    if call := state.distress_call:
        heard = describe_place(atlas, call.hex)
        lines.append(
            f"A distress call takes {call.years:.1f} years to reach the nearest inhabited world, "
            f"{heard}, {counted(call.parsecs, 'parsec')} away."
            if call.parsecs
            else f"A distress call is heard within hours, at {heard}."
        )
    return lines


def _distress_call(nearby: Nearby, landing: Hex) -> DistressCall | None:
    def is_inhabited(hex_: Hex) -> bool:
        world = nearby.world_at(hex_)
        return bool(world and world.population)

    heard = nearby.nearest(landing, is_inhabited)
    return DistressCall(heard[0], landing.parsecs_to(heard[0])) if heard else None
