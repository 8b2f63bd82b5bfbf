"""Lays routes between the worlds that matter, by way of good starports."""

import heapq
from collections.abc import Container, Iterable, Mapping, Sequence
from functools import cache
from itertools import combinations, pairwise

from misjump.atlas.world import World, Zone
from misjump.rules.hexes import Hex

Leg = tuple[Hex, Hex]

_STOP_COST = {"A": 0, "B": 1, "C": 4, "D": 9, "E": 14}
_JUMP_COST = (0, 3, 5, 8, 13)
# On the map, a line drawn across a third world seems to call there.
_CROSSING_COST = 12


class Lanes:
    """A network of jumps of up to ``jump`` parsecs among some worlds. It shuns red zones."""

    def __init__(self, worlds: Iterable[World], stars: Container[Hex], jump: int) -> None:
        self._stars = stars
        self._jump = jump
        self._stops: Mapping[Hex, int] = {
            world.hex: _STOP_COST[world.uwp[0]] + 5 * (world.zone is Zone.AMBER)
            for world in worlds
            if world.uwp[0] in _STOP_COST and world.zone is not Zone.RED
        }
        self.legs: set[Leg] = set()

    def join_neighbours(self, hubs: Sequence[Hex]) -> None:
        """Join each two hubs unless a third lies nearer to both, which leaves a few loops."""
        for start, end in combinations(hubs, 2):
            gap = start.parsecs_to(end)
            if not any(hub.parsecs_to(start) < gap and hub.parsecs_to(end) < gap for hub in hubs):
                self.join(start, end)

    def join(self, start: Hex, end: Hex) -> None:
        """Add the best way between two worlds, if there is one, sharing legs already laid."""
        queue: list[tuple[int, tuple[Hex, ...]]] = [(0, (start,))]
        seen = set()
        while queue:
            cost, way = heapq.heappop(queue)
            here = way[-1]
            if here == end:
                self.legs.update(_leg(*pair) for pair in pairwise(way))
                return
            if here in seen:
                continue
            seen.add(here)
            for stop in here.within(self._jump):
                if stop in self._stops and stop not in seen:
                    heapq.heappush(queue, (cost + self._cost(here, stop), (*way, stop)))

    def _cost(self, start: Hex, end: Hex) -> int:
        cost = _JUMP_COST[start.parsecs_to(end)] + self._stops[end]
        if any(start.plus(step) in self._stars for step in _crossed(end.minus(start))):
            cost += _CROSSING_COST
        return cost if _leg(start, end) in self.legs else 2 * cost


@cache
def _crossed(jump: Hex) -> tuple[Hex, ...]:
    """Steps to the hexes whose centres lie within about a third of a parsec of a jump's line."""
    squared_length = jump.q**2 + jump.q * jump.r + jump.r**2
    return tuple(
        step
        for step in Hex(0, 0).within(jump.length - 1)
        if step.parsecs_to(jump) < jump.length
        and 6 * (step.q * jump.r - step.r * jump.q) ** 2 <= squared_length
    )


def _leg(one: Hex, other: Hex) -> Leg:
    return min(one, other), max(one, other)
