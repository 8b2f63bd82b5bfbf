"""The outline of a ship, drawn around whatever rows of rooms it has."""

from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPen

from misjump.ui.kit.board.layout import Layout
from misjump.ui.kit.board.model import Zone
from misjump.ui.kit.board.packing import GUN, NOSE, NOZZLE, SKIN
from misjump.ui.kit.theme import theme

_CORNER = 9


def paint_hull(painter: QPainter, layout: Layout) -> None:
    colours, scale = theme().colours, layout.scale
    painter.setPen(QPen(colours.outline, 1.2))
    painter.setBrush(colours.card)
    for drive in (each for each in layout.rooms if each.room.zone is Zone.DRIVES):
        nozzle = QRectF(0, 0, min(drive.rect.width() * 0.5, 90 * scale), 2 * NOZZLE * scale)
        nozzle.moveCenter(QPointF(drive.rect.center().x(), drive.rect.bottom() + SKIN * scale))
        painter.drawRoundedRect(nozzle, 4, 4)
    for row in layout.rows:
        for end, outwards in ((row[0], -1), (row[-1], 1)):
            if end.room.zone is Zone.MOUNTS and (len(row) > 1 or outwards < 0):
                _paint_gun(painter, end.rect, outwards, scale)
    painter.setPen(QPen(colours.disabled, 1.4))
    painter.setBrush(colours.map if theme().is_dark else colours.chip)
    painter.drawPath(hull_outline(layout))


def hull_outline(layout: Layout) -> QPainterPath:
    rows = [row[0].rect.united(row[-1].rect) for row in layout.rows]
    bridge, skin, nose = rows[0], SKIN * layout.scale, NOSE * layout.scale
    middle, half = bridge.center().x(), bridge.width() / 2
    tip = QPointF(middle, bridge.top() - nose)
    bow = [
        QPointF(middle + half * 0.45, tip.y() + nose * 0.1),
        QPointF(bridge.right() + skin * 0.5, bridge.top() - nose * 0.55),
        QPointF(bridge.right() + skin, bridge.top() + nose * 0.3),
    ]
    side = [bow[-1], *_starboard_corners(rows, skin, bow[-1])]

    def mirrored(points: list[QPointF]) -> list[QPointF]:
        return [QPointF(2 * middle - point.x(), point.y()) for point in reversed(points)]

    path = QPainterPath(tip)
    path.cubicTo(bow[0], bow[1], bow[2])
    corners = side + mirrored(side)
    for before, corner, after in zip(corners, corners[1:], corners[2:], strict=False):
        path.lineTo(_towards(corner, before))
        path.quadTo(corner, _towards(corner, after))
    end, first, second = mirrored(bow)
    path.lineTo(end)
    path.cubicTo(first, second, tip)
    path.closeSubpath()
    return path


def _paint_gun(painter: QPainter, room: QRectF, outwards: int, scale: float) -> None:
    """A blister on the hull beside a mount, with its barrel towards the bow."""
    x = room.center().x() + outwards * (room.width() / 2 + SKIN * scale)
    middle, radius = QPointF(x, room.center().y() + 6 * scale), GUN * scale
    barrel = QRectF(0, 0, 3.5 * scale, 3 * radius)
    barrel.moveCenter(middle + QPointF(outwards * radius * 0.5, -1.5 * radius))
    painter.drawRoundedRect(barrel, 1.5, 1.5)
    painter.drawEllipse(middle, radius, 1.4 * radius)


def _starboard_corners(rows: list[QRectF], skin: float, start: QPointF) -> list[QPointF]:
    """Each change of width slopes beside the narrower row, so that it cuts no room."""
    corners = [start]
    for upper, lower in pairwise(rows):
        last, right = corners[-1], lower.right() + skin
        step = right - last.x()
        if step > 1:
            top = max(last.y() + 1, lower.top() - skin * 0.7 - step * 0.45)
            flare = min(step / 2, (top - last.y()) * 0.2) if last is start else 0
            corners += QPointF(last.x() + flare, top), QPointF(right, lower.top() - skin * 0.7)
        elif step < -1:
            foot = lower.top() + min(-step * 0.8, lower.height() * 0.6)
            corners += QPointF(last.x(), upper.bottom() + skin * 0.6), QPointF(right, foot)
    return [*corners[1:], QPointF(corners[-1].x(), rows[-1].bottom() + skin)]


def _towards(corner: QPointF, other: QPointF) -> QPointF:
    line = QLineF(corner, other)
    return line.pointAt(min(0.5, _CORNER / max(1, line.length())))
