"""One log entry in full: its picture, its story, its name and the referee's notes."""

from collections.abc import Iterable
from html import escape

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QVBoxLayout, QWidget

from misjump.campaign.log import LogEntry
from misjump.campaign.voyage import ended_on
from misjump.rules.jump.result import Result
from misjump.rules.words import clipped, counted
from misjump.ui.kit.cards import Fold
from misjump.ui.kit.controls import line, row
from misjump.ui.kit.icons import Icon
from misjump.ui.kit.labels import Hint, OneLine, Text
from misjump.ui.kit.note_field import NoteField
from misjump.ui.kit.theme import CORNER, GAP, Size, Tone, theme
from misjump.ui.log.pictures import JumpPictures
from misjump.ui.log.rolls import RollTable
from misjump.ui.log.summary import paragraphs, summary
from misjump.ui.session import Session

_MOST_PICTURES = 6
_WIDEST_TEXT = 680
_LONGEST_HEADLINE = 140


class _Picture(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setAccessibleName("The jump's picture")
        self.pictures = JumpPictures(session, self, _MOST_PICTURES, CORNER)
        self._jump: Result | None = None

    def show_jump(self, jump: Result | None) -> None:
        if jump is not self._jump:
            self._jump = jump
            self.pictures.cancel()
        self.setVisible(jump is not None)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._jump:
            with QPainter(self) as painter:
                self.pictures.paint(painter, QRectF(self.rect()), self._jump)


class EntryView(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._icon = Icon("note", side=15)
        self.caption = OneLine(tone=Tone.QUIET)
        self.headline = Text(size=Size.TITLE, bold=True)
        # One long word must not make it wider than the page.
        self.headline.setMinimumWidth(1)
        self.detail = OneLine(tone=Tone.QUIET)
        self.picture = _Picture(session)
        self.story, self._roll_lines = Text(), RollTable()
        self.rules = Hint(size=Size.CAPTION)
        self.rolls = Fold("", self._roll_lines)
        self.name = line("The entry's name", "", "What the players call it")
        self.notes = NoteField("Your notes on the entry")
        self.notes.setPlaceholderText("The players never see these")
        self.notes.setMinimumHeight(self.notes.sizeHint().height() + 16)
        self.notes.setMaximumHeight(2 * self.notes.minimumHeight())
        self.story.setTextFormat(Qt.TextFormat.RichText)
        self.story.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._lay_out()

    def show_entry(self, entry: LogEntry) -> None:
        atlas = self._session.atlas
        told = summary(atlas, entry)
        self._icon.show_icon(told.icon, Tone.QUIET if told.tone is Tone.PLAIN else told.tone)
        self.caption.setText(" · ".join(filter(None, (_when(entry), entry.ship))))
        self.headline.setText(clipped(told.headline, _LONGEST_HEADLINE))
        self.detail.show_text(told.detail if entry.jump or entry.event else "")
        self.picture.show_jump(entry.jump)
        self.picture.setAccessibleDescription(f"{told.headline}. {told.detail}")
        self.story.show_text(_spaced(paragraphs(atlas, entry)))
        self.rules.show_text(entry.rules and f"Rules: {entry.rules}")
        self.rolls.button.setText(counted(len(entry.rolls), "roll"))
        self.rolls.setVisible(bool(entry.rolls))
        self._roll_lines.show_rolls(entry.rolls)
        self._arrange(is_beside=entry.jump is not None)
        self.notes.show_text(entry.notes)
        if entry.name != self.name.text():
            self.name.setText(entry.name)
            self.name.setCursorPosition(0)

    def _arrange(self, is_beside: bool) -> None:
        """With no picture to span them, the story and the referee's fields make one column."""
        ways = QBoxLayout.Direction
        self._below.setDirection(ways.LeftToRight if is_beside else ways.TopToBottom)
        self._below.setSpacing(24 if is_beside else GAP)
        self._below.setStretch(0, 3 * is_beside)
        for each in (self.story, self._roll_lines, self.name, self.notes):
            each.setMaximumWidth(theme().px(_WIDEST_TEXT))

    def _lay_out(self) -> None:
        told = QVBoxLayout()
        told.setSpacing(GAP)
        for widget in (self.story, self.rules, self.rolls):
            told.addWidget(widget)
        told.addStretch()
        own = QVBoxLayout()
        own.setSpacing(4)
        for title, field in (("Name", self.name), ("Secret notes", self.notes)):
            own.addWidget(OneLine(title, Size.CAPTION, tone=Tone.QUIET))
            own.addWidget(field)
            own.addSpacing(4)
        own.addStretch()
        self._below = below = QHBoxLayout()
        below.addLayout(told, stretch=3)
        below.addLayout(own, stretch=2)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(2)
        layout.addLayout(row(self._icon, self.caption, stretch=self.caption, gap=6))
        layout.addWidget(self.headline)
        layout.addWidget(self.detail)
        layout.addSpacing(GAP)
        layout.addWidget(self.picture)
        layout.addSpacing(GAP + 2)
        layout.addLayout(below, stretch=1)


def _spaced(lines: Iterable[str]) -> str:
    """Plain text has no room between its paragraphs."""
    style = "white-space:pre-wrap; margin:0 0 5px"
    return "".join(f"<p style='{style}'>{escape(each)}</p>" for each in lines)


def _when(entry: LogEntry) -> str:
    if entry.listed_on != entry.date:
        ended = ended_on(entry)
        flown_in = f", flew in by {ended.with_time}" if ended != entry.listed_on else ""
        return f"Left {entry.date.with_time}, came out {entry.listed_on.with_time}{flown_in}"
    return entry.date.with_time
