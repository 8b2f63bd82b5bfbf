"""The map as the crew has it: without the hidden worlds, or anything that points at them."""

from dataclasses import replace
from functools import lru_cache

from misjump.atlas.atlas import Atlas
from misjump.atlas.sector import Sector
from misjump.rules.hexes import Hex


# Painters keep their work by the identity of an atlas and of a sector, hence both caches.
@lru_cache(maxsize=2)
def known_atlas(atlas: Atlas, hidden: frozenset[Hex]) -> Atlas:
    if not hidden:
        return atlas
    return atlas.with_sectors(
        _without(sector, marked)
        for sector in atlas.sectors.values()
        if (marked := _marked(sector, hidden))
    )


def _marked(sector: Sector, hidden: frozenset[Hex]) -> frozenset[Hex]:
    """The hidden hexes on which this sector draws. A route may end in another sector."""
    ends = (end for route in sector.routes for end in (route.start, route.end))
    labelled = (label.hex for label in sector.labels)
    return hidden.intersection([*ends, *labelled, *(sector.worlds.keys() & hidden)])


@lru_cache(maxsize=64)
def _without(sector: Sector, hidden: frozenset[Hex]) -> Sector:
    return replace(
        sector,
        worlds={hex_: world for hex_, world in sector.worlds.items() if hex_ not in hidden},
        routes=tuple(each for each in sector.routes if hidden.isdisjoint((each.start, each.end))),
        labels=tuple(label for label in sector.labels if label.hex not in hidden),
    )
