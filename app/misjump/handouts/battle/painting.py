"""Lines of text and rounded plates, painted in the map's font."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from misjump.starmap.lettering import CAP_HEIGHT, elided, map_font, text_width


def plate(painter: QPainter, room: QRectF, colour: QColor, radius: float) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawRoundedRect(room, radius, radius)


def write(
    painter: QPainter,
    room: QRectF,
    text: str,
    size: int,
    colour: QColor,
    bold: bool = False,
    align: float = 0,
) -> float:
    """One line, cut short to fit, from 0 (left) to 1 (right). Gives the width that it took."""
    shown = elided(text, size, bold, max(0, room.width()) + 1)
    width = text_width(shown, bold) * size
    painter.setFont(map_font(size, bold))
    painter.setPen(colour)
    left = room.left() + (room.width() - width) * align
    painter.drawText(QPointF(left, room.center().y() + size * CAP_HEIGHT / 2), shown)
    return width
