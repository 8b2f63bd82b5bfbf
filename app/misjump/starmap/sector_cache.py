"""Keeps the work done for the sectors that were drawn last."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import TypeVar
from weakref import ref

from misjump.atlas.sector import Sector

Work = TypeVar("Work")

# A 4K screen shows about 500 sectors at the least scale that draws anything inside them.
_SECTORS_KEPT = 600


def per_sector(kept: int = _SECTORS_KEPT) -> Callable[[Callable[..., Work]], Callable[..., Work]]:
    """Like ``lru_cache``, for a function whose first argument is a sector.

    The sector is held weakly, so that one which has been replaced does not keep its worlds alive.
    """

    def decorate(prepare: Callable[..., Work]) -> Callable[..., Work]:
        @lru_cache(maxsize=kept)
        def remembered(sector: ref[Sector], *details: Hashable) -> Work:
            return prepare(sector(), *details)

        return lambda sector, *details: remembered(ref(sector), *details)

    return decorate
