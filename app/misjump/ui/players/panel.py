"""The panel beside the players' map, in type that grows with the window."""

from collections.abc import Sequence

from PySide6.QtCore import QEasingCurve, QRectF, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from misjump.campaign.knowledge import Knowledge
from misjump.rules.words import clipped
from misjump.ui.kit.theme import Tone, theme
from misjump.ui.players.column import Column
from misjump.ui.players.story import tell

_LINES_HIGH = 30
_LETTERS_WIDE = 19
_SHRINKING = (1.0, 0.9, 0.8, 0.7, 0.6)
_LONGEST_NOTE = 240
_DAY_MS = 350
_LONGEST_COUNT_MS = 1500


class Panel(QWidget):
    def __init__(self, known: Knowledge) -> None:
        super().__init__()
        self.setAccessibleName("What the crew knows")
        self._known = known
        self._notes: Sequence[tuple[str, str]] = ()
        self._days = QVariantAnimation(self)
        self._days.setEasingCurve(QEasingCurve.Type.InOutQuad)
        self._days.valueChanged.connect(self._repaint)
        theme().changed.connect(self._repaint)

    @property
    def is_counting(self) -> bool:
        return self._days.state() == QVariantAnimation.State.Running

    def show_knowledge(self, known: Knowledge) -> None:
        if known.day != self._known.day:
            shown = self._day
            self._days.stop()
            if shown and known.day and theme().has_motion and self.isVisible():
                self._days.setStartValue(shown)
                self._days.setEndValue(float(known.day))
                self._days.setDuration(
                    min(_LONGEST_COUNT_MS, round(_DAY_MS * abs(known.day - shown)))
                )
                self._days.start()
        self._known = known
        self.setAccessibleDescription(f"{known.status}\n{known.text}")
        self.update()

    def show_notes(self, notes: Sequence[tuple[str, str]]) -> None:
        """Each is a place's name and what is written of it."""
        if notes != self._notes:
            self._notes = notes
            self.update()

    def column(self) -> Column:
        """Nobody can scroll a television: notes are left out, and then the type shrinks."""
        usual = min(self.height() / _LINES_HIGH, self.width() / _LETTERS_WIDE)
        room = QRectF(self.rect()).adjusted(usual, 0.8 * usual, -usual, -0.6 * usual)
        tries = [(1.0, notes) for notes in range(len(self._notes), 0, -1)]
        tries += [(0.85, 1)] * bool(self._notes) + [(shrink, 0) for shrink in _SHRINKING]
        for shrink, notes in tries:
            column = Column(room, usual * shrink)
            tell(column, self._known, self._day)
            self._add_notes(column, self._notes[:notes])
            if column.bottom <= room.bottom():
                break
        return column

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme().colours.window)
            painter.fillRect(0, 0, 1, self.height(), theme().colours.edge)
            self.column().paint(painter)

    @property
    def _day(self) -> float:
        return float(self._days.currentValue() if self.is_counting else self._known.day or 0)

    def _repaint(self) -> None:
        self.update()

    def _add_notes(self, column: Column, notes: Sequence[tuple[str, str]]) -> None:
        for place, text in notes:
            top = column.take(0.9).bottom()
            column.paragraph(clipped(place), 0.8, Tone.QUIET, indent=0.7)
            column.paragraph(clipped(text, _LONGEST_NOTE), 0.9, indent=0.7)
            column.fill(
                QRectF(column.left, top, column.unit / 8, column.bottom - top),
                theme().colours.warning,
            )
