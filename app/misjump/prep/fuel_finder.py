"""Whether a ship that has come out in the wrong place can reach fuel, and where."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from misjump.prep.expedition import Expedition
from misjump.prep.nearby import Nearby
from misjump.rules.fuel import Supply
from misjump.rules.hexes import Hex

_FEW_PARSECS = 3


@dataclass(frozen=True)
class NearestFuel:
    hex: Hex
    parsecs: int
    supply: Supply
    in_reach: bool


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
                is_too_far = total + there.parsecs_to(end) > self._range
                if is_too_far or total >= spent.get(there, math.inf):
                    continue
                if there == end:
                    return True
                if self._is_stop(there):
                    spent[there] = total
                    waiting.append(there)
        return False

    def _is_stop(self, hex_: Hex) -> bool:
        world = self._expedition.atlas.world_at(hex_)
        return not world.is_anomaly if world else hex_ in self._expedition.secrets
