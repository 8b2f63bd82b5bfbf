"""Notes and hidden worlds: their box, their commands, and their marks on the referee's map."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QDockWidget, QWidget

from misjump.campaign.edits.notes import delete_note, set_hidden
from misjump.rules.hexes import Hex
from misjump.starmap.overlays.notes import HiddenOverlay, NotesOverlay
from misjump.ui.kit.commands import Command
from misjump.ui.map.panel import MapPanel
from misjump.ui.map.world.note_box import NoteBox, can_hide
from misjump.ui.session import Session


class HexNotes(QObject):
    def __init__(self, session: Session, map_panel: MapPanel, window: QWidget) -> None:
        super().__init__(window)
        self._session = session
        self._view = map_panel.view
        self._window = window
        self.box = NoteBox(session)
        session.campaign_changed.connect(self._mark)
        session.atlas_changed.connect(self._mark)
        self._mark()

    def commands(self) -> list[Command]:
        box = self.box
        return [
            Command(
                "notes.write",
                "Campaign",
                "Write a n&ote on the selected hex",
                self._begin_typing,
                group=61,
                tip="A note is secret until you let the players read it",
                enabled=lambda: box.hex is not None,
            ),
            Command(
                "notes.hide",
                "Campaign",
                "Hide the selected &world from the players",
                box.hidden.click,
                group=61,
                tip=box.hidden.toolTip(),
                enabled=box.hidden.isEnabled,
                checked=box.hidden.isChecked,
            ),
        ]

    def hex_commands(self, hex_: Hex) -> list[tuple[str, Callable[[], object]]]:
        session = self._session
        has_note, is_hidden = hex_ in session.campaign.notes, hex_ in session.campaign.hidden
        offered: list[tuple[str, Callable[[], object]]] = [
            ("Edit the note" if has_note else "Write a note", partial(self._write_on, hex_))
        ]
        if has_note:
            offered.append(
                ("Delete the note", lambda: session.do(delete_note(session.campaign, hex_)))
            )
        if can_hide(session, hex_):
            text = "Reveal to the players" if is_hidden else "Hide from the players"
            offered.append(
                (text, lambda: session.do(set_hidden(session.campaign, hex_, not is_hidden)))
            )
        return offered

    def _write_on(self, hex_: Hex) -> None:
        self._session.select(hex_)
        self._begin_typing()

    def _begin_typing(self) -> None:
        for dock in self._window.findChildren(QDockWidget):
            if dock.isAncestorOf(self.box):
                dock.show()
                dock.raise_()
        self.box.field.moveCursor(QTextCursor.MoveOperation.End)
        self.box.field.setFocus()

    def _mark(self) -> None:
        campaign = self._session.campaign
        secret = {hex_ for hex_, note in campaign.notes.items() if note.is_secret}
        notes = NotesOverlay(campaign.notes.keys() - secret, secret)
        self._view.set_overlay("hidden", HiddenOverlay(campaign.hidden), -4)
        self._view.set_overlay("notes", notes, layer=12)
