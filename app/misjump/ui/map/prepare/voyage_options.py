"""What a voyage avoids, and how it treats fuel and its stops."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import (
    QCheckBox,
    QListWidget,
    QListWidgetItem,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from misjump.atlas.allegiances import allegiance_name
from misjump.prep.polities import polities_near
from misjump.rules.hexes import Hex
from misjump.rules.voyage import VoyageRequest
from misjump.ui.kit.controls import Number, row
from misjump.ui.kit.labels import Text
from misjump.ui.map.prepare.picking import MapPicker
from misjump.ui.map.prepare.place_list import PlaceList
from misjump.ui.session import Session

_CODE = Qt.ItemDataRole.UserRole


class VoyageOptions(QWidget):
    changed = Signal()
    """Only when the referee changes something."""

    def __init__(self, session: Session, picker: MapPicker, near: Callable[[], Hex]) -> None:
        super().__init__()
        self._session = session
        self._avoided: frozenset[str] = frozenset()
        self._names: dict[str, str] = {}
        self.count_fuel = QCheckBox("Count fuel")
        self.empty_hexes = QCheckBox("Stop in empty hexes")
        self.anomalies = QCheckBox("Stop at anomalies")
        self.keep_maintained = QCheckBox("Keep the drive maintained")
        self.days = Number("Days at each stop", 0, 365)
        self.amber = QCheckBox("Amber zones")
        self.red = QCheckBox("Red zones")
        self.worlds = PlaceList(session, picker, near, "a world to avoid", in_order=False)
        self.allegiances = QListWidget()
        self.allegiances.setAccessibleName("Allegiances to avoid")
        self.allegiances.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.allegiances.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        # An empty tick box is the colour of a list's ground, and in a dark theme has no outline.
        self.allegiances.viewport().setBackgroundRole(QPalette.ColorRole.Window)
        self.allegiances.setMinimumHeight(3 * self.fontMetrics().lineSpacing())
        boxes = (self.count_fuel, self.empty_hexes, self.anomalies, self.keep_maintained)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(4, 4, 4, 4)
        layout.setSpacing(2)
        for box in boxes:
            layout.addWidget(box)
        days = Text("Days at each stop")
        layout.addLayout(row(days, self.days, stretch=days))
        layout.addWidget(Text("Avoid", bold=True))
        layout.addLayout(row(self.amber, self.red))
        layout.addWidget(self.worlds)
        layout.addWidget(self.allegiances, stretch=1)
        for box in (*boxes, self.amber, self.red):
            box.clicked.connect(self.changed)
        self.days.valueChanged.connect(self.changed)
        self.worlds.changed.connect(self.changed)
        self.allegiances.itemChanged.connect(self._tick)

    def applied_to(self, request: VoyageRequest) -> VoyageRequest:
        return replace(
            request,
            avoid_worlds=frozenset(self.worlds.places),
            avoid_amber=self.amber.isChecked(),
            avoid_red=self.red.isChecked(),
            avoid_allegiances=self._avoided,
            count_fuel=self.count_fuel.isChecked(),
            empty_hexes=self.empty_hexes.isChecked(),
            anomalies=self.anomalies.isChecked(),
            keep_maintained=self.keep_maintained.isChecked(),
            days_at_stops=self.days.value(),
        )

    def show_request(self, request: VoyageRequest) -> None:
        self.worlds.set_places(sorted(request.avoid_worlds))
        self.amber.setChecked(request.avoid_amber)
        self.red.setChecked(request.avoid_red)
        self.count_fuel.setChecked(request.count_fuel)
        self.empty_hexes.setChecked(request.empty_hexes)
        self.anomalies.setChecked(request.anomalies)
        self.keep_maintained.setChecked(request.keep_maintained)
        self.days.show_value(request.days_at_stops)
        self._avoided = request.avoid_allegiances
        self._list_allegiances({})

    def offer_allegiances(self, hexes: Iterable[Hex]) -> None:
        """Those of the sectors that hold these hexes, besides any already avoided."""
        names = polities_near(self._session.atlas, hexes)
        if not names.keys() <= self._names.keys():
            self._list_allegiances(self._names | names)

    def _list_allegiances(self, names: dict[str, str]) -> None:
        self._names = names
        listed = {code: allegiance_name(None, code) for code in self._avoided} | names
        with QSignalBlocker(self.allegiances):
            self.allegiances.clear()
            for code, name in sorted(listed.items(), key=lambda each: each[1].casefold()):
                item = QListWidgetItem(f"{name} ({code})", self.allegiances)
                item.setData(_CODE, code)
                is_avoided = code in self._avoided
                item.setCheckState(Qt.CheckState.Checked if is_avoided else Qt.CheckState.Unchecked)

    def _tick(self, item: QListWidgetItem) -> None:
        code, is_ticked = {str(item.data(_CODE))}, item.checkState() == Qt.CheckState.Checked
        self._avoided = self._avoided | code if is_ticked else self._avoided - code
        self.changed.emit()
