"""The crew's ship: its hex outlined, with a pin at a corner, where the map prints nothing."""

from dataclasses import dataclass
from functools import cache

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen

from misjump.rules.hexes import Hex
from misjump.starmap.drawing import faded, polygon
from misjump.starmap.outline import range_corners
from misjump.starmap.style import MapStyle
from misjump.starmap.viewport import Viewport

_LEAST_RADIUS = 8.0
_TURN = -52
_TIP = 1.5
"""From the middle of the pin's head, in radii."""
_HULL = ((0, -0.72), (0.52, 0.55), (0, 0.26), (-0.52, 0.55))


@dataclass(frozen=True, slots=True)
class ShipOverlay:
    hex: Hex
    has_left: bool = False
    """It is in jump from here, and drawn hollow."""

    def paint(self, painter: QPainter, viewport: Viewport, style: MapStyle) -> None:
        radius = max(_LEAST_RADIUS, 0.15 * viewport.scale)
        bright, dark = style.colours.jump_range, style.colours.ground
        fill, ink = (dark, bright) if self.has_left else (bright, dark)
        painter.translate(*viewport.pixel_of(self.hex))
        # The pin alone lies over a neighbour, and would be taken to mean that one.
        corners = [(x * viewport.scale, y * viewport.scale) for x, y in range_corners(0)]
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded(bright, 0 if self.has_left else 0.2))
        painter.drawPolygon(polygon(corners))
        painter.setPen(QPen(bright, 2.5))
        # Open below, where it would run through the name.
        painter.drawPolyline(polygon([corners[5], *corners[:3]]))
        painter.rotate(_TURN)
        painter.translate(0, -max(3, 0.36 * viewport.scale) - _TIP * radius)
        painter.scale(radius, radius)
        painter.strokePath(_pin(), QPen(dark, 4 / radius))
        painter.setPen(QPen(bright, 1.2 / radius))
        painter.setBrush(fill)
        painter.drawPath(_pin())
        painter.rotate(-_TURN)
        painter.setPen(QPen(ink, 0))
        painter.setBrush(ink)
        painter.drawPolygon(polygon(_HULL))


@cache
def _pin() -> QPainterPath:
    path = QPainterPath(QPointF(0, _TIP))
    path.arcTo(-1, -1, 2, 2, -42, 264)
    path.closeSubpath()
    return path
