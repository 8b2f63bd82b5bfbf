"""Chooses a campaign's ruleset, its house rules and its options."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QDialogButtonBox, QWidget

from misjump.campaign.edits.rules import choose_rules
from misjump.campaign.rules_choice import RulesChoice
from misjump.errors import BadInputError
from misjump.files.saving import save_bytes
from misjump.rulebook.rulesets import DEFAULT_RULESET, house_rules_text
from misjump.rules.jump.options import CourseEnd, Landing, Options
from misjump.ui.kit.buttons import Button
from misjump.ui.kit.controls import form, row
from misjump.ui.kit.dialogs import Dialog, Subtitle, ask, ask_file_to_open, ask_file_to_save
from misjump.ui.kit.labels import Hint, Problem
from misjump.ui.kit.rules_picker import RulesPicker
from misjump.ui.session import Session

_FILES = "House rules (*.yaml *.yml)"


class RulesDialog(Dialog):
    def __init__(self, session: Session, is_mid_jump: bool, parent: QWidget) -> None:
        super().__init__("Jump rules and options", parent)
        self.setMinimumWidth(460)
        self._session = session
        self._choice = session.campaign.rules
        self._is_mid_jump = is_mid_jump
        self.rules = RulesPicker()
        self._description = Hint()
        self.problem = Problem()
        self.rushed = QCheckBox("Rushed: any failed attempt leaves a mishap pending")
        self.long_jump = QCheckBox("Long jump: an Engineer's badly missed catch adds days")
        self.from_destination = QCheckBox("Count a misjump's parsecs from the destination")
        self.nearest_system = QCheckBox("End a misjump at the nearest system")
        self.buttons = self.ok_and_cancel("Use these rules")
        files = row(
            Button("Use house rules…", self._choose_file),
            Button("Start house rules…", self._start_file, "Writes a small file for you to edit"),
            Button("Read again", self._show, "After you have edited the file"),
        )
        layout = self._form = form(self)
        layout.addRow(Subtitle("How this campaign's jumps are rolled, and what a misjump does."))
        layout.addRow("Rules", self.rules)
        layout.addRow(self._description)
        layout.addRow(self.problem)
        layout.addRow(files)
        for box in (self.rushed, self.long_jump, self.from_destination, self.nearest_system):
            layout.addRow(box)
            box.clicked.connect(self._store_options)
        layout.addRow(self.buttons)
        self.rules.picked.connect(lambda: self.use(self.rules.value()))
        self._show()

    def use(self, ruleset: str | Path) -> None:
        self._choice = replace(self._choice, ruleset=ruleset)
        self._show()

    def accept(self) -> None:
        try:
            self._choice.load()
        except BadInputError:
            # The file has been edited since it was shown.
            self._show()
            return
        if self._is_mid_jump and self._choice.ruleset != self._session.campaign.rules.ruleset:
            text = "A jump is being rolled. Under other rules it must begin again."
            ask(self, "Change the rules?", text, {"&Change them and begin again": self._apply})
        else:
            self._apply()

    def _apply(self) -> None:
        self._session.do(choose_rules(self._session.campaign, self._choice))
        self._session.read_rules_again()
        super().accept()

    def _store_options(self) -> None:
        wanted = Options(
            self.rushed.isChecked(),
            self.long_jump.isChecked(),
            CourseEnd.DESTINATION if self.from_destination.isChecked() else CourseEnd.ORIGIN,
            Landing.NEAREST_SYSTEM if self.nearest_system.isChecked() else Landing.EXACT_HEX,
        )
        try:
            self._choice = RulesChoice.giving(self._choice.ruleset, wanted)
        except BadInputError as error:
            self.problem.show_text(str(error))

    def _choose_file(self) -> None:
        ask_file_to_open(self, "Use house rules", _FILES, self.use)

    def _start_file(self) -> None:
        offered = Path("house.yaml")
        ask_file_to_save(self, "Start house rules", _FILES, self._write_file, offered, "yaml")

    def _write_file(self, path: Path) -> None:
        base = self._choice.ruleset if isinstance(self._choice.ruleset, str) else DEFAULT_RULESET
        try:
            save_bytes(path, house_rules_text(base).encode())
        except BadInputError as error:
            self.problem.show_text(str(error))
        else:
            self.use(path)

    def _show(self) -> None:
        ruleset = self._choice.ruleset
        self.rules.show_ruleset(ruleset)
        ok = self.buttons.button(QDialogButtonBox.StandardButton.Ok)
        try:
            rules = self._choice.load()
        except BadInputError as error:
            self._description.show_text("")
            self.problem.show_text(str(error))
            ok.setEnabled(False)
            return
        ok.setEnabled(True)
        self.problem.show_text("")
        self._description.show_text(
            str(ruleset) if isinstance(ruleset, Path) else rules.description
        )
        for box in (self.rushed, self.long_jump):
            self._form.setRowVisible(box, rules.procedure.HAS_CATCHES)
        self.rushed.setChecked(rules.options.rushed)
        self.long_jump.setChecked(rules.options.long_jump)
        self.from_destination.setChecked(rules.options.measure_from is CourseEnd.DESTINATION)
        self.nearest_system.setChecked(rules.options.land_at is Landing.NEAREST_SYSTEM)
