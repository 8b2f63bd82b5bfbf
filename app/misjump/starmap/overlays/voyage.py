"""A planned route: an arrow for each leg, and a number at each stop."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from misjump.rules.hexes import Hex
from misjump.starmap import detail
from misjump.starmap.drawing import faded
from misjump.starmap.lettering import draw_lines, text_width
from misjump.starmap.overlays.plates import Line, Plate, paint_plates, place_plates
from misjump.starmap.style import MapStyle
from misjump.starmap.viewport import Viewport

_CLEARANCE = 0.3
"""Parsecs left undrawn at each end of a leg, so that the worlds stay clear."""
_BADGE = 8


@dataclass(frozen=True, slots=True)
class VoyageOverlay:
    """Each stop has the number of the leg that ends there."""

    stops: tuple[Hex, ...]
    """Both ends included."""
    fuel_stops: Collection[Hex] = ()
    """Their numbers are on a filled disc, and the others' on a hollow one."""
    start_name: str = ""
    end_name: str = ""
    is_way_back: bool = False
    """From a misjump: dashed, and plain, since green would be lost among the trade routes."""

    @property
    def hexes(self) -> tuple[Hex, ...]:
        return self.stops

    def paint(self, painter: QPainter, viewport: Viewport, style: MapStyle) -> None:
        colour = style.colours.text if self.is_way_back else style.colours.match
        points = [QPointF(*viewport.pixel_of(stop)) for stop in self.stops]
        view = QRectF(0, 0, viewport.width, viewport.height).adjusted(-20, -20, 20, 20)
        is_close = viewport.scale >= detail.WORLD_GLYPHS
        legs = [QLineF(start, end) for start, end in pairwise(points) if start != end]
        for leg in legs:
            if view.intersects(QRectF(leg.p1(), leg.p2()).normalized().adjusted(-1, -1, 1, 1)):
                self._paint_leg(painter, leg, viewport.scale if is_close else 0, colour, style)
        badges = []
        if is_close:
            for number, (stop, at) in enumerate(zip(self.stops, points, strict=True)):
                if number and view.contains(at):
                    # Left of the world, where the map prints least; a second visit goes beside it.
                    aside = 0.36 * viewport.scale + _BADGE * (
                        0.6 + 2 * self.stops[1:number].count(stop)
                    )
                    badge = at - QPointF(aside, 0)
                    _paint_badge(painter, badge, number, stop in self.fuel_stops, colour, style)
                    badges.append(QRectF(badge.x() - _BADGE, badge.y() - _BADGE, 16, 16))
        if points and viewport.scale < detail.ALL_NAMES:
            ends = {self.start_name: points[0], self.end_name: points[-1]}
            plates = [
                Plate([Line(name, style.colours.text, 12)], colour, at, 8, -1.2)
                for name, at in ends.items()
                if name and view.contains(at)
            ]
            paint_plates(painter, plates, place_plates(plates, viewport, badges, legs), style)

    def _paint_leg(
        self, painter: QPainter, leg: QLineF, scale: float, colour: QColor, style: MapStyle
    ) -> None:
        """With no scale, a plain line: from afar there is no room for gaps and heads."""
        along = (leg.p2() - leg.p1()) / leg.length()
        gap, head = along * _CLEARANCE * scale, min(11.0, 0.3 * scale)
        tail, tip = leg.p1() + gap, leg.p2() - gap
        neck, barb = tip - along * head, QPointF(-along.y(), along.x()) * head * 0.5
        painter.setPen(
            QPen(faded(style.colours.ground, 0.7), 5, Qt.PenStyle.SolidLine, Qt.PenCapStyle.FlatCap)
        )
        painter.drawLine(tail, neck)
        dashes = Qt.PenStyle.DashLine if self.is_way_back else Qt.PenStyle.SolidLine
        painter.setPen(QPen(colour, 2.5, dashes))
        painter.drawLine(tail, neck)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        painter.drawPolygon(QPolygonF([tip, neck + barb, neck - barb]))


def _paint_badge(
    painter: QPainter, at: QPointF, number: int, is_filled: bool, colour: QColor, style: MapStyle
) -> None:
    fill, ink = (colour, style.colours.ground) if is_filled else (style.colours.ground, colour)
    across = max(_BADGE, text_width(str(number), True) * 5 + 3)
    painter.setPen(QPen(colour, 1.2))
    painter.setBrush(fill)
    painter.drawEllipse(at, across, _BADGE)
    draw_lines(painter, at.x(), at.y(), [str(number)], 10, ink)
