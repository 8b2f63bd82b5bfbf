"""Keeps the work done for the sectors that were drawn last."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import TypeVar
from weakref import ref

from misjump.atlas.sector import Sector

Work = TypeVar("Work")

# A 4K screen shows about 500 sectors at the least scale that draws anything inside them.
_SECTORS_KEPT = 600


def per_sector(prepare: Callable[..., Work], kept: int = _SECTORS_KEPT) -> Callable[..., Work]:
    """``prepare``, remembered by the sector's identity and any arguments that follow it.

    The sector is held weakly, so that one which has been replaced does not keep its worlds alive.
    """

    @lru_cache(maxsize=kept)
    def remembered(sector: ref[Sector], *details: Hashable) -> Work:
        return prepare(sector(), *details)

    return lambda sector, *details: remembered(ref(sector), *details)
