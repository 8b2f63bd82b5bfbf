"""Finds the stops of the best route, giving networkx neighbours only as it asks for them."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from misjump.prep.calls import choose_supply, counts_fuel, is_worth_filling
from misjump.prep.expedition import Expedition
from misjump.prep.routes.corridor import Corridor, Space, StopFilter
from misjump.prep.routes.lazy_graph import cheapest_path
from misjump.prep.routes.stops import AllowedStops, FuelStops
from misjump.rules.hexes import Hex
from misjump.rules.jump.odds import odds
from misjump.rules.jump.outcomes import risk
from misjump.rules.jump.play import Jump
from misjump.rules.voyage import Goal, VoyageRequest

# One whole number ranks routes by their goal, then jumps, parsecs and stops in empty hexes.
_PARSEC, _JUMP, _GOAL = 1 << 20, 1 << 40, 1 << 60
_RISK_SCALE = 10**12
_HOPELESS = 1e-300
_SLACKS = (1, 4, 12)
_LONGEST_FLOODED_STEP = 2000


class CancelledError(Exception):
    """The caller asked for the search to stop."""


class _Tank(NamedTuple):
    """In parsecs. Poor fuel is taken on only as it turns out to be needed, so is not held here."""

    reach: int = 0
    """How far the ship can go, had it filled up at the last chance."""
    good: int = 0
    """Fuel that does the goal no harm: free or already paid for, or safe to burn."""
    stale: int = 0
    """Unrefined fuel that has been aboard from the start, taking up room."""


_State = tuple[int, int, int, _Tank]
"""The hex's q and r, how many waypoints are behind the ship, and its tank after refuelling."""


class Router:
    def __init__(
        self, expedition: Expedition, request: VoyageRequest, cancelled: Callable[[], bool]
    ) -> None:
        self._expedition, self._request, self._cancelled = expedition, request, cancelled
        points = request.waypoints
        self._points = [points[0], *(end for start, end in pairwise(points) if start != end)]
        self._allowed = AllowedStops.of(request)
        self._fuel_stops = FuelStops(self._allowed, expedition.ship.scoops)
        self._jump = expedition.jump
        self._empty_hexes = request.empty_hexes and expedition.rules.empty_hexes_allowed
        counted = counts_fuel(expedition, request)
        self._full = expedition.parsecs_in(expedition.ship.tank) if counted else None
        self._steps = [(*step, step.length) for step in Hex(0, 0).within(self._jump)][1:]
        self._stops: dict[tuple[int, int], int | None] = {}
        self._fuel: dict[tuple[int, int], bool | None] = {}
        self._risks = self._risk_weights() if request.goal is Goal.LEAST_RISK else {}

    def route(self) -> list[Hex] | None:
        """Both ends included."""
        if len(self._points) == 1:
            return self._points
        if not self._jump:
            return None
        if self._request.goal is Goal.FEWEST_JUMPS and not self._empty_hexes:
            for space, slack in self._narrowings():
                corridors = []
                for start, end in pairwise(self._points):
                    if (corridor := space.corridor(start, end, slack)) is None:
                        return None
                    corridors.append(corridor)
                fewest = sum(to_go[at] for to_go, at in zip(corridors, self._points, strict=False))
                stops = self._search(corridors, slack)
                if stops and len(stops) - 1 <= fewest + slack:
                    return stops
        return self._search([], 0) if self._may_exist() else None

    def exists(self) -> bool:
        """Quicker than finding the best route."""
        if len(self._points) == 1 or not self._jump:
            return len(self._points) == 1
        if not self._may_exist():
            return False
        is_certain = self._full is None and not self._empty_hexes
        return is_certain or self._search([], 0, any_route=True) is not None

    def _narrowings(self) -> Iterator[tuple[Space, int]]:
        """The corridors to try, each with its slack in jumps. Only fuel can defeat the first."""
        space = self._space(self._allowed, self._jump)
        yield space, 0
        # A stop without fuel lies between two with it, so within half a tank of one. The flood
        # has no room to look further than one jump.
        if (half := self._reach() // 2) <= self._jump:
            space = replace(space, only_near=(self._fuel_stops, half))
            yield space, 0
        yield from ((space, slack) for slack in _SLACKS)

    def _reach(self) -> int:
        return max(self._full or 0, self._first_tank().reach, 1)

    def _may_exist(self) -> bool:
        """Spares the search from trying all space before it can say no."""
        spaces = [] if self._empty_hexes else [self._space(self._allowed, self._jump)]
        if self._full is not None and self._reach() <= _LONGEST_FLOODED_STEP:
            spaces.append(self._space(self._fuel_stops, self._reach()))
        return all(space.joins(*ends) for space in spaces for ends in pairwise(self._points))

    def _space(self, stop_filter: StopFilter, step: int) -> Space:
        avoided = self._request.avoid_worlds
        secrets = (hex_ for hex_ in self._expedition.secrets if self._is_stop(hex_))
        also = frozenset((*self._points, *secrets))
        return Space(self._expedition.atlas, stop_filter, also, avoided, step, self._checkpoint)

    def _checkpoint(self) -> None:
        if self._cancelled():
            raise CancelledError

    def _search(
        self, to_goes: list[Corridor], slack: int, any_route: bool = False
    ) -> list[Hex] | None:
        points, last = self._points, len(self._points) - 1
        lengths = [start.parsecs_to(end) for start, end in pairwise(points)]
        beyond = [sum(lengths[stage + 1 :]) for stage in range(last)]
        per_parsec = min((weight // p for (p, _), weight in self._risks.items()), default=0)
        per_parsec = per_parsec * _GOAL + _PARSEC
        fewest = [each[at] for each, at in zip(to_goes, points, strict=False)]

        def least_left(state: _State) -> int:
            q, r, stage, _ = state
            if stage == last:
                return 0
            across, down = points[stage + 1].q - q, points[stage + 1].r - r
            parsecs = max(abs(across), abs(down), abs(across + down)) + beyond[stage]
            if to_goes:
                jumps = to_goes[stage].get((q, r), 0) + sum(fewest[stage + 1 :])
            else:
                jumps = -(-parsecs // self._jump)
            return parsecs * per_parsec + jumps * _JUMP

        def onward(state: _State) -> dict[_State, int]:
            self._checkpoint()
            jumps = dict(self._jumps(state, to_goes[state[2]] if to_goes else None, slack))
            # With nothing to pay for a jump, the search heads straight for the end.
            return dict.fromkeys(jumps, 0) if any_route else jumps

        start = (*points[0], 0, self._filled(points[0], self._first_tank()))
        path = cheapest_path(start, lambda state: state[2] == last, onward, least_left)
        return None if path is None else [Hex(q, r) for q, r, _, _ in path]

    def _jumps(
        self, state: _State, to_go: Corridor | None, slack: int
    ) -> Iterator[tuple[_State, int]]:
        q, r, stage, tank = state
        waypoint = self._points[stage + 1]
        too_far = to_go[q, r] + slack if to_go else 0
        burns = self._burns(tank)
        for across, down, parsecs in self._steps:
            if parsecs > len(burns):
                break
            there = (q + across, r + down)
            if to_go is not None and to_go.get(there, too_far) >= too_far:
                continue
            if there not in self._stops:
                self._stops[there] = self._stop_weight(Hex(*there))
            if (stopping := self._stops[there]) is not None:
                left, weight = burns[parsecs - 1]
                after = (*there, stage + (there == waypoint), self._filled(there, left))
                yield after, weight + stopping

    def _burns(self, tank: _Tank) -> list[tuple[_Tank, int]]:
        """For each length of jump that can be made, from 1: the tank after it, and its weight."""
        burns = []
        longest = self._jump if self._full is None else min(self._jump, tank.reach)
        for parsecs in range(1, longest + 1):
            poor, left = 0, tank
            if self._full is not None:
                poor = max(0, parsecs - tank.good)
                good, stale = tank.good - parsecs + poor, max(0, tank.stale - poor)
                left = _Tank(tank.reach - parsecs, good, stale)
            harm = poor if self._request.goal is Goal.LEAST_COST else 0
            harm += self._risks.get((parsecs, poor > 0), 0)
            burns.append((left, harm * _GOAL + _JUMP + parsecs * _PARSEC))
        return burns

    def _is_stop(self, hex_: Hex) -> bool:
        return self._stop_weight(hex_) is not None

    def _stop_weight(self, hex_: Hex) -> int | None:
        """None where the ship may not stop."""
        if hex_ in self._points:
            return 0
        if hex_ in self._request.avoid_worlds:
            return None
        sector = self._expedition.atlas.sector_at(hex_)
        if sector and (world := sector.worlds.get(hex_)):
            return 0 if self._allowed.admits(sector, world) else None
        if hex_ in self._expedition.secrets:
            return 0
        # Uncharted space has no end, so only a tank can keep a search in it finite.
        is_open = self._full is not None or (sector is not None and sector.has_data)
        return 1 if self._empty_hexes and is_open else None

    def _first_tank(self) -> _Tank:
        if self._full is None:
            return _Tank()
        expedition, ship = self._expedition, self._expedition.ship
        aboard = good = expedition.parsecs_in(ship.fuel)
        if self._request.goal is Goal.LEAST_RISK and expedition.minds_unrefined:
            good = expedition.parsecs_in(ship.fuel - ship.unrefined_fuel)
        return _Tank(aboard, good, aboard - good)

    def _filled(self, at: tuple[int, int], tank: _Tank) -> _Tank:
        if self._full is None:
            return tank
        if at not in self._fuel:
            goal = self._request.goal
            supply = choose_supply(self._expedition, goal, Hex(*at))
            self._fuel[at] = (
                None
                if supply is None
                else (goal is Goal.FEWEST_JUMPS or is_worth_filling(self._expedition, goal, supply))
            )
        if (is_good := self._fuel[at]) is None:
            return tank
        reach = max(self._full, tank.reach)
        return _Tank(reach, reach - tank.stale if is_good else tank.good, tank.stale)

    def _risk_weights(self) -> dict[tuple[int, bool], int]:
        """By parsecs and unrefined fuel. Chances multiply, so their logarithms add."""
        expedition, weights = self._expedition, {}
        for parsecs in range(1, self._jump + 1):
            for unrefined in (False, True):
                plan = expedition.plan(Hex(0, 0), Hex(0, parsecs), unrefined, expedition.date)
                arrives = 1 - risk(odds(Jump(expedition.rules, plan), expedition.retries))
                chance = max(float(arrives), _HOPELESS)
                weights[parsecs, unrefined] = round(-math.log(chance) * _RISK_SCALE)
        return weights
