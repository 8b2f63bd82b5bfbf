"""A column of large words, tokens and gauges, measured first and painted afterwards."""

import math
from collections.abc import Callable, Iterable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from misjump.ui.kit.theme import Tone, theme

Paint = Callable[[QPainter], object]
_WRAPPED = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignLeft
LEFT, RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight
MIDDLE = Qt.AlignmentFlag.AlignHCenter
LEAST_TYPE, LEAST_DETAIL = 0.9, 0.8
"""The smallest sizes that can be read across a room."""


class Column:
    """Sizes and gaps are in units of its ordinary text's height."""

    def __init__(self, room: QRectF, unit: float) -> None:
        self.left, self.width, self.unit = room.left(), room.width(), unit
        self.top = self.bottom = room.top()
        """Of what has been added so far."""
        self.words: list[str] = []
        self._parts: list[Paint] = []

    def paint(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for part in self._parts:
            painter.save()
            part(painter)
            painter.restore()

    def add(self, part: Paint) -> None:
        self._parts.append(part)

    def take(self, height: float) -> QRectF:
        """The next strip, across the whole column."""
        strip = QRectF(self.left, self.bottom, self.width, height * self.unit)
        self.bottom = strip.bottom()
        return strip

    def font(self, size: float, bold: bool = False) -> QFont:
        font = theme().font(bold=bold)
        font.setPixelSize(max(8, round(size * self.unit)))
        return font

    def width_of(self, text: str, size: float = 1, bold: bool = False) -> float:
        return QFontMetricsF(self.font(size, bold)).horizontalAdvance(text)

    def line(
        self,
        room: QRectF,
        text: str,
        size: float = 1,
        tone: Tone = Tone.PLAIN,
        bold: bool = False,
        side: Qt.AlignmentFlag = LEFT,
    ) -> float:
        """Cut short to fit the room. Gives its width."""
        font = self.font(size, bold)
        metrics = QFontMetricsF(font)
        fitted = metrics.elidedText(
            " ".join(text.split()), Qt.TextElideMode.ElideRight, room.width()
        )
        self._write(room, fitted, font, tone, side | Qt.AlignmentFlag.AlignVCenter)
        return metrics.horizontalAdvance(fitted)

    def paragraph(
        self,
        text: str,
        size: float = 1,
        tone: Tone = Tone.PLAIN,
        bold: bool = False,
        indent: float = 0,
    ) -> None:
        font = self.font(size, bold)
        metrics = QFontMetricsF(font)
        room = QRectF(self.left, self.bottom, self.width, 99_999)
        room.setLeft(room.left() + indent * self.unit)
        # A word wider than the column would run off its edge.
        text = "\n".join(
            " ".join(
                metrics.elidedText(word, Qt.TextElideMode.ElideRight, room.width())
                for word in line.split(" ")
            )
            for line in text.splitlines()
        )
        if text:
            room.setHeight(metrics.boundingRect(room, _WRAPPED, text).height())
            self._write(room, text, font, tone, _WRAPPED)
            self.bottom = room.bottom()

    def chips(self, tags: Iterable[tuple[str, Tone]]) -> None:
        metrics, padding = QFontMetricsF(self.font(0.78)), 0.45 * self.unit
        row, left = None, 0.0
        for text, tone in tags:
            width = min(self.width, math.ceil(metrics.horizontalAdvance(text)) + 2 * padding + 2)
            if row is None or left + width > row.right():
                self.take(0 if row is None else 0.3)
                row, left = self.take(1.45), self.left
            chip = QRectF(left, row.top(), width, row.height())
            self.plate(chip, tone, 0.35)
            self.line(chip.adjusted(padding, 0, -padding, 0), text, 0.78, tone, side=MIDDLE)
            left += width + 0.3 * self.unit

    def plate(self, room: QRectF, tone: Tone = Tone.PLAIN, corner: float = 0.35) -> None:
        """A chip's ground."""
        colours, radius = theme().colours, corner * self.unit

        def paint(painter: QPainter) -> None:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colours.chip if tone is Tone.PLAIN else colours.wash(tone))
            painter.drawRoundedRect(room, radius, radius)

        self.add(paint)

    def card(self, room: QRectF, is_lit: bool = False) -> None:
        colours, radius = theme().colours, 0.5 * self.unit

        def paint(painter: QPainter) -> None:
            painter.setPen(colours.accent if is_lit else colours.edge)
            painter.setBrush(colours.card)
            painter.drawRoundedRect(
                QRectF(room.toRect()).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius
            )

        self.add(paint)

    def rule(self) -> None:
        strip = self.take(1.5)
        self.fill(
            QRectF(strip.left(), round(strip.center().y()), strip.width(), 1), theme().colours.edge
        )

    def fill(self, room: QRectF, colour: QColor) -> None:
        self.add(lambda painter: painter.fillRect(room, colour))

    def _write(self, room: QRectF, text: str, font: QFont, tone: Tone, flags: int) -> None:
        def paint(painter: QPainter) -> None:
            painter.setFont(font)
            painter.setPen(theme().colours.of(tone))
            painter.drawText(room, flags | Qt.TextFlag.TextDontClip, text)

        self.words.append(text)
        self.add(paint)
