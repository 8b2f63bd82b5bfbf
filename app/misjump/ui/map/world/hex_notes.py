"""Notes and hidden worlds: their commands, and their marks on the referee's map."""

from functools import partial

from PySide6.QtCore import QObject

from misjump.campaign.edits.notes import delete_note, set_hidden
from misjump.rules.hexes import Hex
from misjump.starmap.overlays.notes import HiddenOverlay, NotesOverlay
from misjump.ui.kit.commands import Command
from misjump.ui.kit.place import HexCommand
from misjump.ui.map.panel import MapPanel
from misjump.ui.map.world.opener import CardOpener
from misjump.ui.session import Session


class HexNotes(QObject):
    def __init__(self, session: Session, map_panel: MapPanel, cards: CardOpener) -> None:
        super().__init__(map_panel)
        self._session, self._view, self._cards = session, map_panel.view, cards
        session.campaign_changed.connect(self._mark)
        self._mark()

    def commands(self) -> list[Command]:
        session = self._session
        return [
            Command(
                "notes.write",
                "Campaign",
                "Write a n&ote on the selected hex",
                self._cards.write_note,
                group=61,
                tip="A note is secret until you let the players read it",
                enabled=lambda: session.selected is not None,
                needs=self._cards.getting_ready,
            ),
            Command(
                "notes.hide",
                "Campaign",
                "Hide the selected &world from the players",
                lambda: self._toggle_hidden(session.selected),
                group=61,
                tip="Leave this world, its routes and its note off the players' map",
                enabled=lambda: self._can_hide(session.selected),
                checked=lambda: session.selected in session.campaign.hidden,
            ),
        ]

    def hex_commands(self, hex_: Hex) -> list[HexCommand]:
        session = self._session
        has_note, is_hidden = hex_ in session.campaign.notes, hex_ in session.campaign.hidden
        offered: list[HexCommand] = [
            ("Edit the note" if has_note else "Write a note", partial(self._write_on, hex_))
        ]
        if has_note:
            offered.append(
                ("Delete the note", lambda: session.do(delete_note(session.campaign, hex_)))
            )
        if self._can_hide(hex_):
            text = "Reveal to the players" if is_hidden else "Hide from the players"
            offered.append((text, partial(self._toggle_hidden, hex_)))
        return offered

    def _can_hide(self, hex_: Hex | None) -> bool:
        """Or reveal: a hidden hex may have lost its world when the sectors changed."""
        has_world = hex_ is not None and self._session.atlas.world_at(hex_) is not None
        return has_world or hex_ in self._session.campaign.hidden

    def _toggle_hidden(self, hex_: Hex | None) -> None:
        if hex_ is not None:
            campaign = self._session.campaign
            self._session.do(set_hidden(campaign, hex_, hex_ not in campaign.hidden))

    def _write_on(self, hex_: Hex) -> None:
        self._session.select(hex_)
        self._cards.write_note()

    def _mark(self) -> None:
        campaign = self._session.campaign
        secret = {hex_ for hex_, note in campaign.notes.items() if note.is_secret}
        notes = NotesOverlay(campaign.notes.keys() - secret, secret)
        self._view.set_overlay("hidden", HiddenOverlay(campaign.hidden), -4)
        self._view.set_overlay("notes", notes, layer=12)
