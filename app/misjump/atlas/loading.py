"""Opens sector files as an atlas: all at once, or a sector at a time with the nearest first."""

import gc
import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from heapq import nsmallest
from itertools import product
from pathlib import Path

from misjump.atlas.atlas import Atlas
from misjump.atlas.landmark import LANDMARKS, landmark
from misjump.atlas.search.sector_index import index_of
from misjump.atlas.sector import Sector
from misjump.atlas.sources.layer import Layer
from misjump.atlas.sources.placing import laid_over
from misjump.atlas.sources.source import SectorSource
from misjump.errors import BadInputError
from misjump.frozen import frozen
from misjump.rules.hexes import Hex, SectorXY

_IN_SIGHT = 15
"""Hexes each way from the middle of a map that has just opened."""
_FEW_SECTORS = 9
_MANY_SECTORS = 50


@frozen(slots=True)
class Loaded:
    atlas: Atlas
    warnings: tuple[str, ...]


def load_atlas(path: Path | None = None, milieu: str | None = None) -> Loaded:
    """The starter setting if there is no path. Raises BadInputError if nothing can be read."""
    return load_sources([SectorSource(path, milieu)])


def load_sources(sources: Sequence[SectorSource]) -> Loaded:
    """Each over those before it. Raises BadInputError if nothing of one can be read."""
    with collector_paused():
        loading = Loading([Layer(source) for source in sources])
        for _ in loading.reading():
            pass
    for layer in loading.layers:
        if layer.failure:
            raise BadInputError(layer.failure)
    return Loaded(loading.atlas(), loading.warnings)


@contextmanager
def collector_paused() -> Iterator[None]:
    """Worlds form no cycles, and the collector would look them over again and again."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def _with_collector_paused(steps: Iterator[None]) -> Iterator[None]:
    """During each step, and not between them."""
    while True:
        with collector_paused():
            if next(steps, True):
                return
        yield


class Loading:
    """Layers on their way to being one atlas, which can be had at any moment."""

    def __init__(self, layers: Sequence[Layer]) -> None:
        self.layers = tuple(layers)
        positions = dict.fromkeys(position for layer in layers for position in layer.sectors)
        self._sectors = {position: self._stacked(position) for position in positions}
        unread = dict.fromkeys(position for layer in layers for position in layer.unread)
        self._queue = list(reversed(unread))
        self.total = len(self._queue)

    @property
    def left(self) -> int:
        return len(self._queue)

    @property
    def is_done(self) -> bool:
        return not self._queue

    @property
    def warnings(self) -> tuple[str, ...]:
        return tuple(warning for layer in self.layers for warning in layer.warnings)

    def atlas(self) -> Atlas:
        return Atlas(self._sectors.values(), " + ".join(layer.title for layer in self.layers))

    def begin_at(self, hex_: Hex | None) -> Hex:
        """Read the sectors in sight of a hex, or else a landmark; queue the rest by distance."""
        centre = hex_ or self.landmark()
        self._queue.sort(key=partial(math.dist, centre.sector), reverse=True)
        self._read_now(self._first_wanted(centre))
        return centre

    def reading_around(self, hex_: Hex | None) -> Iterator[None]:
        """Reads, a sector to a step, what ``begin_at`` would read all at once."""
        with collector_paused():
            centre = hex_ or self.landmark()
        yield
        for position in self._first_wanted(centre):
            with collector_paused():
                self._read_now([position])
            yield

    def reading(self) -> Iterator[None]:
        """All that are left. A step is a sector, or part of one in a format that is slow to read.

        The last sector's step is also the end. After a fault, a second call goes on with the next.
        """
        while self._queue:
            position = self._queue.pop()
            for layer in self.layers:
                yield from _with_collector_paused(layer.reading(position))
            with collector_paused():
                self._take(position)
                if self.total > _MANY_SECTORS:
                    # Hides the worlds from the collector, whose full passes would stall the window.
                    gc.freeze()
            if self._queue:
                yield

    def landmark(self) -> Hex:
        """Found by reading only the few sectors that may hold it."""
        for hex_ in LANDMARKS:
            self._read_now([hex_.sector])
            if self.atlas().world_at(hex_):
                return hex_
        unread = (entry for layer in self.layers for entry in layer.unread.values())
        charted = [entry.outline.position for entry in unread if entry.data_file]
        self._read_now(nsmallest(1, charted, key=lambda at: math.hypot(*at)))
        return landmark(self.atlas())

    def _first_wanted(self, centre: Hex) -> Iterable[SectorXY]:
        if self.total <= _FEW_SECTORS:
            return tuple(self._queue)
        steps = product((-_IN_SIGHT, 0, _IN_SIGHT), repeat=2)
        return {centre.shifted(columns, rows).sector for columns, rows in steps}

    def _read_now(self, positions: Iterable[SectorXY]) -> None:
        for position in positions:
            if position in self._queue:
                self._queue.remove(position)
                for layer in self.layers:
                    layer.read(position)
                self._take(position)

    def _take(self, position: SectorXY) -> None:
        self._sectors[position] = self._stacked(position)
        # Its names are fresh in the processor's cache now, and no search will have to wait.
        index_of(self._sectors[position])

    def _stacked(self, position: SectorXY) -> Sector:
        lowest, *upper = (layer for layer in self.layers if position in layer.sectors)
        sector = lowest.sectors[position]
        for layer in upper:
            sector = laid_over(sector, layer.sectors[position], layer.source.subsector)
        return sector
