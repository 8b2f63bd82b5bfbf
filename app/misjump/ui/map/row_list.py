"""A list of places for the side panel, each on two painted lines."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QPersistentModelIndex,
    QRect,
    QRectF,
    QSignalBlocker,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QListView,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from misjump.ui.kit.keys import ENTER
from misjump.ui.kit.labels import tooltip
from misjump.ui.kit.theme import Size, Tone, theme

_T = TypeVar("_T")
_Index = QModelIndex | QPersistentModelIndex
_ROW_HEIGHT = 42
_PADDING = 6


class Row(NamedTuple):
    """Two lines, each with a left and a right end. Only the left ends are ever cut short."""

    title: str
    figure: str
    detail: str
    remark: str = ""
    tone: Tone = Tone.QUIET
    """Of the remark."""
    tip: str = ""


class _Rows(QAbstractListModel):
    def __init__(self, view: QWidget, row_at: Callable[[int], Row]) -> None:
        super().__init__(view)
        self.count = 0
        self._row_at = row_at

    def rowCount(self, parent: _Index | None = None) -> int:
        return self.count

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role == Qt.ItemDataRole.ToolTipRole:
            return tooltip(self._row_at(index.row()).tip)
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return ", ".join(filter(None, self._row_at(index.row())[:4]))
        return None


class _RowPainter(QStyledItemDelegate):
    def __init__(self, view: QWidget, paint_row: Callable[[QPainter, QRect, int], None]) -> None:
        super().__init__(view)
        self._paint_row = paint_row

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return QSize(100, theme().px(_ROW_HEIGHT))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        colours, state = theme().colours, option.state
        is_chosen = state & QStyle.StateFlag.State_Selected
        has_focus = state & QStyle.StateFlag.State_HasFocus
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if is_chosen or has_focus or state & QStyle.StateFlag.State_MouseOver:
            painter.setBrush(colours.selected if is_chosen else colours.card)
            painter.setPen(colours.accent if has_focus else colours.edge)
            painter.drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8)
        self._paint_row(painter, option.rect.adjusted(_PADDING, 0, -_PADDING, 0), index.row())
        painter.restore()


class RowList(QListView, Generic[_T]):
    """A row is put into words only when it is looked at, so a long list costs nothing."""

    reached = Signal(object)
    """With the item that the referee has moved to, or clicked."""
    opened = Signal(object)
    """With the item that Enter was pressed on."""

    FIGURES_LEAD = False
    """The figures are what is looked for, so they are as bold as the titles."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.items: Sequence[_T] = ()
        self._rows = _Rows(self, self.row_at)
        self.setModel(self._rows)
        self.setItemDelegate(_RowPainter(self, self.paint_row))
        self.setAccessibleName(name)
        self.setProperty("kind", "bare")
        self.setUniformItemSizes(True)
        self.setMouseTracking(True)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self.setMinimumHeight(2 * _ROW_HEIGHT)
        self.selectionModel().selectionChanged.connect(self._report)

    def row_at(self, at: int) -> Row:
        raise NotImplementedError

    def show_items(self, items: Sequence[_T]) -> None:
        with QSignalBlocker(self):
            self._rows.beginResetModel()
            self.items, self._rows.count = items, len(items)
            self._rows.endResetModel()

    def paint_row(self, painter: QPainter, room: QRect, at: int) -> None:
        look, words = theme(), self.row_at(at)
        upper = QRect(room.left(), room.top() + look.px(4), room.width(), look.px(18))
        lower = QRect(room.left(), upper.bottom() + 1, room.width(), look.px(16))
        painter.setFont(look.font(bold=True) if self.FIGURES_LEAD else look.font(12))
        upper = _write_right(painter, upper, words.figure, Tone.PLAIN)
        painter.setFont(look.font(bold=True))
        _write_left(painter, upper, words.title, Tone.PLAIN)
        painter.setFont(look.font(Size.CAPTION))
        lower = _write_right(painter, lower, words.remark, words.tone)
        _write_left(painter, lower, words.detail, Tone.QUIET)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.open_row(self.currentIndex())

    def open_row(self, index: QModelIndex) -> None:
        if index.isValid():
            self.opened.emit(self.items[index.row()])

    def _report(self) -> None:
        for index in self.selectedIndexes():
            self.reached.emit(self.items[index.row()])


def _write_right(painter: QPainter, room: QRect, text: str, tone: Tone) -> QRect:
    """Gives back the room that is left."""
    painter.setPen(theme().colours.of(tone))
    painter.drawText(room, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, text)
    return room.adjusted(0, 0, -painter.fontMetrics().horizontalAdvance(text) - _PADDING, 0)


def _write_left(painter: QPainter, room: QRect, text: str, tone: Tone) -> None:
    # In the middle, since an address ends with its hex's number.
    cut = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, room.width())
    painter.setPen(theme().colours.of(tone))
    painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, cut)
