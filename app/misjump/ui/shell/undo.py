"""The Undo and Redo commands, named for the step that each would take."""

from PySide6.QtGui import QKeySequence

from misjump.ui.kit.commands import Command
from misjump.ui.kit.labels import menu_text
from misjump.ui.session import Session

_LONGEST_NAME = 60


class Undo:
    def __init__(self, session: Session) -> None:
        self._session = session
        session.history.indexChanged.connect(session.commands_changed)

    def commands(self) -> list[Command]:
        return [
            Command(
                "undo",
                "Edit",
                lambda: _titled("&Undo", self._session.history.undoText()),
                self._undo,
                keys=(QKeySequence.StandardKey.Undo,),
                group=0,
                enabled=lambda: bool(self._session.history.undoText()),
            ),
            Command(
                "redo",
                "Edit",
                lambda: _titled("&Redo", self._session.history.redoText()),
                self._redo,
                keys=("Ctrl+Shift+Z", "Ctrl+Y"),
                group=0,
                enabled=lambda: bool(self._session.history.redoText()),
            ),
        ]

    def _undo(self) -> None:
        self._session.announced.emit(f"Undone: {self._session.history.undoText()}")
        self._session.history.undo()

    def _redo(self) -> None:
        self._session.announced.emit(f"Redone: {self._session.history.redoText()}")
        self._session.history.redo()


def _titled(verb: str, name: str) -> str:
    return f"{verb} {menu_text(name[:_LONGEST_NAME])}".strip()
