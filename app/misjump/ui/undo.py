"""The Undo and Redo commands, named for the step that each would take."""

from PySide6.QtGui import QKeySequence

from misjump.ui.commands import Command
from misjump.ui.desk import Desk
from misjump.ui.widgets.labels import menu_text

_LONGEST_NAME = 60


class Undo:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        desk.history.indexChanged.connect(desk.commands_changed)

    def commands(self) -> list[Command]:
        return [
            Command(
                "undo",
                "Edit",
                lambda: _titled("&Undo", self._desk.history.undoText()),
                self._undo,
                keys=(QKeySequence.StandardKey.Undo,),
                group=0,
                enabled=lambda: bool(self._desk.history.undoText()),
            ),
            Command(
                "redo",
                "Edit",
                lambda: _titled("&Redo", self._desk.history.redoText()),
                self._redo,
                keys=("Ctrl+Shift+Z", "Ctrl+Y"),
                group=0,
                enabled=lambda: bool(self._desk.history.redoText()),
            ),
        ]

    def _undo(self) -> None:
        self._desk.announced.emit(f"Undone: {self._desk.history.undoText()}")
        self._desk.history.undo()

    def _redo(self) -> None:
        self._desk.announced.emit(f"Redone: {self._desk.history.redoText()}")
        self._desk.history.redo()


def _titled(verb: str, name: str) -> str:
    return f"{verb} {menu_text(name[:_LONGEST_NAME])}".strip()
