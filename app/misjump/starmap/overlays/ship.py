"""The crew's ship: a badge inside its own hex."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from misjump.atlas.atlas import Atlas
from misjump.frozen import frozen
from misjump.rules.hexes import Hex
from misjump.starmap import detail
from misjump.starmap.drawing import polygon
from misjump.starmap.style import MapStyle
from misjump.starmap.viewport import Viewport

_LEAST_RADIUS = 6.0
_HULL = ((0, -0.68), (0.5, 0.5), (0, 0.22), (-0.5, 0.5))


@frozen(slots=True)
class ShipOverlay:
    hex: Hex
    has_left: bool = False
    """It is in jump from here, and drawn hollow."""
    is_alone: bool = False
    """With no world in the hex, it takes the middle."""

    def paint(self, painter: QPainter, viewport: Viewport, style: MapStyle) -> None:
        scale, bright, dark = viewport.scale, style.colours.ship, style.colours.ground
        painter.translate(*viewport.pixel_of(self.hex))
        radius = max(_LEAST_RADIUS, (0.22 if self.is_alone else 0.125) * scale)
        if not self.is_alone and scale >= detail.SYMBOLS:
            # Between the gas giant and the allegiance, where the map prints nothing.
            painter.translate(min(0.37 * scale, 0.5 * scale - radius - 1.5), 0)
        paint_ship(painter, radius, bright, dark, is_hollow=self.has_left)


def paint_ship(
    painter: QPainter,
    radius: float,
    bright: QColor,
    dark: QColor,
    degrees: float = 45,
    is_hollow: bool = False,
) -> None:
    """At the painter's origin, heading so far clockwise from up."""
    fill, ink = (dark, bright) if is_hollow else (bright, dark)
    painter.save()
    painter.scale(radius, radius)
    painter.setPen(QPen(ink, 1.2 / radius))
    painter.setBrush(fill)
    painter.drawEllipse(QPointF(), 1, 1)
    painter.rotate(degrees)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(ink)
    painter.drawPolygon(polygon(_HULL))
    painter.restore()


def ship_overlay(atlas: Atlas, hex_: Hex, has_left: bool = False) -> ShipOverlay:
    return ShipOverlay(hex_, has_left, atlas.world_at(hex_) is None)
