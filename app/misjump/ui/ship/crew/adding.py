"""The dialog that makes characters from typed or pasted lines, showing what it understands."""

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QVBoxLayout, QWidget

from misjump.campaign.edits.crew import enrol
from misjump.campaign.sheets.sheet import Recruit, recruit
from misjump.campaign.sheets.table import read_pasted
from misjump.rules.character import Characteristic
from misjump.rules.words import counted, sentence
from misjump.ui.kit.board.lettering import Line
from misjump.ui.kit.controls import scrolling
from misjump.ui.kit.crew_words import particulars, skill_list
from misjump.ui.kit.dialogs import Dialog, Subtitle
from misjump.ui.kit.keys import ENTER
from misjump.ui.kit.labels import Hint, Problem
from misjump.ui.kit.theme import GAP, Size, Tone, theme
from misjump.ui.kit.tokens import Face, faces_of, paint_token
from misjump.ui.session import Session

_EXAMPLE = "Nikki 7A8B96 Engineer (J-drive)-2, Mechanic 1, JoT-1"
_HOW = "A name, a UPP and skills on each line, or a spreadsheet's cells."
_MOST_PROBLEMS = 4
_ROW, _NOTE = 46, 16


class AddDialog(Dialog):
    added = Signal(str)
    """With the name of the last one."""

    def __init__(self, session: Session, lines: str, parent: QWidget) -> None:
        super().__init__("Add characters", parent)
        self.resize(theme().px(660), theme().px(480))
        self._session = session
        self._recruits: list[Recruit] = []
        self.lines = _Lines(lines)
        self.problem = Problem()
        self.notes = Hint(size=Size.CAPTION)
        self.preview = _Preview()
        buttons = self.ok_and_cancel("Add")
        layout = QVBoxLayout(self)
        layout.setSpacing(GAP)
        layout.addWidget(Subtitle(f"{_HOW} Enter on an empty line adds them."))
        for widget in (self.lines, self.problem, self.notes):
            layout.addWidget(widget)
        layout.addWidget(scrolling(self.preview), stretch=1)
        layout.addWidget(buttons)
        self.lines.entered.connect(self.accept)
        self.lines.textChanged.connect(self._read)
        session.campaign_opened.connect(self.reject)
        self._read()

    def accept(self) -> None:
        if self.ok_button.isEnabled():
            characters = [one.character for one in self._recruits]
            self._session.do(enrol(self._session.campaign, characters))
            self.added.emit(characters[-1].name)
            super().accept()

    def _read(self) -> None:
        campaign, reading = self._session.campaign, read_pasted(self.lines.toPlainText())
        self._recruits = recruits = [recruit(campaign, sheet) for sheet in reading.sheets]
        verb = "Update" if recruits and not any(one.is_new for one in recruits) else "Add"
        several = f" {counted(len(recruits), 'character')}" if len(recruits) > 1 else ""
        self.ok_button.setText(verb + several)
        self.ok_button.setEnabled(bool(recruits) and not reading.problems)
        self.problem.show_text("\n".join(map(sentence, reading.problems[:_MOST_PROBLEMS])))
        self.notes.show_text("\n".join(reading.notes))
        faces = faces_of([*campaign.crew, *(one.character for one in recruits if one.is_new)])
        self.preview.show_recruits([(one, faces[one.character.name]) for one in recruits])


class _Preview(QWidget):
    """Each character as the roster will have them, with whatever was assumed."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("What was understood")
        self._recruits: list[tuple[Recruit, Face]] = []

    def show_recruits(self, recruits: list[tuple[Recruit, Face]]) -> None:
        self._recruits = recruits
        lines = (
            "; ".join((one.character.name, particulars(one.character), skill_list(one.character)))
            + "".join(f"; {note}" for note in _notes(one))
            for one, _ in recruits
        )
        self.setAccessibleDescription("\n".join(lines))
        self.setMinimumSize(QSize(0, sum(_height(one) for one, _ in recruits)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        top = 0
        with QPainter(self) as painter:
            if not self._recruits:
                line = Line(painter, QRectF(0, 0, self.width(), theme().px(_ROW)))
                line.left("What is understood shows here as you type.", Tone.QUIET, Size.BODY)
            for one, face in self._recruits:
                row = QRectF(0, top, self.width() - GAP, _height(one))
                if row.intersects(QRectF(event.rect())):
                    _paint_recruit(painter, row, one, face)
                top += _height(one)


def _paint_recruit(painter: QPainter, row: QRectF, one: Recruit, face: Face) -> None:
    px, character = theme().px, one.character
    paint_token(painter, QRectF(0, row.top() + px(8), px(30), px(30)), face)
    top = QRectF(px(40), row.top() + px(6), row.width() - px(40), px(18))
    line = Line(painter, top)
    line.right("   ".join(f"{each} {character.full(each)}" for each in Characteristic), Tone.QUIET)
    line.left(character.name, Tone.PLAIN, Size.BODY, bold=True)
    line.left(f" {particulars(character).partition(', ')[2]}", Tone.QUIET)
    lines = [(skill_list(character), Tone.QUIET), *((note, Tone.WARNING) for note in _notes(one))]
    for place, (text, tone) in enumerate(lines, start=1):
        Line(painter, top.translated(0, place * px(_NOTE) + 1)).left(sentence(text), tone)


def _notes(one: Recruit) -> tuple[str, ...]:
    return one.notes if one.is_new else ("already in the crew: will be updated", *one.notes)


def _height(one: Recruit) -> int:
    return theme().px(_ROW) + theme().px(_NOTE) * len(_notes(one))


class _Lines(QPlainTextEdit):
    entered = Signal()

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.setAccessibleName("Characters, one to a line")
        self.setPlaceholderText(_EXAMPLE)
        self.setTabChangesFocus(True)
        self.setFixedHeight(theme().px(110))
        self.moveCursor(QTextCursor.MoveOperation.End)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER:
            super().keyPressEvent(event)
        elif self.textCursor().block().text().strip():
            self.insertPlainText("\n")
        else:
            self.entered.emit()
