"""A straight line between two hexes, with its length."""

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QPainter, QPen

from misjump.frozen import frozen
from misjump.rules.hexes import Hex
from misjump.rules.words import counted
from misjump.starmap.overlays.plates import Plate, paint_plates
from misjump.starmap.style import MapStyle
from misjump.starmap.viewport import Viewport


@frozen(slots=True)
class RulerOverlay:
    start: Hex
    end: Hex

    def paint(self, painter: QPainter, viewport: Viewport, style: MapStyle) -> None:
        colour, radius = style.colours.text, max(5.0, 0.2 * viewport.scale)
        start, end = (QPointF(*viewport.pixel_of(hex_)) for hex_ in (self.start, self.end))
        line = QLineF(start, end)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for pen in (QPen(style.colours.ground, 4), QPen(colour, 1.5)):
            painter.setPen(pen)
            painter.drawEllipse(start, radius, radius)
            painter.drawEllipse(end, radius, radius)
            if line.length() > 2 * radius:
                gap = radius / line.length()
                painter.drawLine(line.pointAt(gap), line.pointAt(1 - gap))
        if self.start != self.end:
            words = counted(self.start.parsecs_to(self.end), "parsec")
            plate = Plate(words, 13, colour, end, radius, -0.8)
            paint_plates(painter, viewport, style, [plate], [line])
