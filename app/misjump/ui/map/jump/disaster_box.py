"""What a disaster does to the ship, which the rules leave to the referee."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QCheckBox, QRadioButton, QWidget

from misjump.rules.combat.ruleset import DESTROYED
from misjump.rules.jump.asks import Fate
from misjump.ui.kit.controls import Number, form, row
from misjump.ui.map.jump.play import JumpPlay

_FATES = {
    Fate.DAMAGED: "Damaged, where it lies",
    Fate.OFF_COURSE: "Thrown off course, as in a misjump",
    Fate.LOST: "Lost, and never seen again",
}


class DisasterBox(QWidget):
    def __init__(self, play: JumpPlay) -> None:
        super().__init__()
        self._play = play
        self.fates = {fate: QRadioButton(text) for fate, text in _FATES.items()}
        self.drive_hits = Number("Hits on the J-drive", 0, DESTROYED)
        self.hours = Number("Hours in jump", 0, 999_999, suffix=" hours")
        self.fuel_spent = QCheckBox("Fuel spent")
        self._time_row = row(self.hours, self.fuel_spent, stretch=self.hours)
        self._form = form(self)
        self._form.setContentsMargins(0, 0, 0, 0)
        for fate, choice in self.fates.items():
            # Not exclusive, so that none is ticked until the referee has chosen.
            choice.setAutoExclusive(False)
            choice.clicked.connect(partial(self._choose, fate))
            self._form.addRow(choice)
        self._form.addRow("J-drive hits", self.drive_hits)
        self._form.addRow("In jump", self._time_row)
        self.drive_hits.valueChanged.connect(self._amend)
        self.hours.valueChanged.connect(self._amend)
        self.fuel_spent.clicked.connect(self._amend)
        play.changed.connect(self._refresh)
        self._refresh()

    def _choose(self, fate: Fate, _checked: bool = False) -> None:
        self._play.choose_fate(fate)

    def _amend(self) -> None:
        if jump := self._play.jump:
            self._play.rule(
                replace(
                    jump.ruling,
                    drive_hits=self.drive_hits.value(),
                    hours_in_jump=self.hours.value(),
                    fuel_spent=self.fuel_spent.isChecked(),
                )
            )

    def _refresh(self) -> None:
        if (came := self._play.result) is None:
            return
        for fate, choice in self.fates.items():
            choice.setChecked(fate is came.fate)
        self._form.setRowVisible(self.drive_hits, came.actual is not None)
        self._form.setRowVisible(self._time_row, came.actual is not None)
        self.drive_hits.show_value(came.drive_hits)
        self.hours.show_value(came.hours_in_jump)
        self.fuel_spent.setChecked(came.fuel_spent)
