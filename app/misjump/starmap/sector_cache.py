"""Keeps the work done for the sectors that were drawn last."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

from misjump.atlas.sector import Sector

Work = TypeVar("Work")

# A 4K screen shows about 500 sectors at the least scale that draws anything inside them.
_SECTORS_KEPT = 600


def per_sector(prepare: Callable[[Sector], Work]) -> Callable[[Sector], Work]:
    """``prepare``, remembered by the sector's identity."""
    return lru_cache(maxsize=_SECTORS_KEPT)(prepare)
