"""Marks the hexes that carry a note, and the worlds that the players' map leaves out."""

from collections.abc import Collection, Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPen

from misjump.frozen import frozen
from misjump.rules.hexes import Hex
from misjump.starmap import detail
from misjump.starmap.drawing import faded, polygon
from misjump.starmap.outline import range_corners
from misjump.starmap.style import MapStyle
from misjump.starmap.viewport import Viewport

_PAGE = ((-0.8, -1), (0.2, -1), (0.8, -0.4), (0.8, 1), (-0.8, 1))


@frozen(slots=True)
class NotesOverlay:
    """A small page in the hex's upper right corner: filled if public, hollow if secret."""

    public: Collection[Hex]
    secret: Collection[Hex] = ()

    def paint(self, painter: QPainter, viewport: Viewport, style: MapStyle) -> None:
        size, colours = max(3.5, 0.075 * viewport.scale), style.colours
        right, up = max(6, 0.25 * viewport.scale), 0.37 * viewport.scale
        page = polygon((right + x * size, y * size - up) for x, y in _PAGE)
        for hexes, fill, edge in (
            (self.public, colours.label, colours.ground),
            (self.secret, colours.ground, colours.label),
        ):
            painter.setBrush(fill)
            painter.setPen(QPen(edge, 1.3))
            for x, y in _in_view(hexes, viewport):
                painter.drawPolygon(page.translated(x, y))


@frozen(slots=True)
class HiddenOverlay:
    """Dims each world and fences it with dashes."""

    hexes: Collection[Hex]

    def paint(self, painter: QPainter, viewport: Viewport, style: MapStyle) -> None:
        size, corners = max(8, 0.92 * viewport.scale), list(range_corners(0))
        painter.setBrush(faded(style.colours.ground, 0.4))
        painter.setPen(QPen(style.colours.faint_text, 1.5, Qt.PenStyle.DashLine))
        for x, y in _in_view(self.hexes, viewport):
            painter.drawPolygon(polygon((x + dx * size, y + dy * size) for dx, dy in corners))


def _in_view(hexes: Iterable[Hex], viewport: Viewport) -> list[tuple[float, float]]:
    is_close = viewport.scale >= detail.WORLD_DOTS
    return viewport.pixels_in_sight(hexes, viewport.scale) if is_close else []
