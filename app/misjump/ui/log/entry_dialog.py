"""Writes a log entry by hand, or corrects one."""

from dataclasses import replace

from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QCheckBox, QLabel, QWidget

from misjump.atlas.jump_story import course_words
from misjump.atlas.places import find_place
from misjump.campaign.campaign import Edit
from misjump.campaign.edits.log import OPEN_ENDED, correct_entry, jump_by_hand, write_entry
from misjump.campaign.log import LogEntry
from misjump.campaign.log_words import entry_words
from misjump.campaign.players_log import PlayersLog
from misjump.errors import BadInputError
from misjump.rules.calendar import Date
from misjump.rules.hexes import Hex
from misjump.rules.jump.outcomes import Outcome
from misjump.rules.jump.result import Result
from misjump.rules.words import sentence
from misjump.ui.kit.controls import Picker, form, line
from misjump.ui.kit.dialogs import Subtitle
from misjump.ui.kit.edit_dialog import EditDialog
from misjump.ui.kit.note_field import NoteField
from misjump.ui.kit.place_field import PlaceField
from misjump.ui.kit.theme import theme
from misjump.ui.session import PlaceName, Session

_HINT = "The players may read these words. Only the log changes, not the ship."


class EntryDialog(EditDialog):
    """Given no index into the log, it writes a new entry."""

    def __init__(self, session: Session, index: int | None, parent: QWidget) -> None:
        campaign, is_new = session.campaign, index is None
        title = "A new log entry" if is_new else "Correct the log entry"
        super().__init__(session, title, parent, "Add to the log" if is_new else "Save")
        self._index = index
        entry = (
            LogEntry(campaign.date, ship=campaign.aboard) if index is None else campaign.log[index]
        )
        self._entry = entry
        self.date = line("Date", entry.date.with_time)
        self.text = NoteField("What happened")
        self.text.setUndoRedoEnabled(True)
        self.text.setMinimumHeight(theme().px(96))
        # An event starts as the players have it, since whatever is typed here they may read.
        players = PlayersLog(session.campaign, session.atlas)
        self._words = entry.old_text or entry_words(players.atlas, players.entry(entry))
        self.text.show_text(self._words)
        self.is_jump = QCheckBox("It was a &jump")
        self.origin, self.intended, self.actual = (
            PlaceField(session, lambda: session.near) for _ in range(3)
        )
        self.outcome = Picker("Outcome", [(sentence(each.words), each) for each in Outcome])
        self._form = layout = form()
        self._date_label = QLabel("&Date")
        self._date_label.setBuddy(self.date)
        layout.addRow(self._date_label, self.date)
        layout.addRow("&What happened", self.text)
        layout.addRow("", self.is_jump)
        layout.addRow("&From", self.origin)
        layout.addRow("&Aimed at", self.intended)
        layout.addRow("O&utcome", self.outcome)
        layout.addRow("Ca&me out at", self.actual)
        self.body.addWidget(Subtitle(_HINT))
        self.body.addLayout(layout)
        self.setMinimumWidth(theme().px(560))
        self._show_jump(entry.jump)
        self.is_jump.toggled.connect(self._show_what_applies)
        self.outcome.picked.connect(self._show_what_applies)
        for field in (self.origin, self.intended, self.actual):
            field.rejected.connect(self.problem.show_text)
        self.text.moveCursor(QTextCursor.MoveOperation.End)
        self.text.setFocus()

    def edit(self) -> Edit:
        campaign, entry = self.session.campaign, self._read()
        if self._index is not None:
            return correct_entry(campaign, self._index, entry)
        if self.session.place is not PlaceName.LOG:
            self.session.announced.emit("Added to the log.")
        return write_entry(campaign, entry)

    def _show_jump(self, jump: Result | None) -> None:
        self.is_jump.setChecked(jump is not None)
        if jump:
            self.origin.set_place(jump.origin)
            self.intended.set_place(jump.intended)
            self.actual.set_place(jump.actual)
            self.outcome.show_value(jump.outcome)
        elif ship := self.session.campaign.ship:
            self.origin.set_place(ship.position)
        self._show_what_applies()

    def _show_what_applies(self) -> None:
        is_jump, outcome = self.is_jump.isChecked(), self.outcome.value()
        self._date_label.setText("&Date it left" if is_jump else "&Date")
        for widget in (self.origin, self.intended, self.outcome):
            self._form.setRowVisible(widget, is_jump)
        self._form.setRowVisible(self.actual, is_jump and outcome in OPEN_ENDED)
        is_disaster = outcome is Outcome.DISASTER
        hint = "Empty if the ship was lost" if is_disaster else self.origin.placeholderText()
        self.actual.setPlaceholderText(hint)
        if self.isVisible():
            self.body.activate()
            self.resize(self.width(), self.sizeHint().height())

    def _read(self) -> LogEntry:
        old, text = self._entry, self.text.toPlainText().strip()
        date = Date.parse(self.date.text())
        jump = self._read_jump() if self.is_jump.isChecked() else None
        entry = replace(old, date=date, jump=jump, rules=old.rules if jump else "")
        if text != self._words.strip() or (old.jump and not jump):
            entry = replace(entry, old_text=text) if old.old_text else replace(entry, text=text)
        elif old.jump and jump != old.jump and text == self._course_words(old.jump):
            # Words that only name the course follow it.
            entry = replace(entry, text="", old_text="")
        if not entry_words(self.session.atlas, entry):
            raise BadInputError("say what happened")
        return entry

    def _read_jump(self) -> Result:
        origin, intended = self._place(self.origin), self._place(self.intended)
        if origin is None or intended is None:
            raise BadInputError("say where the jump was from, and where it was aimed")
        actual = self._place(self.actual) if self.outcome.value() in OPEN_ENDED else None
        return jump_by_hand(self.outcome.value(), origin, intended, actual, self._entry.jump)

    def _place(self, field: PlaceField) -> Hex | None:
        """The field may still have the focus, with its text unread."""
        if field.place() is None and field.text().strip():
            return find_place(self.session.atlas, field.text(), self.session.near)
        return field.place()

    def _course_words(self, jump: Result) -> str:
        return course_words(self.session.atlas, jump.origin, jump.intended)
