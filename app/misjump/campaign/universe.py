"""The referee's own changes to space, which lie over the sector files and never alter them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import field, replace
from typing import Annotated, NamedTuple

from misjump.atlas.atlas import Atlas
from misjump.atlas.sector import Allegiance, Sector
from misjump.atlas.sources.source import SectorSource
from misjump.atlas.world import World
from misjump.fields import Kept
from misjump.frozen import frozen
from misjump.rules.hexes import Hex, SectorXY
from misjump.rules.star_system import BodyChange

_Changes = Mapping[Hex, World | None]


@frozen
class GeneratedSector:
    """Kept as its worlds and not as a seed, so that no later generator can change it."""

    name: str
    subsector_names: Mapping[str, str]
    worlds: Mapping[Hex, World]


@frozen
class Universe:
    worlds: _Changes = field(default_factory=dict)
    """Added or changed; None where one is removed. They lie over the generated sectors too."""
    generated: Mapping[SectorXY, GeneratedSector] = field(default_factory=dict)

    def original(self, source_atlas: Atlas, hex_: Hex) -> World | None:
        """What the hex holds when the referee has not changed it."""
        sector = self.generated.get(hex_.sector)
        return sector.worlds.get(hex_) if sector else source_atlas.world_at(hex_)


@frozen
class SystemChanges:
    bodies: Mapping[str, Annotated[BodyChange, Kept.ONE_LINE]]
    """By the body's id."""


def has_starter(sources: Iterable[SectorSource]) -> bool:
    """The starter setting lies where published sectors do, and has nothing to do with them."""
    return any(source.path is None for source in sources)


class _SectorInputs(NamedTuple):
    source: Sector | None
    generated: GeneratedSector | None
    changes: _Changes


class AtlasBuilder:
    """Lays a Universe over an atlas. A sector that has not changed stays the same object."""

    def __init__(self) -> None:
        self._universe = Universe()
        self._changes: dict[SectorXY, dict[Hex, World | None]] = {}
        self._made: dict[SectorXY, tuple[_SectorInputs, Sector]] = {}

    def chart(self, atlas: Atlas, universe: Universe) -> Atlas:
        if universe is not self._universe:
            self._universe, self._changes = universe, defaultdict(dict)
            for hex_, world in universe.worlds.items():
                self._changes[hex_.sector][hex_] = world
        earlier, self._made = self._made, {}
        for at in dict.fromkeys([*universe.generated, *self._changes]):
            wanted = _SectorInputs(
                atlas.sectors.get(at), universe.generated.get(at), self._changes.get(at, {})
            )
            is_same = at in earlier and earlier[at][0] == wanted
            self._made[at] = wanted, earlier[at][1] if is_same else _sector(at, wanted)
        if not self._made:
            return atlas
        return atlas.with_sectors(sector for _, sector in self._made.values())


def _sector(position: SectorXY, inputs: _SectorInputs) -> Sector:
    source, generated, changes = inputs
    # One world of the referee's does not make the rest of its sector known to be empty.
    sector = source or Sector(position, "", has_data=False)
    if generated:
        from misjump.atlas.generator.sectors import CREDITS
        from misjump.atlas.generator.systems import NON_ALIGNED, Society

        sector = replace(
            sector,
            name=generated.name,
            worlds=generated.worlds,
            has_data=True,
            subsector_names=generated.subsector_names,
            allegiances={Society().allegiance: Allegiance(NON_ALIGNED), **sector.allegiances},
            routes=(),  # They led to other worlds than these.
            credits=f"{CREDITS} {sector.credits}".strip(),
        )
    if not changes:
        return sector
    worlds = {**sector.worlds, **changes}
    return replace(sector, worlds={hex_: world for hex_, world in worlds.items() if world})
