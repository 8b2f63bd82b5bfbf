"""Finds worlds, subsectors and sectors by name."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Iterator
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple
from weakref import WeakKeyDictionary

from misjump.atlas.atlas import Atlas
from misjump.atlas.sector import Sector
from misjump.rules.hexes import (
    SECTOR_COLUMNS,
    SECTOR_ROWS,
    SUBSECTOR_COLUMNS,
    SUBSECTOR_LETTERS,
    SUBSECTOR_ROWS,
    Hex,
)

_ASCII_IGNORED = {code: None for code in range(128) if not chr(code).isalnum() and code != 10}
_IGNORED = re.compile(r"[^\w\n]|[_ʻʼ]")
# Letters that Unicode does not split into a plain letter and an accent.
_PLAIN = str.maketrans({"ø": "o", "æ": "ae", "œ": "oe", "ł": "l", "đ": "d", "ð": "d", "ı": "i"})
_SECTOR_RADIUS = 29
"""No hex is further than this from the middle of its sector."""


class Kind(StrEnum):
    WORLD = "world"
    SUBSECTOR = "subsector"
    SECTOR = "sector"


class Match(NamedTuple):
    name: str
    kind: Kind
    hex: Hex
    """The world's own, or the middle of the subsector or sector."""


def fold(name: str) -> str:
    """What is compared: the letters and digits, without case or accents."""
    return _fold_lines(name).replace("\n", "")


def _fold_lines(text: str) -> str:
    if text.isascii():
        return text.lower().translate(_ASCII_IGNORED)
    return _IGNORED.sub("", unicodedata.normalize("NFKD", text).casefold().translate(_PLAIN))


class _SectorNames:
    """One sector's folded names as the lines of one string, which ``str.find`` scans at speed."""

    def __init__(self, sector: Sector) -> None:
        self.middle = Hex.at(sector.position, SECTOR_COLUMNS // 2, SECTOR_ROWS // 2)
        self._worlds = list(sector.worlds.values())
        self._areas = [
            Match(name, Kind.SECTOR, self.middle) for name in (sector.name, *sector.other_names)
        ]
        for letter, name in sector.subsector_names.items():
            down, across = divmod(SUBSECTOR_LETTERS.index(letter), 4)
            column = across * SUBSECTOR_COLUMNS + SUBSECTOR_COLUMNS // 2
            row = down * SUBSECTOR_ROWS + SUBSECTOR_ROWS // 2
            self._areas.append(Match(name, Kind.SUBSECTOR, Hex.at(sector.position, column, row)))
        names = [world.name for world in self._worlds] + [area.name for area in self._areas]
        lines = "\n".join([name.replace("\n", " ") for name in names])
        self._text = f"\n{_fold_lines(lines)}\n"

    @cached_property
    def folded(self) -> list[str]:
        return self._text.split()

    def containing(self, pattern: str) -> Iterator[Match]:
        """A line feed in ``pattern`` stands for the start or the end of a name."""
        line, counted = -1, 0
        while (at := self._text.find(pattern, counted)) >= 0:
            line += self._text.count("\n", counted, at + 1)
            counted = self._text.index("\n", at + 1)
            if line < len(self._worlds):
                yield Match(self._worlds[line].name, Kind.WORLD, self._worlds[line].hex)
            else:
                yield self._areas[line - len(self._worlds)]


class NameIndex:
    """Indexes each sector when it is first searched, and forgets it when no atlas holds it."""

    def __init__(self) -> None:
        self._sectors: WeakKeyDictionary[Sector, _SectorNames] = WeakKeyDictionary()

    def search(
        self, atlas: Atlas, text: str, near: Hex, limit: int, kinds: Iterable[Kind] = Kind
    ) -> list[Match]:
        """Whole names, then names that start with the text, then those that hold it.

        Each group is nearest first. When there are none, names that are spelt much the same.
        """
        key, wanted = fold(text), frozenset(kinds)
        if not key:
            return []
        sectors = sorted(self._of(atlas), key=lambda names: near.parsecs_to(names.middle))
        found: dict[Match, None] = {}
        for pattern in (f"\n{key}\n", f"\n{key}", key):
            if len(found) < limit:
                found |= dict.fromkeys(_nearest(sectors, pattern, near, limit, wanted))
        if not found:
            for name in self._resembling(atlas, key):
                found |= dict.fromkeys(_nearest(sectors, f"\n{name}\n", near, limit, wanted))
        typed = text.strip().casefold()
        return sorted(found, key=lambda match: match.name.casefold() != typed)[:limit]

    def named(self, atlas: Atlas, text: str) -> list[Match]:
        """Everything whose whole name this is."""
        if not (key := fold(text)):
            return []
        return [match for names in self._of(atlas) for match in names.containing(f"\n{key}\n")]

    def _resembling(self, atlas: Atlas, key: str) -> list[str]:
        # A slip spoils one end of a name at most, and this spares difflib nearly every name.
        start, end = key[:2], key[-2:]
        likely = {
            name
            for names in self._of(atlas)
            for name in names.folded
            if name.startswith(start) or name.endswith(end)
        }
        return difflib.get_close_matches(key, likely, n=5, cutoff=0.75)

    def _of(self, atlas: Atlas) -> Iterator[_SectorNames]:
        for sector in atlas.sectors.values():
            if (names := self._sectors.get(sector)) is None:
                names = self._sectors[sector] = _SectorNames(sector)
            yield names


def _nearest(
    sectors: list[_SectorNames], pattern: str, near: Hex, limit: int, kinds: frozenset[Kind]
) -> list[Match]:
    found: list[Match] = []
    for names in sectors:
        least = near.parsecs_to(names.middle) - _SECTOR_RADIUS
        if len(found) == limit and least > near.parsecs_to(found[-1].hex):
            break
        if more := [match for match in names.containing(pattern) if match.kind in kinds]:
            found = sorted(found + more, key=lambda match: near.parsecs_to(match.hex))[:limit]
    return found
