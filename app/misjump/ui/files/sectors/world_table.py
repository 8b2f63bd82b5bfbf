"""The worlds that some sector data holds, as they were read, to check against the file."""

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import QHeaderView, QSizePolicy, QTableView

from misjump.atlas.atlas import Atlas
from misjump.atlas.places import sector_name
from misjump.atlas.profile import code_words
from misjump.atlas.world import World
from misjump.ui.kit.labels import tooltip
from misjump.ui.kit.theme import theme

_WIDTHS = {"Hex": 52, "World": 0, "UWP": 100, "Bases": 56, "Zone": 62, "Gas giants": 76}
_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


class _Worlds(QAbstractTableModel):
    """Only the rows in sight are worded, since a milieu has tens of thousands."""

    atlas = Atlas()
    worlds: tuple[World, ...] = ()

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.worlds)

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return len(_WIDTHS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> str | None:
        is_heading = orientation is Qt.Orientation.Horizontal
        return [*_WIDTHS][section] if is_heading and role == Qt.ItemDataRole.DisplayRole else None

    def data(self, index: _Index, role: int = 0) -> str | None:
        world = self.worlds[index.row()]
        if role == Qt.ItemDataRole.ToolTipRole:
            bases = (code_words("bases").get(base, base) for base in world.bases)
            return tooltip(", ".join(filter(None, (self._name(world), *bases, *world.remarks))))
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        zone = world.zone.capitalize() if world.zone else ""
        giants = "?" if world.gas_giants is None else str(world.gas_giants)
        cells = world.hex.number, self._name(world), world.uwp, world.bases, zone, giants
        return cells[index.column()]

    def _name(self, world: World) -> str:
        if len(self.atlas.sectors) == 1:
            return world.name
        return f"{world.name} ({sector_name(self.atlas, world.hex)})".lstrip()


class WorldTable(QTableView):
    def __init__(self) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.setTabKeyNavigation(False)
        # It takes the room that is left, so that the page around it need not scroll too.
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.setAccessibleName("The worlds found")
        self._worlds = _Worlds(self)
        self.setModel(self._worlds)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(theme().px(24))
        headings = self.horizontalHeader()
        headings.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        headings.setHighlightSections(False)
        for column, width in enumerate(_WIDTHS.values()):
            headings.resizeSection(column, theme().px(width))
        headings.setSectionResizeMode(1, QHeaderView.ResizeMode.Stretch)

    def show_worlds(self, atlas: Atlas) -> None:
        self._worlds.beginResetModel()
        self._worlds.atlas, self._worlds.worlds = atlas, tuple(atlas.worlds())
        self._worlds.endResetModel()
        self.setVisible(bool(self._worlds.worlds))
