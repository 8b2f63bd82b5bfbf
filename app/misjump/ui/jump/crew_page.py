"""The wizard's third page: who works each station."""

from dataclasses import replace

from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from misjump.rules.checks import DM, total_dm
from misjump.rules.jump.plan import Operator
from misjump.rules.jump.ruleset import Station
from misjump.rules.words import signed
from misjump.ui.jump.play import JumpPlay
from misjump.ui.widgets.controls import SignedNumber, form, row
from misjump.ui.widgets.labels import Hint


class CrewPage(QWidget):
    def __init__(self, play: JumpPlay) -> None:
        super().__init__()
        self._play = play
        self.names = {station: QLineEdit() for station in Station}
        self.dms = {station: SignedNumber(f"{station} DM") for station in Station}
        self.trained = {station: QCheckBox("Trained") for station in Station}
        layout = form(self)
        for station, name in self.names.items():
            name.setAccessibleName(f"{station} operator")
            name.setPlaceholderText("Name")
            controls = row(name, self.dms[station], self.trained[station], stretch=name)
            layout.addRow(station.capitalize(), controls)
            name.editingFinished.connect(self._store)
            self.dms[station].valueChanged.connect(self._store)
            self.trained[station].clicked.connect(self._store)
        layout.addRow(Hint("The DM is the operator's whole own: characteristic and skill."))
        play.changed.connect(self._refresh)
        self._refresh()

    def summary(self) -> str:
        operators = self._play.setup.operators
        return ", ".join(
            f"{operator.name or station.capitalize()} {signed(total_dm(operator.dms))}"
            for station, operator in operators.items()
        )

    def _store(self) -> None:
        operators = {
            station: Operator(
                self.names[station].text().strip(),
                (DM("Own DM", self.dms[station].value()),),
                self.trained[station].isChecked(),
            )
            for station in Station
        }
        self._play.set_up(replace(self._play.setup, operators=operators))

    def _refresh(self) -> None:
        for station in Station:
            operator = self._play.setup.operators.get(station, Operator())
            self.names[station].setText(operator.name)
            self.dms[station].show_value(total_dm(operator.dms))
            self.trained[station].setChecked(operator.trained)
