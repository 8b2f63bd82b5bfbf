"""Finds the nearest systems to many hexes quickly."""

import heapq
import math
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterator

from misjump.atlas.atlas import Atlas
from misjump.atlas.sector import Sector
from misjump.atlas.world import World
from misjump.rules.hexes import SECTOR_COLUMNS, Hex


class Nearby:
    """A Chart that sorts the systems into columns, one strip of sectors at a time."""

    def __init__(self, atlas: Atlas) -> None:
        self._atlas = atlas
        self._unsorted: dict[int, list[Sector]] = defaultdict(list)
        for sector in atlas.sectors.values():
            if sector.worlds:
                self._unsorted[sector.position[0]].append(sector)
        self._qs = [
            strip * SECTOR_COLUMNS + column
            for strip in sorted(self._unsorted)
            for column in range(SECTOR_COLUMNS)
        ]
        self._columns: dict[int, list[int]] = defaultdict(list)

    def world_at(self, hex_: Hex) -> World | None:
        return self._atlas.world_at(hex_)

    def nearest_systems(self, hex_: Hex) -> list[Hex]:
        return self.nearest(hex_, lambda _: True)

    def nearest(
        self, centre: Hex, wanted: Callable[[Hex], bool], within: float = math.inf
    ) -> list[Hex]:
        """The nearest system that is wanted and any as near, in order; the centre counts."""
        found: list[Hex] = []
        for across, q in self._outwards(centre.q):
            if across > within:
                break
            for run in self._runs(centre, q):
                for system in run:
                    parsecs = centre.parsecs_to(system)
                    if parsecs > within:
                        break
                    if wanted(system):
                        found = [*found, system] if parsecs == within else [system]
                        within = parsecs
        return sorted(found)

    def _outwards(self, q: int) -> Iterator[tuple[int, int]]:
        qs, split = self._qs, bisect_left(self._qs, q)
        return heapq.merge(
            ((q - qs[at], qs[at]) for at in range(split - 1, -1, -1)),
            ((qs[at] - q, qs[at]) for at in range(split, len(qs))),
        )

    def _runs(self, centre: Hex, q: int) -> tuple[Iterator[Hex], ...]:
        """A column's systems, up and down from its nearest point, so never getting nearer."""
        if sectors := self._unsorted.pop(q // SECTOR_COLUMNS, None):
            for sector in sectors:
                for column, r in sector.worlds:
                    self._columns[column].append(r)
            left = q - q % SECTOR_COLUMNS
            for column in range(left, left + SECTOR_COLUMNS):
                self._columns[column].sort()
        rs = self._columns[q]
        if not rs:
            return ()
        split = bisect_left(rs, centre.r)
        return (
            (Hex(q, rs[at]) for at in range(split - 1, -1, -1)),
            (Hex(q, rs[at]) for at in range(split, len(rs))),
        )
