"""The starting ranges between one of an encounter's ships and those on other sides."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtWidgets import QVBoxLayout, QWidget

from misjump.rules.combat.ruleset import Band
from misjump.ui.battle.encounters.intent_fields import RANGES
from misjump.ui.battle.encounters.ship_page import ShipPage
from misjump.ui.kit.controls import Picker, form, scrolling
from misjump.ui.kit.labels import OneLine
from misjump.ui.kit.theme import theme

_NAME_WIDTH = 96


class Ranges(QWidget):
    """They are kept by page, and so follow a ship through a change of name."""

    def __init__(self) -> None:
        super().__init__()
        self._given: dict[tuple[ShipPage, ShipPage], Band] = {}
        self.pickers: list[Picker[Band | None]] = []
        self._title = OneLine(bold=True)
        inside = QWidget()
        self._rows = form(inside)
        self._rows.setContentsMargins(0, 0, 0, 0)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        layout.addWidget(self._title)
        layout.addWidget(scrolling(inside))

    def take(self, ranges: Mapping[tuple[str, str], Band], pages: Sequence[ShipPage]) -> None:
        named = {page.name: page for page in pages}
        self._given = {(named[a.strip()], named[b.strip()]): r for (a, b), r in ranges.items()}

    def given(self, pages: Sequence[ShipPage]) -> dict[tuple[str, str], Band]:
        return {
            (one.name, other.name): band
            for (one, other), band in self._given.items()
            if one in pages and other in pages and one.side_name != other.side_name
        }

    def show_for(self, chosen: ShipPage, pages: Sequence[ShipPage]) -> None:
        self.pickers = []
        while self._rows.rowCount():
            self._rows.removeRow(0)
        for page in pages:
            if page.side_name != chosen.side_name:
                self._add_row(chosen, page)
        self._title.setText(f"Range from {chosen.name} to")
        self.setVisible(bool(self.pickers))

    def _add_row(self, chosen: ShipPage, page: ShipPage) -> None:
        pair = (page, chosen) if (page, chosen) in self._given else (chosen, page)
        picker = Picker[Band | None](f"Range to {page.name}", (("Usual", None), *RANGES))
        picker.setToolTip("Usually, the longer of their two ranges from the players")
        picker.show_value(self._given.get(pair))
        picker.picked.connect(partial(self._pick, pair, picker))
        name = OneLine(page.name)
        name.setFixedSize(theme().px(_NAME_WIDTH), picker.sizeHint().height())
        self._rows.addRow(name, picker)
        self.pickers.append(picker)

    def _pick(self, pair: tuple[ShipPage, ShipPage], picker: Picker[Band | None]) -> None:
        if band := picker.value():
            self._given[pair] = band
        else:
            del self._given[pair]
