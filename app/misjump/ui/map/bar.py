"""The strip above the map: where the view is, and buttons that move it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QToolButton, QWidget

from misjump.ui.commands import Command
from misjump.ui.widgets.keys import spelt
from misjump.ui.widgets.labels import OneLine


class MapBar(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.buttons: dict[str, QToolButton] = {}
        self._label = OneLine()
        self._label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(8, 1, 2, 1)
        self._row.setSpacing(0)
        self._row.addWidget(self._label, stretch=1)

    def add_button(self, command: Command, face: Qt.ArrowType | str) -> None:
        button = self.buttons[command.id] = QToolButton()
        if isinstance(face, str):
            button.setText(face)
        else:
            button.setArrowType(face)
        button.setToolTip(f"{command.tip} ({spelt(command.keys[0])})")
        button.setAccessibleName(command.tip)
        button.setAutoRaise(True)
        button.setFixedSize(26, 24)
        # Each has its shortcut, so Tab need not wade through them on the way to the map.
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        button.clicked.connect(lambda _checked: command.run())
        self._row.addWidget(button)

    @property
    def title(self) -> str:
        return self._label.text()

    def set_title(self, title: str) -> None:
        self._label.setText(title)
