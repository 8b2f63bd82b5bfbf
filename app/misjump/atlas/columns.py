"""Finds the nearest systems to many hexes quickly."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from misjump.atlas.sector import Sector
from misjump.rules.hexes import SECTOR_COLUMNS, Hex


class SystemColumns:
    """Sorts the systems into columns, one strip of sectors at a time. Threads may share it."""

    def __init__(self, sectors: Iterable[Sector]) -> None:
        self._strips: dict[int, list[Sector]] = defaultdict(list)
        for sector in sectors:
            if sector.worlds:
                self._strips[sector.position[0]].append(sector)
        self._qs = [
            strip * SECTOR_COLUMNS + column
            for strip in sorted(self._strips)
            for column in range(SECTOR_COLUMNS)
        ]
        self._columns: dict[int, list[int]] = {}

    def nearest(self, centre: Hex, wanted: Callable[[Hex], bool], within: float) -> list[Hex]:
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
        if q not in self._columns:
            left = q - q % SECTOR_COLUMNS
            strip = {column: list[int]() for column in range(left, left + SECTOR_COLUMNS)}
            for sector in self._strips[q // SECTOR_COLUMNS]:
                for column, r in sector.worlds:
                    strip[column].append(r)
            # In one step, so that another thread never sees a column half made.
            self._columns.update({column: sorted(rs) for column, rs in strip.items()})
        return self._columns[q]
