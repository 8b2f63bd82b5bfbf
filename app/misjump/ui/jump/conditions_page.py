"""The wizard's second page: the rules in play, and what makes this jump harder."""

from dataclasses import replace

from PySide6.QtWidgets import QCheckBox, QWidget

from misjump.atlas.places import place_name
from misjump.campaign.edits.rules import choose_rules
from misjump.rules.combat.ruleset import DESTROYED
from misjump.rules.fuel import minutes_to_limit
from misjump.rules.words import duration
from misjump.ui.desk import Desk
from misjump.ui.jump.play import JumpPlay
from misjump.ui.jump.rules_dialog import RulesDialog, RulesPicker
from misjump.ui.widgets.controls import Number, Picker, button, form, row
from misjump.ui.widgets.labels import Hint, Problem

_DISTANCES = (
    ("Beyond 100 diameters", None),
    ("Inside 100 diameters", 100),
    ("Inside 10 diameters", 10),
)


class ConditionsPage(QWidget):
    def __init__(self, desk: Desk, play: JumpPlay) -> None:
        super().__init__()
        self._desk = desk
        self._play = play
        self._plotter = play.plotter
        self.rules = RulesPicker()
        self._rules_problem = Problem()
        self.distance: Picker[int | None] = Picker("Distance from the world", _DISTANCES)
        self.limit = Hint()
        self.overdue = Number("Months that maintenance is overdue", 0, 99_999)
        self.drive_hits = Number("Hits on the J-drive", 0, DESTROYED)
        self.unrefined = QCheckBox("Unrefined fuel, in a drive not built for it")
        self.rushed = QCheckBox("The crew is tired or hurried")
        self.reset = button("Use the ship's own figures", self._use_ship)
        options = button("Options…", self.open_options)
        layout = form(self)
        layout.addRow("Rules", row(self.rules, options, stretch=self.rules))
        layout.addRow(self._rules_problem)
        layout.addRow("Jumping from", self.distance)
        layout.addRow(self.limit)
        layout.addRow("Months overdue", self.overdue)
        layout.addRow("J-drive hits", self.drive_hits)
        for wide in (self.unrefined, self.rushed, self.reset):
            layout.addRow(wide)
        self.rules.picked.connect(self._store_rules)
        self.rushed.clicked.connect(self._store_rushed)
        self.distance.picked.connect(self._store)
        self.unrefined.clicked.connect(self._store)
        for number in (self.overdue, self.drive_hits):
            number.valueChanged.connect(self._store)
        play.changed.connect(self._refresh)
        self._refresh()

    def summary(self) -> str:
        rules, conditions = self._plotter.rules, self._plotter.conditions
        hazards = ["House rules not loaded"] * bool(self._desk.rules_problem)
        hazards += map(str, rules.procedure.modifiers.hazards(conditions))
        hazards += ["Damaged J-drive"] * bool(conditions.drive_hits)
        hazards += ["Rushed"] * rules.options.rushed
        return ", ".join([*hazards, rules.name])

    def open_options(self) -> None:
        RulesDialog(self._desk, self._play.holds_real_rolls, self.window()).open()

    def _store_rules(self) -> None:
        campaign = self._desk.campaign
        self._desk.do(choose_rules(campaign, replace(campaign.rules, ruleset=self.rules.value())))

    def _store_rushed(self, rushed: bool) -> None:
        campaign = self._desk.campaign
        self._desk.do(choose_rules(campaign, replace(campaign.rules, rushed=rushed)))

    def _store(self) -> None:
        self._plotter.set_conditions(
            replace(
                self._plotter.conditions,
                months_overdue=self.overdue.value(),
                unrefined_fuel=self.unrefined.isChecked(),
                inside_diameters=self.distance.value(),
                drive_hits=self.drive_hits.value(),
            )
        )

    def _use_ship(self) -> None:
        plotter = self._plotter
        plotter.set_conditions(
            replace(plotter.ship_conditions, inside_diameters=self.distance.value())
        )

    def _refresh(self) -> None:
        plotter, conditions = self._plotter, self._plotter.conditions
        self.setEnabled(not plotter.is_example)
        self.rules.show_ruleset(self._desk.campaign.rules.ruleset)
        self.rules.setEnabled(not self._play.is_under_way)
        problem = self._desk.rules_problem
        self._rules_problem.show_text(problem and f"{problem}. Playing by {plotter.rules.name}.")
        self.distance.show_value(conditions.inside_diameters)
        self.limit.show_text(self._time_to_limit())
        self.overdue.show_value(conditions.months_overdue)
        self.drive_hits.show_value(conditions.drive_hits)
        self.unrefined.setChecked(conditions.unrefined_fuel)
        self.rushed.setChecked(plotter.rules.options.rushed)
        self.reset.setVisible(plotter.has_own_conditions)

    def _time_to_limit(self) -> str:
        origin, ship, atlas = self._plotter.origin, self._desk.campaign.ship, self._desk.atlas
        world = atlas.world_at(origin) if origin else None
        if world is None or world.size is None or ship is None or not ship.thrust:
            return ""
        time = duration(round(minutes_to_limit(world.size, ship.thrust)))
        name = place_name(atlas, world.hex)
        return f"From {name} to its 100-diameter limit is {time} at Thrust {ship.thrust}."
