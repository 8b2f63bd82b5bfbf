"""Where the map has printed the worlds' names and symbols, so that words can keep off them."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from misjump.atlas.atlas import Atlas
from misjump.rules.hexes import COLUMN_SPACING, Hex
from misjump.starmap import detail
from misjump.starmap.lettering import text_width
from misjump.starmap.name_layout import Box, chief_names, name_box, naming_level
from misjump.starmap.symbols import Ink, Shape, Symbol, marking_level, marks_of, name_of

_NAME_REACH = 1.5
"""In parsecs, to either side of a world, from close enough for every world to be named."""
_MARK_REACH = 0.5
_SPOTS_KEPT = 4096


class Spot(NamedTuple):
    """A box that may be turned: its middle, half its sides, and its angle in radians."""

    x: float
    y: float
    across: float
    down: float
    angle: float = 0.0

    @property
    def bounds(self) -> Box:
        cos, sin = abs(math.cos(self.angle)), abs(math.sin(self.angle))
        across, down = self.across, self.down
        return Box(self.x, self.y, across * cos + down * sin, across * sin + down * cos)

    def meets(self, other: "Spot") -> bool:
        x, y, across, down, angle = self
        right, below = other.x - x, other.y - y
        if not (angle or other.angle):
            return abs(right) < across + other.across and abs(below) < down + other.down
        if math.hypot(right, below) > across + down + other.across + other.down:
            return False
        # A line is the likelier to be apart, since it is so thin.
        return not (other._is_apart_from(self) or self._is_apart_from(other))

    def distance_to(self, x: float, y: float) -> float:
        along, aside = self._offset(x, y)
        return math.hypot(max(0.0, along - self.across), max(0.0, aside - self.down))

    def _offset(self, x: float, y: float) -> tuple[float, float]:
        cos, sin, x, y = math.cos(self.angle), math.sin(self.angle), x - self.x, y - self.y
        return abs(x * cos + y * sin), abs(y * cos - x * sin)

    def _is_apart_from(self, other: "Spot") -> bool:
        along, aside = self._offset(other.x, other.y)
        turn = other.angle - self.angle
        cos, sin = abs(math.cos(turn)), abs(math.sin(turn))
        return (
            along >= self.across + other.across * cos + other.down * sin
            or aside >= self.down + other.across * sin + other.down * cos
        )


class Printed:
    """At one scale, and in parsecs. Hex numbers, zone rings and far-off dots are not counted."""

    def __init__(self, atlas: Atlas, scale: float) -> None:
        self._atlas, self._scale = atlas, scale
        self._boxes: dict[tuple[int, int], list[Box]] = {}
        self._is_clear: dict[Spot, bool] = {}

    def name_at(self, hex_: Hex) -> Box | None:
        """Only from close enough for every world to be named."""
        world = self._atlas.world_at(hex_)
        if world is None or not world.name or self._scale < detail.ALL_NAMES:
            return None
        return name_box(world, name_of(world, marking_level(self._scale)), self._scale)

    def names_under(self, spot: Spot) -> list[Box]:
        bounds = spot.bounds
        near = (box for boxes in self._near(bounds) for box in bounds.hits(boxes))
        return [box for box in near if box.across > 2 * box.down and spot.meets(Spot(*box))]

    def is_clear(self, spot: Spot) -> bool:
        if spot not in self._is_clear:
            if len(self._is_clear) >= _SPOTS_KEPT:
                self._is_clear.clear()
            bounds = spot.bounds
            self._is_clear[spot] = not any(
                spot.meets(Spot(*box)) for boxes in self._near(bounds) for box in bounds.hits(boxes)
            )
        return self._is_clear[spot]

    def _near(self, bounds: Box) -> Iterator[list[Box]]:
        x, y, across, down = bounds
        if self._scale >= detail.WORLD_GLYPHS:
            wide = across + (_NAME_REACH if self._scale >= detail.ALL_NAMES else _MARK_REACH)
            top, bottom = y - down - _MARK_REACH, y + down + _MARK_REACH
            left, right = (x - wide) / COLUMN_SPACING, (x + wide) / COLUMN_SPACING
            for q in range(math.ceil(left), math.floor(right) + 1):
                for r in range(math.ceil(top - q / 2), math.floor(bottom - q / 2) + 1):
                    if (q, r) not in self._boxes:
                        self._boxes[q, r] = list(self._marks(Hex(q, r)))
                    if boxes := self._boxes[q, r]:
                        yield boxes
        if detail.CHIEF_NAMES <= self._scale < detail.ALL_NAMES:
            corners = ((x + i * across, y + j * down) for i in (-1, 1) for j in (-1, 1))
            for position in {Hex.containing(*corner).sector for corner in corners}:
                if sector := self._atlas.sectors.get(position):
                    names = chief_names(sector, naming_level(self._scale))
                    near = (name for name in names if abs(name.box.y - y) < down + 1)
                    yield [name.box_at(self._scale) for name in near]

    def _marks(self, hex_: Hex) -> Iterator[Box]:
        if (world := self._atlas.world_at(hex_)) is None:
            return
        x, y = hex_.centre
        for mark in marks_of(world, marking_level(self._scale), named=False):
            if not isinstance(mark, Symbol):
                if mark.ink is not Ink.FAINT:
                    width = text_width(mark.text, mark.bold) * mark.size
                    yield Box(x + mark.x, y + mark.y, width * 0.6, mark.size * 0.5)
            elif mark.shape is not Shape.RING:
                yield Box(x + mark.x, y + mark.y, mark.radius * 1.25, mark.radius * 1.25)
        if name := self.name_at(hex_):
            yield name


@lru_cache(maxsize=6)
def printed(atlas: Atlas, scale: float) -> Printed:
    """Kept, so that a pan finds again at once the places that were clear."""
    return Printed(atlas, scale)
