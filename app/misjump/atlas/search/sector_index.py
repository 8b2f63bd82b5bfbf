"""What is worked out about a sector to search it. Every search shares it."""

from collections.abc import Hashable, Iterable, Iterator
from operator import itemgetter
from weakref import WeakKeyDictionary

from misjump.atlas.atlas import Atlas
from misjump.atlas.search.filters import Filters, Trait, worlds_by_value
from misjump.atlas.search.spelling import fold, fold_lines
from misjump.atlas.sector import Sector
from misjump.atlas.world import World

_FEW = 12
"""So many names are quicker to look at one by one than all are to scan."""
_TRAIT_COUNT = len(Trait)
_name_of = itemgetter(World._fields.index("name"))


class SectorIndex:
    """Places are numbered from 0: the worlds, the sector by each of its names, the subsectors.

    A set of places is a number with a bit for each.
    """

    def __init__(self, sector: Sector) -> None:
        self.worlds = list(sector.worlds.values())
        self.area_names = [sector.name, *sector.other_names, *sector.subsector_names.values()]
        names = [*map(_name_of, self.worlds), *self.area_names]
        text = "\n".join(names)
        if text.count("\n") >= len(names):
            text = "\n".join([name.replace("\n", " ") for name in names])
        self.lines = f"\n{fold_lines(text)}\n"
        """The folded names in one string, which ``str.find`` scans at speed."""
        # The sector itself is not kept, or it could never be forgotten.
        self._traits: dict[Trait, dict[Hashable, int]] = {}

    def by_value(self, sector: Sector, trait: Trait) -> dict[Hashable, int]:
        if (found := self._traits.get(trait)) is None:
            found = self._traits[trait] = worlds_by_value(sector, trait)
        return found

    def work_left(self, filters: Filters) -> int:
        """How many worlds must be looked at, once for each trait, before these can be applied."""
        if len(self._traits) == _TRAIT_COUNT:
            return 0
        return len(self.worlds) * len(filters.traits.keys() - self._traits.keys())

    def passing(self, sector: Sector, filters: Filters) -> int:
        """The worlds that have all the traits asked for."""
        places = (1 << len(self.worlds)) - 1
        for trait, values in filters.traits.items():
            by_value, having = self.by_value(sector, trait), 0
            for value in values:
                having |= by_value.get(value, 0)
            if not (places := places & having):
                break
        return places

    def containing(self, pattern: str, among: int) -> Iterable[int]:
        """A line feed in ``pattern`` stands for the start or the end of a name."""
        if not pattern:
            return _set_bits(among)
        if among.bit_count() <= _FEW:
            return [each for each in _set_bits(among) if pattern in f"\n{fold(self.name(each))}\n"]
        return [place for place in self._scan(pattern) if among >> place & 1]

    def place_at(self, offset: int) -> int:
        """Whose name follows the line feed at this offset."""
        return self.lines.count("\n", 0, offset)

    def name(self, place: int) -> str:
        beyond = place - len(self.worlds)
        return self.worlds[place].name if beyond < 0 else self.area_names[beyond]

    def _scan(self, pattern: str) -> Iterator[int]:
        lines, place, counted = self.lines, -1, 0
        while (at := lines.find(pattern, counted)) >= 0:
            place += lines.count("\n", counted, at + 1)
            counted = lines.index("\n", at + 1)
            yield place


def _set_bits(places: int) -> Iterator[int]:
    digits, at = f"{places:b}"[::-1], -1
    while (at := digits.find("1", at + 1)) >= 0:
        yield at


# A sector never changes, so this only ever saves time.
_INDEXES: WeakKeyDictionary[Sector, SectorIndex] = WeakKeyDictionary()


def index_of(sector: Sector) -> SectorIndex:
    """Made on first use, and forgotten with the sector."""
    if (index := _INDEXES.get(sector)) is None:
        index = _INDEXES[sector] = SectorIndex(sector)
    return index


def indexing_steps(atlas: Atlas) -> Iterator[None]:
    """Does ahead of time all that a search would need, a small step at a time, names first."""
    for sector in atlas.sectors.values():
        index_of(sector)
        yield
    with_worlds = [sector for sector in atlas.sectors.values() if sector.worlds]
    for trait in Trait:
        for sector in with_worlds:
            index_of(sector).by_value(sector, trait)
            yield


def values_in(atlas: Atlas, trait: Trait) -> set[Hashable]:
    """Every value of the trait that some world has."""
    sectors = atlas.sectors.values()
    return {value for sector in sectors for value in index_of(sector).by_value(sector, trait)}
