"""What the dialogs for repairs and for healing share. Each stays open from one job to the next."""

from collections.abc import Callable, Mapping
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QLineEdit,
    QListWidget,
    QPlainTextEdit,
    QVBoxLayout,
    QWidget,
)

from misjump.campaign.campaign import Edit
from misjump.campaign.edits.recovery import Throws
from misjump.campaign.log_words import entry_words
from misjump.errors import BadInputError
from misjump.rules.checks import DM, total_dm
from misjump.rules.combat.ruleset import CombatRules
from misjump.rules.dice import Amount
from misjump.rules.words import sentence, whole_percent
from misjump.ui.kit.buttons import Button
from misjump.ui.kit.controls import form, line, row, scrolling
from misjump.ui.kit.labels import Hint, Problem, Text
from misjump.ui.kit.tab_order import tab_from
from misjump.ui.session import Session


class WorkDialog(QDialog):
    def __init__(
        self, session: Session, rules: CombatRules, rng: Random, title: str, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(860, 560)
        self.session = session
        self.rules = rules
        self.rng = rng
        self._done: list[str] = []
        self._asked: Mapping[str, Amount] = {}
        self.cases = QListWidget()
        self.nothing_to_do = Hint()
        self.choices = form()
        self.rule = Text()
        self.dice: dict[str, QLineEdit] = {}
        self._dice_box = QWidget()
        self._dice_rows = form(self._dice_box)
        self.takes_time = QCheckBox("The &time passes")
        self.takes_time.setChecked(True)
        self.takes_time.setToolTip("Clear this for work that goes on beside something else")
        self.problem = Problem()
        self.outcome = QPlainTextEdit(readOnly=True)
        self.outcome.setAccessibleName("What has been done")
        self.outcome.setPlaceholderText("What is done shows here, and goes into the log.")
        self.outcome.setTabChangesFocus(True)
        self.go = Button("&Do it", lambda: self.record(self.edit))
        self.undo = Button("&Undo", self._undo)
        self.undo.setShortcut(QKeySequence.StandardKey.Undo)
        self.buttons = row(self.go, self.undo)
        self.date = Hint()
        self.date.setWordWrap(False)
        session.campaign_opened.connect(self.reject)

    def open(self) -> None:
        self._lay_out()
        self.go.setDefault(True)
        self._refresh()
        self.cases.setFocus()
        super().open()

    def edit(self) -> Edit:
        raise NotImplementedError

    def show_cases(self) -> None:
        """The campaign has changed."""
        raise NotImplementedError

    def ask_for(self, dice: Mapping[str, Amount], placeholder: str = "Blank to roll") -> None:
        if dice == self._asked:
            return
        self._asked = dice
        while self._dice_rows.rowCount():
            self._dice_rows.removeRow(0)
        self.dice = {name: line(name, "", placeholder) for name in dice}
        for name, field in self.dice.items():
            label = Text(f"{name}, {dice[name]}")
            label.setWordWrap(False)
            self._dice_rows.addRow(label, field)
        tab_from(self.takes_time, self._dice_box)

    def odds(self, dms: tuple[DM, ...]) -> str:
        return f"{', '.join(map(str, dms))}: {whole_percent(self.rules.chance(total_dm(dms)))}"

    def throws(self) -> Throws:
        return Throws(self.rng, {name: field.text() for name, field in self.dice.items()})

    def record(self, make: Callable[[], Edit]) -> None:
        try:
            edit = make()
        except BadInputError as error:
            self.problem.show_text(sentence(str(error)))
            return
        self.session.do(edit)
        entry = edit.campaign.log[-1]
        words = entry_words(self.session.atlas, entry)
        self._done.append(f"{words}\n    {'; '.join(entry.rolls)}".rstrip())
        for field in self.dice.values():
            field.clear()
        self._refresh()

    def _undo(self) -> None:
        self.session.history.undo()
        self._done.pop()
        self._refresh()

    def _refresh(self) -> None:
        self.problem.show_text("")
        self.outcome.setPlainText("\n".join(reversed(self._done)))
        self.undo.setEnabled(bool(self._done))
        self.date.setText(f"It is {self.session.campaign.date.with_time}.")
        self.show_cases()

    def _lay_out(self) -> None:
        self._dice_rows.setContentsMargins(0, 0, 0, 0)
        right = QVBoxLayout()
        layout, top = QVBoxLayout(self), row(self.cases)
        layout.addWidget(self.nothing_to_do)
        layout.addLayout(top, stretch=5)
        top.setStretch(0, 4)
        top.setSpacing(14)
        top.addLayout(right, stretch=5)
        right.setSpacing(6)
        right.addLayout(self.choices)
        right.addWidget(self.rule)
        right.addWidget(self.takes_time)
        right.addWidget(scrolling(self._dice_box), stretch=1)
        right.addWidget(self.problem)
        right.addLayout(self.buttons)
        layout.addWidget(self.outcome, stretch=2)
        layout.addLayout(row(self.date, Button("Close", self.reject), stretch=self.date))
