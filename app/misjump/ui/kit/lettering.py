"""Single lines of text for widgets that paint themselves, cut short to fit."""

import re

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from misjump.ui.kit.theme import Size, Tone, theme

_GAP = 3
_LONGEST_LINE = 300


def width_of(text: str, font: QFont) -> float:
    return QFontMetricsF(font).horizontalAdvance(text)


def paint_line(
    painter: QPainter,
    room: QRectF,
    text: str,
    font: QFont,
    ink: QColor,
    side: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft,
) -> float:
    """Gives the width that it took."""
    painter.setFont(font)
    painter.setPen(ink)
    line, widest = re.sub(r"\s+", " ", text[:_LONGEST_LINE]), room.width() + 1
    metrics = QFontMetricsF(font, painter.device())
    if (width := metrics.horizontalAdvance(line)) > widest:
        line = metrics.elidedText(line, Qt.TextElideMode.ElideRight, widest)
        width = metrics.horizontalAdvance(line)
    painter.drawText(room, side | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, line)
    return width


class Line:
    """Filled from both ends. What is drawn first gets its room first, and the rest is cut short."""

    def __init__(self, painter: QPainter, room: QRectF, zoom: float = 1) -> None:
        self._painter = painter
        self._zoom = zoom
        self.room = room

    def left(self, text: str, tone: Tone, size: float = Size.CAPTION, bold: bool = False) -> None:
        used = self._draw(text, tone, self._font(size, bold), Qt.AlignmentFlag.AlignLeft)
        self.room = self.room.adjusted(used, 0, 0, 0)

    def right(self, text: str, tone: Tone, size: float = Size.CAPTION, bold: bool = False) -> None:
        used = self._draw(text, tone, self._font(size, bold), Qt.AlignmentFlag.AlignRight)
        self.room = self.room.adjusted(0, 0, -used, 0)

    def _font(self, size: float, bold: bool) -> QFont:
        return theme().font(size * self._zoom, bold)

    def _draw(self, text: str, tone: Tone, font: QFont, side: Qt.AlignmentFlag) -> float:
        used = paint_line(self._painter, self.room, text, font, theme().colours.of(tone), side)
        return used and used + _GAP
