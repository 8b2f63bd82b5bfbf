"""What the map shows: a switch for each of the commands that turn a layer on and off."""

from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QCheckBox, QWidget

from misjump.ui.kit.controls import column
from misjump.ui.kit.labels import Text
from misjump.ui.kit.popover import Popover
from misjump.ui.kit.theme import GAP
from misjump.ui.session import Session

_TITLE = "What the map shows"
_LAYERS = {
    "map.jump_range": "Jump range",
    "map.trail": "The ship's trail",
    "prepare.landings": "Where a misjump lands",
}


class LayerSwitches(Popover):
    def __init__(self, session: Session, owner: QWidget) -> None:
        self.boxes = {id_: QCheckBox(text) for id_, text in _LAYERS.items()}
        boxes = column(*self.boxes.values(), gap=2)
        super().__init__(owner, Text(_TITLE, bold=True), boxes, width=220)
        self._session, self._owner = session, owner
        self.setAccessibleName(_TITLE)
        for id_, box in self.boxes.items():
            box.clicked.connect(partial(self._switch, id_))

    def open_beside(self, anchor: QWidget) -> None:
        """To its left, and level with its foot."""
        self._follow_commands()
        self.open_at(anchor)
        self.move(anchor.mapToGlobal(QPoint(-self.width() - GAP, anchor.height() - self.height())))

    def _switch(self, id_: str, _is_ticked: bool = False) -> None:
        self._session.command_wanted.emit(id_)
        self._follow_commands()

    def _follow_commands(self) -> None:
        self._session.commands_changed.emit()
        for id_, box in self.boxes.items():
            if action := self._owner.window().findChild(QAction, id_):
                box.setChecked(action.isChecked())
                box.setToolTip(action.toolTip())
