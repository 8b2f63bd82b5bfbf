"""The voyage so far: its last legs as arrows that fade with age, and the rest as hairlines."""

from functools import cached_property, lru_cache

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QPainter, QPen, QPolygonF

from misjump.frozen import frozen
from misjump.rules.hexes import Hex
from misjump.starmap.drawing import faded, in_parsecs
from misjump.starmap.style import MapStyle
from misjump.starmap.viewport import Viewport

_RECENT = 10
_BATCH = 100
_CLEARANCE = 0.3
"""Parsecs left undrawn at each end, so that the worlds stay clear."""
_BELOW_NAME = 0.52
"""Parsecs from a world down to where its name is clear too."""


@frozen
class TrailOverlay:
    legs: tuple[tuple[Hex, Hex], ...]
    """Oldest first, each between two different hexes."""

    def paint(self, painter: QPainter, viewport: Viewport, style: MapStyle) -> None:
        colour = style.colours.jump_range
        with in_parsecs(painter, viewport, Hex(0, 0)):
            # Qt draws hairlines many times faster than lines of any other width.
            painter.setPen(QPen(faded(colour, 0.4), 0))
            painter.drawLines(self._older)
        head = min(8.0, 0.25 * viewport.scale)
        for age, leg in enumerate(reversed(self.legs[-_RECENT:])):
            line = _line(*leg)
            tail, tip = (QPointF(*viewport.to_pixels(p.x(), p.y())) for p in (line.p1(), line.p2()))
            back = (tail - tip) * (head / QLineF(tail, tip).length())
            barb = QPointF(-back.y(), back.x()) * 0.5
            pen = QPen(faded(colour, 0.9 - 0.05 * age), 2)
            pen.setCapStyle(Qt.PenCapStyle.RoundCap)
            painter.setPen(pen)
            painter.drawPolyline(QPolygonF([tip + back + barb, tip, tip + back - barb]))
            pen.setStyle(Qt.PenStyle.DotLine)
            painter.setPen(pen)
            painter.drawLine(tip, tail)

    @cached_property
    def _older(self) -> list[QLineF]:
        legs = self.legs[:-_RECENT]
        settled = len(legs) - len(legs) % _BATCH
        return list((_lines(legs[:settled]) | _lines(legs[settled:])).values())


# A trail is made again at each jump, with nearly all the same legs.
@lru_cache(maxsize=8)
def _lines(legs: tuple[tuple[Hex, Hex], ...]) -> dict[tuple[Hex, Hex], QLineF]:
    """A trader flies the same few legs for years: each is drawn once."""
    return {leg: _line(*leg) for leg in {(a, b) if a < b else (b, a) for a, b in legs}}


@lru_cache(maxsize=8192)
def _line(start: Hex, end: Hex) -> QLineF:
    (x0, y0), (x1, y1) = start.centre, end.centre
    whole = QLineF(x0, y0, x1, y1)
    length, fall = whole.length(), whole.dy() / whole.length()
    before, after = (_BELOW_NAME / down if down > 0.6 else _CLEARANCE for down in (fall, -fall))
    return QLineF(whole.pointAt(before / length), whole.pointAt(1 - after / length))
