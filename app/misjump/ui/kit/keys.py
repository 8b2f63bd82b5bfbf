"""Keys that several widgets share, and how this system writes them."""

import sys

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractButton, QPushButton, QWidget

ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
DELETE = (Qt.Key.Key_Delete, Qt.Key.Key_Backspace)
"""A Mac's key of that name is Backspace."""
COPY_DRAG_KEY = "Option" if sys.platform == "darwin" else "Ctrl"
"""Held down, it makes a drag copy instead of move."""


def spelt(keys: str | QKeySequence.StandardKey) -> str:
    """For a tooltip or a hint: Ctrl is ⌘ on a Mac. Of a standard key, only the usual binding."""
    return QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)


def press_focused_button(
    container: QWidget, event: QKeyEvent, kind: type[QAbstractButton] = QPushButton
) -> bool:
    """Whether the key was Enter on a button, which Qt itself heeds only for some in dialogs."""
    focused = container.focusWidget()
    if event.key() not in ENTER or not isinstance(focused, kind):
        return False
    if not event.isAutoRepeat():
        focused.click()
    return True


class HeldEnterGuard(QObject):
    """Drops Enter's repeats, which would roll for the next player or reveal a jump's end."""

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self._released_at = 0
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.key() not in ENTER:
            return False
        if event.type() == QEvent.Type.KeyRelease:
            self._released_at = event.timestamp()
        # Under X11 a repeat is a release and a press at one instant, which Qt often fails to mark.
        is_repeat = event.isAutoRepeat() or 0 < event.timestamp() == self._released_at
        return event.type() == QEvent.Type.KeyPress and is_repeat
