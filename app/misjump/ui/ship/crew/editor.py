"""The dialog that edits one character."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QDialogButtonBox,
    QGridLayout,
    QLineEdit,
    QPlainTextEdit,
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
from misjump.ui.kit.controls import Number, Picker, form
from misjump.ui.kit.crew_words import PRESENCES, condition, skill_list
from misjump.ui.kit.dialogs import Dialog
from misjump.ui.kit.labels import Hint, Problem, Text
from misjump.ui.session import Session


class CharacterEditor(Dialog):
    def __init__(self, session: Session, character: Character, parent: QWidget) -> None:
        super().__init__(f"Edit {character.name}", parent)
        self._session = session
        self._was = character
        self._edit: Edit | None = None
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
        self.dms = {each: Text() for each in Characteristic}
        self.armour = Number("Armour", 0, MOST_COUNT, character.armour)
        self.rads = Number("Rads", 0, MOST_COUNT, character.rads)
        self.skills = QPlainTextEdit(_listed(character.skills))
        self.skills.setPlaceholderText("Engineer (J-drive)-2, Mechanic-0")
        self.skills.setTabChangesFocus(True)
        self.skills.setFixedHeight(5 * self.fontMetrics().lineSpacing())
        self.gurps_skills = QLineEdit(_listed(character.gurps_skills))
        self.gurps_skills.setPlaceholderText("Piloting-13, Mechanic (J-drive)-14")
        self.understood = Hint()
        self.problem = Problem()
        self._buttons = self.ok_and_cancel()
        self._lay_out()
        self._listen()
        self._read()

    def accept(self) -> None:
        self._read()
        if self._edit:
            self._session.do(self._edit)
            super().accept()

    def _lay_out(self) -> None:
        grid = QGridLayout()
        for place, title in enumerate(("Score", "Wounds", "DM now"), start=1):
            label = Text(title)
            label.setWordWrap(False)
            grid.addWidget(label, place, 0)
        for column, each in enumerate(Characteristic, start=1):
            grid.addWidget(Text(each, bold=True), 0, column)
            grid.addWidget(self.scores[each], 1, column)
            grid.addWidget(self.dms[each], 3, column)
            grid.setColumnStretch(column, 1)
        for column, each in enumerate(PHYSICAL, start=1):
            grid.addWidget(self.wounds[each], 2, column)
        layout = form(self)
        layout.addRow("&Name", self.name)
        layout.addRow("&Player", self.player)
        layout.addRow("P&resence", self.presence)
        layout.addRow(grid)
        layout.addRow("&Armour", self.armour)
        layout.addRow("Ra&ds", self.rads)
        layout.addRow("&Skills", self.skills)
        layout.addRow("", Hint("Level 0 is trained. Leave out a skill that they lack."))
        layout.addRow("&GURPS levels", self.gurps_skills)
        for widget in (self.understood, self.problem, self._buttons):
            layout.addRow(widget)
        self.understood.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.understood.setMinimumHeight(4 * self.fontMetrics().lineSpacing())
        self.setMinimumWidth(520)

    def _listen(self) -> None:
        for text in (self.name, self.skills, self.gurps_skills):
            text.textChanged.connect(self._read)
        for number in (*self.scores.values(), *self.wounds.values()):
            number.valueChanged.connect(self._read)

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
            lines = (skill_list(character), condition(character), *notes)
            self.understood.setText("\n".join(map(sentence, filter(None, lines))))
            self.problem.show_text("")
        self._buttons.button(QDialogButtonBox.StandardButton.Ok).setEnabled(bool(self._edit))

    def _body(self) -> Character:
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
        )

    def _with_words(self, body: Character) -> tuple[Character, tuple[str, ...]]:
        """Text that was not touched is not read again: a file may hold what no line can."""
        name, own, gurps = body.name, SkillList(body.skills), body.gurps_skills
        if self.name.text() != name:
            name = tidy_name(self.name.text())
        if self.skills.toPlainText() != _listed(body.skills):
            own, too_high = by_game(read_skills(self.skills.toPlainText()))
            if too_high:
                raise BadInputError(f"{too_high[0]} is too high here; put it under GURPS levels")
        if self.gurps_skills.text() != _listed(gurps):
            gurps = read_gurps_skills(self.gurps_skills.text())
        return replace(body, name=name, skills=own.skills, gurps_skills=gurps), own.notes


def _listed(skills: tuple[Skill, ...]) -> str:
    return ", ".join(map(str, skills))
