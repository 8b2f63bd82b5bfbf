"""Carries a character under the pointer, and keeps every board informed on the way."""

from typing import NamedTuple

from PySide6.QtCore import QEvent, QMimeData, QObject, QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QDrag, QDropEvent, QMouseEvent, QPainter, QPixmap
from PySide6.QtWidgets import QApplication, QWidget

from misjump.ui.kit.theme import theme
from misjump.ui.kit.tokens import Face, paint_token

_MIME_TYPE = "application/x-misjump-character"
_TOKEN_SIDE = 36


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


def drag_character(source: QWidget, carried: Carried, face: Face) -> bool:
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
    drag.setPixmap(_lifted_token(face, source.devicePixelRatioF()))
    # Above and to the left of the pointer, so that it does not hide the DM that is pointed at.
    drag.setHotSpot(QPoint(1, 1) * theme().px(_TOKEN_SIDE - 4))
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


def _lifted_token(face: Face, ratio: float) -> QPixmap:
    side = theme().px(_TOKEN_SIDE)
    picture = QPixmap(QSize(side, side) * ratio)
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme().colours.text)
        painter.drawEllipse(QRectF(0, 0, side, side))
        paint_token(painter, QRectF(2, 2, side - 4, side - 4), face)
    return picture
