"""The ship editor's two lists: mounts, and the roles that the ship is built to combine."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QCheckBox, QSizePolicy, QVBoxLayout, QWidget

from misjump.campaign.edits.ships import MOST_WEAPONS, WEAPONS_FOR
from misjump.rules.combat.ruleset import DESTROYED
from misjump.rules.ship import Mount, MountKind, Role, Weapon
from misjump.rules.words import sentence
from misjump.ui.kit.buttons import Button, Kind, icon_button
from misjump.ui.kit.controls import Number, Picker, line, row, scrolling
from misjump.ui.kit.tab_order import tab_from, tab_stops

_CONSOLE_ROLES = (Role.CAPTAIN, Role.PILOT, Role.CO_PILOT, Role.GUNNER, Role.SENSORS)
_W = TypeVar("_W", bound=QWidget)


def hits_field(part: str, hits: int) -> Number:
    return Number(f"Hits on {part}", 0, max(DESTROYED, hits), hits)


class Rows(QWidget, Generic[_W]):
    """A list that scrolls, with a button to add a row and one on each row to remove it."""

    changed = Signal()

    def __init__(self, add_text: str, new_row: Callable[[], _W]) -> None:
        super().__init__()
        self._rows: list[_W] = []
        self._waiting: list[Callable[[], _W]] = []
        self._timer = QTimer(self, interval=1)
        self._timer.timeout.connect(self._make_next)
        self._new_row = new_row
        self.add_button = Button(add_text, self._add_new, kind=Kind.LINK, icon="plus")
        self.add_button.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.sheet = QWidget()
        self._list = QVBoxLayout(self.sheet)
        self._list.setContentsMargins(0, 0, 0, 0)
        self._list.setSpacing(6)
        self._list.addStretch()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.add_button)
        layout.addWidget(scrolling(self.sheet))

    @property
    def rows(self) -> list[_W]:
        while self._waiting:
            self._make_next()
        return self._rows

    @property
    def count(self) -> int:
        return len(self._rows) + len(self._waiting)

    def fill(self, makers: Iterable[Callable[[], _W]]) -> None:
        """One row is made in each round of events, since many at once would stall the window."""
        self._waiting += makers
        self._timer.start()

    def remove(self, widget: _W) -> None:
        self.rows.remove(widget)
        self._list.removeWidget(widget)
        widget.hide()
        widget.deleteLater()
        self.changed.emit()

    def _make_next(self) -> None:
        if not self._waiting:
            self._timer.stop()
            return
        previous, widget = tab_stops(self)[-1], self._waiting.pop(0)()
        self._list.insertWidget(len(self._rows), widget)
        if layout := widget.layout():
            layout.addWidget(icon_button("bin", "Remove this row", partial(self.remove, widget)))
        tab_from(previous, widget)
        self._rows.append(widget)

    def _add_new(self) -> None:
        self._waiting.append(self._new_row)
        widget = self.rows[-1]
        widget.show()
        tab_stops(widget)[0].setFocus()
        self.changed.emit()


class MountRow(QWidget):
    """It carries the mount's hits, so that they follow it through a change of name."""

    def __init__(self, mount: Mount, hits: int, parent: QWidget, is_new: bool = False) -> None:
        super().__init__(parent)
        self.old_name = None if is_new else mount.name
        self.name = line("Mount's name", mount.name)
        self.name.setMinimumWidth(100)
        self.name.setCursorPosition(0)
        self.kind = Picker("Kind of mount", ((sentence(kind), kind) for kind in MountKind))
        self.kind.setMinimumContentsLength(4)
        self.kind.show_value(mount.kind)
        # A file written by hand may hold more than fits, and that must be seen to be mended.
        slots = range(max(*MOST_WEAPONS.values(), len(mount.weapons)))
        self.weapons = [Picker[Weapon | None](f"Weapon {slot + 1}") for slot in slots]
        self.hits = hits_field("this mount", hits)
        self.hits.setPrefix("Hits: ")
        self.setLayout(
            row(self.name, self.kind, *self.weapons, self.hits, stretch=self.name, gap=6)
        )
        self._show_weapons(mount.weapons)
        self.kind.picked.connect(self._refit)

    def mount(self) -> Mount:
        return Mount(self.name.text().strip(), self.kind.value(), tuple(self._fitted()))

    def _fitted(self) -> Iterator[Weapon]:
        return (weapon for picker in self.weapons if (weapon := picker.value()))

    def _refit(self) -> None:
        kind = self.kind.value()
        fitting = tuple(weapon for weapon in self._fitted() if weapon in WEAPONS_FOR[kind])
        self._show_weapons(fitting[: MOST_WEAPONS[kind]])

    def _show_weapons(self, weapons: tuple[Weapon, ...]) -> None:
        kind = self.kind.value()
        offered = dict.fromkeys((*WEAPONS_FOR[kind], *weapons))
        for slot, picker in enumerate(self.weapons):
            picker.setMinimumContentsLength(8)
            picker.offer([("Empty", None), *((sentence(weapon), weapon) for weapon in offered)])
            picker.show_value(weapons[slot] if slot < len(weapons) else None)
            picker.setEnabled(slot < max(MOST_WEAPONS[kind], len(weapons)))


class RolesRow(QWidget):
    def __init__(self, roles: frozenset[Role] = frozenset()) -> None:
        super().__init__()
        offered = (role for role in Role if role in _CONSOLE_ROLES or role in roles)
        self.boxes = {role: QCheckBox(role.title()) for role in offered}
        for role, box in self.boxes.items():
            box.setChecked(role in roles)
        self.setLayout(row(*self.boxes.values()))

    def roles(self) -> frozenset[Role]:
        return frozenset(role for role, box in self.boxes.items() if box.isChecked())
