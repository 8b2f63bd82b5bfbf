"""What the dialogs for repairs and for healing share. Each stays open from one job to the next."""

from collections.abc import Callable, Mapping, Sequence
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import (
    QCheckBox,
    QDialogButtonBox,
    QLineEdit,
    QVBoxLayout,
    QWidget,
)

from misjump.campaign.campaign import Edit
from misjump.campaign.edits.recovery import Throws
from misjump.campaign.log_words import entry_words
from misjump.errors import BadInputError
from misjump.rulebook.combat_rules import load_combat_rules
from misjump.rules.calendar import HOUR
from misjump.rules.checks import DM, total_dm
from misjump.rules.dice import Amount
from misjump.rules.ship import Ship
from misjump.rules.words import counted, sentence, tons_figure, tons_words, whole_percent
from misjump.ui.kit.buttons import Button
from misjump.ui.kit.cards import Card, Fact, Invitation
from misjump.ui.kit.controls import form, line, row, scrolling
from misjump.ui.kit.dialogs import Dialog, Then
from misjump.ui.kit.labels import Hint, OneLine, Problem, Text
from misjump.ui.kit.theme import GAP, Tone, theme
from misjump.ui.session import Session
from misjump.ui.ship.repairs.cases import Cases

_ROLLS_SHOWN = 3


class WorkDialog(Dialog):
    def __init__(
        self, session: Session, rng: Random, parent: QWidget, title: str, verb: str, all_well: str
    ) -> None:
        """``all_well`` is said when there is nothing to do."""
        super().__init__(title, parent)
        self.resize(theme().px(820), min(680, theme().px(520)))
        self.session = session
        self.rules = load_combat_rules()
        self.rng = rng
        self._done: list[tuple[str, str]] = []
        self._asked: Mapping[str, Amount] = {}
        self.cases = Cases()
        self.nothing_to_do = Invitation("check", all_well, "")
        self.choices = form()
        self.rule = Hint()
        self.leak = Fact("fuel")
        self._leak_card = Card(self.leak)
        self._leak_card.set_tone(Tone.HARM)
        self.fuel_cost = Text(tone=Tone.WARNING)
        self.dice: dict[str, QLineEdit] = {}
        self.takes_time = QCheckBox("The &time passes")
        self.takes_time.setChecked(True)
        self.takes_time.setToolTip("Clear this for work that goes on beside something else")
        self.problem = Problem()
        self.outcome = Fact("note")
        self.undo = Button("&Undo", self._undo)
        self.undo.setShortcut(QKeySequence.StandardKey.Undo)
        self.date = OneLine(tone=Tone.QUIET)
        self.buttons = self.ok_and_cancel(verb)
        self.buttons.button(QDialogButtonBox.StandardButton.Cancel).setText("Close")
        self._work = QWidget()
        self._last = Card(self.outcome)
        self.cases.entered.connect(self.ok_button.click)
        self.takes_time.toggled.connect(self.show_fuel_cost)
        session.campaign_opened.connect(self.reject)

    def last_steps(self) -> Sequence[Then]:
        return self._lay_out, self._refresh, self.cases.setFocus

    def accept(self) -> None:
        self.record(self.edit)

    def edit(self) -> Edit:
        raise NotImplementedError

    def show_cases(self) -> None:
        """The campaign has changed."""
        raise NotImplementedError

    def minutes(self) -> tuple[int, int]:
        """The least and the most that the chosen work can take."""
        raise NotImplementedError

    def leak_advice(self) -> str:
        return "Repair the ship first, or it drains for as long as this takes."

    def show_fuel_cost(self) -> None:
        ship, words = self.session.campaign.ship, ""
        if ship and self.cases.rows and self.takes_time.isChecked():
            words = _leaked_meanwhile(ship, *self.minutes())
        self.fuel_cost.show_text(words)

    def ask_for(self, dice: Mapping[str, Amount], placeholder: str = "Blank to roll") -> None:
        if dice == self._asked:
            return
        self._asked = dice
        for field in self.dice.values():
            self.choices.removeRow(field)
        self.dice = {name: line(name, "", placeholder) for name in dice}
        for name, field in self.dice.items():
            label = OneLine(f"{name}, {dice[name]}")
            label.setMinimumHeight(theme().px(30))
            label.setMaximumWidth(theme().px(190))
            self.choices.addRow(label, field)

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
        leaked = _leaked(self.session.campaign.ship, edit.campaign.ship)
        self.session.do(edit)
        entry = edit.campaign.log[-1]
        words = entry_words(self.session.atlas, entry)
        rolls = [
            *entry.rolls[:_ROLLS_SHOWN],
            *["more in the log"] * bool(entry.rolls[_ROLLS_SHOWN:]),
        ]
        self._done.append((f"{words} {leaked}".strip(), "; ".join(rolls)))
        for field in self.dice.values():
            field.clear()
        self._refresh()

    def _undo(self) -> None:
        self.session.history.undo()
        self._done.pop()
        self._refresh()

    def _refresh(self) -> None:
        self.problem.show_text("")
        self._last.setVisible(bool(self._done))
        if self._done:
            self.outcome.show_fact("note", *self._done[-1])
        self.date.setText(f"It is {self.session.campaign.date.with_time}.")
        self.show_cases()
        self._show_leak()
        had_cases = not self._work.isHidden()
        has_cases = bool(self.cases.rows)
        self._work.setVisible(has_cases)
        self.ok_button.setVisible(has_cases)
        self.nothing_to_do.setVisible(not has_cases)
        # Left to Qt, the focus would go to Undo, for the next Enter to press.
        if not has_cases:
            self.buttons.button(QDialogButtonBox.StandardButton.Cancel).setFocus()
        elif not had_cases or self.focusWidget() not in (self.ok_button, self.undo):
            self.cases.setFocus()

    def _show_leak(self) -> None:
        ship = self.session.campaign.ship
        is_leaking = bool(ship and ship.fuel and ship.damage.fuel_leak and self.cases.rows)
        self._leak_card.setVisible(is_leaking)
        if ship and is_leaking:
            rate = counted(ship.damage.fuel_leak, "ton")
            headline = f"Fuel is leaking at {rate} an hour, with {tons_words(ship.fuel)} left"
            self.leak.show_fact("fuel", headline, self.leak_advice(), Tone.HARM)

    def _lay_out(self) -> None:
        sheet = QWidget()
        right = QVBoxLayout(sheet)
        right.setContentsMargins(0, 0, 0, 0)
        right.setSpacing(12)
        right.addLayout(self.choices)
        right.addWidget(self.rule)
        right.addWidget(self.fuel_cost)
        right.addWidget(self.takes_time)
        right.addStretch()
        self.cases.setFixedWidth(theme().px(280))
        self._work.setLayout(row(self.cases, scrolling(sheet), gap=18))
        self.outcome.row.addWidget(self.undo, alignment=Qt.AlignmentFlag.AlignTop)
        layout = QVBoxLayout(self)
        layout.setSpacing(GAP)
        layout.addWidget(self._leak_card)
        layout.addWidget(self._work, stretch=1)
        layout.addWidget(self.nothing_to_do, stretch=1)
        layout.addWidget(self._last)
        layout.addWidget(self.problem)
        self.date.setContentsMargins(0, GAP, 0, 0)
        layout.addLayout(row(self.date, self.buttons, stretch=self.date))


def _leaked_meanwhile(ship: Ship, least: int, most: int) -> str:
    rate = ship.damage.fuel_leak
    best, worst = (max(0, ship.fuel - rate * minutes / HOUR) for minutes in (least, most))
    if worst == ship.fuel:
        return ""
    left = (
        tons_words(best)
        if best == worst
        else f"between {tons_figure(worst)} and {tons_words(best)}"
    )
    return f"Meanwhile the leak takes the fuel from {tons_words(ship.fuel)} to {left}."


def _leaked(before: Ship | None, after: Ship | None) -> str:
    if before and after and after.fuel < before.fuel:
        return f"The leak took the fuel from {tons_words(before.fuel)} to {tons_words(after.fuel)}."
    return ""
