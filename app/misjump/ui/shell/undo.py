"""The Undo and Redo commands, named for the step that each would take."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QLineEdit, QWidget

from misjump.ui.kit.commands import Command
from misjump.ui.kit.labels import menu_text
from misjump.ui.kit.note_field import NoteField
from misjump.ui.session import Session

_LONGEST_NAME = 60


class Undo(QObject):
    """Their keys work in the window's fields too, unless there is typing to take back."""

    def __init__(self, session: Session, window: QWidget) -> None:
        super().__init__(window)
        self._session = session
        session.history.indexChanged.connect(session.commands_changed)
        if isinstance(app := QApplication.instance(), QApplication):
            app.focusChanged.connect(self._watch_field)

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

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        is_claim = event.type() == QEvent.Type.ShortcutOverride
        if is_claim and isinstance(event, QKeyEvent) and _is_for_the_window(watched, event):
            event.ignore()
            return True
        return False

    def _watch_field(self, _old: QWidget | None, new: QWidget | None) -> None:
        if (
            isinstance(new, QLineEdit | QAbstractSpinBox | NoteField)
            and new.window() is self.parent()
        ):
            new.installEventFilter(self)

    def _undo(self) -> None:
        self._session.announced.emit(f"Undone: {self._session.history.undoText()}")
        self._session.history.undo()

    def _redo(self) -> None:
        self._session.announced.emit(f"Redone: {self._session.history.redoText()}")
        self._session.history.redo()


def _is_for_the_window(field: QObject, event: QKeyEvent) -> bool:
    keys = QKeySequence.StandardKey
    line = field if isinstance(field, QLineEdit) else field.findChild(QLineEdit)
    if line and not line.text():
        # The focus rests in the dice's field all evening, so the map's keys must get past too.
        has_control = bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier)
        return has_control and not event.matches(keys.Paste)
    # A note's typing is in the campaign's history.
    has_typing = line is not None and line.isUndoAvailable()
    return not has_typing and (event.matches(keys.Undo) or event.matches(keys.Redo))


def _titled(verb: str, name: str) -> str:
    return f"{verb} {menu_text(name[:_LONGEST_NAME])}".strip()
