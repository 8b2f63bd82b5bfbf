"""Outlines the hex that the referee has picked."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPen

from misjump.frozen import frozen
from misjump.rules.hexes import Hex
from misjump.starmap.drawing import faded, polygon
from misjump.starmap.outline import range_corners
from misjump.starmap.style import MapStyle
from misjump.starmap.viewport import Viewport

_LEAST_HEIGHT = 12


@frozen(slots=True)
class SelectionOverlay:
    hex: Hex

    def paint(self, painter: QPainter, viewport: Viewport, style: MapStyle) -> None:
        x, y = viewport.pixel_of(self.hex)
        height = max(_LEAST_HEIGHT, viewport.scale)
        outline = polygon((x + dx * height, y + dy * height) for dx, dy in range_corners(0))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for strength, width in ((0.14, 5), (1, 1.5)):
            pen = QPen(faded(style.colours.selection, strength), width)
            pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
            painter.setPen(pen)
            painter.drawPolygon(outline)
