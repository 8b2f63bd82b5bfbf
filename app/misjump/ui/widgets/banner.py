"""An offer in a strip above the map. It covers nothing and never takes the focus."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Signal
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QFrame, QPushButton, QSizePolicy

from misjump.ui.widgets.controls import button, row
from misjump.ui.widgets.labels import Text


class Banner(QFrame):
    dismissed = Signal()

    def __init__(self, name: str, actions: Mapping[str, Callable[[], object]]) -> None:
        """``actions`` are by the text of their buttons."""
        super().__init__()
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.StyledPanel)
        self.setBackgroundRole(QPalette.ColorRole.AlternateBase)
        self.setAutoFillBackground(True)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.message = Text()
        self.buttons: dict[str, QPushButton] = {
            text: button(text, run) for text, run in {**actions, "Dismiss": self._dismiss}.items()
        }
        layout = row(self.message, *self.buttons.values(), stretch=self.message)
        layout.setContentsMargins(8, 3, 4, 3)
        self.setLayout(layout)
        self.hide()

    def offer(self, text: str) -> None:
        self.message.setText(text)
        self.show()

    def _dismiss(self) -> None:
        self.hide()
        self.dismissed.emit()
