"""The ship editor's table of turrets and bays."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from misjump.campaign.edits.ships import MOST_WEAPONS, WEAPONS_FOR
from misjump.rules.combat.ruleset import DESTROYED
from misjump.rules.ship import Mount, MountKind, Weapon
from misjump.rules.words import sentence
from misjump.ui.kit.buttons import Button, Kind, icon_button
from misjump.ui.kit.cards import Card
from misjump.ui.kit.controls import Number, Picker, line, row, scrolling
from misjump.ui.kit.labels import OneLine
from misjump.ui.kit.tab_order import tab_stops
from misjump.ui.kit.theme import Size, Tone, theme

_COLUMN_GAP, _TEXT_INSET, _BIN_WIDTH = 6, 9, 32
_W = TypeVar("_W", bound=QWidget)


def hits_field(part: str, hits: int) -> Number:
    return Number(f"Hits on {part}", 0, max(DESTROYED, hits), hits)


class Rows(Card, Generic[_W]):
    """A list that scrolls, with a button to add a row and one on each row to remove it."""

    changed = Signal()

    def __init__(self, add_text: str, new_row: Callable[[], _W], headings: QWidget) -> None:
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
        self._list.insertWidget(0, headings)
        self._top = row()
        self._top.addWidget(self.add_button)
        self.body.addLayout(self._top)
        self.body.addWidget(scrolling(self.sheet))

    def set_heading(self, title: str, remark: QWidget) -> None:
        self._top.insertWidget(0, OneLine(title, bold=True))
        self._top.insertWidget(1, remark, stretch=1)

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
        widget = self._waiting.pop(0)()
        self._list.insertWidget(len(self._rows) + 1, widget)
        if layout := widget.layout():
            remove = icon_button("bin", "Remove this row", partial(self.remove, widget))
            remove.setFixedWidth(theme().px(_BIN_WIDTH))
            layout.addWidget(remove)
        for picker in widget.findChildren(Picker):
            picker.picked.connect(self.changed)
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
        self.name.setCursorPosition(0)
        self.kind = Picker("Kind of mount", ((sentence(kind), kind) for kind in MountKind))
        self.kind.show_value(mount.kind)
        # A file written by hand may hold more than fits, and that must be seen to be mended.
        slots = range(max(*MOST_WEAPONS.values(), len(mount.weapons)))
        self.weapons = [Picker[Weapon | None](f"Weapon {slot + 1}") for slot in slots]
        self.hits = hits_field("this mount", hits)
        self.setLayout(_in_columns(self.name, self.kind, *self.weapons, self.hits))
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
            picker.offer([("Empty", None), *((sentence(weapon), weapon) for weapon in offered)])
            picker.show_value(weapons[slot] if slot < len(weapons) else None)
            picker.setEnabled(slot < max(MOST_WEAPONS[kind], len(weapons)))


class MountHeadings(QWidget):
    def __init__(self) -> None:
        super().__init__()
        titles = ("Name", "Kind", "First weapon", "Second", "Third", "Hits")
        labels = [OneLine(title, Size.CAPTION, tone=Tone.QUIET) for title in titles]
        for label in labels:
            label.setContentsMargins(_TEXT_INSET, 0, 0, 0)
        self.setLayout(columns := _in_columns(*labels))
        columns.addSpacing(theme().px(_BIN_WIDTH) + _COLUMN_GAP)


def _in_columns(name: QWidget, kind: QWidget, *rest: QWidget) -> QHBoxLayout:
    """``rest`` is the weapons and then the hits."""
    layout = row(gap=_COLUMN_GAP)
    shares = ((name, 5), (kind, 3), *((each, 5) for each in rest[:-1]), (rest[-1], 2))
    for widget, share in shares:
        widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        layout.addWidget(widget, share)
    return layout
