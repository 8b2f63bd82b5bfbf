"""Calling for any skill check in a battle. The roll itself is made on the dice prompt."""

from PySide6.QtWidgets import QComboBox, QWidget

from misjump.campaign.campaign import Edit
from misjump.campaign.edits.battle import answer_battle
from misjump.campaign.sheets.skills import skill_titled
from misjump.errors import BadInputError
from misjump.rules.character import Characteristic
from misjump.rules.checks import DM
from misjump.rules.combat.answers import CallCheck
from misjump.rules.combat.battle import Battle
from misjump.rules.combat.called_check import called_check
from misjump.rules.words import clipped, sentence, signed, unbroken, whole_percent
from misjump.ui.kit.cards import Card, Fact
from misjump.ui.kit.controls import Picker, TypedPicker, form, line
from misjump.ui.kit.edit_dialog import EditDialog
from misjump.ui.kit.theme import theme
from misjump.ui.session import Session

_LONGEST_PURPOSE = 60


class CheckDialog(EditDialog):
    def __init__(self, session: Session, battle: Battle, parent: QWidget) -> None:
        super().__init__(session, "Make a check", parent, "Call for the roll")
        self._fight = fight = battle.state
        people = (
            (name if vessel.players else f"{name} ({vessel.name})", (vessel.name, name))
            for vessel in fight.vessels.values()
            for name, hand in vessel.crew.items()
            if not hand.character.is_dead
        )
        self.who = Picker("Who", people)
        if battle.ask:
            self.who.show_value((battle.ask.ship, battle.ask.who))
        self.skill = TypedPicker("Skill")
        self.skill.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.skill.setSizeAdjustPolicy(self.who.sizeAdjustPolicy())
        if typed := self.skill.lineEdit():
            typed.setPlaceholderText("Any skill, or none")
        self.characteristic = Picker[Characteristic | None](
            "Characteristic", (*((each.value, each) for each in Characteristic), ("None", None))
        )
        self.characteristic.show_value(Characteristic.INT)
        difficulties = [DM(sentence(name), dm) for name, dm in battle.rules.difficulties.items()]
        self.difficulty = Picker(
            "Difficulty", ((f"{each.name} ({signed(each.value)})", each) for each in difficulties)
        )
        self.difficulty.show_value(min(difficulties, key=lambda each: abs(each.value)))
        self.purpose = line("What for", "", "Such as: to talk them down. The players see it")
        self.purpose.setMaxLength(_LONGEST_PURPOSE)
        self.outlook = Fact("dice")
        layout = form()
        for field in (self.who, self.skill, self.characteristic, self.difficulty, self.purpose):
            layout.addRow(field.accessibleName(), field)
        self.body.addLayout(layout)
        self.body.addWidget(Card(self.outlook))
        self.setMinimumWidth(theme().px(480))
        self.who.picked.connect(self._offer_skills)
        for changed in (
            self.skill.editTextChanged,
            self.characteristic.picked,
            self.difficulty.picked,
        ):
            changed.connect(self._preview)
        self._offer_skills()

    def edit(self) -> Edit:
        return answer_battle(self.session.campaign, self._call())

    def _call(self) -> CallCheck:
        typed = self.skill.currentText().strip()
        return CallCheck(
            *self.who.value(),
            typed and skill_titled(typed, 0).title,
            self.characteristic.value(),
            self.difficulty.value(),
            self.purpose.text().strip(),
        )

    def _offer_skills(self) -> None:
        """Their own, with whatever has been typed left as it is."""
        (ship, who), typed = self.who.value(), self.skill.currentText()
        skills = self._fight.vessels[ship].crew[who].character.skills
        self.skill.clear()
        self.skill.addItems(sorted(each.title for each in skills))
        self.skill.setEditText(typed)
        self._preview()

    def _preview(self) -> None:
        try:
            ask = called_check(self._fight, self._call()).ask(self._fight)
        except BadInputError as error:
            self.outlook.show_fact("dice", sentence(str(error)), "")
            return
        chance = "" if ask.chance in (None, 0, 1) else f" · {whole_percent(ask.chance)}"
        working = " · ".join(unbroken(dm) for dm in ask.dms)
        self.outlook.show_fact("dice", f"{clipped(ask.who)} {ask.call}{chance}", working)
