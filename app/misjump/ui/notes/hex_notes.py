"""Notes and hidden worlds: their box, their commands, and their marks on the referee's map."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QDockWidget, QWidget

from misjump.campaign.edits.notes import delete_note, set_hidden
from misjump.rules.hexes import Hex
from misjump.starmap.overlays.notes import HiddenOverlay, NotesOverlay
from misjump.ui.commands import Command
from misjump.ui.desk import Desk
from misjump.ui.map.panel import MapPanel
from misjump.ui.notes.box import NoteBox, can_hide


class HexNotes(QObject):
    def __init__(self, desk: Desk, map_panel: MapPanel, window: QWidget) -> None:
        super().__init__(window)
        self._desk = desk
        self._view = map_panel.view
        self._window = window
        self.box = NoteBox(desk)
        desk.campaign_changed.connect(self._mark)
        desk.atlas_changed.connect(self._mark)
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
        desk = self._desk
        if not desk.shows_own_atlas:
            return []
        has_note, is_hidden = hex_ in desk.campaign.notes, hex_ in desk.campaign.hidden
        offered: list[tuple[str, Callable[[], object]]] = [
            ("Edit the note" if has_note else "Write a note", partial(self._write_on, hex_))
        ]
        if has_note:
            offered.append(("Delete the note", lambda: desk.do(delete_note(desk.campaign, hex_))))
        if can_hide(desk, hex_):
            text = "Reveal to the players" if is_hidden else "Hide from the players"
            offered.append((text, lambda: desk.do(set_hidden(desk.campaign, hex_, not is_hidden))))
        return offered

    def _write_on(self, hex_: Hex) -> None:
        self._desk.select(hex_)
        self._begin_typing()

    def _begin_typing(self) -> None:
        for dock in self._window.findChildren(QDockWidget):
            if dock.isAncestorOf(self.box):
                dock.show()
                dock.raise_()
        self.box.field.moveCursor(QTextCursor.MoveOperation.End)
        self.box.field.setFocus()

    def _mark(self) -> None:
        campaign, is_ours = self._desk.campaign, self._desk.shows_own_atlas
        secret = {hex_ for hex_, note in campaign.notes.items() if note.is_secret}
        notes = NotesOverlay(campaign.notes.keys() - secret, secret)
        self._view.set_overlay("hidden", HiddenOverlay(campaign.hidden) if is_ours else None, -4)
        self._view.set_overlay("notes", notes if is_ours else None, layer=12)
