"""One picture being painted: what it shows, and how to draw at its scale."""

import math
from collections.abc import Iterator

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from misjump.atlas.atlas import Atlas
from misjump.atlas.sector import Sector
from misjump.rules.hexes import (
    COLUMN_SPACING,
    SECTOR_COLUMNS,
    SECTOR_ROWS,
    SUBSECTOR_COLUMNS,
    SUBSECTOR_ROWS,
    Hex,
)
from misjump.starmap.drawing import faded
from misjump.starmap.style import MapStyle
from misjump.starmap.viewport import Viewport

SECTOR_SIZE = SECTOR_COLUMNS * COLUMN_SPACING, float(SECTOR_ROWS)
SUBSECTOR_SIZE = SUBSECTOR_COLUMNS * COLUMN_SPACING, float(SUBSECTOR_ROWS)
CORNER = -COLUMN_SPACING / 2, -0.25
"""A sector's top left corner from the centre of its hex 0101, halfway through its ragged edge."""


def cells_in_view(
    viewport: Viewport, size: tuple[float, float], margin: float = 0.5
) -> tuple[range, range]:
    """The columns and rows of sectors, or subsectors, within ``margin`` parsecs of the view."""
    first = viewport.to_parsecs(0, 0)
    last = viewport.to_parsecs(viewport.width, viewport.height)
    across, down = (
        range(
            math.floor((first[axis] - margin - CORNER[axis]) / size[axis]),
            math.floor((last[axis] + margin - CORNER[axis]) / size[axis]) + 1,
        )
        for axis in (0, 1)
    )
    return across, down


def sectors_in_view(atlas: Atlas, viewport: Viewport, margin: float) -> list[Sector]:
    across, down = cells_in_view(viewport, SECTOR_SIZE, margin)
    known = atlas.sectors
    if len(known) < len(across) * len(down):
        return [known[x, y] for x, y in sorted(known) if x in across and y in down]
    return [known[x, y] for x in across for y in down if (x, y) in known]


class Frame:
    def __init__(
        self, painter: QPainter, atlas: Atlas, viewport: Viewport, style: MapStyle
    ) -> None:
        self.painter = painter
        self.atlas = atlas
        self.viewport = viewport
        self.style = style
        self.scale = viewport.scale
        self.ratio = painter.device().devicePixelRatioF()

    def corner_of(self, size: tuple[float, float], x: float, y: float) -> tuple[float, float]:
        """The pixel at the top left of a sector or subsector."""
        return self.viewport.to_pixels(x * size[0] + CORNER[0], y * size[1] + CORNER[1])

    def sectors(self, margin: float = 0.5) -> list[Sector]:
        return sectors_in_view(self.atlas, self.viewport, margin)

    def subsectors(self, margin: float = 0.5) -> Iterator[tuple[int, int, Sector | None, int]]:
        """Each one's column and row in all space, its sector, and its number there from 0."""
        across, down = cells_in_view(self.viewport, SUBSECTOR_SIZE, margin)
        for x in across:
            for y in down:
                yield x, y, self.atlas.sectors.get((x // 4, y // 4)), x % 4 + 4 * (y % 4)

    def bounds(self, margin: float = 0.0) -> tuple[float, float, float, float]:
        """The left, top, right and bottom of the view and a margin, in parsecs."""
        left, top = self.viewport.to_parsecs(0, 0)
        right, bottom = self.viewport.to_parsecs(self.viewport.width, self.viewport.height)
        return left - margin, top - margin, right + margin, bottom + margin

    def seen_from(self, origin: Hex, margin: float) -> QRectF:
        """The view and a margin, in parsecs from the centre of a hex."""
        (left, top, right, bottom), (x, y) = self.bounds(margin), origin.centre
        return QRectF(left - x, top - y, right - left, bottom - top)

    def hairline(self, colour: QColor, strength: float = 1.0) -> QColor:
        """For a line one device pixel wide, which must be stronger where those are small."""
        return faded(colour, strength * math.sqrt(self.ratio))
