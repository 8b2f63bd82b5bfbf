"""Lists what was wrong in some sector files."""

from collections.abc import Sequence

from PySide6.QtGui import QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextEdit, QVBoxLayout, QWidget

from misjump.rules.words import and_more, counted, sentence
from misjump.ui.kit.dialogs import Dialog, Subtitle
from misjump.ui.kit.theme import Size, theme

_MOST_LISTED = 1000


class WarningList(QTextEdit):
    """What went wrong, and quietly beneath it where."""

    def __init__(self, warnings: Sequence[str] = ()) -> None:
        super().__init__(readOnly=True, tabChangesFocus=True)
        self.setAccessibleName("Warnings")
        self.show_warnings(warnings)

    def show_warnings(self, warnings: Sequence[str]) -> None:
        self.clear()
        spaced, plain, quiet = QTextBlockFormat(), QTextCharFormat(), QTextCharFormat()
        spaced.setBottomMargin(9)
        quiet.setFont(theme().font(Size.CAPTION))
        quiet.setForeground(theme().colours.quiet)
        cursor = QTextCursor(self.document())
        cursor.beginEditBlock()
        cursor.setBlockFormat(spaced)
        for warning in warnings[:_MOST_LISTED]:
            where, _, what = warning.partition(": ")
            if not cursor.atStart():
                cursor.insertBlock()
            cursor.insertText(sentence(what or where), plain)
            cursor.insertText(f"\N{LINE SEPARATOR}{where}" if what else "", quiet)
        if rest := warnings[_MOST_LISTED:]:
            cursor.insertText(f"\n…{and_more(len(rest))}, which misjump sectors prints", plain)
        cursor.endEditBlock()
        self.moveCursor(QTextCursor.MoveOperation.Start)


class WarningsDialog(Dialog):
    def __init__(self, warnings: Sequence[str], parent: QWidget) -> None:
        super().__init__(counted(len(warnings), "sector warning"), parent)
        layout = QVBoxLayout(self)
        layout.addWidget(Subtitle("Everything else in these files is on the map."))
        layout.addWidget(WarningList(warnings))
        layout.addWidget(self.close_only())
        self.resize(theme().px(680), theme().px(190 + 42 * min(len(warnings), 8)))
