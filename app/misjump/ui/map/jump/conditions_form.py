"""The form behind the wizard's chips: the rules in play, and what makes this jump harder."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QCheckBox, QWidget

from misjump.campaign.edits.rules import choose_rules
from misjump.rules.combat.ruleset import DESTROYED
from misjump.ui.kit.buttons import Button
from misjump.ui.kit.cards import Rule
from misjump.ui.kit.controls import Number, Picker, form, row
from misjump.ui.kit.labels import Hint
from misjump.ui.kit.popover import Popover
from misjump.ui.kit.rules_picker import RulesPicker
from misjump.ui.kit.theme import Size
from misjump.ui.map.jump.flight_out import FlightOut
from misjump.ui.map.jump.play import JumpPlay
from misjump.ui.session import Session

_DISTANCES = (
    ("Beyond 100 diameters", None),
    ("Inside 100 diameters", 100),
    ("Inside 10 diameters", 10),
)


class ConditionsForm(Popover):
    def __init__(self, session: Session, play: JumpPlay, owner: QWidget) -> None:
        super().__init__(owner, width=340)
        self._session = session
        self._play = play
        self._plotter = play.plotter
        self.rules = RulesPicker()
        self.distance: Picker[int | None] = Picker("Distance from the world", _DISTANCES)
        self.limit = Hint(size=Size.CAPTION)
        self.overdue = Number("Months that maintenance is overdue", 0, 99_999)
        self.drive_hits = Number("Hits on the J-drive", 0, DESTROYED)
        self.unrefined = QCheckBox("Unrefined fuel, in a drive not built for it")
        self.ready_plot = QCheckBox()
        self.plot_age = Number("Months that the plot is out of date", 0, 999)
        self.rushed = QCheckBox("The crew is tired or hurried")
        self.reset = Button("Use the ship's own figures", self._use_ship)
        layout = self._form = form()
        self.body.addLayout(layout)
        layout.addRow(self.distance)
        layout.addRow(self.limit)
        layout.addRow("Months overdue, or part", self.overdue)
        layout.addRow("J-drive hits", self.drive_hits)
        for wide in (self.unrefined, self.rushed, self.ready_plot):
            layout.addRow(wide)
        layout.addRow("Months old", self.plot_age)
        layout.addRow(self.reset)
        self.body.addWidget(Rule())
        self.body.addWidget(self.rules)
        chores = {"Refuel…": "ship.ask_fuel", "Maintain": "ship.maintain", "Options…": "jump.rules"}
        self.body.addLayout(
            row(*(Button(text, partial(self._run, id_)) for text, id_ in chores.items()))
        )
        self.rules.picked.connect(self._store_rules)
        self.rushed.clicked.connect(self._store_rushed)
        self.distance.picked.connect(self._store)
        for box in (self.unrefined, self.ready_plot):
            box.clicked.connect(self._store)
        for number in (self.overdue, self.drive_hits, self.plot_age):
            number.valueChanged.connect(self._store)
        play.changed.connect(self._refresh)
        self._refresh()

    def _run(self, command: str) -> None:
        self.hide()
        self._session.command_wanted.emit(command)

    def _store_rules(self) -> None:
        campaign = self._session.campaign
        self._session.do(
            choose_rules(campaign, replace(campaign.rules, ruleset=self.rules.value()))
        )

    def _store_rushed(self, rushed: bool) -> None:
        campaign = self._session.campaign
        self._session.do(choose_rules(campaign, replace(campaign.rules, rushed=rushed)))

    def _store(self) -> None:
        self._play.set_conditions(
            replace(
                self._plotter.conditions,
                months_overdue=self.overdue.value(),
                unrefined_fuel=self.unrefined.isChecked(),
                inside_diameters=self.distance.value(),
                drive_hits=self.drive_hits.value(),
                plot_age=self.plot_age.value() if self.ready_plot.isChecked() else None,
            )
        )

    def _use_ship(self) -> None:
        plotter = self._plotter
        said = plotter.circumstances.without_overruling
        self._play.set_conditions(said.over(plotter.ship_conditions))

    def _refresh(self) -> None:
        plotter, conditions = self._plotter, self._plotter.conditions
        self.rules.show_ruleset(self._session.campaign.rules.ruleset)
        self.rules.setEnabled(not self._play.holds_rolls)
        self.distance.show_value(conditions.inside_diameters)
        is_counted = self._session.campaign.counts_fuel_and_flights
        self.limit.show_text(FlightOut(plotter, is_counted).choices)
        self.overdue.show_value(conditions.months_overdue)
        self.drive_hits.show_value(conditions.drive_hits)
        self.unrefined.setChecked(conditions.unrefined_fuel)
        self.rushed.setChecked(self._session.rules.options.rushed)
        self.reset.setVisible(plotter.has_own_conditions)
        procedure = plotter.rules.procedure
        self._form.setRowVisible(self.overdue, bool(procedure.modifiers.each_month_overdue))
        self._form.setRowVisible(self.rushed, procedure.HAS_CATCHES)
        price = procedure.plot_price
        bought = f" (Cr{price:,} a parsec to buy)" if price else ""
        self.ready_plot.setText(f"A plot is in hand{bought}")
        self.ready_plot.setChecked(conditions.plot_age is not None)
        self.plot_age.show_value(conditions.plot_age or 0)
        self._form.setRowVisible(self.ready_plot, price is not None)
        self._form.setRowVisible(self.plot_age, self._has_ready_plot())
        self.fit()

    def _has_ready_plot(self) -> bool:
        plotter = self._plotter
        return None not in (plotter.conditions.plot_age, plotter.rules.procedure.plot_price)
