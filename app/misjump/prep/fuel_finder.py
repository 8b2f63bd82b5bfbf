"""Whether a ship that has come out in the wrong place can reach fuel, and where."""

import math
from collections.abc import Callable
from functools import cache, partial

from misjump.atlas.fuel import why_not
from misjump.frozen import frozen
from misjump.prep.expedition import Expedition, before_finding
from misjump.rules.fuel import FuelSource, Supply
from misjump.rules.hexes import Hex

_FEW_PARSECS = 3


@frozen
class NearestFuel:
    hex: Hex
    parsecs: int
    supply: Supply
    in_reach: bool


class FuelFinder:
    """Looks for fuel from any number of landings, for a ship as it is on coming out."""

    def __init__(self, expedition: Expedition) -> None:
        self._expedition = expedition
        # Not of methods: a cycle that the collector has frozen would keep the atlas for good.
        self._has_fuel = cache(partial(_offers_fuel, expedition))
        self._is_stop = cache(partial(_can_stop_at, expedition))
        self._longest, self._range = expedition.jump, math.inf
        if not self._longest:
            self._range = 0
        elif expedition.burns_fuel:
            self._range = expedition.parsecs_in(expedition.ship.fuel)
        self._steps = tuple(Hex(0, 0).within(int(min(self._range, _FEW_PARSECS))))
        self._jumps = {step: step.length for step in Hex(0, 0).within(self._longest)}

    def before_finding(self, landing: Hex) -> "FuelFinder":
        """For a crew that comes out there unawares, and so must search for any secret fuel."""
        is_hidden = landing in self._expedition.secrets
        return FuelFinder(before_finding(self._expedition, landing)) if is_hidden else self

    def is_stranded(self, landing: Hex, destination: Hex) -> bool:
        """It can reach neither fuel nor its destination."""
        if self._has_fuel(landing) or self._reaches(landing, destination):
            return False
        if self._range > _FEW_PARSECS:
            return self._in_reach(landing) is None
        # A forecast asks this hundreds of times, and a few rings are quickest tried hex by hex.
        near = filter(self._has_fuel, map(landing.plus, self._steps))
        return not any(self._reaches(landing, hex_) for hex_ in near)

    def nearest(self, landing: Hex) -> NearestFuel | None:
        in_reach = self._in_reach(landing)
        found = self._nearest(landing, self._has_fuel, math.inf) if in_reach is None else in_reach
        if found is None:
            return None
        supply = self._expedition.supplies(found)[0]
        return NearestFuel(found, landing.parsecs_to(found), supply, in_reach is not None)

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
        found = self._expedition.atlas.nearest(landing, wanted, within) + sorted(secrets)
        return min(found, key=landing.parsecs_to, default=None)

    def _reaches(self, start: Hex, end: Hex) -> bool:
        """On the fuel aboard."""
        expedition, parsecs = self._expedition, start.parsecs_to(end)
        if parsecs > self._range:
            return False
        if expedition.rules.empty_hexes_allowed or parsecs <= self._longest:
            return True
        spent, waiting = {start: 0}, [start]
        for here in waiting:
            for step, length in self._jumps.items():
                there, total = here.plus(step), spent[here] + length
                if there != end and not self._is_stop(there):
                    continue
                is_too_far = total + there.parsecs_to(end) > self._range
                if is_too_far or total >= spent.get(there, math.inf):
                    continue
                if there == end:
                    return True
                spent[there] = total
                waiting.append(there)
        return False


def _offers_fuel(expedition: Expedition, hex_: Hex) -> bool:
    world, is_secret = expedition.atlas.world_at(hex_), hex_ in expedition.secrets
    if world is None or is_secret:
        return is_secret
    return any(why_not(world, expedition.ship, kind) is None for kind in FuelSource)


def _can_stop_at(expedition: Expedition, hex_: Hex) -> bool:
    return bool(expedition.atlas.world_at(hex_)) or hex_ in expedition.secrets
