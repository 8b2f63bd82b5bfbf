"""The dialog that makes characters from typed or pasted lines, showing what it understands."""

from html import escape

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QDialogButtonBox,
    QPlainTextEdit,
    QTextBrowser,
    QVBoxLayout,
    QWidget,
)

from misjump.campaign.edits.crew import enrol
from misjump.campaign.sheets.sheet import Reading, Recruit, recruit
from misjump.campaign.sheets.table import read_pasted
from misjump.rules.character import Characteristic
from misjump.rules.words import counted, sentence
from misjump.ui.kit.crew_words import particulars, skill_list
from misjump.ui.kit.dialogs import Dialog
from misjump.ui.kit.keys import ENTER
from misjump.ui.kit.labels import Hint, Text
from misjump.ui.kit.theme import theme
from misjump.ui.session import Session

_EXAMPLE = "Nikki 7A8B96 Engineer (J-drive)-2, Mechanic 1, JoT-1"


class AddDialog(Dialog):
    added = Signal(str)
    """With the name of the last one."""

    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__("Add characters", parent)
        self.resize(620, 460)
        self._session = session
        self._recruits: list[Recruit] = []
        self.lines = _Lines()
        self.preview = QTextBrowser()
        self.preview.setAccessibleName("What was understood")
        self.preview.setPlaceholderText("What is understood shows here as you type.")
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.add = buttons.addButton("Add", QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.button(QDialogButtonBox.StandardButton.Cancel).setAutoDefault(False)
        layout = QVBoxLayout(self)
        layout.addWidget(Text(f"Type a name, a UPP and skills:  {_EXAMPLE}"))
        layout.addWidget(self.lines, stretch=2)
        layout.addWidget(
            Hint("One to a line; Enter on an empty line adds them. Or paste a sheet's cells.")
        )
        layout.addWidget(self.preview, stretch=5)
        layout.addWidget(buttons)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.lines.entered.connect(self.accept)
        self.lines.textChanged.connect(self._read)
        self._read()

    def accept(self) -> None:
        if self.add.isEnabled():
            self._session.do(
                enrol(self._session.campaign, [one.character for one in self._recruits])
            )
            self.added.emit(self._recruits[-1].character.name)
            super().accept()

    def _read(self) -> None:
        reading = read_pasted(self.lines.toPlainText())
        self._recruits = recruits = [recruit(self._session.campaign, s) for s in reading.sheets]
        verb = "Update" if recruits and not any(one.is_new for one in recruits) else "Add"
        several = f" {counted(len(recruits), 'character')}" if len(recruits) > 1 else ""
        self.add.setText(verb + several)
        self.add.setEnabled(bool(recruits) and not reading.problems)
        self.preview.setHtml(self._report(reading))

    def _report(self, reading: Reading) -> str:
        red = theme().colours.harm.name()
        return "".join(
            [
                *(
                    f"<p style='color:{red}'><b>{escape(sentence(problem))}</b></p>"
                    for problem in reading.problems
                ),
                *(f"<p><i>{escape(note)}</i></p>" for note in reading.notes),
                *map(_described, self._recruits),
            ]
        )


def _described(one: Recruit) -> str:
    character = one.character
    notes = one.notes if one.is_new else ("already in the crew: will be updated", *one.notes)
    lines = [
        f"<b>{escape(character.name)}</b> &nbsp;{escape(particulars(character))}",
        " &nbsp;".join(f"{each} {character.full(each)}" for each in Characteristic),
        escape(skill_list(character)),
        *(f"<i>⚠ {escape(sentence(note))}</i>" for note in notes),
    ]
    return f"<p>{'<br>'.join(lines)}</p>"


class _Lines(QPlainTextEdit):
    entered = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Characters, one to a line")
        self.setTabChangesFocus(True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER:
            super().keyPressEvent(event)
        elif self.textCursor().block().text().strip():
            self.insertPlainText("\n")
        else:
            self.entered.emit()
