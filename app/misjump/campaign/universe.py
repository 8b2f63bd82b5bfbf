"""The referee's own changes to space, which lie over the sector files and never alter them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from misjump.atlas.atlas import Atlas
from misjump.atlas.sector import Sector
from misjump.atlas.world import World
from misjump.rules.hexes import Hex


@dataclass(frozen=True)
class Universe:
    worlds: Mapping[Hex, World | None] = field(default_factory=dict)
    """Added or changed; None where one is removed."""


class Cartographer:
    """Lays a Universe over an atlas."""

    def chart(self, atlas: Atlas, universe: Universe) -> Atlas:
        for hex_, world in universe.worlds.items():
            sector = atlas.sector_at(hex_) or Sector(hex_.sector, "")
            worlds = {at: each for at, each in {**sector.worlds, hex_: world}.items() if each}
            atlas = atlas.with_sectors([replace(sector, worlds=worlds)])
        return atlas
