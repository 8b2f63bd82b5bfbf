"""The systems among a misjump's landings, in a list that sorts by any column."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QModelIndex, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QHelpEvent, QKeyEvent
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem

from misjump.atlas.atlas import Atlas
from misjump.atlas.places import describe_place, place_name
from misjump.prep.landings import Finding, Landfall
from misjump.rules.hexes import Hex
from misjump.rules.words import percent
from misjump.ui.kit.columns import set_columns
from misjump.ui.kit.labels import tooltip

_WARNINGS = {Finding.STRANDED: "stranded", Finding.RED_ZONE: "red", Finding.FOREIGN: "foreign"}
_NAME, _CHANCE, _PARSECS, _BEWARE = range(4)
_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class _Row(QTreeWidgetItem):
    def __init__(self, atlas: Atlas, landfall: Landfall, destination: Hex) -> None:
        name, parsecs = place_name(atlas, landfall.hex), landfall.hex.parsecs_to(destination)
        beware = ", ".join(words for kind, words in _WARNINGS.items() if kind in landfall.findings)
        super().__init__([name, percent(landfall.chance), str(parsecs), beware])
        self.hex = landfall.hex
        self._keys = (
            (name.casefold(), 0.0),
            ("", float(landfall.chance)),
            ("", parsecs),
            (beware, 0),
        )
        self._atlas, self._world = atlas, landfall.world

    @property
    def tip(self) -> str:
        profile = self._world.uwp if self._world else ""
        return f"{describe_place(self._atlas, self.hex)}\n{profile}\n{self.text(_BEWARE)}".strip()

    def __lt__(self, other: QTreeWidgetItem) -> bool:
        tree = self.treeWidget()
        column = tree.sortColumn() if tree else _CHANCE
        return isinstance(other, _Row) and self._keys[column] < other._keys[column]


class SystemList(QTreeWidget):
    chosen = Signal(object)
    """With the Hex of the row that the referee went to."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("The systems where the ship could land")
        self.setHeaderLabels(["System", "Chance", "pc", "Beware"])
        self.headerItem().setToolTip(_PARSECS, "Parsecs from the destination")
        self.setSortingEnabled(True)
        self.sortByColumn(_CHANCE, Qt.SortOrder.DescendingOrder)
        self.header().setMinimumSectionSize(20)
        set_columns(self, ("Chance  ", "888", "stranded"), padding=10)
        self.currentItemChanged.connect(self._choose)

    def show_systems(self, atlas: Atlas, systems: Sequence[Landfall], destination: Hex) -> None:
        with QSignalBlocker(self):
            self.clear()
            self.addTopLevelItems([_Row(atlas, landfall, destination) for landfall in systems])

    def mark(self, hex_: Hex | None) -> None:
        rows = map(self.topLevelItem, range(self.topLevelItemCount()))
        found = next((row for row in rows if isinstance(row, _Row) and row.hex == hex_), None)
        with QSignalBlocker(self):
            self.setCurrentIndex(self.indexFromItem(found) if found else QModelIndex())

    def viewportEvent(self, event: QEvent) -> bool:
        # Giving every cell its tooltip would slow each change of course.
        if isinstance(event, QHelpEvent) and isinstance(row := self.itemAt(event.pos()), _Row):
            row.setToolTip(self.columnAt(event.pos().x()), tooltip(row.tip))
        return super().viewportEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Left and Right sort by another column, since a header takes no keys."""
        step = _STEPS.get(event.key())
        if step is None:
            super().keyPressEvent(event)
            return
        column = (self.sortColumn() + step) % self.columnCount()
        is_rising = column in (_NAME, _PARSECS)
        order = Qt.SortOrder.AscendingOrder if is_rising else Qt.SortOrder.DescendingOrder
        self.sortByColumn(column, order)

    def _choose(self, row: QTreeWidgetItem | None) -> None:
        if isinstance(row, _Row):
            self.chosen.emit(row.hex)
