"""The pills, wounds and fading that are painted on seats and tokens."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen

from misjump.ui.kit.board import model
from misjump.ui.kit.board.model import Standing
from misjump.ui.kit.lettering import width_of
from misjump.ui.kit.theme import Size, Tone, theme


def figure_tone(standing: Standing) -> Tone:
    """Amber is for the untrained."""
    tones = {model.Tone.GOOD: Tone.GOOD, model.Tone.BAD: Tone.WARNING}
    return tones.get(standing.tone, Tone.QUIET)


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
    """On the token's shoulder, clear of its initials."""
    if not points:
        return
    colours, font, side = theme().colours, theme().font(bold=True), max(14, token.height() * 0.56)
    font.setPixelSize(round(side * 0.76))
    badge = QRectF(0, 0, max(side, width_of(str(points), font) + 6), side)
    badge.moveBottomRight(token.topRight() + QPointF(0.15, 0.32) * token.height())
    painter.setPen(QPen(colours.card, 1.5))
    painter.setBrush(colours.harm)
    painter.drawRoundedRect(badge, side / 2, side / 2)
    painter.setFont(font)
    painter.setPen(colours.on_accent)
    painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, str(points))


def _pill_font(zoom: float) -> QFont:
    return theme().font(Size.CAPTION * zoom, bold=True)
