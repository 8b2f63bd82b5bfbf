"""Undo and Redo: within a jump being played, one answer; otherwise one edit of the campaign."""

from PySide6.QtGui import QKeySequence

from misjump.ui.commands import Command
from misjump.ui.desk import Desk
from misjump.ui.jump.play import JumpPlay
from misjump.ui.widgets.labels import menu_text

_LONGEST_NAME = 60


class Undo:
    def __init__(self, desk: Desk, in_play: JumpPlay) -> None:
        self._desk = desk
        self._in_play = in_play
        desk.history.indexChanged.connect(desk.commands_changed)

    def commands(self) -> list[Command]:
        return [
            Command(
                "undo",
                "Edit",
                lambda: _titled("&Undo", self._undo_text()),
                self._undo,
                keys=(QKeySequence.StandardKey.Undo,),
                group=0,
                enabled=lambda: bool(self._undo_text()),
            ),
            Command(
                "redo",
                "Edit",
                lambda: _titled("&Redo", self._redo_text()),
                self._redo,
                keys=("Ctrl+Shift+Z", "Ctrl+Y"),
                group=0,
                enabled=lambda: bool(self._redo_text()),
            ),
        ]

    def _undo_text(self) -> str:
        return self._in_play.undo_text() or self._desk.history.undoText()

    def _redo_text(self) -> str:
        return self._in_play.redo_text() or self._desk.history.redoText()

    def _undo(self) -> None:
        self._desk.announced.emit(f"Undone: {self._undo_text()}")
        (self._in_play if self._in_play.undo_text() else self._desk.history).undo()

    def _redo(self) -> None:
        self._desk.announced.emit(f"Redone: {self._redo_text()}")
        (self._in_play if self._in_play.redo_text() else self._desk.history).redo()


def _titled(verb: str, name: str) -> str:
    return f"{verb} {menu_text(name[:_LONGEST_NAME])}".strip()
