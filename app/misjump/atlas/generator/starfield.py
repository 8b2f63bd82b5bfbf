"""Where the stars lie: a gentle swell of density everywhere, and rifts and clusters upon it.

Only the four operations and square roots are used, which every platform rounds alike.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from misjump.atlas.generator.chance import Chance
from misjump.rules.hexes import SECTOR_COLUMNS, SECTOR_ROWS, Hex, SectorXY

_SPARSEST, _DENSEST = 0.18, 0.56
_SWELL_PARSECS = 11


class Feature(NamedTuple):
    """A rift or a cluster: space within ``radius`` of a line has its own density of stars."""

    spine: tuple[Hex, ...]
    radius: float
    density: float

    def strength(self, hex_: Hex) -> float:
        """1 inside, fading to 0 over the three parsecs beyond."""
        legs = pairwise((self.spine[0], *self.spine))
        away = min(_distance_to_line(hex_, start, end) for start, end in legs)
        return min(max(1 - (away - self.radius) / 3, 0), 1)


def _distance_to_line(hex_: Hex, start: Hex, end: Hex) -> float:
    x, y = hex_.minus(start).centre
    dx, dy = end.minus(start).centre
    along = 0 if start == end else min(max((x * dx + y * dy) / (dx * dx + dy * dy), 0), 1)
    x, y = x - along * dx, y - along * dy
    return math.sqrt(x * x + y * y)


def sector_hexes(position: SectorXY, margin: int = 0) -> Iterator[Hex]:
    """In the order of their numbers."""
    for column in range(1 - margin, SECTOR_COLUMNS + 1 + margin):
        for row in range(1 - margin, SECTOR_ROWS + 1 + margin):
            yield Hex.at(position, column, row)


class Starfield:
    """The density at a hex depends on the seed alone, so sectors made apart join without a seam."""

    def __init__(self, seed: int, features: Sequence[Feature] = ()) -> None:
        self._seed = seed
        self._features = features
        self._knots: dict[tuple[int, int], float] = {}

    def stars(self, position: SectorXY) -> list[Hex]:
        chance = Chance(self._seed, "stars", *position)
        return [hex_ for hex_ in sector_hexes(position) if chance.happens(self._density(hex_))]

    def _density(self, hex_: Hex) -> float:
        q, across = divmod(hex_.q, _SWELL_PARSECS)
        r, down = divmod(hex_.r, _SWELL_PARSECS)
        upper = _blend(self._knot(q, r), self._knot(q + 1, r), across / _SWELL_PARSECS)
        lower = _blend(self._knot(q, r + 1), self._knot(q + 1, r + 1), across / _SWELL_PARSECS)
        density = _blend(upper, lower, down / _SWELL_PARSECS)
        for feature in self._features:
            density = _blend(density, feature.density, feature.strength(hex_))
        return density

    def _knot(self, q: int, r: int) -> float:
        if (q, r) not in self._knots:
            share = Chance(self._seed, "swell", q, r).fraction()
            self._knots[q, r] = _blend(_SPARSEST, _DENSEST, share)
        return self._knots[q, r]


def _blend(start: float, end: float, share: float) -> float:
    return start + (end - start) * share
