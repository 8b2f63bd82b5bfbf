"""The search's card: a name, filters, and the nearest worlds that fit."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QShowEvent

from misjump.atlas.places import place_name
from misjump.atlas.search.finding import Kind, quick_search
from misjump.rules.hexes import Hex
from misjump.ui.kit.buttons import Button
from misjump.ui.kit.buttons import Kind as ButtonKind
from misjump.ui.kit.controls import line
from misjump.ui.kit.indexer import indexer_of
from misjump.ui.kit.keys import ENTER
from misjump.ui.kit.labels import OneLine, tooltip
from misjump.ui.kit.result_list import ResultList, place_row
from misjump.ui.kit.theme import Size, Tone
from misjump.ui.map.card import MapCard
from misjump.ui.map.search.filter_chips import FilterChips
from misjump.ui.session import Session

MOST_MATCHES = 300


class SearchCard(MapCard):
    found = Signal(object)
    """With the hexes of the worlds that are listed."""

    def __init__(self, session: Session) -> None:
        super().__init__("Search")
        self._session = session
        self._ship: Hex | None = None
        self._near = session.near
        self.field = line("Name to search for", "", "A name, or part of one")
        self.filters = FilterChips(session)
        self.summary = OneLine(size=Size.CAPTION, tone=Tone.QUIET)
        self.results = _Results()
        self.clear_button = Button(
            "Clear", self.clear, "Empty the name and every filter", ButtonKind.LINK
        )
        self.title_row.insertWidget(1, self.clear_button)
        self.body.addLayout(self.title_row)
        for part in (self.field, self.filters, self.summary):
            self.body.addWidget(part)
        self.body.addWidget(self.results, stretch=1)
        self.field.textChanged.connect(self._search_afresh)
        self.filters.changed.connect(self._search_afresh)
        indexer_of(session).finished.connect(self._search)
        session.campaign_changed.connect(self._follow_ship)

    def clear(self) -> None:
        self.filters.reset()
        self.field.clear()
        self.field.setFocus()
        self._search_afresh()

    def showEvent(self, event: QShowEvent) -> None:
        has_moved = self._session.campaign.ship_hex != self._ship
        (self._search_afresh if has_moved else self._search)()
        super().showEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Down, *ENTER) and self.field.hasFocus():
            self.results.start_at_first()
        else:
            super().keyPressEvent(event)

    def _follow_ship(self) -> None:
        if self._session.campaign.ship_hex != self._ship:
            self._search_afresh()

    def _search_afresh(self) -> None:
        self._ship = self._session.campaign.ship_hex
        self._near = self._ship or self._session.near
        self._search()

    def _search(self) -> None:
        if not self.isVisible():
            return
        atlas, text, filters = self._session.atlas, self.field.text(), self.filters.value()
        # What this passes over is filled in when the indexer finishes.
        found = quick_search(atlas, text, self._near, MOST_MATCHES + 1, filters)
        matches, is_asking = found.matches[:MOST_MATCHES], bool(text.strip() or filters)
        rows = [place_row(atlas, match, self._near) for match in matches]
        if rows != self.results.rows:
            self.results.show_rows(rows)
        self.results.setVisible(bool(rows))
        self.clear_button.setVisible(is_asking)
        summary = self._summary(len(found.matches), found.is_complete)
        self.summary.setText(summary if is_asking else "What is found lights up on the map.")
        self.summary.setToolTip(tooltip(self.summary.text()))
        self.found.emit([match.hex for match in matches if match.kind is Kind.WORLD])

    def _summary(self, count: int, is_complete: bool) -> str:
        if not is_complete:
            return f"{min(count, MOST_MATCHES)} so far; still searching"
        if count == 0:
            return "Nothing fits. Try fewer letters or filters."
        origin = "the ship" if self._ship else place_name(self._session.atlas, self._near)
        counted = f"The first {MOST_MATCHES}" if count > MOST_MATCHES else f"{count} found"
        return f"{counted} · parsecs from {origin}"


class _Results(ResultList):
    highlighted = Signal(object)
    """With the Match that the keyboard has reached."""
    chosen = Signal(object)
    """With the Match that was clicked or entered."""

    def __init__(self) -> None:
        super().__init__("Search results", has_icons=False)
        self.clicked.connect(self._choose)

    def start_at_first(self) -> None:
        if self.rows:
            self.setFocus()
            self.highlight(0)
            self.highlighted.emit(self.rows[0].value)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        before = self.current
        if event.key() in ENTER:
            self._choose()
            return
        super().keyPressEvent(event)
        if (row := self.current) and row is not before:
            self.highlighted.emit(row.value)

    def _choose(self) -> None:
        if row := self.current:
            self.chosen.emit(row.value)
