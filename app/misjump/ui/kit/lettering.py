"""Single lines of text for widgets that paint themselves, cut short to fit."""

import re
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QTextLayout, QTextOption

from misjump.ui.kit.theme import Size, Tone, theme

_GAP = 3
_LONGEST_LINE = 300
_SLACK_BEFORE = {
    Qt.AlignmentFlag.AlignLeft: 0.0,
    Qt.AlignmentFlag.AlignHCenter: 0.5,
    Qt.AlignmentFlag.AlignCenter: 0.5,
    Qt.AlignmentFlag.AlignRight: 1.0,
}


def width_of(text: str, font: QFont) -> float:
    return _width(text, QFont(font))


def paint_line(
    painter: QPainter,
    room: QRectF,
    text: str,
    font: QFont,
    ink: QColor,
    side: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft,
) -> float:
    """Gives the width that it took."""
    painter.setPen(ink)
    font = QFont(font)  # The caller may change its own.
    layout, width, height = _set(text[:_LONGEST_LINE], font)
    if width > (widest := room.width() + 1):
        layout, width, height = _set(_cut_short(layout.text(), font, widest), font)
    left = room.left() + _SLACK_BEFORE[side] * (room.width() - width)
    layout.draw(painter, QPointF(left, room.top() + (room.height() - height) / 2))
    return width


@lru_cache(maxsize=1024)
def _set(text: str, font: QFont) -> tuple[QTextLayout, float, float]:
    """With its width and height. Shaping the letters takes far longer than drawing them."""
    layout, option = QTextLayout(re.sub(r"\s+", " ", text), font), QTextOption()
    option.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute)
    layout.setTextOption(option)
    layout.setCacheEnabled(True)
    layout.beginLayout()
    line = layout.createLine()
    line.setNumColumns(2 * _LONGEST_LINE)
    layout.endLayout()
    return layout, width_of(layout.text(), font), line.ascent() + line.descent()


@lru_cache(maxsize=1024)
def _width(text: str, font: QFont) -> float:
    return QFontMetricsF(font).horizontalAdvance(text)


@lru_cache(maxsize=256)
def _cut_short(text: str, font: QFont, width: float) -> str:
    return QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, width)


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
