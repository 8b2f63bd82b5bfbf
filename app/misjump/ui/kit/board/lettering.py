"""A painted line of text, filled from both ends so that nothing overlaps."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPalette

from misjump.ui.kit.board.model import Tone
from misjump.ui.kit.theme import theme

_GAP = 6


def tone_colour(palette: QPalette, tone: Tone) -> QColor:
    if tone is Tone.PLAIN:
        return QColor(palette.text().color())
    return QColor(theme().colours.good if tone is Tone.GOOD else theme().colours.harm)


class Line:
    """What is drawn first gets its room first; what comes later is cut short."""

    def __init__(self, painter: QPainter, room: QRect, font: QFont) -> None:
        self._painter = painter
        self._room = room
        self._font = font

    def left(self, text: str, colour: QColor, weight: QFont.Weight = QFont.Weight.Normal) -> None:
        used = self._draw(text, colour, weight, Qt.AlignmentFlag.AlignLeft)
        self._room = self._room.adjusted(used, 0, 0, 0)

    def right(self, text: str, colour: QColor, weight: QFont.Weight = QFont.Weight.Normal) -> None:
        used = self._draw(text, colour, weight, Qt.AlignmentFlag.AlignRight)
        self._room = self._room.adjusted(0, 0, -used, 0)

    def badge(self, text: str, colour: QColor, palette: QPalette) -> None:
        """At the right-hand end."""
        if not text:
            return
        self._use(QFont.Weight.Bold)
        width = self._painter.fontMetrics().horizontalAdvance(text) + 2 * _GAP
        plate = self._room.adjusted(max(0, self._room.width() - width), 0, 0, 0)
        self._painter.setPen(Qt.PenStyle.NoPen)
        self._painter.setBrush(colour)
        self._painter.drawRoundedRect(plate, 4, 4)
        self._painter.setPen(palette.base().color())
        self._painter.drawText(plate, Qt.AlignmentFlag.AlignCenter, text)
        self._room = self._room.adjusted(0, 0, -width - _GAP, 0)

    def _use(self, weight: QFont.Weight) -> None:
        font = QFont(self._font)
        font.setWeight(weight)
        self._painter.setFont(font)

    def _draw(self, text: str, colour: QColor, weight: QFont.Weight, side: Qt.AlignmentFlag) -> int:
        self._use(weight)
        metrics = self._painter.fontMetrics()
        one_line = text.replace("\n", " ")
        shown = metrics.elidedText(one_line, Qt.TextElideMode.ElideRight, self._room.width())
        self._painter.setPen(colour)
        self._painter.drawText(self._room, side | Qt.AlignmentFlag.AlignVCenter, shown)
        return metrics.horizontalAdvance(shown) + _GAP if shown else 0
