"""The list of repairs or of patients, each as a picture and two lines."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from misjump.ui.kit.board.lettering import Line
from misjump.ui.kit.icons import paint_icon
from misjump.ui.kit.theme import Size, Tone, theme
from misjump.ui.kit.tokens import Face, paint_token


class Case(NamedTuple):
    title: str
    detail: str
    picture: Face | str
    """A patient's face, or an icon's name."""
    warning: str = ""


class Cases(QListWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._rows = _Rows(self)
        self.setItemDelegate(self._rows)

    def show_cases(self, cases: Sequence[Case]) -> None:
        """The same row stays chosen, so that one job leads on to the next."""
        chosen, self._rows.cases = self.currentRow(), cases
        with QSignalBlocker(self):
            self.clear()
            for case in cases:
                words = ", ".join(filter(None, (case.title, case.warning, case.detail)))
                QListWidgetItem(words, self)
            self.setCurrentRow(min(max(0, chosen), len(cases) - 1))


class _Rows(QStyledItemDelegate):
    cases: Sequence[Case] = ()

    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        return QSize(100, theme().px(48))

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        case, px, colours = self.cases[index.row()], theme().px, theme().colours
        row = QRectF(option.rect)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colours.selected)
            painter.drawRoundedRect(row.adjusted(3, 3, -3, -1), 6, 6)
        picture = QRectF(row.left() + 10, row.top() + px(11), px(28), px(28))
        if isinstance(case.picture, Face):
            paint_token(painter, picture, case.picture)
        else:
            paint_icon(painter, case.picture, picture.adjusted(5, 5, -5, -5), colours.quiet)
        left = picture.right() + 9
        top = QRectF(left, row.top() + px(8), row.right() - left - 10, px(18))
        line = Line(painter, top)
        line.right(case.warning, Tone.HARM)
        line.left(case.title, Tone.PLAIN, Size.BODY, bold=True)
        Line(painter, top.translated(0, px(16))).left(case.detail, Tone.QUIET)
        painter.restore()
