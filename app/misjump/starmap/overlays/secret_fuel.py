"""Marks the comets, derelicts and caches: all for the referee, those found for the crew."""

from collections.abc import Mapping

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter, QPainterPath, QPen

from misjump.frozen import frozen
from misjump.rules.fuel import SecretFuel
from misjump.rules.hexes import Hex
from misjump.starmap import detail
from misjump.starmap.lettering import draw_lines
from misjump.starmap.style import MapStyle
from misjump.starmap.viewport import Viewport


@frozen(slots=True)
class SecretFuelOverlay:
    """A drop, hollow like a secret note, in the hex's upper left corner."""

    finds: Mapping[Hex, SecretFuel]

    def paint(self, painter: QPainter, viewport: Viewport, style: MapStyle) -> None:
        size, colours = max(4.0, 0.08 * viewport.scale), style.colours
        drop = QPainterPath(QPointF(0, -2 * size))
        drop.arcTo(-size, -size, 2 * size, 2 * size, 30, -240)
        drop.closeSubpath()
        for hex_, find in self.finds.items():
            x, y = viewport.pixel_of(hex_)
            if not (-99 < x < viewport.width + 99 and -99 < y < viewport.height + 99):
                continue
            x, y = x - 0.24 * viewport.scale, y - 0.2 * viewport.scale
            painter.setPen(QPen(colours.label, 1.8))
            painter.setBrush(colours.ground)
            painter.drawPath(drop.translated(x, y))
            if viewport.scale >= detail.SYMBOLS:
                draw_lines(painter, x, y - 2 * size - 7, [str(find.kind)], 10, colours.label)
