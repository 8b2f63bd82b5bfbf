"""What the cards over the map share: a title, a close button, and Escape."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from misjump.ui.kit.buttons import icon_button
from misjump.ui.kit.cards import Card
from misjump.ui.kit.controls import row
from misjump.ui.kit.dice_field import DiceField
from misjump.ui.kit.keys import press_focused_button
from misjump.ui.kit.labels import OneLine
from misjump.ui.kit.theme import Size


class MapCard(Card):
    close_wanted = Signal()
    escaped = Signal()

    def __init__(self, title: str = "") -> None:
        super().__init__(floats=True)
        self.setAccessibleName(title)
        self.title = OneLine(title, Size.HEADING, bold=True)
        self.close_button = icon_button("close", "Close", self.close_wanted.emit)
        self.close_button.setProperty("small", True)
        self.title_row = row(self.title, self.close_button, stretch=self.title, gap=4)
        if isinstance(application := QApplication.instance(), QApplication):
            application.focusChanged.connect(self._watch_dice_field)

    def ignore_double_clicks(self) -> None:
        """The first click may have opened this card, or changed what lies under the pointer."""
        for button in self.findChildren(QAbstractButton):
            button.installEventFilter(self)

    def showEvent(self, event: QShowEvent) -> None:
        self.ignore_double_clicks()
        # The window gets an Escape that nothing else wanted, but a dice field keeps every one.
        self.window().installEventFilter(self)
        self._watch_dice_field(None, QApplication.focusWidget())

    def hideEvent(self, event: QHideEvent) -> None:
        self.window().removeEventFilter(self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not press_focused_button(self, event, QAbstractButton):
            super().keyPressEvent(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.MouseButtonDblClick:
            return isinstance(watched, QAbstractButton)
        if kind != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        is_wanted_there = isinstance(watched, DiceField) and watched.text()
        if event.key() != Qt.Key.Key_Escape or is_wanted_there or not self.isVisible():
            return False
        self.escaped.emit()
        return True

    def _watch_dice_field(self, _left: QWidget | None, focused: QWidget | None) -> None:
        if isinstance(focused, DiceField) and focused.window() is self.window():
            focused.installEventFilter(self)
