"""Writes a log entry by hand, or corrects one."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from misjump.atlas.jump_story import course_words
from misjump.atlas.places import find_place
from misjump.campaign.edits.log import OPEN_ENDED, jump_by_hand
from misjump.campaign.log import LogEntry
from misjump.campaign.log_words import entry_words
from misjump.campaign.players_log import PlayersLog
from misjump.errors import BadInputError
from misjump.rules.calendar import Date
from misjump.rules.hexes import Hex
from misjump.rules.jump.outcomes import Outcome
from misjump.rules.jump.result import Result
from misjump.rules.words import sentence
from misjump.ui.kit.controls import Picker, form
from misjump.ui.kit.dialogs import Dialog
from misjump.ui.kit.labels import Hint, Problem
from misjump.ui.kit.note_field import NoteField
from misjump.ui.kit.place_field import PlaceField
from misjump.ui.session import Session

_HINT = (
    "The players' copy of the log has the words that you type here. This changes the log alone, "
    "not the ship's position, fuel or date."
)


class EntryDialog(Dialog):
    written = Signal(object)
    """With the LogEntry."""

    def __init__(
        self,
        session: Session,
        entry: LogEntry,
        title: str,
        near: Callable[[], Hex],
        parent: QWidget,
    ) -> None:
        super().__init__(title, parent)
        self._session = session
        self._entry = entry
        self._near = near
        self.date = QLineEdit(entry.date.with_time)
        self.text = NoteField("What happened")
        self.text.setUndoRedoEnabled(True)
        # An event starts as the players have it, since whatever is typed here they may read.
        players = PlayersLog(session.campaign, session.atlas)
        self._words = entry.old_text or entry_words(players.atlas, players.entry(entry))
        self.text.show_text(self._words)
        self.is_jump = QCheckBox("It was a &jump")
        self.origin, self.intended, self.actual = (PlaceField(session, near) for _ in range(3))
        self.outcome = Picker("Outcome", [(sentence(each.words), each) for each in Outcome])
        self.problem = Problem()
        buttons = self.ok_and_cancel()
        layout = form(self)
        layout.addRow("&Date", self.date)
        layout.addRow("&What happened", self.text)
        layout.addRow("", self.is_jump)
        layout.addRow("&From", self.origin)
        layout.addRow("&Aimed at", self.intended)
        layout.addRow("O&utcome", self.outcome)
        layout.addRow("Ca&me out at", self.actual)
        layout.addRow(Hint(_HINT))
        layout.addRow(self.problem)
        layout.addRow(buttons)
        self.setMinimumWidth(460)
        self._show_jump(entry.jump)
        self.is_jump.toggled.connect(self._enable)
        self.outcome.picked.connect(self._enable)
        for field in (self.origin, self.intended, self.actual):
            field.rejected.connect(self.problem.show_text)
        self.text.setFocus()

    def accept(self) -> None:
        try:
            entry = self._read()
        except BadInputError as error:
            self.problem.show_text(sentence(str(error)))
        else:
            self.written.emit(entry)
            super().accept()

    def _show_jump(self, jump: Result | None) -> None:
        self.is_jump.setChecked(jump is not None)
        if jump:
            self.origin.set_place(jump.origin)
            self.intended.set_place(jump.intended)
            self.actual.set_place(jump.actual)
            self.outcome.show_value(jump.outcome)
        elif ship := self._session.campaign.ship:
            self.origin.set_place(ship.position)
        self._enable()

    def _enable(self) -> None:
        is_jump, outcome = self.is_jump.isChecked(), self.outcome.value()
        for widget in (self.origin, self.intended, self.outcome):
            widget.setEnabled(is_jump)
        self.actual.setEnabled(is_jump and outcome in OPEN_ENDED)
        is_disaster = outcome is Outcome.DISASTER
        hint = "Empty if the ship was lost" if is_disaster else self.origin.placeholderText()
        self.actual.setPlaceholderText(hint)

    def _read(self) -> LogEntry:
        old, text = self._entry, self.text.toPlainText().strip()
        date = Date.parse(self.date.text())
        jump = self._read_jump() if self.is_jump.isChecked() else None
        entry = replace(old, date=date, jump=jump)
        if text != self._words.strip() or (old.jump and not jump):
            entry = replace(entry, old_text=text) if old.old_text else replace(entry, text=text)
        elif old.jump and jump != old.jump and text == self._course_words(old.jump):
            # Words that only name the course follow it.
            entry = replace(entry, text="", old_text="")
        if not entry_words(self._session.atlas, entry):
            raise BadInputError("say what happened")
        return entry

    def _read_jump(self) -> Result:
        origin, intended = self._place(self.origin), self._place(self.intended)
        if origin is None or intended is None:
            raise BadInputError("say where the jump was from, and where it was aimed")
        actual = self._place(self.actual) if self.actual.isEnabled() else None
        return jump_by_hand(self.outcome.value(), origin, intended, actual, self._entry.jump)

    def _place(self, field: PlaceField) -> Hex | None:
        """The field may still have the focus, with its text unread."""
        if field.place() is None and field.text().strip():
            return find_place(self._session.atlas, field.text(), self._near())
        return field.place()

    def _course_words(self, jump: Result) -> str:
        return course_words(self._session.atlas, jump.origin, jump.intended)
