"""A few lines of the referee's own, saved as they are typed."""

from PySide6.QtCore import QSignalBlocker, QSize, Signal
from PySide6.QtWidgets import QPlainTextEdit


class NoteField(QPlainTextEdit):
    edited = Signal(str)
    """Never from ``show_text``."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setTabChangesFocus(True)
        self.setUndoRedoEnabled(False)
        self.textChanged.connect(self._report)

    def show_text(self, text: str) -> None:
        """The cursor stays where it is when the text is what was just typed."""
        if text != self.toPlainText():
            with QSignalBlocker(self):
                self.setPlainText(text)

    def show_hint(self, hint: str) -> None:
        # Qt repaints a changed placeholder only when it appears or disappears.
        if hint != self.placeholderText():
            self.setPlaceholderText(hint)
            self.viewport().update()

    def sizeHint(self) -> QSize:
        return QSize(200, 3 * self.fontMetrics().lineSpacing() + 12)

    def minimumSizeHint(self) -> QSize:
        return QSize(80, self.fontMetrics().lineSpacing() + 12)

    def _report(self) -> None:
        self.edited.emit(self.toPlainText())
