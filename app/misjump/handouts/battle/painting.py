"""Lines of text and rounded plates."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from misjump.starmap.lettering import CAP_HEIGHT, map_font

FontOf = Callable[[int, bool], QFont]
"""From a size in pixels, and whether it is bold."""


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
    font_of: FontOf = map_font,
) -> float:
    """One line, cut short to fit, from 0 (left) to 1 (right). Gives the width that it took."""
    font = font_of(size, bold)
    metrics, line = QFontMetricsF(font), " ".join(text.split())
    shown = metrics.elidedText(line, Qt.TextElideMode.ElideRight, max(0, room.width()) + 1)
    width = metrics.horizontalAdvance(shown)
    painter.setFont(font)
    painter.setPen(colour)
    left = room.left() + (room.width() - width) * align
    painter.drawText(QPointF(left, room.center().y() + size * CAP_HEIGHT / 2), shown)
    return width
