"""A list whose rows paint themselves. Only those in sight are ever read, however many there are."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QPersistentModelIndex,
    QRectF,
    Qt,
    Signal,
)
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter, QPen
from PySide6.QtWidgets import (
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from misjump.ui.kit.keys import DELETE, ENTER
from misjump.ui.kit.labels import tooltip
from misjump.ui.kit.theme import CORNER, theme

_T = TypeVar("_T")
_Index = QModelIndex | QPersistentModelIndex
_TOP = QModelIndex()


class PaintedList(QTableView, Generic[_T]):
    """It is a table because Qt's list lays out every row."""

    picked = Signal()
    """The referee has chosen another row."""
    entered = Signal()
    delete_pressed = Signal()

    def __init__(self, name: str, row_height: int) -> None:
        super().__init__()
        self.rows: Sequence[_T] = ()
        self._row_height = row_height
        self._is_following = False
        self._model = _Model(self)
        self.setModel(self._model)
        self.setItemDelegate(_Delegate(self))
        self.setAccessibleName(name)
        self.setProperty("kind", "bare")
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        for header in (self.verticalHeader(), self.horizontalHeader()):
            header.hide()
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.horizontalHeader().setStretchLastSection(True)
        self._fit_rows()
        theme().changed.connect(self._fit_rows)
        self.selectionModel().currentChanged.connect(self._report)

    def paint_row(self, painter: QPainter, room: QRectF, row: int) -> None:
        raise NotImplementedError

    def row_words(self, row: int) -> str:
        """For a screen reader."""
        raise NotImplementedError

    def row_tip(self, row: int) -> str:
        return ""

    @property
    def chosen(self) -> _T | None:
        row = self.currentIndex().row()
        return self.rows[row] if 0 <= row < len(self.rows) else None

    def choose(self, row: int) -> None:
        # Just after a reset, the scroll bar's range is still that of the old rows.
        self.updateGeometries()
        self.setCurrentIndex(self._model.index(row, 0))

    def show_rows(self, rows: Sequence[_T]) -> None:
        """Chooses the first that is new or changed, if any is. ``picked`` is not emitted."""
        before, chosen, row = self.rows, self.chosen, max(0, self.currentIndex().row())
        known, scrolled = set(map(id, before)), self.verticalScrollBar().value()
        fresh = next((at for at, each in enumerate(rows) if id(each) not in known), None)
        if fresh is not None:
            row = fresh
        elif row >= len(rows) or rows[row] is not chosen:
            kept = (at for at, each in enumerate(rows) if each is chosen)
            row = next(kept, min(row, len(rows) - 1))
        self._is_following = True
        if len(rows) == len(before):
            self.rows = rows
            self.viewport().update()
        else:
            self._model.beginResetModel()
            self.rows = rows
            self._model.endResetModel()
            self.updateGeometries()
            self.verticalScrollBar().setValue(scrolled)
        self.choose(row)
        self._is_following = False

    def show_unchosen(self, rows: Sequence[_T]) -> None:
        """From the top, and with none chosen until the referee chooses."""
        self._model.beginResetModel()
        self.rows = rows
        self._model.endResetModel()

    def focusInEvent(self, event: QFocusEvent) -> None:
        # Qt moves to the first row if none is chosen, which is not the referee's choice.
        self._is_following = True
        super().focusInEvent(event)
        self._is_following = False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*DELETE, *ENTER):
            if not event.isAutoRepeat():
                (self.entered if event.key() in ENTER else self.delete_pressed).emit()
        elif event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self.choose(0 if event.key() == Qt.Key.Key_Home else len(self.rows) - 1)
        else:
            super().keyPressEvent(event)

    def keyboardSearch(self, search: str) -> None:
        """Qt's would read every row for each stray letter."""

    def _fit_rows(self) -> None:
        self.verticalHeader().setDefaultSectionSize(theme().px(self._row_height))
        self.verticalScrollBar().setSingleStep(theme().px(self._row_height) // 2)

    def _report(self) -> None:
        self.viewport().update()
        if not self._is_following:
            self.picked.emit()


class _Model(QAbstractListModel, Generic[_T]):
    def __init__(self, view: PaintedList[_T]) -> None:
        super().__init__(view)
        self._view = view

    def rowCount(self, parent: _Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self._view.rows)

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role == Qt.ItemDataRole.ToolTipRole:
            return tooltip(self._view.row_tip(index.row()))
        is_spoken = role == Qt.ItemDataRole.AccessibleTextRole
        return self._view.row_words(index.row()) if is_spoken else None


class _Delegate(QStyledItemDelegate, Generic[_T]):
    def __init__(self, view: PaintedList[_T]) -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        view, colours, room = self._view, theme().colours, QRectF(option.rect)
        is_chosen = index.row() == view.currentIndex().row()
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if is_chosen or option.state & QStyle.StateFlag.State_MouseOver:
            has_focus = is_chosen and view.hasFocus()
            painter.setPen(QPen(colours.accent) if has_focus else QPen(Qt.PenStyle.NoPen))
            painter.setBrush(colours.selected if is_chosen else colours.card)
            painter.drawRoundedRect(room.adjusted(0.5, 1.5, -2.5, -1.5), CORNER, CORNER)
        view.paint_row(painter, room, index.row())
        painter.restore()
