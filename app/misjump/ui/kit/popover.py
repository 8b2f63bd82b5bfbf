"""A card that opens beside what was clicked, and closes at Escape or a click elsewhere."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QWidget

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
        self.show()
        if stops := tab_stops(self):
            stops[0].setFocus()

    def focusNextPrevChild(self, forwards: bool) -> bool:
        return step_in_layout_order(self, forwards)

    def fit(self) -> None:
        """After what it holds has grown or shrunk."""
        self.body.activate()
        height = self.heightForWidth(self.width())
        self.resize(self.width(), height if height > 0 else self.sizeHint().height())
