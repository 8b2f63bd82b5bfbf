"""The wizard's second page: the rules in play, and what makes this jump harder."""

from dataclasses import replace

from PySide6.QtWidgets import QCheckBox, QWidget

from misjump.rulebook.rulesets import RULESET_IDS, load_ruleset
from misjump.rules.hexes import Hex
from misjump.rules.jump.plan import Conditions, Plan, Service, circumstance_dms
from misjump.rules.jump.ruleset import CourseEnd, Landing, Options
from misjump.ui.jump.play import JumpPlay
from misjump.ui.widgets.controls import Number, Picker, form
from misjump.ui.widgets.labels import Hint


class ConditionsPage(QWidget):
    def __init__(self, play: JumpPlay) -> None:
        super().__init__()
        self._play = play
        rulesets = [load_ruleset(id_) for id_ in RULESET_IDS]
        self.rules = Picker("Rules", [(rules.name, rules) for rules in rulesets])
        self._description = Hint()
        self.distance: Picker[int | None] = Picker(
            "Distance from the world",
            [
                ("Beyond 100 diameters", None),
                ("Inside 100 diameters", 100),
                ("Inside 10 diameters", 10),
            ],
        )
        self.overdue = Number("Months that maintenance is overdue", 0, 999)
        self.drive_hits = Number("Hits on the J-drive", 0, 3)
        self.service = Picker("Service", [(kind.capitalize(), kind) for kind in Service])
        self.unrefined = QCheckBox("Unrefined fuel, in a drive not built for it")
        self.rushed = QCheckBox("The crew is tired or hurried")
        self.long_jump = QCheckBox("A badly missed catch adds days")
        self.from_destination = QCheckBox("Count a misjump from the destination")
        self.nearest_system = QCheckBox("A misjump ends at the nearest system")
        self._boxes = (
            self.unrefined,
            self.rushed,
            self.long_jump,
            self.from_destination,
            self.nearest_system,
        )
        self._form = form(self)
        self._form.addRow("Rules", self.rules)
        self._form.addRow(self._description)
        self._form.addRow("Jumping from", self.distance)
        self._form.addRow("Months overdue", self.overdue)
        self._form.addRow("J-drive hits", self.drive_hits)
        self._form.addRow("Service", self.service)
        for box in self._boxes:
            self._form.addRow(box)
            box.clicked.connect(self._store)
        for picker in (self.rules, self.distance, self.service):
            picker.picked.connect(self._store)
        for number in (self.overdue, self.drive_hits):
            number.valueChanged.connect(self._store)
        play.changed.connect(self._refresh)
        self._refresh()

    def summary(self) -> str:
        setup = self._play.setup
        here = Plan(Hex(0, 0), Hex(0, 0), conditions=setup.conditions)
        hazards = [str(dm) for dm in circumstance_dms(setup.rules, here) if "parsec" not in dm.name]
        hazards += ["damaged J-drive"] * bool(setup.conditions.drive_hits)
        hazards += ["rushed"] * setup.rules.options.rushed
        return ", ".join([*hazards, setup.rules.name])

    def _store(self) -> None:
        options = Options(
            self.rushed.isChecked(),
            self.long_jump.isChecked(),
            CourseEnd.DESTINATION if self.from_destination.isChecked() else CourseEnd.ORIGIN,
            Landing.NEAREST_SYSTEM if self.nearest_system.isChecked() else Landing.EXACT_HEX,
        )
        conditions = Conditions(
            self.overdue.value(),
            self.unrefined.isChecked(),
            self.distance.value(),
            self.drive_hits.value(),
            self.service.value(),
        )
        rules = replace(self.rules.value(), options=options)
        self._play.set_up(replace(self._play.setup, rules=rules, conditions=conditions))

    def _refresh(self) -> None:
        rules, conditions = self._play.setup.rules, self._play.setup.conditions
        self.rules.show_value(replace(rules, options=Options()))
        self.rules.setEnabled(not self._play.is_under_way)
        self._description.setText(rules.description)
        self.distance.show_value(conditions.inside_diameters)
        self.overdue.show_value(conditions.months_overdue)
        self.drive_hits.show_value(conditions.drive_hits)
        self.service.show_value(conditions.service)
        self._form.setRowVisible(self.service, bool(rules.modifiers.naval_ship))
        self.unrefined.setChecked(conditions.unrefined_fuel)
        self.rushed.setChecked(rules.options.rushed)
        self.long_jump.setChecked(rules.options.long_jump)
        self.from_destination.setChecked(rules.options.measure_from is CourseEnd.DESTINATION)
        self.nearest_system.setChecked(rules.options.land_at is Landing.NEAREST_SYSTEM)
