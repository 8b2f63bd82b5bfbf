"""Finds worlds, subsectors and sectors by name, and worlds by what they have."""

from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum
from functools import partial
from operator import itemgetter
from typing import NamedTuple

from misjump.atlas.atlas import Atlas
from misjump.atlas.search.filters import Filters
from misjump.atlas.search.sector_index import SectorIndex, index_of
from misjump.atlas.search.spelling import Slips, fold
from misjump.atlas.sector import Sector
from misjump.rules.hexes import SECTOR_COLUMNS, SECTOR_ROWS, SUBSECTOR, Hex, first_hex

_SECTOR_RADIUS = 29
"""No hex is further than this from the middle of its sector."""
_NO_FILTERS = Filters()


class Kind(StrEnum):
    WORLD = "world"
    SUBSECTOR = "subsector"
    SECTOR = "sector"


class Match(NamedTuple):
    name: str
    kind: Kind
    hex: Hex
    """The world's own, or the middle of the subsector or sector."""


class _Field(NamedTuple):
    """A sector that is being searched."""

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

    Each group is nearest first. When there are none, names that the text misses by one slip.
    With filters, only worlds are found, and no text is needed.
    """
    key = fold(text)
    if not key and not filters:
        return []
    hunt = _Hunt(near, limit, frozenset(kinds), filters)
    fields = hunt.fields(atlas)
    holding = [field for field in fields if key in field.places.lines]
    for pattern in (f"\n{key}\n", f"\n{key}", key) if key else ("",):
        hunt.gather(holding, partial(hunt.containing, pattern))
    if key and not hunt.found:
        hunt.gather_slips(fields, Slips(key))
    if not key:
        return list(hunt.found)
    typed = text.strip().casefold()
    return sorted(hunt.found, key=lambda match: match.name.casefold() != typed)[:limit]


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


class _Hunt:
    def __init__(self, near: Hex, limit: int, kinds: frozenset[Kind], filters: Filters) -> None:
        self._near = near
        self._limit = limit
        self._kinds = kinds
        self._filters = filters
        self._allowed: dict[Sector, int] = {}
        self.found: dict[Match, None] = {}

    def fields(self, atlas: Atlas) -> list[_Field]:
        """The sectors within reach, nearest first."""
        reach = self._filters.parsecs
        fields = [
            _Field(least, sector, index_of(sector))
            for sector in atlas.sectors.values()
            for least in [self._near.parsecs_to(_middle(sector)) - _SECTOR_RADIUS]
            if reach is None or least <= reach
        ]
        return sorted(fields, key=itemgetter(0))

    def containing(self, pattern: str, field: _Field) -> Iterable[int]:
        if pattern not in field.places.lines:
            return ()
        return field.places.containing(pattern, self._among(field))

    def gather(self, fields: Sequence[_Field], pick: Callable[[_Field], Iterable[int]]) -> None:
        """Add the nearest of the places picked in each sector, unless there are enough already."""
        if len(self.found) >= self._limit:
            return
        (q0, r0), reach = self._near, self._filters.parsecs
        best: list[tuple[int, _Field, int]] = []
        for field in fields:
            if reach is not None and field.least_parsecs > reach:
                break
            worlds = field.places.worlds
            for place in pick(field):
                is_world = place < len(worlds)
                q, r = worlds[place].hex if is_world else _match(*field[1:], place).hex
                # Hex.parsecs_to, without the three calls that would double a broad search's time.
                parsecs = (abs(q - q0) + abs(r - r0) + abs(q - q0 + r - r0)) // 2
                if reach is None or parsecs <= reach:
                    best.append((parsecs, field, place))
            # Sorting after every sector would cost more than the closer reach saves.
            if len(best) >= self._limit * 1.25:
                best = sorted(best, key=itemgetter(0))[: self._limit]
                reach = best[-1][0]
        for _, field, place in sorted(best, key=itemgetter(0))[: self._limit]:
            self.found[_match(*field[1:], place)] = None

    def gather_slips(self, fields: Sequence[_Field], slips: Slips) -> None:
        """Whole names, then those that are not typed to their end."""
        unfinished: dict[Sector, list[int]] = {}

        def allowed(field: _Field, offsets: Iterable[int]) -> list[int]:
            places = map(field.places.place_at, offsets)
            return [place for place in places if self._among(field) >> place & 1]

        def whole(field: _Field) -> list[int]:
            if not (hits := dict(slips.within(field.places.lines))):
                return []
            unfinished[field.sector] = [offset for offset in hits if not hits[offset]]
            return allowed(field, (offset for offset in hits if hits[offset]))

        self.gather(fields, whole)
        self.gather(fields, lambda field: allowed(field, unfinished.get(field.sector, ())))

    def _among(self, field: _Field) -> int:
        _, sector, index = field
        if (places := self._allowed.get(sector)) is None:
            places = _of_kinds(sector, index, self._kinds)
            if self._filters:
                places &= index.passing(sector, self._filters)
            self._allowed[sector] = places
        return places


def _of_kinds(sector: Sector, index: SectorIndex, kinds: frozenset[Kind]) -> int:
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
