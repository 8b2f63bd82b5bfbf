"""Plain text and tints, for pages that are laid out by hand."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPicture

from misjump.starmap.lettering import elided, map_font

INK, FAINT, RULE = QColor("black"), QColor("#4a4a4a"), QColor("#c4c4c4")
LEFT, RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight
CENTRE = Qt.AlignmentFlag.AlignHCenter


def write_line(
    painter: QPainter,
    room: QRectF,
    text: str,
    size: int,
    bold: bool = False,
    side: Qt.AlignmentFlag = LEFT,
    ink: QColor = INK,
) -> None:
    painter.setFont(map_font(size, bold))
    painter.setPen(ink)
    shown = elided(" ".join(text.split()), size, bold, room.width())
    painter.drawText(room, side | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, shown)


def write_wrapped(
    painter: QPainter, room: QRectF, text: str, size: int, bold: bool = False, ink: QColor = INK
) -> float:
    """From the room's top down. Gives the height that it took."""
    painter.setFont(map_font(size, bold))
    painter.setPen(ink)
    flags = Qt.TextFlag.TextWordWrap | Qt.TextFlag.TextDontClip
    painter.drawText(room, flags, text)
    return painter.boundingRect(room, flags, text).height()


def fill(painter: QPainter, room: QRectF, colour: QColor, corner: float) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawRoundedRect(room, corner, corner)
    painter.setBrush(Qt.BrushStyle.NoBrush)


def height_taken(paint: Callable[[QPainter], float]) -> float:
    """What ``paint`` gives, with nothing drawn."""
    unseen = QPicture()
    with QPainter(unseen) as painter:
        return paint(painter)
