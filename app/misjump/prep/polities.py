"""Which polity a world belongs to, whatever part of it the allegiance code names."""

from collections.abc import Iterable

from misjump.atlas.allegiances import allegiance_name
from misjump.atlas.atlas import Atlas
from misjump.atlas.sector import Sector
from misjump.rules.hexes import Hex

_NO_POLITY = ("Na", "Va", "--", "??", "XX")


def polity(sector: Sector | None, code: str) -> str:
    """``Im`` for ``ImDd``."""
    own = sector.allegiances.get(code) if sector else None
    return own.parent if own and own.parent else code[:2] if len(code) == 4 else code


def is_aligned(code: str) -> bool:
    return bool(code) and code[:2] not in _NO_POLITY


def polities_near(atlas: Atlas, hexes: Iterable[Hex]) -> dict[str, str]:
    """The name, by its code, of each polity in the sectors that hold these hexes."""
    names: dict[str, str] = {}
    for sector in filter(None, map(atlas.sectors.get, sorted({hex_.sector for hex_ in hexes}))):
        for code in sorted({world.allegiance for world in sector.worlds.values()}):
            if is_aligned(code):
                whole = polity(sector, code)
                name = allegiance_name(sector, whole)
                # Many sectors name only the parts, such as "Aurelian Concord, Outer March".
                part = allegiance_name(sector, code).partition(",")[0]
                names.setdefault(whole, part if name == whole else name)
    return names
