"""Opens and closes the search with filters. Its card is built when first wanted."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal

from misjump.atlas.search.finding import Kind, Match
from misjump.rules.hexes import Hex
from misjump.ui.kit.commands import Command
from misjump.ui.map.panel import MapPanel
from misjump.ui.session import PlaceName, Session

if TYPE_CHECKING:
    from misjump.ui.map.search.card import SearchCard

_MARKS = "search"


class SearchOpener(QObject):
    card_wanted = Signal()
    """A result was chosen, and its world is selected."""

    def __init__(self, session: Session, map_panel: MapPanel) -> None:
        super().__init__(map_panel)
        self._session, self._map = session, map_panel
        self._card: SearchCard | None = None
        self.is_open = False
        """Its matches are lit, though a world's card may be in its place."""
        self.is_selecting = False
        """The selection is only following the highlighted result."""

    @property
    def card(self) -> "SearchCard":
        if self._card is None:
            from misjump.ui.map.search.card import SearchCard

            self._card = card = SearchCard(self._session)
            card.setParent(self._map)
            card.close_wanted.connect(self.close)
            card.escaped.connect(self.close)
            card.found.connect(self._light_up)
            card.results.highlighted.connect(self._go_to)
            card.results.chosen.connect(self._open_result)
        return self._card

    def commands(self) -> list[Command]:
        return [
            Command(
                "search",
                "Edit",
                "&Search with filters…",
                self.open,
                keys=("Ctrl+Shift+F", "F5"),
                group=80,
                tip="Find the nearest worlds by starport, tech level, trade code and more",
            ),
            Command(
                "search.clear",
                "Edit",
                "C&lear the search",
                self._clear,
                group=80,
                tip="Empty the search, and take its marks off the map",
                enabled=lambda: self.is_open,
            ),
        ]

    def open(self, name: str = "") -> None:
        """As it was left, unless a name is given."""
        self._session.go_to(PlaceName.MAP)
        self.is_open = True
        field = self.card.field
        self._map.show_card(self.card)
        if name:
            field.setText(name)
        field.setFocus(Qt.FocusReason.ShortcutFocusReason)
        field.selectAll()

    def show_results(self) -> None:
        self._map.show_card(self.card)
        (self.card.results if self.card.results.rows else self.card.field).setFocus()

    def close(self) -> None:
        if self.is_open:
            self.is_open = False
            self._light_up([])
            if self._map.card is self._card:
                self._map.show_card(None)

    def _clear(self) -> None:
        self.card.clear()
        self.open()

    def _light_up(self, hexes: list[Hex]) -> None:
        self._map.light_up(hexes, _MARKS)

    def _go_to(self, match: Match) -> None:
        if match.kind is not Kind.WORLD:
            self._map.show_area(match)
            return
        self.is_selecting = True
        self._session.show_on_map(match.hex)
        self.is_selecting = False

    def _open_result(self, match: Match) -> None:
        self._go_to(match)
        if match.kind is Kind.WORLD:
            self.card_wanted.emit()
