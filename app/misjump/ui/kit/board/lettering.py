"""Painted words and marks that boards and rosters share."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen

from misjump.ui.kit.board import model
from misjump.ui.kit.board.model import Standing
from misjump.ui.kit.theme import Size, Tone, theme

_GAP = 6


def width_of(text: str, font: QFont) -> float:
    return QFontMetricsF(font).horizontalAdvance(text)


def figure_tone(standing: Standing) -> Tone:
    """Amber is for the untrained."""
    tones = {model.Tone.GOOD: Tone.GOOD, model.Tone.BAD: Tone.WARNING}
    return tones.get(standing.tone, Tone.QUIET)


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
        cut, one_line = Qt.TextElideMode.ElideRight, text.replace("\n", " ")
        shown = QFontMetricsF(font).elidedText(one_line, cut, self.room.width() + 0.5)
        if not shown:
            return 0
        self._painter.setFont(font)
        self._painter.setPen(theme().colours.of(tone))
        flags = side | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip
        self._painter.drawText(self.room, flags, shown)
        return width_of(shown, font) + _GAP / 2


def pill_around(middle: QPointF, text: str, zoom: float = 1) -> QRectF:
    room = QRectF(0, 0, width_of(text, _pill_font(zoom)) + 12, theme().px(17 * zoom))
    room.moveCenter(middle)
    return room


def paint_pill(
    painter: QPainter, room: QRectF, text: str, tone: Tone, is_filled: bool, zoom: float = 1
) -> None:
    """What someone who is being dragged would have at a seat. It is filled while they are over."""
    colours, corner = theme().colours, room.height() / 2
    painter.setPen(Qt.PenStyle.NoPen)
    for ground in (colours.of(tone),) if is_filled else (colours.card, colours.wash(tone, 0.2)):
        painter.setBrush(ground)
        painter.drawRoundedRect(room, corner, corner)
    painter.setFont(_pill_font(zoom))
    painter.setPen(colours.on_accent if is_filled else colours.of(tone))
    painter.drawText(room, Qt.AlignmentFlag.AlignCenter, text)


def paint_faded(painter: QPainter, token: QRectF) -> None:
    """Over the token of someone who cannot work."""
    veil = QColor(theme().colours.card)
    veil.setAlphaF(0.5)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(veil)
    painter.drawEllipse(token)


def paint_wounds(painter: QPainter, token: QRectF, points: int) -> None:
    """On the token's shoulder."""
    if not points:
        return
    colours, font, side = theme().colours, theme().font(bold=True), max(14, token.height() * 0.66)
    font.setPixelSize(round(side * 0.76))
    badge = QRectF(0, 0, max(side, width_of(str(points), font) + 6), side)
    badge.moveCenter(token.topRight() + QPointF(-0.17, -0.02) * token.height())
    painter.setPen(QPen(colours.card, 1.5))
    painter.setBrush(colours.harm)
    painter.drawRoundedRect(badge, side / 2, side / 2)
    painter.setFont(font)
    painter.setPen(colours.on_accent)
    painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, str(points))


def _pill_font(zoom: float) -> QFont:
    return theme().font(Size.CAPTION * zoom, bold=True)
