"""The whole battle in sentences, with the arithmetic. The latest are tinted."""

from collections.abc import Iterator
from itertools import takewhile
from operator import eq

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QShowEvent, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextEdit

from misjump.rules.combat.state import Line
from misjump.ui.battle.play import BattlePlay
from misjump.ui.kit.background import FIRST_PAINT_MS, SlicedWork
from misjump.ui.kit.theme import Tone, theme

_LINES_A_STEP = 30
_SLICE_SECONDS = 0.008


class LogView(QTextEdit):
    def __init__(self, play: BattlePlay) -> None:
        super().__init__()
        self._play = play
        self._shown: list[Line] = []
        self._writing = SlicedWork(self)
        self.setAccessibleName("The battle's log")
        self.setToolTip("Lines in italics tell what the crew cannot know")
        self.setPlaceholderText("Every roll will show here, with its arithmetic.")
        self.setReadOnly(True)
        self.setUndoRedoEnabled(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().rangeChanged.connect(self._show_the_end)
        theme().changed.connect(self._tint_latest)

    @property
    def is_up_to_date(self) -> bool:
        return not self._writing.is_running

    def refresh(self) -> None:
        """Only what has changed is written, and a long battle a little at a time."""
        if self.isVisible() and (battle := self._play.battle):
            steps = self._write(battle.state.log)
            self._writing.start(
                steps, self._tint_latest, slice_seconds=_SLICE_SECONDS, delay_ms=FIRST_PAINT_MS
            )

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.refresh()

    def _show_the_end(self) -> None:
        self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())

    def _write(self, log: list[Line]) -> Iterator[None]:
        kept = len(list(takewhile(bool, map(eq, self._shown, log))))
        cursor = QTextCursor(self.document())
        if kept:
            cursor.setPosition(self.document().findBlockByNumber(kept - 1).position())
            cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock)
        cursor.movePosition(QTextCursor.MoveOperation.End, QTextCursor.MoveMode.KeepAnchor)
        cursor.removeSelectedText()
        del self._shown[kept:]
        while len(self._shown) < len(log) and self.isVisible():
            cursor.beginEditBlock()
            for line in log[len(self._shown) : len(self._shown) + _LINES_A_STEP]:
                _write_line(cursor, line, self._shown[-1] if self._shown else None)
                self._shown.append(line)
            cursor.endEditBlock()
            if len(self._shown) < len(log):
                yield

    def _tint_latest(self) -> None:
        tinted, earlier = [], self._play.lines_before
        if earlier is not None and earlier < len(self._shown):
            cursor = QTextCursor(self.document().findBlockByNumber(earlier))
            cursor.movePosition(QTextCursor.MoveOperation.End, QTextCursor.MoveMode.KeepAnchor)
            tinted = [QTextEdit.ExtraSelection()]
            tinted[0].cursor = cursor
            tinted[0].format.setBackground(theme().colours.wash(Tone.ACCENT))
        self.setExtraSelections(tinted)
        self._show_the_end()


def _write_line(cursor: QTextCursor, line: Line, before: Line | None) -> None:
    begins_turn = before is not None and before.turn != line.turn
    block, letters = QTextBlockFormat(), QTextCharFormat()
    block.setTopMargin(10 if begins_turn else 3)
    letters.setFontWeight(QFont.Weight.Bold if begins_turn else QFont.Weight.Normal)
    letters.setFontItalic(not line.public)
    if before:
        cursor.insertBlock(block)
    cursor.insertText(" ".join(line.text.split()), letters)
