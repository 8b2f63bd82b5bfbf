"""Several places in order, such as a voyage's waypoints."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QListWidget, QVBoxLayout, QWidget

from misjump.atlas.places import place_name
from misjump.rules.hexes import Hex
from misjump.ui.kit.controls import row
from misjump.ui.kit.place_field import PlaceField
from misjump.ui.map.prepare.buttons import pick_button, small_button
from misjump.ui.map.prepare.picking import MapPicker
from misjump.ui.session import Session

_MOST_ROWS = 3


class PlaceList(QWidget):
    changed = Signal()
    """Never from ``set_places``."""

    def __init__(
        self,
        session: Session,
        picker: MapPicker,
        near: Callable[[], Hex],
        what: str,
        in_order: bool,
    ) -> None:
        super().__init__()
        self._session = session
        self.places: tuple[Hex, ...] = ()
        self.field = PlaceField(session, near)
        self.field.setPlaceholderText(f"Add {what}")
        self.field.setAccessibleName(f"Add {what}")
        self.pick = pick_button(picker, what, self.add)
        self.list = QListWidget()
        self.list.setAccessibleName("Waypoints" if in_order else "Worlds to avoid")
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.earlier = small_button("↑", self._move_up, "Visit it earlier")
        self.remove = small_button("×", self._remove, "Remove it from the list")
        self._held = QWidget()
        self._held.setLayout(row(self.list, self.earlier, self.remove, stretch=self.list))
        self.earlier.setVisible(in_order)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(2)
        layout.addLayout(row(self.field, self.pick, stretch=self.field))
        layout.addWidget(self._held)
        self.field.place_chosen.connect(self.add)
        self.set_places(())

    def set_places(self, places: Iterable[Hex], current: int = -1) -> None:
        self.places = tuple(places)
        self.list.clear()
        self.list.addItems([place_name(self._session.atlas, hex_) for hex_ in self.places])
        self.list.setCurrentRow(
            current if 0 <= current < len(self.places) else len(self.places) - 1
        )
        rows = min(_MOST_ROWS, len(self.places))
        self.list.setFixedHeight(rows * max(0, self.list.sizeHintForRow(0)) + 6)
        self._held.setVisible(bool(self.places))

    def add(self, hex_: Hex | None) -> None:
        self.field.set_place(None)
        if hex_ is not None:
            self.set_places((*self.places, hex_))
            self.changed.emit()

    def _remove(self) -> None:
        at = self.list.currentRow()
        self.set_places(self.places[:at] + self.places[at + 1 :], at)
        self.changed.emit()

    def _move_up(self) -> None:
        places, at = list(self.places), self.list.currentRow()
        if at > 0:
            places.insert(at - 1, places.pop(at))
            self.set_places(places, at - 1)
            self.changed.emit()
