"""The list of what a search has found."""

from collections.abc import Sequence

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QTreeView

from misjump.atlas.atlas import Atlas
from misjump.atlas.places import address, sector_name
from misjump.atlas.search.finding import Kind, Match
from misjump.rules.hexes import Hex
from misjump.ui.kit.columns import set_columns
from misjump.ui.kit.keys import ENTER
from misjump.ui.kit.labels import tooltip

_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_HEADINGS = ("Name", "Profile", "pc")
_Role = Qt.ItemDataRole


class _Rows(QAbstractTableModel):
    """Only the rows in sight are ever put into words."""

    def __init__(self, parent: QTreeView) -> None:
        super().__init__(parent)
        self.matches: Sequence[Match] = ()
        self._atlas, self._near = Atlas(), Hex(0, 0)

    def replace(self, atlas: Atlas, near: Hex, matches: Sequence[Match]) -> None:
        self.beginResetModel()
        self._atlas, self._near, self.matches = atlas, near, matches
        self.endResetModel()

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.matches)

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return len(_HEADINGS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> str | None:
        return _HEADINGS[section] if role == _Role.DisplayRole else None

    def data(self, index: _Index, role: int = 0) -> str | None:
        if role == _Role.DisplayRole:
            return self._cell(self.matches[index.row()], index.column())
        if role == _Role.ToolTipRole:
            match = self.matches[index.row()]
            where = address if match.kind is Kind.WORLD else sector_name
            return tooltip(f"{match.name}\n{where(self._atlas, match.hex)}".strip())
        return None

    def _cell(self, match: Match, column: int) -> str:
        if column == 0:
            return match.name or f"Hex {match.hex.number}"
        if column == 1:
            world = self._atlas.world_at(match.hex) if match.kind is Kind.WORLD else None
            return world.uwp if world else match.kind.value
        return str(self._near.parsecs_to(match.hex))


class Results(QTreeView):
    chosen = Signal(object)
    """With the Match that was clicked, entered or reached with the arrow keys."""

    def __init__(self) -> None:
        super().__init__()
        self._rows = _Rows(self)
        self.setModel(self._rows)
        self.setAccessibleName("Search results")
        set_columns(self, ("DA8AAA8-D", "888"), padding=12)
        self.clicked.connect(self._choose)

    @property
    def matches(self) -> Sequence[Match]:
        return self._rows.matches

    def show_matches(self, atlas: Atlas, near: Hex, matches: Sequence[Match]) -> None:
        """The current row stays current if it is still listed."""
        row = self.currentIndex().row()
        current = self.matches[row] if row >= 0 else None
        self._rows.replace(atlas, near, matches)
        if current in matches:
            self.setCurrentIndex(self._rows.index(matches.index(current), 0))

    def choose_first(self) -> None:
        if self.matches:
            self.setFocus()
            self.setCurrentIndex(self._rows.index(0, 0))
            self._choose()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        before = self.currentIndex().row()
        if event.key() in ENTER:
            self._choose()
            return
        super().keyPressEvent(event)
        if self.currentIndex().row() != before:
            self._choose()

    def _choose(self) -> None:
        if (row := self.currentIndex().row()) >= 0:
            self.chosen.emit(self.matches[row])
