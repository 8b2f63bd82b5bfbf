"""The log: its entries, the chosen one's story, and that jump drawn again on the map."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QVBoxLayout, QWidget

from misjump.atlas.atlas import Atlas
from misjump.atlas.jump_story import headline, story
from misjump.campaign.campaign import Edit
from misjump.campaign.edits import log as edits
from misjump.campaign.log import LogEntry
from misjump.campaign.log_words import entry_words
from misjump.handouts.maps.jump_picture import jump_overlay
from misjump.starmap.overlays.jump import JumpOverlay
from misjump.ui.kit.buttons import Button
from misjump.ui.kit.commands import Command
from misjump.ui.kit.controls import row
from misjump.ui.kit.note_field import NoteField
from misjump.ui.log.entry_dialog import EntryDialog
from misjump.ui.log.table import LogTable
from misjump.ui.map.panel import MapPanel
from misjump.ui.session import Session

_MARGIN = 70
_EMPTY = "Nothing is logged yet. Make a jump, or press New to write an entry."
_UNCHOSEN = "Choose an entry to read it. A jump is drawn again on the map."


class LogPanel(QWidget):
    def __init__(self, session: Session, map_panel: MapPanel) -> None:
        super().__init__()
        self._session = session
        self._view = map_panel.view
        self.table = LogTable(lambda: session.atlas)
        self.story = NoteField("The entry, its outcome and its rolls")
        self.story.setReadOnly(True)
        self.story.setTextInteractionFlags(
            self.story.textInteractionFlags() | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self.name = QLineEdit(placeholderText="What the players call it")
        self.name.setAccessibleName("The entry's name")
        self.notes = NoteField("Your notes on the entry")
        self.notes.setPlaceholderText("Your notes, which the players never see")
        self._correct = Button("Correct…", self.correct, "Change the date, words or course")
        self._delete = Button("Delete", self.delete, "Undo brings it back")
        self._lay_out()
        self.table.picked.connect(self._show_picked)
        self.table.doubleClicked.connect(self.correct)
        self.table.delete_pressed.connect(self.delete)
        self.name.textEdited.connect(self._rename)
        self.notes.edited.connect(self._annotate)
        session.campaign_changed.connect(self._follow_log)
        session.atlas_changed.connect(self._show_entry)
        session.atlas_changed.connect(self.table.viewport().update)
        session.campaign_opened.connect(self.table.clearSelection)
        session.course_plotted.connect(self._put_away)
        for widget in (self, map_panel):
            widget.installEventFilter(self)
        self.table.show_log(session.campaign.log)
        self._show_entry()

    @property
    def entry(self) -> LogEntry | None:
        return None if (index := self.table.chosen) is None else self.table.log[index]

    def commands(self) -> list[Command]:
        def has_entry() -> bool:
            return self.entry is not None

        return [
            Command("log.new", "Campaign", "New &log entry…", self.write, ("Ctrl+L",), 60),
            Command(
                "log.correct",
                "Campaign",
                "&Correct the log entry…",
                self.correct,
                group=60,
                enabled=has_entry,
            ),
            Command(
                "log.delete",
                "Campaign",
                "&Delete the log entry",
                self.delete,
                group=60,
                enabled=has_entry,
            ),
        ]

    def write(self) -> None:
        campaign = self._session.campaign
        self._ask(
            LogEntry(campaign.date, "", ship=campaign.aboard),
            "New log entry",
            lambda entry: edits.write_entry(self._session.campaign, entry),
        )

    def correct(self) -> None:
        if (index := self.table.chosen) is not None:
            self._ask(
                self.table.log[index],
                "Correct the log entry",
                lambda entry: edits.correct_entry(self._session.campaign, index, entry),
            )

    def delete(self) -> None:
        if (index := self.table.chosen) is not None:
            self._session.do(edits.delete_entry(self._session.campaign, index))
            self._session.announced.emit("Deleted the log entry. Undo brings it back")

    def sizeHint(self) -> QSize:
        return QSize(720, 130)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # Not a shortcut, which would take Escape from the wizard's fields too.
        is_press = event.type() == QEvent.Type.KeyPress
        if is_press and isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape:
            self._put_away()
        return False

    def _lay_out(self) -> None:
        buttons = Button("New…", self.write, "Write an entry by hand"), self._correct, self._delete
        for each in buttons:
            each.setMinimumWidth(each.fontMetrics().horizontalAdvance(each.text()) + 14)
        own = QVBoxLayout()
        own.addWidget(self.name)
        own.addWidget(self.notes, stretch=1)
        own.addLayout(row(*buttons))
        layout = QHBoxLayout(self)
        layout.setContentsMargins(3, 3, 3, 3)
        layout.setSpacing(3)
        layout.addWidget(self.table, stretch=4)
        layout.addWidget(self.story, stretch=4)
        layout.addLayout(own, stretch=3)

    def _ask(self, entry: LogEntry, title: str, edit: Callable[[LogEntry], Edit]) -> None:
        def keep(written: LogEntry) -> None:
            if written != entry:
                self._session.do(edit(written))
                self.table.choose_entry(written)

        dialog = EntryDialog(self._session, entry, title, self._view.middle_hex, self)
        dialog.written.connect(keep)
        dialog.open()

    def _rename(self, name: str) -> None:
        if (index := self.table.chosen) is not None:
            self._session.do(edits.name_entry(self._session.campaign, index, name))

    def _annotate(self, notes: str) -> None:
        if (index := self.table.chosen) is not None:
            self._session.do(edits.annotate_entry(self._session.campaign, index, notes))

    def _put_away(self) -> None:
        self.table.choose(None)

    def _follow_log(self) -> None:
        if self._session.campaign.log is not self.table.log:
            self.table.show_log(self._session.campaign.log)
            self._show_entry()

    def _show_picked(self) -> None:
        self._show_entry()
        if drawing := self._drawing():
            self._view.show_hexes(drawing.hexes, _MARGIN)
        self._session.commands_changed.emit()

    def _show_entry(self) -> None:
        entry = self.entry
        for widget in (self.name, self.notes, self._correct, self._delete):
            widget.setEnabled(entry is not None)
        self.story.show_hint(_UNCHOSEN if self.table.log else _EMPTY)
        self.story.show_text(_telling(self._session.atlas, entry) if entry else "")
        self.notes.show_text(entry.notes if entry else "")
        if (name := entry.name if entry else "") != self.name.text():
            self.name.setText(name)
        self._view.set_overlay("logged jump", self._drawing(), layer=11)

    def _drawing(self) -> JumpOverlay | None:
        entry, atlas = self.entry, self._session.atlas
        if entry is None or entry.jump is None:
            return None
        return jump_overlay(atlas, entry.jump, entry.name)


def _telling(atlas: Atlas, entry: LogEntry) -> str:
    lines = [
        " · ".join(filter(None, (entry.date.with_time, entry.ship))),
        entry_words(atlas, entry),
    ]
    if entry.jump:
        lines.append(" ".join((f"{headline(entry.jump)}.", *story(atlas, entry.jump))))
    return "\n".join((*lines, *(f"• {roll}" for roll in entry.rolls)))
