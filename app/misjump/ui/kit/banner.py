"""An offer that floats at the top of the map. It never takes the focus."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton

from misjump.ui.kit.buttons import Button
from misjump.ui.kit.cards import Card
from misjump.ui.kit.controls import row
from misjump.ui.kit.labels import Text


class Banner(Card):
    dismissed = Signal()

    def __init__(self, name: str, actions: Mapping[str, Callable[[], object]]) -> None:
        """``actions`` are by the text of their buttons."""
        super().__init__(floats=True)
        self.setAccessibleName(name)
        self.message = Text()
        self.buttons: dict[str, QPushButton] = {
            text: Button(text, run) for text, run in {**actions, "Dismiss": self._dismiss}.items()
        }
        layout = row(self.message, *self.buttons.values(), stretch=self.message)
        self.body.setContentsMargins(12, 6, 6, 6)
        self.body.addLayout(layout)
        self.hide()

    def offer(self, text: str) -> None:
        self.message.setText(text)
        self.show()

    def _dismiss(self) -> None:
        self.hide()
        self.dismissed.emit()
