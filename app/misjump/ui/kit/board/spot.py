"""One part of a board that can be clicked, dragged from or given the focus. The board paints it."""

from typing import NamedTuple

from PySide6.QtCore import QEvent, QPoint, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QEnterEvent,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPaintEvent,
)
from PySide6.QtWidgets import QAbstractButton, QWidget

from misjump.ui.kit.board.dragging import is_drag
from misjump.ui.kit.board.model import Room, Seat
from misjump.ui.kit.keys import DELETE, ENTER
from misjump.ui.kit.labels import tooltip

_ARROWS: dict[int, QPoint] = {
    Qt.Key.Key_Left: QPoint(-1, 0),
    Qt.Key.Key_Right: QPoint(1, 0),
    Qt.Key.Key_Up: QPoint(0, -1),
    Qt.Key.Key_Down: QPoint(0, 1),
}
_OVERHANG = 6
"""The most that a board's outline around a spot may reach beyond it."""


class SpotKey(NamedTuple):
    seat: str
    name: str = ""
    """Empty for a seat with nobody in it, and for a room's floor."""


class Spot(QAbstractButton):
    menu_wanted = Signal(QPoint)
    lifted = Signal()
    cleared = Signal()
    arrow_pressed = Signal(QPoint)

    def __init__(self, key: SpotKey, board: QWidget) -> None:
        super().__init__(board)
        self.key = key
        self._pressed_at: QPoint | None = None
        self._described: Room | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        shapes = Qt.CursorShape
        self.setCursor(shapes.OpenHandCursor if key.name else shapes.PointingHandCursor)
        self.clicked.connect(self._want_menu)

    def describe(self, room: Room, seat: Seat) -> None:
        if room == self._described:
            return
        self._described = room
        one = next((each for each in seat.occupants if each.name == self.key.name), None)
        if one:
            title = ", ".join(filter(None, (room.title, one.role or seat.title)))
            name = f"{title}: {one.name} {one.verdict}".strip()
            details = [one.detail, seat.caption, "It is their go" if one.is_up else ""]
        elif seat.is_floor:
            name, details = room.title, [room.contents, room.detail or room.damage]
        else:
            name = f"{', '.join(filter(None, (room.title, seat.title)))}: nobody"
            details = [seat.caption]
        self.setAccessibleName(name)
        self.setAccessibleDescription("\n".join(filter(None, details)))
        self.setToolTip(tooltip("\n".join(filter(None, (name, *details)))))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        is_left = event.button() == Qt.MouseButton.LeftButton
        self._pressed_at = event.position().toPoint() if is_left else None
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed_at is None or not self.key.name:
            super().mouseMoveEvent(event)
        elif is_drag(self._pressed_at, event):
            self._pressed_at = None
            self.setDown(False)
            # Qt does not say that the pointer has left during a drag.
            self.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False)
            self.lifted.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self._want_menu()
        elif event.key() in DELETE:
            self.cleared.emit()
        elif event.key() in _ARROWS:
            self.arrow_pressed.emit(_ARROWS[event.key()])
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.menu_wanted.emit(event.globalPos())

    def paintEvent(self, event: QPaintEvent) -> None:
        """The board paints it."""

    def enterEvent(self, event: QEnterEvent) -> None:
        self._repaint_outline()

    def leaveEvent(self, event: QEvent) -> None:
        self._repaint_outline()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._repaint_outline()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._repaint_outline()

    def _repaint_outline(self) -> None:
        if board := self.parentWidget():
            board.update(self.geometry().adjusted(-_OVERHANG, -_OVERHANG, _OVERHANG, _OVERHANG))

    def _want_menu(self) -> None:
        self.menu_wanted.emit(self.mapToGlobal(self.rect().center()))
