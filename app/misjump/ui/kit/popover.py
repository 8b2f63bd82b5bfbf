"""A card that opens beside what was clicked, and closes at Escape or a click elsewhere."""

from PySide6.QtCore import QDeadlineTimer, QPoint, QRect, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication, QWidget

from misjump.ui.kit.cards import Card
from misjump.ui.kit.tab_order import step_in_layout_order, tab_stops
from misjump.ui.kit.theme import theme


class Popover(Card):
    def __init__(self, owner: QWidget, *widgets: QWidget, width: int = 320) -> None:
        super().__init__(*widgets, floats=True)
        self.setParent(owner, Qt.WindowType.Popup)
        # Square, since not every desktop can show what lies behind a rounded corner.
        self.setProperty("kind", "popover")
        self._width = width
        self._anchor = QRect()
        self._double_click = QDeadlineTimer(0)

    def open_at(self, anchor: QWidget) -> None:
        """Beneath it, or above it if there is no room, and within its window's width."""
        self.setFixedWidth(theme().px(self._width))
        self.fit()
        window, screen = anchor.window(), anchor.screen().availableGeometry()
        right = window.mapToGlobal(QPoint(window.width() - 8, 0)).x()
        at = anchor.mapToGlobal(QPoint(0, anchor.height() + 4))
        if at.y() + self.height() > screen.bottom():
            at.setY(max(screen.top(), at.y() - anchor.height() - self.height() - 8))
        self.move(max(screen.left(), min(at.x(), right - self.width())), at.y())
        self._anchor = QRect(anchor.mapToGlobal(QPoint()), anchor.size())
        self._double_click.setRemainingTime(QApplication.doubleClickInterval())
        self.show()
        if stops := tab_stops(self):
            stops[0].setFocus()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """The second half of a double-click on what opened it must not close it again."""
        is_on_anchor = self._anchor.contains(event.globalPosition().toPoint())
        if self._double_click.hasExpired() or not is_on_anchor:
            super().mousePressEvent(event)

    def focusNextPrevChild(self, forwards: bool) -> bool:
        return step_in_layout_order(self, forwards)

    def fit(self) -> None:
        """After what it holds has grown or shrunk."""
        self.body.activate()
        height = self.heightForWidth(self.width())
        self.resize(self.width(), height if height > 0 else self.sizeHint().height())
