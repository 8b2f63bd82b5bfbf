"""The dialog that edits one character."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QTextCursor
from PySide6.QtWidgets import (
    QGridLayout,
    QLineEdit,
    QPlainTextEdit,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from misjump.campaign.campaign import Edit
from misjump.campaign.edits.crew import change_character
from misjump.campaign.sheets.sheet import LONGEST_NAME, tidy_name
from misjump.campaign.sheets.skills import SkillList, by_game, read_gurps_skills, read_skills
from misjump.errors import BadInputError
from misjump.fields import MOST_COUNT
from misjump.rules.character import MOST_SCORE, PHYSICAL, Character, Characteristic, Skill
from misjump.rules.words import sentence, signed
from misjump.ui.kit.cards import Card
from misjump.ui.kit.controls import Number, Picker, form, row
from misjump.ui.kit.crew_words import PRESENCES, skill_list
from misjump.ui.kit.dialogs import Dialog
from misjump.ui.kit.labels import Hint, OneLine, Problem
from misjump.ui.kit.theme import GAP, Size, Tone, theme
from misjump.ui.kit.tokens import face_of
from misjump.ui.session import Session
from misjump.ui.ship.crew.face_picker import FacePicker
from misjump.ui.ship.crew.portraits import dropped_file

_LABELS = 80
_SKILLS_HINT = "Level 0 is trained. Leave out a skill that they lack."


class CharacterEditor(Dialog):
    def __init__(self, session: Session, character: Character, parent: QWidget) -> None:
        super().__init__(f"Edit {character.name}", parent)
        self._session = session
        self._was = character
        self._edit: Edit | None = None
        self._face_was = face_of(session.campaign, character.name)
        self.face = FacePicker(self._face_was)
        self.name = QLineEdit(character.name)
        self.name.setMaxLength(max(LONGEST_NAME, len(character.name)))
        self.player = QLineEdit(character.player)
        self.presence = Picker("Presence", ((text, each) for each, text in PRESENCES.items()))
        self.presence.show_value(character.presence)
        self.scores = {
            each: Number(each, 0, MOST_SCORE, character.full(each)) for each in Characteristic
        }
        self.wounds = {
            each: Number(f"{each} lost", 0, MOST_SCORE, character.wounds.get(each, 0))
            for each in PHYSICAL
        }
        self.dms = {each: OneLine(tone=Tone.QUIET) for each in Characteristic}
        self.armour = Number("Armour", 0, MOST_COUNT, character.armour)
        self.rads = Number("Rads", 0, MOST_COUNT, character.rads)
        self.skills = QPlainTextEdit(_listed(character.skills))
        self.skills.setPlaceholderText("Engineer (J-drive)-2, Mechanic-0")
        self.skills.setTabChangesFocus(True)
        self.skills.moveCursor(QTextCursor.MoveOperation.End)
        self.skills.setFixedHeight(4 * self.fontMetrics().lineSpacing())
        self.gurps_skills = QLineEdit(_listed(character.gurps_skills))
        self.gurps_skills.setPlaceholderText("Piloting-13, Mechanic (J-drive)-14")
        self.understood = Hint(size=Size.CAPTION)
        self.problem = Problem()
        self._buttons = self.ok_and_cancel()
        self.setAcceptDrops(True)
        self._lay_out()
        self._listen()
        self._read()

    def accept(self) -> None:
        self._read()
        if self._edit:
            self._session.do(self._edit)
            super().accept()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(dropped_file(event.mimeData()) is not None)

    def dropEvent(self, event: QDropEvent) -> None:
        if path := dropped_file(event.mimeData()):
            self.face.take_picture(path)

    def _lay_out(self) -> None:
        who = form()
        who.addRow("&Name", self.name)
        who.addRow("&Player", self.player)
        who.addRow("P&resence", self.presence)
        who.addRow("Colour", self.face.colours)
        top = row(gap=2 * GAP)
        top.addLayout(who, stretch=1)
        top.addWidget(self.face)
        self._skill_rows = skills = form()
        skills.addRow("&Skills", self.skills)
        skills.addRow("&GURPS levels", self.gurps_skills)
        is_gurps = self._session.rules.procedure.rolls_under or bool(self._was.gurps_skills)
        skills.setRowVisible(self.gurps_skills, is_gurps)
        skills.addRow("", self.understood)
        for label in (who.labelForField(self.name), skills.labelForField(self.skills)):
            label.setMinimumWidth(theme().px(_LABELS))
        self.understood.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.understood.setMinimumHeight(theme().px(30))
        layout = QVBoxLayout(self)
        layout.setSpacing(12)
        layout.addLayout(top)
        layout.addWidget(self._body_card())
        layout.addLayout(skills)
        layout.addWidget(self.problem)
        layout.addWidget(self._buttons)
        self.setMinimumWidth(theme().px(640))
        self.name.setFocus()

    def _body_card(self) -> Card:
        grid, left = QGridLayout(), Qt.AlignmentFlag.AlignLeft
        grid.setSpacing(6)
        for place, title in ((1, "Score"), (2, "Wounds")):
            grid.addWidget(OneLine(title, tone=Tone.QUIET), place, 0)
        grid.setColumnMinimumWidth(0, theme().px(_LABELS) - 11)
        for at, each in enumerate(Characteristic, start=1):
            heading = row(OneLine(each, bold=True), self.dms[each], stretch=self.dms[each])
            grid.addLayout(heading, 0, at, left)
            grid.addWidget(self.scores[each], 1, at)
            grid.setColumnStretch(at, 1)
        for at, each in enumerate(PHYSICAL, start=1):
            grid.addWidget(self.wounds[each], 2, at)
        for at, field in ((1, self.armour), (3, self.rads)):
            side = Qt.AlignmentFlag.AlignRight if at > 1 else left
            label = OneLine(field.accessibleName(), tone=Tone.QUIET)
            grid.addWidget(label, 3, at - 1, side | Qt.AlignmentFlag.AlignVCenter)
            field.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            grid.addWidget(field, 3, at)
        card = Card()
        card.body.addLayout(grid)
        return card

    def _listen(self) -> None:
        for text in (self.name, self.skills, self.gurps_skills):
            text.textChanged.connect(self._read)
        for number in (*self.scores.values(), *self.wounds.values()):
            number.valueChanged.connect(self._read)
        self.name.textChanged.connect(self.face.show_name)
        self.face.changed.connect(self._read)
        self.face.refused.connect(self.problem.show_text)
        self._session.campaign_opened.connect(self.reject)

    def _read(self) -> None:
        body = self._body()
        for each, label in self.dms.items():
            label.setText(signed(body.characteristic_dm(each).value))
        try:
            character, notes = self._with_words(body)
            self._edit = change_character(self._session.campaign, self._was.name, character)
        except BadInputError as error:
            self._edit = None
            self.problem.show_text(sentence(str(error)))
        else:
            is_as_typed = self.skills.toPlainText() == _listed(character.skills)
            lines = (_SKILLS_HINT if is_as_typed else skill_list(character), *notes)
            self.understood.setText("\n".join(map(sentence, filter(None, lines))))
            self.problem.show_text("")
        self.ok_button.setEnabled(bool(self._edit))

    def _body(self) -> Character:
        face = self.face.face
        lost = {
            each: min(self.wounds[each].value(), self.scores[each].value()) for each in PHYSICAL
        }
        return replace(
            self._was,
            characteristics=tuple(score.value() for score in self.scores.values()),
            wounds={each: points for each, points in lost.items() if points},
            armour=self.armour.value(),
            rads=self.rads.value(),
            presence=self.presence.value(),
            player=self.player.text().strip(),
            colour=self._was.colour if face.colour == self._face_was.colour else face.colour,
            portrait=face.portrait,
        )

    def _with_words(self, body: Character) -> tuple[Character, tuple[str, ...]]:
        """Text that was not touched is not read again: a file may hold what no line can."""
        name, own, gurps = body.name, SkillList(body.skills), body.gurps_skills
        if self.name.text() != name:
            name = tidy_name(self.name.text())
        if self.skills.toPlainText() != _listed(body.skills):
            own, too_high = by_game(read_skills(self.skills.toPlainText()))
            if too_high:
                self._skill_rows.setRowVisible(self.gurps_skills, True)
                raise BadInputError(f"{too_high[0]} is too high here; put it under GURPS levels")
        if self.gurps_skills.text() != _listed(gurps):
            gurps = read_gurps_skills(self.gurps_skills.text())
        return replace(body, name=name, skills=own.skills, gurps_skills=gurps), own.notes


def _listed(skills: tuple[Skill, ...]) -> str:
    return ", ".join(map(str, skills))
