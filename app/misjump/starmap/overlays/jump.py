"""A jump on the map: where it began, where it was meant to end, and where it did."""

import math
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF, QTransform

from misjump.rules.hexes import Hex
from misjump.starmap import detail
from misjump.starmap.drawing import faded
from misjump.starmap.overlays.plates import Line, Plate, paint_plates, place_plates
from misjump.starmap.shapes import pointed
from misjump.starmap.style import MapStyle
from misjump.starmap.viewport import Viewport

_LEAST_RADIUS = 7.0
_ARC_RADIUS = 110.0


class _Marker(NamedTuple):
    role: str
    name: str
    hex: Hex
    colour: QColor
    at: QPointF
    radius: float
    outline: QPainterPath


@dataclass(frozen=True, slots=True)
class JumpOverlay:
    """The origin is a red square, the intended hex a blue diamond, the actual a green triangle."""

    origin: Hex
    intended: Hex | None = None
    actual: Hex | None = None
    origin_name: str = ""
    intended_name: str = ""
    actual_name: str = ""
    caption: str = ""
    """Says how far off course the ship is, such as "30° to port, 27 parsecs"."""
    title: str = ""
    measured_from: Hex | None = None
    """Where the actual course starts, and its angle is taken, if not at the origin."""

    @property
    def hexes(self) -> tuple[Hex, ...]:
        """What a view must hold to show the whole jump."""
        hexes = self.origin, self.intended, self.actual, self.measured_from
        return tuple(dict.fromkeys(hex_ for hex_ in hexes if hex_ is not None))

    def paint(self, painter: QPainter, viewport: Viewport, style: MapStyle) -> None:
        markers = self._markers(viewport, style)
        if arc := self._arc(viewport):
            _paint_angle(painter, _pixel(viewport, self._apex), arc, style)
        for marker in markers:
            _stroke(painter, marker.outline, marker.colour, 2.5, style)
        # Arrows go on top, or the markers of neighbouring hexes would hide them.
        clearances = {marker.hex: marker.radius for marker in markers}
        for start, end, colour in reversed(self._courses(style)):
            course = QLineF(_pixel(viewport, start), _pixel(viewport, end))
            _paint_arrow(painter, course, clearances.get(start, 0), clearances[end], colour, style)
        paint_plates(painter, *self.plates(viewport, style), style)

    def plates(self, viewport: Viewport, style: MapStyle) -> tuple[list[Plate], list[QRectF]]:
        """The words that this view shows, and where they lie."""
        markers, arc = self._markers(viewport, style), self._arc(viewport)
        middle = sum((marker.at for marker in markers), QPointF()) / len(markers)
        plates = []
        # Markers in one hex share a plate, beside the last and largest of them.
        for last in {marker.hex: marker for marker in markers}.values():
            here = [marker for marker in markers if marker.hex == last.hex]
            lines = [Line(marker.role, marker.colour, 10) for marker in here]
            if name := next((marker.name for marker in here if marker.name), ""):
                lines.append(Line(name, style.colours.text, 13))
            plates.append(
                Plate(lines, last.colour, last.at, last.radius, _bearing(middle, last.at))
            )
        view = QRectF(0, 0, viewport.width, viewport.height).adjusted(-20, -20, 20, 20)
        words = [
            Line(self.title, style.colours.label, 14),
            Line(self.caption, style.colours.text, 13, bold=False),
        ]
        if words := [line for line in words if line.text.strip()]:
            # As near the arc's middle as the view allows; failing that, by the last marker.
            spots = [(point, 2.0) for point in arc[len(arc) // 2 :] if view.contains(point)]
            anchor, clearance = spots[0] if spots else (markers[-1].at, markers[-1].radius)
            bearing = _bearing(_pixel(viewport, self._apex), anchor)
            plates.append(Plate(words, style.colours.faint_text, anchor, clearance, bearing))
        plates = [plate for plate in plates if view.contains(plate.anchor)]
        courses = [
            QLineF(_pixel(viewport, start), _pixel(viewport, end))
            for start, end, _ in self._courses(style)
        ]
        if arc:
            courses += [
                QLineF(a, b) for a, b in pairwise([_pixel(viewport, self._apex), *arc[::4]])
            ]
        marks = [marker.outline.boundingRect() for marker in markers]
        return plates, place_plates(plates, viewport, marks, courses)

    @property
    def _apex(self) -> Hex:
        return self.origin if self.measured_from is None else self.measured_from

    def _courses(self, style: MapStyle) -> list[tuple[Hex, Hex, QColor]]:
        courses = []
        if self.intended is not None and self.intended not in (self.origin, self.actual):
            courses.append((self.origin, self.intended, style.colours.intended))
        if self.actual is not None:
            start = self.origin if self.actual == self.intended else self._apex
            if self.actual != start:
                courses.append((start, self.actual, style.colours.actual))
        return courses

    def _markers(self, viewport: Viewport, style: MapStyle) -> list[_Marker]:
        colours = style.colours
        roles = (
            ("ORIGIN", self.origin_name, self.origin, colours.origin, 4, 45, 1.15),
            ("INTENDED", self.intended_name, self.intended, colours.intended, 4, 0, 1.2),
            ("ACTUAL", self.actual_name, self.actual, colours.actual, 3, 0, 1.7),
        )
        # Close up, a marker goes round the world's symbols; from afar it leaves room for arrows.
        parsecs = 0.58 if viewport.scale >= detail.ALL_NAMES else 0.38
        markers: list[_Marker] = []
        for role, name, hex_, colour, corners, turn, size in roles:
            if hex_ is None:
                continue
            radius = size * max(_LEAST_RADIUS, parsecs * viewport.scale)
            radius += 7 * sum(marker.hex == hex_ for marker in markers)
            at = _pixel(viewport, hex_)
            place = QTransform().translate(at.x(), at.y()).rotate(turn).scale(radius, radius)
            markers.append(
                _Marker(role, name, hex_, colour, at, radius, place.map(pointed(corners)))
            )
        return markers

    def _arc(self, viewport: Viewport) -> list[QPointF]:
        """Points from the intended heading round to the actual; none if the ship is on course."""
        if self.intended is None or self.actual is None or self.intended == self.origin:
            return []
        if self.actual in (self.intended, self.origin, self._apex):
            return []
        heading = _bearing(_pixel(viewport, self.origin), _pixel(viewport, self.intended))
        apex, end = _pixel(viewport, self._apex), _pixel(viewport, self.actual)
        turn = math.remainder(_bearing(apex, end) - heading, math.tau)
        radius = min(0.6 * QLineF(apex, end).length(), max(_ARC_RADIUS, 1.5 * viewport.scale))
        bearings = (heading + turn * step / 24 for step in range(25))
        return [apex + QPointF(math.cos(b), math.sin(b)) * radius for b in bearings]


def _pixel(viewport: Viewport, hex_: Hex) -> QPointF:
    return QPointF(*viewport.pixel_of(hex_))


def _bearing(start: QPointF, end: QPointF) -> float:
    return math.atan2(end.y() - start.y(), end.x() - start.x())


def _through(*points: QPointF) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF(points))
    return path


def _stroke(
    painter: QPainter, path: QPainterPath, colour: QColor, width: float, style: MapStyle
) -> None:
    """With a dark casing, so that it stands clear of whatever the map has there."""
    for ink, weight in ((faded(style.colours.ground, 0.8), width + 3), (colour, width)):
        pen = QPen(ink, weight)
        pen.setCapStyle(Qt.PenCapStyle.RoundCap)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        painter.strokePath(path, pen)


def _paint_angle(painter: QPainter, apex: QPointF, arc: list[QPointF], style: MapStyle) -> None:
    painter.fillPath(_through(apex, *arc), faded(style.colours.text, 0.13))
    painter.setPen(QPen(style.colours.intended, 1.5, Qt.PenStyle.DashLine))
    painter.drawLine(apex, apex + (arc[0] - apex) * 1.15)
    _stroke(painter, _through(*arc), style.colours.text, 1.5, style)


def _paint_arrow(
    painter: QPainter, course: QLineF, before: float, after: float, colour: QColor, style: MapStyle
) -> None:
    """Along ``course``, stopping so many pixels short of each end where there is room."""
    length = course.length()
    along = (course.p2() - course.p1()) / length
    squeeze = min(1.0, 0.6 * length / (before + after))
    tail = course.p1() + along * before * squeeze * 0.8
    tip = course.p2() - along * after * squeeze * 0.9
    head = min(14.0, 0.55 * QLineF(tail, tip).length())
    neck, barb = tip - along * head, QPointF(-along.y(), along.x()) * head * 0.42
    _stroke(painter, _through(tail, neck), colour, 2.5, style)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawPolygon(QPolygonF([tip, neck + barb, neck - barb]))
