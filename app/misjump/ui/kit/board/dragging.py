"""Carries a character under the pointer, and keeps every board informed on the way."""

from typing import NamedTuple

from PySide6.QtCore import QEvent, QMimeData, QObject, QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QDrag, QDropEvent, QMouseEvent, QPainter, QPalette, QPixmap
from PySide6.QtWidgets import QApplication, QWidget

_MIME_TYPE = "application/x-misjump-character"


class Carried(NamedTuple):
    name: str
    seat: str | None = None
    """Where they were picked up; None from a roster."""


class DropZone(QWidget):
    """Hears of a drag from start to end. Qt would tell it only once the pointer is over it."""

    def begin_drag(self, carried: Carried) -> None:
        raise NotImplementedError

    def end_drag(self) -> None:
        """The drag's own event loop is over, so it is now safe to act on a drop."""
        raise NotImplementedError


def is_drag(pressed_at: QPoint, event: QMouseEvent) -> bool:
    distance = (event.position().toPoint() - pressed_at).manhattanLength()
    is_held = bool(event.buttons() & Qt.MouseButton.LeftButton)
    return is_held and distance >= QApplication.startDragDistance()


def drag_character(source: QWidget, carried: Carried) -> bool:
    """Returns after the drop: whether it was in the window but on no board."""
    zones = [
        zone
        for zone in QApplication.allWidgets()
        if isinstance(zone, DropZone) and zone.isVisible() and zone.isEnabled()
    ]
    data = QMimeData()
    data.setData(_MIME_TYPE, b"")
    drag = QDrag(source)
    drag.setMimeData(data)
    chip = _chip(source, carried.name)
    drag.setPixmap(chip)
    # To the left of the pointer, since the figures are on the right.
    drag.setHotSpot(QPoint(round(chip.deviceIndependentSize().width()) + 4, 4))
    for zone in zones:
        zone.begin_drag(carried)
    window, stray = source.window(), _StrayDrop()
    took_drops = window.acceptDrops()
    if carried.seat:
        window.setAcceptDrops(True)
        window.installEventFilter(stray)
    drag.exec(Qt.DropAction.MoveAction | Qt.DropAction.CopyAction, Qt.DropAction.MoveAction)
    window.removeEventFilter(stray)
    window.setAcceptDrops(took_drops)
    for zone in zones:
        zone.end_drag()
    return stray.has_happened


class _StrayDrop(QObject):
    """Takes a drop that nothing else wants. Qt reports such a drop and Escape alike."""

    has_happened = False

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QDropEvent):
            return False
        self.has_happened = event.type() == QEvent.Type.Drop
        event.acceptProposedAction()
        return True


def _chip(source: QWidget, name: str) -> QPixmap:
    metrics, ratio, palette = source.fontMetrics(), source.devicePixelRatioF(), source.palette()
    palette.setCurrentColorGroup(QPalette.ColorGroup.Active)
    text = metrics.elidedText(name, Qt.TextElideMode.ElideRight, 160)
    size = QSize(metrics.horizontalAdvance(text) + 16, metrics.height() + 6)
    chip = QPixmap(size * ratio)
    chip.setDevicePixelRatio(ratio)
    chip.fill(palette.highlight().color())
    with QPainter(chip) as painter:
        painter.setFont(source.font())
        painter.setPen(palette.highlightedText().color())
        room = QRectF(0, 0, size.width(), size.height())
        painter.drawText(room, Qt.AlignmentFlag.AlignCenter, text)
    return chip
