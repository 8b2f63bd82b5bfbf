"""The Search panel: a name and filters, the nearest worlds that fit, and their marks on the map."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QLineEdit, QVBoxLayout, QWidget

from misjump.atlas.places import place_name
from misjump.atlas.search.filters import Trait
from misjump.atlas.search.finding import Kind, Match, quick_search
from misjump.atlas.search.sector_index import values_in
from misjump.rules.hexes import Hex
from misjump.ui.kit.buttons import Button
from misjump.ui.kit.commands import Command
from misjump.ui.kit.controls import row
from misjump.ui.kit.indexer import indexer_of
from misjump.ui.kit.keys import ENTER
from misjump.ui.kit.labels import Hint
from misjump.ui.map.panel import MapPanel
from misjump.ui.map.search.filter_form import FilterForm
from misjump.ui.map.search.results import Results
from misjump.ui.session import Session

MOST_MATCHES = 300
_MARKS = "search"


class SearchPanel(QWidget):
    summoned = Signal()
    """Its command was run: whatever holds the panel should bring it into sight."""

    def __init__(
        self, session: Session, map_panel: MapPanel, ship_hex: Callable[[], Hex | None]
    ) -> None:
        super().__init__()
        self._session = session
        self._map = map_panel
        self._ship_hex = ship_hex
        self._ship: Hex | None = None
        self._near = Hex(0, 0)
        self._is_asking = False
        """Kept here because commands are asked about it even as the window is taken apart."""
        self._indexer = indexer_of(session)
        self.field = QLineEdit()
        self.field.setPlaceholderText("Name, or part of one")
        self.field.setAccessibleName("Name to search for")
        self.form = FilterForm()
        self.summary = Hint()
        self.results = Results()
        clear = Button("Clear", self.clear, "Empty the name and every filter")
        layout = QVBoxLayout(self)
        layout.addLayout(row(self.field, clear, stretch=self.field))
        layout.addWidget(self.form)
        layout.addWidget(self.summary)
        layout.addWidget(self.results, stretch=1)
        self.field.textChanged.connect(self._search_afresh)
        self.form.changed.connect(self._search_afresh)
        self.results.chosen.connect(self._go_to)
        self._indexer.finished.connect(self._follow_atlas)
        session.commands_changed.connect(self.follow_ship)

    def commands(self) -> list[Command]:
        return [
            Command(
                "search",
                "Edit",
                "&Search with filters…",
                self._start,
                keys=("Ctrl+Shift+F",),
                group=80,
                tip="Find the nearest worlds by starport, tech level, trade code and more",
            ),
            Command(
                "search.clear",
                "Edit",
                "C&lear the search",
                self.clear,
                group=80,
                tip="Empty the search, and take its marks off the map",
                enabled=lambda: self._is_asking,
            ),
        ]

    def clear(self) -> None:
        self.form.reset()
        self.field.clear()
        self._search_afresh()

    def follow_ship(self) -> None:
        """Search again if the ship has moved."""
        if self._ship_hex() != self._ship:
            self._search_afresh()

    def sizeHint(self) -> QSize:
        return QSize(280, 560)

    def showEvent(self, event: QShowEvent) -> None:
        if self._indexer.is_finished:
            self._follow_atlas()
        else:
            self._search()

    def hideEvent(self, event: QHideEvent) -> None:
        self._map.light_up((), _MARKS)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        onward = (Qt.Key.Key_Down, *ENTER)
        if event.key() in onward and self.field.hasFocus():
            self.results.choose_first()
        elif event.key() == Qt.Key.Key_Escape and self._is_asking:
            self.clear()
        else:
            super().keyPressEvent(event)

    def _start(self) -> None:
        self.summoned.emit()
        self.field.setFocus(Qt.FocusReason.ShortcutFocusReason)
        self.field.selectAll()

    def _follow_atlas(self) -> None:
        if self.isVisible():
            self.form.offer_allegiances(values_in(self._session.atlas, Trait.ALLEGIANCE))
            self._search()

    def _search_afresh(self) -> None:
        self._is_asking = bool(self.field.text().strip() or self.form.filters())
        self._ship = self._ship_hex()
        self._near = self._ship or self._map.view.middle_hex()
        self._search()

    def _search(self) -> None:
        if not self.isVisible():
            return
        atlas, text, filters = self._session.atlas, self.field.text(), self.form.filters()
        # What this passes over is filled in when the indexer finishes.
        found = quick_search(atlas, text, self._near, MOST_MATCHES + 1, filters)
        matches = found.matches[:MOST_MATCHES]
        self.results.show_matches(atlas, self._near, matches)
        self._map.light_up([match.hex for match in matches if match.kind is Kind.WORLD], _MARKS)
        self.summary.setText(self._summed_up(len(found.matches), found.is_complete))

    def _summed_up(self, count: int, is_complete: bool) -> str:
        if not self._is_asking:
            return "Type a name or set a filter. What is found lights up on the map."
        place = place_name(self._session.atlas, self._near)
        origin = f"Distances are from {'the ship at ' if self._ship else ''}{place}."
        if not is_complete:
            return f"{min(count, MOST_MATCHES)} so far; still searching. {origin}"
        if count == 0:
            return f"Nothing fits: try fewer letters or filters. {origin}"
        if count > MOST_MATCHES:
            return f"The first {MOST_MATCHES} of more. {origin}"
        return f"{count} found. {origin}"

    def _go_to(self, match: Match) -> None:
        if match.kind is Kind.WORLD:
            self._session.select(match.hex)
            self._map.go_to(match.hex)
        else:
            self._map.show_area(match)
