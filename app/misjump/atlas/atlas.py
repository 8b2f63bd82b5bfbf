"""All the sectors that are loaded, as one seamless space."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property

from misjump.atlas.columns import SystemColumns
from misjump.atlas.search.spelling import fold
from misjump.atlas.sector import Sector
from misjump.atlas.world import World
from misjump.rules.hexes import SECTOR_COLUMNS, SECTOR_ROWS, Hex, SectorXY


class Atlas:
    """Never changed once made: another atlas takes its place, sharing the sectors that stay."""

    def __init__(self, sectors: Iterable[Sector] = (), title: str = "") -> None:
        self.sectors: Mapping[SectorXY, Sector] = {sector.position: sector for sector in sectors}
        self.title = title

    def with_sectors(self, sectors: Iterable[Sector]) -> "Atlas":
        """This atlas with sectors added, each replacing any in the same position."""
        return Atlas([*self.sectors.values(), *sectors], self.title)

    def is_same_as(self, other: "Atlas") -> bool:
        """Whether it has the same title and the very same sectors."""
        return (self.title, len(self.sectors)) == (other.title, len(other.sectors)) and all(
            other.sectors.get(position) is sector for position, sector in self.sectors.items()
        )

    def sector_at(self, hex_: Hex) -> Sector | None:
        return self.sectors.get(hex_.sector)

    def world_at(self, hex_: Hex) -> World | None:
        sector = self.sectors.get(hex_.sector)
        return sector.worlds.get(hex_) if sector else None

    def is_charted(self, hex_: Hex) -> bool:
        """Whether a hex without a world is known to be empty."""
        sector = self.sectors.get(hex_.sector)
        return sector is not None and sector.has_data

    def worlds(self) -> Iterator[World]:
        for sector in self.sectors.values():
            yield from sector.worlds.values()

    def nearest_systems(self, hex_: Hex) -> list[Hex]:
        """The nearest hex with a system and any as near; none in an atlas without worlds."""
        return [hex_] if self.world_at(hex_) else self.nearest(hex_, lambda _: True)

    def nearest(
        self, centre: Hex, wanted: Callable[[Hex], bool], within: float = math.inf
    ) -> list[Hex]:
        """The nearest system that is wanted and any as near, in order; the centre counts."""
        return self._columns.nearest(centre, wanted, within)

    def sectors_called(self, name: str) -> list[Sector]:
        """Whatever its case, accents and punctuation."""
        return self._by_name.get(fold(name), [])

    @cached_property
    def _by_name(self) -> dict[str, list[Sector]]:
        found: dict[str, list[Sector]] = {}
        for sector in self.sectors.values():
            found.setdefault(fold(sector.name), []).append(sector)
        return found

    @cached_property
    def _columns(self) -> SystemColumns:
        return SystemColumns(self.sectors.values())


def least_parsecs(hex_: Hex, sector: SectorXY) -> int:
    """No hex of the sector is nearer than this: a step crosses one column and one row at most."""
    across = hex_.q - sector[0] * SECTOR_COLUMNS
    down = hex_.r + hex_.q // 2 - sector[1] * SECTOR_ROWS
    return max(0, -across, across - SECTOR_COLUMNS + 1, -down, down - SECTOR_ROWS + 1)
