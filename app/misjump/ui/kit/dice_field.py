"""The field where the referee types what real dice showed."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit

from misjump.ui.kit.keys import ENTER, HeldEnterGuard


class DiceField(QLineEdit):
    entered = Signal(str)
    """With what was typed, which is nothing when the program should roll."""
    escaped = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("What the dice showed")
        self.setMaxLength(120)
        self.setProperty("kind", "dice")
        HeldEnterGuard(self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self.entered.emit(self.text().strip())
        elif event.key() == Qt.Key.Key_Escape:
            (self.clear if self.text() else self.escaped.emit)()
        elif not (event.matches(QKeySequence.StandardKey.Undo) and not self.text()):
            super().keyPressEvent(event)
