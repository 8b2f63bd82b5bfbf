"""A passing sentence, shown over the foot of whatever is on screen."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget

from misjump.ui.kit.cards import Card
from misjump.ui.kit.labels import Text
from misjump.ui.kit.theme import theme

_LEAST_MS = 4000
_MS_A_LETTER = 60
_MOST_LETTERS = 400


class Toast(Card):
    """Clicks pass through it, and it never takes the focus."""

    def __init__(self, over: QWidget) -> None:
        self.label = Text()
        super().__init__(self.label, floats=True)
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
        width = min(words + 32, theme().px(460), self._over.width())
        height = self.heightForWidth(width)
        # Left of the middle, so that it lies over the map and not its side panel.
        left = max(0, round(self._over.width() * 0.4 - width / 2))
        self.setGeometry(left, self._over.height() - height - 52, width, height)
