"""Small plates of text beside things on the map, kept apart and inside the view."""

import math
from collections.abc import Iterator, Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from misjump.frozen import frozen
from misjump.starmap.drawing import faded
from misjump.starmap.lettering import CAP_HEIGHT, elided, map_font, text_width
from misjump.starmap.style import MapStyle
from misjump.starmap.viewport import Viewport

_PADDING = 6
_ABOVE_AND_BELOW = 10
_EDGE = 4
_WIDEST = 280
_BEARINGS = 16
_GAPS = (4, 18, 40, 75, 130)


@frozen(slots=True)
class Plate:
    text: str
    size: int
    edge: QColor
    anchor: QPointF
    clearance: float
    """The radius of what it names."""
    bearing: float
    """The side on which it would best lie, in radians clockwise from the right."""


def paint_plates(
    painter: QPainter,
    viewport: Viewport,
    style: MapStyle,
    plates: Sequence[Plate],
    lines: Sequence[QLineF],
    marks: Sequence[QRectF] = (),
) -> None:
    boxes = _placed(plates, viewport, marks, lines)
    for plate, box in zip(plates, boxes, strict=True):
        nearest = QPointF(
            min(max(plate.anchor.x(), box.left()), box.right()),
            min(max(plate.anchor.y(), box.top()), box.bottom()),
        )
        leader = QLineF(nearest, plate.anchor)
        if leader.length() > plate.clearance + 3:
            leader.setLength(leader.length() - plate.clearance)
            painter.setPen(QPen(faded(plate.edge, 0.8), 1))
            painter.drawLine(leader)
    for plate, box in zip(plates, boxes, strict=True):
        painter.setPen(QPen(faded(plate.edge, 0.8), 1))
        painter.setBrush(style.colours.plate)
        painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 4, 4)
        painter.setFont(map_font(plate.size, True))
        painter.setPen(style.colours.text)
        baseline = box.center().y() + plate.size * CAP_HEIGHT / 2
        text = elided(plate.text, plate.size, True, box.width() - 2 * _PADDING)
        painter.drawText(QPointF(box.left() + _PADDING, baseline), text)


def _placed(
    plates: Sequence[Plate], viewport: Viewport, marks: Sequence[QRectF], lines: Sequence[QLineF]
) -> list[QRectF]:
    """A rectangle for each plate: clear of the others, then of ``marks``, then of ``lines``."""
    view = QRectF(_EDGE, _EDGE, viewport.width - 2 * _EDGE, viewport.height - 2 * _EDGE)
    placed: list[QRectF] = []
    for plate in plates:
        best, least = QRectF(), math.inf
        for cost, box in _candidates(plate, view):
            if cost >= least:
                continue
            room = box.adjusted(-2, -2, 2, 2)
            total = cost + 10_000 * sum(map(room.intersects, placed))
            total += 1000 * sum(map(room.intersects, marks))
            if total < least:
                total += 100 * sum(crosses(line, room) for line in lines)
            if total < least:
                best, least = box, total
        placed.append(best)
    return placed


def _candidates(plate: Plate, view: QRectF) -> Iterator[tuple[float, QRectF]]:
    width = math.ceil(text_width(plate.text, True) * plate.size) + 1 + 2 * _PADDING
    width, height = min(width, _WIDEST, int(view.width())), plate.size + _ABOVE_AND_BELOW
    for gap in _GAPS:
        for step in sorted(range(-_BEARINGS // 2, _BEARINGS // 2), key=abs):
            bearing = plate.bearing + step * math.tau / _BEARINGS
            right, down = math.cos(bearing), math.sin(bearing)
            # Out to the edge of a box that just clears the anchor on every side.
            reach = 1 / max(
                abs(right) / (width / 2 + plate.clearance + gap),
                abs(down) / (height / 2 + plate.clearance + gap),
            )
            left = plate.anchor.x() + right * reach - width / 2
            top = plate.anchor.y() + down * reach - height / 2
            left = max(view.left(), min(round(left), view.right() - width))
            top = max(view.top(), min(round(top), view.bottom() - height))
            yield gap + 2 * abs(step), QRectF(left, top, width, height)


def crosses(line: QLineF, box: QRectF) -> bool:
    diagonals = QLineF(box.topLeft(), box.bottomRight()), QLineF(box.topRight(), box.bottomLeft())
    return box.contains(line.p1()) or any(
        line.intersects(diagonal)[0] == QLineF.IntersectionType.BoundedIntersection
        for diagonal in diagonals
    )
