"""Which polity a world belongs to, whatever part of it the allegiance code names."""

from misjump.atlas.sector import Sector

_NO_POLITY = ("Na", "Va", "--", "??", "XX")


def polity(sector: Sector | None, code: str) -> str:
    """``Im`` for ``ImDd``."""
    own = sector.allegiances.get(code) if sector else None
    return own.parent if own and own.parent else code[:2] if len(code) == 4 else code


def is_aligned(code: str) -> bool:
    return bool(code) and code[:2] not in _NO_POLITY
