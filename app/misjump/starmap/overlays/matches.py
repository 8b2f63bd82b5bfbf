"""Lights up the worlds that a search has found."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPen

from misjump.frozen import frozen
from misjump.rules.hexes import Hex
from misjump.starmap import detail
from misjump.starmap.drawing import faded, polygon
from misjump.starmap.outline import range_corners
from misjump.starmap.stamps import stamp
from misjump.starmap.style import MapStyle
from misjump.starmap.viewport import Viewport

_LEAST_HEIGHT = 7


@frozen(slots=True)
class MatchesOverlay:
    hexes: tuple[Hex, ...]

    def paint(self, painter: QPainter, viewport: Viewport, style: MapStyle) -> None:
        height = max(_LEAST_HEIGHT, viewport.scale)
        places = viewport.pixels_in_sight(self.hexes, height)
        corners = [(x * height, y * height) for x, y in range_corners(0, 0.03)]
        line = [*corners, corners[0]]
        if viewport.scale >= detail.SYMBOLS:
            # Open below, where the name is.
            x, y = corners[2][0] - 0.12 * height, 0.2 * height
            line = [(-x, y), corners[5], *corners[:3], (x, y)]
        is_close = viewport.scale >= detail.WORLD_GLYPHS

        def draw(onto: QPainter) -> None:
            onto.setPen(Qt.PenStyle.NoPen)
            onto.setBrush(faded(style.colours.match, 0.2 if is_close else 0.5))
            onto.drawPolygon(polygon(corners))
            onto.setPen(QPen(style.colours.match, 1.5 if is_close else 1))
            onto.drawPolyline(polygon(line))

        stamp(painter, draw, 0.58 * height + 1, places)
