"""The log as rows, newest first. Only the rows in sight are ever read."""

from collections.abc import Callable

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from misjump.atlas.atlas import Atlas
from misjump.atlas.jump_story import headline
from misjump.campaign.log import LogEntry
from misjump.campaign.log_words import entry_words
from misjump.rules.jump.outcomes import Outcome
from misjump.ui.kit.keys import DELETE
from misjump.ui.kit.labels import tooltip

_Index = QModelIndex | QPersistentModelIndex
_TOP = QModelIndex()
_LONGEST = 300


def summary(atlas: Atlas, entry: LogEntry) -> str:
    is_eventful = entry.jump is not None and entry.jump.outcome is not Outcome.ARRIVED
    outcome = headline(entry.jump) if entry.jump and is_eventful else ""
    words = entry_words(atlas, entry)
    parts = (" ".join(part[:_LONGEST].split()) for part in (entry.name, outcome, words))
    return " · ".join(filter(None, parts))


class _Model(QAbstractTableModel):
    def __init__(self, atlas: Callable[[], Atlas], parent: QTableView) -> None:
        super().__init__(parent)
        self._atlas = atlas
        self.log: tuple[LogEntry, ...] = ()

    def show_log(self, log: tuple[LogEntry, ...]) -> None:
        if log and len(log) == len(self.log):
            self.log = log
            self.dataChanged.emit(self.index(0, 0), self.index(len(log) - 1, 1))
        else:
            self.beginResetModel()
            self.log = log
            self.endResetModel()

    def rowCount(self, parent: _Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.log)

    def columnCount(self, parent: _Index = _TOP) -> int:
        return 0 if parent.isValid() else 2

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole):
            return None
        entry = self.log[-1 - index.row()]
        text = summary(self._atlas(), entry) if index.column() else str(entry.date)
        return text if role == Qt.ItemDataRole.DisplayRole else tooltip(text)


class LogTable(QTableView):
    picked = Signal()
    """The referee chose an entry, or none."""
    delete_pressed = Signal()

    def __init__(self, atlas: Callable[[], Atlas]) -> None:
        super().__init__()
        self._model = _Model(atlas, self)
        self._is_following = False
        self.setModel(self._model)
        self.setAccessibleName("Log entries")
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setWordWrap(False)
        rows, columns, letters = self.verticalHeader(), self.horizontalHeader(), self.fontMetrics()
        for header in (rows, columns):
            header.hide()
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        rows.setMinimumSectionSize(letters.height())
        rows.setDefaultSectionSize(letters.height() + 4)
        columns.setDefaultSectionSize(letters.horizontalAdvance("000-0000") + 14)
        columns.setStretchLastSection(True)
        self.selectionModel().selectionChanged.connect(self._report)

    @property
    def log(self) -> tuple[LogEntry, ...]:
        return self._model.log

    @property
    def chosen(self) -> int | None:
        """An index into the log."""
        selection = self.selectionModel().selection()
        return None if selection.isEmpty() else len(self.log) - 1 - selection.first().top()

    def choose(self, index: int | None) -> None:
        if index is None:
            self.clearSelection()
        else:
            # Just after a reset, the scroll bar's range is still the old log's.
            self.updateGeometries()
            self.setCurrentIndex(self._model.index(len(self.log) - 1 - index, 0))

    def choose_entry(self, entry: LogEntry) -> None:
        self.choose(next((at for at, each in enumerate(self.log) if each is entry), None))

    def show_log(self, log: tuple[LogEntry, ...]) -> None:
        """The chosen entry stays chosen while it is there, and ``picked`` is not emitted."""
        before, chosen = self.log, self.chosen
        self._is_following = True
        self._model.show_log(log)
        if chosen is not None and len(log) != len(before):
            self.choose_entry(before[chosen])
        self._is_following = False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in DELETE:
            if not event.isAutoRepeat():
                self.delete_pressed.emit()
        elif event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End) and self.log:
            self.choose(0 if event.key() == Qt.Key.Key_End else len(self.log) - 1)
        else:
            super().keyPressEvent(event)

    def keyboardSearch(self, search: str) -> None:
        """Qt's would read every row for each stray letter."""

    def _report(self) -> None:
        if not self._is_following:
            self.picked.emit()
