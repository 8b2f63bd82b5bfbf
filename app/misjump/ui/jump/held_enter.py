"""Enter, held a moment too long, must not roll for the next player or reveal a jump's end."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class HeldEnterGuard(QObject):
    """Keeps the key's repeats from a widget."""

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self._released_at = 0
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.key() not in _ENTER:
            return False
        if event.type() == QEvent.Type.KeyRelease:
            self._released_at = event.timestamp()
        # Under X11 a repeat is a release and a press at one instant, which Qt often fails to mark.
        is_repeat = event.isAutoRepeat() or 0 < event.timestamp() == self._released_at
        return event.type() == QEvent.Type.KeyPress and is_repeat
