"""The whole battle in sentences, with the arithmetic. The latest are tinted."""

from itertools import takewhile
from operator import eq

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextEdit

from misjump.rules.combat.state import Line
from misjump.ui.battle.play import BattlePlay

_TINT = QColor(90, 150, 230, 45)


class LogView(QTextEdit):
    def __init__(self, play: BattlePlay) -> None:
        super().__init__()
        self._play = play
        self._shown: list[Line] = []
        self.setAccessibleName("The battle's log")
        self.setToolTip("The players do not see lines in italics")
        self.setPlaceholderText("Every roll will show here, with its arithmetic.")
        self.setReadOnly(True)
        self.setUndoRedoEnabled(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.verticalScrollBar().rangeChanged.connect(self._show_the_end)
        play.changed.connect(self._refresh)
        self._refresh()

    def _show_the_end(self) -> None:
        self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())

    def _refresh(self) -> None:
        battle, earlier = self._play.battle, self._play.earlier
        log = battle.state.log if battle else []
        # Laying out a long battle afresh would make every Undo slow.
        kept = len(list(takewhile(bool, map(eq, self._shown, log))))
        cursor = QTextCursor(self.document())
        cursor.beginEditBlock()
        if kept:
            cursor.setPosition(self.document().findBlockByNumber(kept - 1).position())
            cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock)
        cursor.movePosition(QTextCursor.MoveOperation.End, QTextCursor.MoveMode.KeepAnchor)
        cursor.removeSelectedText()
        for place in range(kept, len(log)):
            _write(cursor, log[place], log[place - 1] if place else None)
        cursor.endEditBlock()
        self._shown = log
        fresh = QTextEdit.ExtraSelection()
        if earlier:
            start = self.document().findBlockByNumber(len(earlier.state.log)).position()
            cursor.setPosition(start, QTextCursor.MoveMode.KeepAnchor)
            fresh.cursor = cursor
            fresh.format.setBackground(_TINT)
        self.setExtraSelections([fresh] if earlier else [])
        self._show_the_end()


def _write(cursor: QTextCursor, line: Line, before: Line | None) -> None:
    begins_turn = before is not None and before.turn != line.turn
    block, letters = QTextBlockFormat(), QTextCharFormat()
    block.setTopMargin(10 if begins_turn else 3)
    letters.setFontWeight(QFont.Weight.Bold if begins_turn else QFont.Weight.Normal)
    letters.setFontItalic(not line.public)
    if before:
        cursor.insertBlock(block)
    cursor.insertText(" ".join(line.text.split()), letters)
