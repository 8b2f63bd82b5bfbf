"""A passing sentence, shown at the top of the window, where it covers nothing that is in use."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget

from misjump.ui.kit.cards import Card
from misjump.ui.kit.labels import Text
from misjump.ui.kit.theme import Tone, theme

_LEAST_MS = 4000
_MS_A_LETTER = 60
_MOST_LETTERS = 400
_MENUS_WIDTH = 430
_INSET = 14


class Toast(Card):
    """Clicks pass through it, and it never takes the focus."""

    def __init__(self, over: QWidget) -> None:
        self.label = Text()
        super().__init__(self.label, floats=True)
        self.set_tone(Tone.ACCENT)
        self.body.setContentsMargins(12, 4, 12, 5)
        self._over = over
        self.setParent(over)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        over.installEventFilter(self)
        self.hide()

    def say(self, text: str) -> None:
        text = text if len(text) <= _MOST_LETTERS else f"{text[:_MOST_LETTERS]}…"
        self.label.setText(text)
        self._place()
        self.setVisible(bool(text))
        self.raise_()
        self._timer.start(max(_LEAST_MS, _MS_A_LETTER * len(text)))
        if QAccessible.isActive():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, text))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False

    def _place(self) -> None:
        words = self.label.fontMetrics().horizontalAdvance(self.label.text())
        # Beside the menus, whose row is otherwise empty.
        left = min(theme().px(_MENUS_WIDTH), self._over.width() // 2)
        width = min(words + 30, self._over.width() - left - _INSET)
        left = max(left, (self._over.width() - width) // 2)
        self.setGeometry(left, 2, width, self.heightForWidth(width))
