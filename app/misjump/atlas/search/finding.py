"""Finds worlds, subsectors and sectors by name, and worlds by what they have."""

import math
from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum
from functools import partial
from operator import itemgetter
from typing import NamedTuple

from misjump.atlas.atlas import Atlas
from misjump.atlas.search.filters import Filters
from misjump.atlas.search.sector_index import SectorIndex, index_of
from misjump.atlas.search.spelling import NearMisses, fold
from misjump.atlas.sector import Sector
from misjump.rules.hexes import SECTOR_COLUMNS, SECTOR_ROWS, SUBSECTOR, Hex, first_hex

_SECTOR_RADIUS = 29
"""No hex is further than this from the middle of its sector."""
_NO_FILTERS = Filters()
_QUICK_INDEXING_LIMIT = 8_000
"""As ``SectorIndex.work_left`` counts it: enough for the sectors next door."""


class Kind(StrEnum):
    WORLD = "world"
    SUBSECTOR = "subsector"
    SECTOR = "sector"


class Match(NamedTuple):
    name: str
    kind: Kind
    hex: Hex
    """The world's own, or the middle of the subsector or sector."""


class Found(NamedTuple):
    matches: list[Match]
    is_complete: bool
    """False if sectors were passed over because they are not indexed yet."""


class _Candidate(NamedTuple):
    """A sector that may hold a match."""

    least_parsecs: int
    sector: Sector
    places: SectorIndex


def search(
    atlas: Atlas,
    text: str,
    near: Hex,
    limit: int,
    kinds: Iterable[Kind] = Kind,
    filters: Filters = _NO_FILTERS,
) -> list[Match]:
    """Whole names, then names that start with the text, then those that hold it.

    Each group is nearest first, but a world comes before an area that shares its name.
    When there are none, names that the text misses by one typo.
    With filters, only worlds are found, and no text is needed.
    """
    return _Search(near, limit, frozenset(kinds), filters, math.inf).run(atlas, text).matches


def quick_search(atlas: Atlas, text: str, near: Hex, limit: int, filters: Filters) -> Found:
    """As :func:`search`, but it indexes only the first few sectors that its filters need.

    It is always complete once ``sector_index.indexing_steps`` has run to its end.
    """
    return _Search(near, limit, frozenset(Kind), filters, _QUICK_INDEXING_LIMIT).run(atlas, text)


def named(atlas: Atlas, text: str) -> list[Match]:
    """Everything whose whole name this is."""
    if not (key := fold(text)):
        return []
    return [
        _match(sector, index, place)
        for sector in atlas.sectors.values()
        for index in [index_of(sector)]
        for place in index.containing(f"\n{key}\n", _of_kinds(sector, index, frozenset(Kind)))
    ]


class _Search:
    def __init__(
        self, near: Hex, limit: int, kinds: frozenset[Kind], filters: Filters, most_work: float
    ) -> None:
        self._near = near
        self._limit = limit
        self._kinds = kinds
        self._filters = filters
        self._allowed: dict[Sector, int] = {}
        self._spare_work = most_work
        self._is_complete = True
        self._found: dict[Match, None] = {}

    def run(self, atlas: Atlas, text: str) -> Found:
        key = fold(text)
        if not key and not self._filters:
            return Found([], is_complete=True)
        candidates = self._candidates(atlas)
        holding = [each for each in candidates if key in each.places.lines]
        for pattern in (f"\n{key}\n", f"\n{key}", key) if key else ("",):
            self._gather(holding, partial(self._containing, pattern))
        # The name as it was typed may yet turn up in a sector that was passed over.
        if key and not self._found and self._is_complete:
            self._gather_near_misses(candidates, NearMisses(key))
        matches = list(self._found)
        if key:
            typed = text.strip().casefold()
            matches.sort(key=lambda match: match.name.casefold() != typed)
        return Found(matches[: self._limit], self._is_complete)

    def _candidates(self, atlas: Atlas) -> list[_Candidate]:
        """The sectors within reach, nearest first."""
        reach = self._filters.parsecs
        candidates = [
            _Candidate(least, sector, index_of(sector))
            for sector in atlas.sectors.values()
            for least in [self._near.parsecs_to(_middle(sector)) - _SECTOR_RADIUS]
            if reach is None or least <= reach
        ]
        return sorted(candidates, key=itemgetter(0))

    def _containing(self, pattern: str, candidate: _Candidate) -> Iterable[int]:
        if pattern not in candidate.places.lines:
            return ()
        return candidate.places.containing(pattern, self._allowed_places(candidate))

    def _gather(
        self, candidates: Sequence[_Candidate], pick: Callable[[_Candidate], Iterable[int]]
    ) -> None:
        """Add the nearest of the places picked in each sector, unless there are enough already."""
        if len(self._found) >= self._limit:
            return
        (q0, r0), reach = self._near, self._filters.parsecs
        best: list[tuple[int, _Candidate, int]] = []
        for candidate in candidates:
            if reach is not None and candidate.least_parsecs > reach:
                break
            _, sector, index = candidate
            worlds = index.worlds
            for place in pick(candidate):
                is_world = place < len(worlds)
                q, r = worlds[place].hex if is_world else _match(sector, index, place).hex
                # Hex.parsecs_to, without the three calls that would double a broad search's time.
                parsecs = (abs(q - q0) + abs(r - r0) + abs(q - q0 + r - r0)) // 2
                if reach is None or parsecs <= reach:
                    best.append((parsecs, candidate, place))
            # Sorting after every sector would cost more than the closer reach saves.
            if len(best) >= self._limit * 1.25:
                best = sorted(best, key=itemgetter(0))[: self._limit]
                reach = best[-1][0]
        nearest = sorted(best, key=itemgetter(0))[: self._limit]
        matches = [_match(sector, index, place) for _, (_, sector, index), place in nearest]
        self._found |= dict.fromkeys(_worlds_before_namesakes(matches))

    def _gather_near_misses(self, candidates: Sequence[_Candidate], misses: NearMisses) -> None:
        """Whole names, then those that are not typed to their end."""
        unfinished: dict[Sector, list[int]] = {}

        def allowed(candidate: _Candidate, offsets: Iterable[int]) -> list[int]:
            places = map(candidate.places.place_at, offsets)
            return [place for place in places if self._allowed_places(candidate) >> place & 1]

        def whole(candidate: _Candidate) -> list[int]:
            if not (hits := dict(misses.within(candidate.places.lines))):
                return []
            unfinished[candidate.sector] = [offset for offset in hits if not hits[offset]]
            return allowed(candidate, (offset for offset in hits if hits[offset]))

        self._gather(candidates, whole)
        self._gather(
            candidates, lambda candidate: allowed(candidate, unfinished.get(candidate.sector, ()))
        )

    def _allowed_places(self, candidate: _Candidate) -> int:
        _, sector, index = candidate
        if (places := self._allowed.get(sector)) is None:
            places = _of_kinds(sector, index, self._kinds)
            if self._filters:
                places &= self._passing(sector, index)
            self._allowed[sector] = places
        return places

    def _passing(self, sector: Sector, index: SectorIndex) -> int:
        work = index.work_left(self._filters)
        if work and self._spare_work <= 0:
            self._is_complete = False
            return 0
        self._spare_work -= work
        return index.passing(sector, self._filters)


def _worlds_before_namesakes(matches: list[Match]) -> list[Match]:
    """Many a subsector is named for its capital, and it is the world that is meant."""
    worlds = {match.name.casefold() for match in matches if match.kind is Kind.WORLD}
    return sorted(
        matches, key=lambda match: match.kind is not Kind.WORLD and match.name.casefold() in worlds
    )


def _of_kinds(sector: Sector, index: SectorIndex, kinds: frozenset[Kind]) -> int:
    """A bit for each place of these kinds, as the index numbers them."""
    if len(kinds) == len(Kind):
        return (1 << len(index.worlds) + len(index.area_names)) - 1
    counts = (
        (Kind.SUBSECTOR, len(sector.subsector_names)),
        (Kind.SECTOR, 1 + len(sector.other_names)),
        (Kind.WORLD, len(index.worlds)),
    )
    places = 0
    for kind, count in counts:
        places = places << count | ((1 << count) - 1 if kind in kinds else 0)
    return places


def _middle(sector: Sector) -> Hex:
    return Hex.at(sector.position, SECTOR_COLUMNS // 2, SECTOR_ROWS // 2)


def _match(sector: Sector, index: SectorIndex, place: int) -> Match:
    if place < len(index.worlds):
        world = index.worlds[place]
        return Match(world.name, Kind.WORLD, world.hex)
    subsector = place - len(index.worlds) - 1 - len(sector.other_names)
    if subsector < 0:
        return Match(index.name(place), Kind.SECTOR, _middle(sector))
    corner = first_hex(sector.position, list(sector.subsector_names)[subsector])
    return Match(index.name(place), Kind.SUBSECTOR, SUBSECTOR.middle(corner))
