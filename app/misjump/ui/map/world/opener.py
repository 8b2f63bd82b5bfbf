"""Opens the world's card as the selection changes. The card is built when first wanted."""

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from misjump.atlas.system.figures import system_figures
from misjump.ui.kit.commands import Command
from misjump.ui.kit.getting_ready import building
from misjump.ui.kit.waiting_clicks import when_ready
from misjump.ui.map.panel import MapPanel
from misjump.ui.map.search.opener import SearchOpener
from misjump.ui.session import Session

if TYPE_CHECKING:
    from misjump.ui.map.world.card import WorldCard


class CardOpener(QObject):
    def __init__(self, session: Session, map_panel: MapPanel, search: SearchOpener) -> None:
        super().__init__(map_panel)
        self._session, self._map, self._search = session, map_panel, search
        session.selection_changed.connect(self._follow_selection)
        search.card_wanted.connect(self._open_from_results)

    @cached_property
    def card(self) -> "WorldCard":
        from misjump.ui.map.world.card import WorldCard

        card = WorldCard(self._session)
        card.setParent(self._map)
        card.hide()
        card.close_wanted.connect(self.close_card)
        card.back_wanted.connect(self._search.show_results)
        card.menu_wanted.connect(self._map.view.hex_context)
        card.escaped.connect(self._step_back)
        return card

    def getting_ready(self) -> Iterator[object]:
        yield system_figures()
        yield from building(self, "card")

    def commands(self) -> list[Command]:
        return [
            Command(
                "world.card",
                "View",
                "The selected world's card",
                self._open_with_keyboard,
                keys=("Ctrl+I",),
                group=12,
                tip="Show the card, and move the keyboard to it",
                enabled=lambda: self._session.selected is not None,
                needs=self.getting_ready,
            )
        ]

    def open_card(self) -> None:
        card = self.card
        card.back.setVisible(self._search.is_open)
        if card.isVisible():
            card.refresh()
        self._map.show_card(card, clear_of=self._session.selected)

    def close_card(self) -> None:
        """Clears the map of a world's card or a search. The selection stays."""
        self._search.close()
        self._map.show_card(None)

    def write_note(self) -> None:
        self.open_card()
        self.card.note.begin_typing()

    def _follow_selection(self) -> None:
        if self._session.selected is None:
            self.close_card()
        elif not self._search.is_selecting:
            when_ready(self._session, self.getting_ready, self._open_if_selected)

    def _open_if_selected(self) -> None:
        if self._session.selected is not None:
            self.open_card()

    def _open_with_keyboard(self) -> None:
        self.open_card()
        self.card.more.setFocus()

    def _open_from_results(self) -> None:
        self.open_card()
        self.card.back.setFocus()

    def _step_back(self) -> None:
        (self._search.show_results if self._search.is_open else self.close_card)()
