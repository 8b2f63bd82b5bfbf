"""Narrows space down to the stops that can lie on a short route, before any graph is made.

Space is held as the bits of one integer, so that a few shifts take every ship one jump further.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import product
from typing import Protocol
from weakref import WeakKeyDictionary

from misjump.atlas.atlas import Atlas, least_parsecs
from misjump.atlas.sector import Sector
from misjump.atlas.world import World
from misjump.frozen import frozen
from misjump.rules.hexes import SECTOR_COLUMNS, SECTOR_ROWS, Hex, SectorXY

Corridor = dict[tuple[int, int], int]
"""The steps still to go from each hex, by its q and r."""


class StopFilter(Protocol):
    """Picks a sector's stops. Equal filters pick the same, so that the answer can be kept."""

    def __hash__(self) -> int: ...

    def worlds(self, sector: Sector) -> Iterable[World]: ...


_STOP_BITS: WeakKeyDictionary[Sector, dict[StopFilter, list[int]]] = WeakKeyDictionary()
"""A sector never changes, so this is only a memory of work done, dropped with the sector."""
_ANY_BIT = re.compile(rb"[^\0]")


@frozen
class Space:
    """The hexes where a ship may stop, and how far it can go between two."""

    atlas: Atlas
    stop_filter: StopFilter
    also: frozenset[Hex]
    """Stops whatever the filter says. The ends of any route must be among them."""
    never: frozenset[Hex]
    step: int
    checkpoint: Callable[[], None]
    only_near: tuple[StopFilter, int] | None = None
    """Keeps only the stops within so many parsecs of one of these, or of one in ``also``."""

    def joins(self, start: Hex, end: Hex) -> bool:
        return self._flood(start, end, 0) is not None

    def corridor(self, start: Hex, end: Hex, slack: int) -> Corridor | None:
        """Each stop of every route within ``slack`` steps of the fewest, and its steps to go."""
        if not (flooded := self._flood(start, end, slack)):
            return None
        board, reached = flooded
        to_go: Corridor = {end: 0}
        seen = front = board.bit(end)
        for steps, in_time in enumerate(reversed(reached[:-1]), start=1):
            front = board.spread(front, self.step) & in_time
            front ^= front & seen
            seen |= front
            to_go.update(dict.fromkeys(board.hexes(front), steps))
        return to_go

    def _flood(self, start: Hex, end: Hex, slack: int) -> "tuple[_Board, list[int]] | None":
        """What is reached after each number of steps, until ``slack`` after the end is."""
        parsecs = start.parsecs_to(end) * 3 // 2 + (slack + 4) * self.step
        while True:
            sectors, is_all = self._sectors(start, end, parsecs)
            if end.sector in sectors:
                board = _Board(sectors, self.step)
                limit = None if is_all else parsecs // self.step - slack
                if reached := self._flood_board(board, start, end, slack, limit):
                    return board, reached
            if is_all:
                return None
            parsecs *= 2

    def _flood_board(
        self, board: "_Board", start: Hex, end: Hex, slack: int, limit: int | None
    ) -> list[int] | None:
        stops, target = self._stops(board, self.stop_filter), board.bit(end)
        if self.only_near:
            stop_filter, parsecs = self.only_near
            stops &= board.spread(self._stops(board, stop_filter), parsecs)
        reached = [board.bit(start)]
        while not reached[-1] & target:
            self.checkpoint()
            further = board.spread(reached[-1], self.step) & stops
            if further == reached[-1] or (limit is not None and len(reached) > limit):
                return None
            reached.append(further)
        for _ in range(slack):
            reached.append(board.spread(reached[-1], self.step) & stops)
        return reached

    def _sectors(self, start: Hex, end: Hex, parsecs: int) -> tuple[set[SectorXY], bool]:
        """Those that a route so long might use, and whether a longer one could use no more."""
        held = {at for at, sector in self.atlas.sectors.items() if sector.worlds}
        unseen = (held | {hex_.sector for hex_ in self.also}) - {start.sector}
        hop = -(-self.step // SECTOR_COLUMNS)
        hops = range(-hop, hop + 1)
        found, is_all = [start.sector], True
        for x, y in found:
            if len(hops) ** 2 < len(unseen):
                beside = unseen & {(x + across, y + down) for across, down in product(hops, hops)}
            else:
                beside = {at for at in unseen if at[0] - x in hops and at[1] - y in hops}
            unseen -= beside
            for position in beside:
                if least_parsecs(start, position) + least_parsecs(end, position) > parsecs:
                    is_all = False
                else:
                    found.append(position)
        return set(found), is_all

    def _stops(self, board: "_Board", stop_filter: StopFilter) -> int:
        columns = [0] * board.width
        for position in board.sectors:
            if sector := self.atlas.sectors.get(position):
                self.checkpoint()
                left = position[0] * SECTOR_COLUMNS - board.left
                top = position[1] * SECTOR_ROWS - board.top
                for column, rows in enumerate(_stop_bits(sector, stop_filter), start=left):
                    columns[column] |= rows << top
        stops = board.of_columns(columns)
        for hex_ in self.never:
            if hex_.sector in board.sectors:
                stops &= ~board.bit(hex_)
        for hex_ in self.also:
            if hex_.sector in board.sectors:
                stops |= board.bit(hex_)
        return stops


class _Board:
    """One bit for each hex of some sectors, column after column, with a gap that no step spans."""

    def __init__(self, sectors: set[SectorXY], step: int) -> None:
        xs, ys = zip(*sectors, strict=True)
        self.sectors = sectors
        self.left: int = min(xs) * SECTOR_COLUMNS
        self.top: int = min(ys) * SECTOR_ROWS
        self.width: int = (max(xs) + 1) * SECTOR_COLUMNS - self.left
        self._stride: int = (max(ys) + 1) * SECTOR_ROWS - self.top + step + 2
        self._first_r: int = self.top - self.left // 2

    def bit(self, hex_: Hex) -> int:
        return 1 << ((hex_.q - self.left) * self._stride + hex_.r - self._first_r)

    def of_columns(self, columns: list[int]) -> int:
        bits = 0
        for column, rows in enumerate(columns):
            bits |= rows << (column * self._stride - column // 2)
        return bits

    def hexes(self, bits: int) -> Iterator[Hex]:
        for byte in _ANY_BIT.finditer(bits.to_bytes(bits.bit_length() // 8 + 1, "little")):
            for place in range(8):
                if byte[0][0] >> place & 1:
                    index = byte.start() * 8 + place
                    column = 2 * index // (2 * self._stride - 1)
                    yield Hex(self.left + column, self._first_r + index - column * self._stride)

    def spread(self, bits: int, parsecs: int) -> int:
        """All within so far: a hexagon is a point swept along each of the three axes."""
        for axis in (1, self._stride - 1, self._stride):
            swept = 0
            while swept < parsecs:
                more = min(swept + 1, parsecs - swept)
                bits |= bits << (axis * more)
                swept += more
        return bits >> (self._stride * parsecs)


def _stop_bits(sector: Sector, stop_filter: StopFilter) -> list[int]:
    """For each column, a bit for each row that holds a stop."""
    known = _STOP_BITS.setdefault(sector, {})
    if stop_filter not in known:
        columns = [0] * SECTOR_COLUMNS
        for world in stop_filter.worlds(sector):
            q, r = world.hex
            columns[q % SECTOR_COLUMNS] |= 1 << ((r + q // 2) % SECTOR_ROWS)
        known[stop_filter] = columns
    return known[stop_filter]
