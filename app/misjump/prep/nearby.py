"""Finds the nearest systems to many hexes quickly."""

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
        return [hex_] if self.world_at(hex_) else self.nearest(hex_, lambda _: True)

    def nearest(
        self, centre: Hex, wanted: Callable[[Hex], bool], within: float = math.inf
    ) -> list[Hex]:
        """The nearest system that is wanted and any as near, in order; the centre counts."""
        found: list[Hex] = []
        for across, q in self._outwards(centre.q):
            if across > within:
                break
            rs = self._column(q)
            split = bisect_left(rs, centre.r)
            # Up and then down from the column's nearest point, so never getting nearer.
            for run in range(split - 1, -1, -1), range(split, len(rs)):
                for at in run:
                    down = rs[at] - centre.r
                    parsecs = max(across, abs(down), abs(down + q - centre.q))
                    if parsecs > within:
                        break
                    if wanted(system := Hex(q, rs[at])):
                        found = [*found, system] if parsecs == within else [system]
                        within = parsecs
        return sorted(found)

    def _outwards(self, q: int) -> Iterator[tuple[int, int]]:
        """How far across each column is, and its q, the nearest first."""
        qs = self._qs
        right = bisect_left(qs, q)
        left = right - 1
        for _ in qs:
            if right == len(qs) or (left >= 0 and q - qs[left] <= qs[right] - q):
                yield q - qs[left], qs[left]
                left -= 1
            else:
                yield qs[right] - q, qs[right]
                right += 1

    def _column(self, q: int) -> list[int]:
        """The r of each of its systems, in order."""
        if sectors := self._unsorted.pop(q // SECTOR_COLUMNS, None):
            for sector in sectors:
                for column, r in sector.worlds:
                    self._columns[column].append(r)
            left = q - q % SECTOR_COLUMNS
            for column in range(left, left + SECTOR_COLUMNS):
                self._columns[column].sort()
        return self._columns[q]
