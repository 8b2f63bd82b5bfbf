"""Tints every hex that one jump can reach."""

from PySide6.QtGui import QPainter, QPen

from misjump.frozen import frozen
from misjump.rules.hexes import Hex
from misjump.starmap.drawing import faded, in_parsecs, polygon
from misjump.starmap.outline import range_corners
from misjump.starmap.style import MapStyle
from misjump.starmap.viewport import Viewport


@frozen(slots=True)
class JumpRangeOverlay:
    centre: Hex
    parsecs: int

    def paint(self, painter: QPainter, viewport: Viewport, style: MapStyle) -> None:
        colour = style.colours.jump_range
        with in_parsecs(painter, viewport, self.centre):
            painter.setPen(QPen(faded(colour, 0.4), 1.2 / viewport.scale))
            painter.setBrush(faded(colour, style.tints.jump_range))
            painter.drawPolygon(polygon(range_corners(self.parsecs)))
